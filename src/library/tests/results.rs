//! Results, when tabs write them at once and when there are many.

use rand::{RngExt, SeedableRng};

use super::super::results::OWN_KEYS;
use super::super::storage::keys::RESULT;
use super::*;
use crate::engine::generate::Random;

/// A key, and its new value unless it is removed.
type Write = (String, Option<String>);

/// localStorage as browsers keep it: a tab sees its own writes at once, and another's whenever they arrive.
struct Browser {
    /// In the order that counts in the end, each with its tab.
    log: Vec<(usize, Write)>,
    unsent: [Vec<Write>; 2],
    /// How much of the log each tab has heard of.
    heard: [usize; 2],
    random: Random,
}

impl Browser {
    /// Perhaps lets one write travel.
    fn stir(&mut self) {
        let tab = self.random.random_range(0..2);
        match self.random.random_range(0..8) {
            0 if !self.unsent[tab].is_empty() => self.log.push((tab, self.unsent[tab].remove(0))),
            1 => self.heard[tab] = self.log.len().min(self.heard[tab] + 1),
            _ => {}
        }
    }

    fn settle(&mut self) {
        while self.unsent.iter().any(|writes| !writes.is_empty()) {
            self.stir();
        }
        self.heard = [self.log.len(); 2];
    }

    fn seen_by(&self, tab: usize) -> impl DoubleEndedIterator<Item = &Write> {
        let (heard, unheard) = self.log.split_at(self.heard[tab]);
        let own = unheard.iter().filter(move |(writer, _)| *writer == tab);
        heard
            .iter()
            .chain(own)
            .map(|(_, write)| write)
            .chain(&self.unsent[tab])
    }
}

struct LaggingTab(Rc<RefCell<Browser>>, usize);

impl Store for LaggingTab {
    fn file(&mut self, _: CollectionId, _: Filing) {}

    fn get(&self, key: &str) -> Option<String> {
        let mut browser = self.0.borrow_mut();
        browser.stir();
        let last = browser.seen_by(self.1).rfind(|(written, _)| written == key);
        last?.1.clone()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        self.0.borrow_mut().unsent[self.1].push((key.into(), Some(value.into())));
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().unsent[self.1].push((key.into(), None));
    }

    fn keys(&self) -> Vec<String> {
        let browser = self.0.borrow();
        let view: std::collections::BTreeMap<_, _> = browser
            .seen_by(self.1)
            .map(|(key, value)| (key, value))
            .collect();
        let present = view.into_iter().filter(|(_, value)| value.is_some());
        present.map(|(key, _)| key.clone()).collect()
    }
}

#[test]
fn tabs_that_finish_at_once_drop_no_result() {
    const GAMES: u64 = 6 * OWN_KEYS as u64;
    let (template, mut races) = (new_game(1), 0);
    let numbered = |number| template.clone().with_id(GameId(number));
    for seed in 0..10 {
        let browser = Rc::new(RefCell::new(Browser {
            log: Vec::new(),
            unsent: Default::default(),
            heard: [0; 2],
            random: Random::seed_from_u64(seed),
        }));
        let store = |tab| LaggingTab(Rc::clone(&browser), tab);
        let mut tabs = [0, 1].map(|tab| Library::open(Box::new(store(tab))));
        for number in 1..=GAMES {
            let tab = browser.borrow_mut().random.random_range(0..2);
            finish(&mut tabs[tab], numbered(number), 60);
            if number % 4 == 0 {
                browser.borrow_mut().settle();
                for tab in &mut tabs {
                    assert_eq!(tab.records().iter().count() as u64, number, "seed {seed}");
                }
            }
        }
        let keys = store(0).keys();
        assert!(keys.iter().filter(|key| key.starts_with(RESULT)).count() <= 2 * OWN_KEYS + 4);
        let log = &browser.borrow().log;
        let folds: Vec<_> = log
            .iter()
            .filter(|(_, (key, _))| key == "records")
            .collect();
        let rows = |(_, (_, text)): &(usize, Write)| text.as_ref().unwrap().matches('[').count();
        races += folds
            .windows(2)
            .filter(|pair| rows(pair[0]).abs_diff(rows(pair[1])) < 4)
            .count();
    }
    assert!(races > 0, "the tabs never folded at once");
}

#[test]
fn a_better_ending_takes_the_place_of_its_row() {
    let store = MemoryStore::default();
    put(
        &store,
        "records",
        &json!([[1, 0, 0, 0, 0, 9, 0, 0], [10, 0, 0, 0, 2, 50, 1, 0]]),
    );
    finish(&mut store.open(), new_game(1), 60);
    let seconds: Vec<u64> = store
        .open()
        .records()
        .iter()
        .map(|finish| finish.seconds)
        .collect();
    assert_eq!(seconds, [50, 60]);
}

#[test]
fn a_backup_s_damaged_records_give_what_can_be_read() {
    for text in [
        r#"{"data":["a 0 0 0 2 50 1","b 0 0 0 2 60 2","c 0"#,
        r#"{"version":2,"data":[[10,0,0,0,2,50,1,0],[11,0,0,0,2,60,2,0],[12,0"#,
    ] {
        let source = store_with([("records".to_owned(), text.to_owned())].into());
        let restored = restored(
            &mut MemoryStore::default().open(),
            &source.open().back_up(0, Vec::new()),
        );
        assert_eq!((restored.results, restored.unreadable), (2, 1), "{text}");
    }
}
