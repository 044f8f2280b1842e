//! Results, when tabs write them at once and when there are many.

use rand::{RngExt, SeedableRng};

use super::super::results::{OWN_KEYS, RESULT};
use super::super::stored::{Document, RecordsFormat};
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

/// All that the first release reads.
fn folded(store: &dyn Store) -> Records {
    let document = Document::parse(&store.get("records").unwrap()).unwrap();
    document.read::<RecordsFormat>().unwrap()
}

#[test]
fn tabs_that_finish_at_once_drop_no_result() {
    const GAMES: u64 = 60;
    let (template, mut overwritten) = (new_game(1), 0);
    let numbered = |number| Game {
        id: GameId(number),
        ..template.clone()
    };
    for seed in 0..20 {
        let browser = Rc::new(RefCell::new(Browser {
            log: Vec::new(),
            unsent: Default::default(),
            heard: [0; 2],
            random: Random::seed_from_u64(seed),
        }));
        let store = |tab| LaggingTab(Rc::clone(&browser), tab);
        let mut tabs = [0, 1].map(|tab| Library::new(Box::new(store(tab))));
        for number in 1..=GAMES {
            let tab = browser.borrow_mut().random.random_range(0..2);
            finish(&mut tabs[tab], numbered(number), 60);
            if number % 4 == 0 {
                browser.borrow_mut().settle();
                overwritten += number - folded(&store(0)).iter().count() as u64;
                for tab in &mut tabs {
                    assert_eq!(tab.records().iter().count() as u64, number, "seed {seed}");
                }
            }
        }
        finish(&mut tabs[0], numbered(GAMES + 1), 60);
        assert_eq!(folded(&store(0)).iter().count() as u64, GAMES + 1);
        let keys = store(0).keys();
        assert!(keys.iter().filter(|key| key.starts_with(RESULT)).count() <= OWN_KEYS);
    }
    assert!(overwritten > 0, "the tabs never raced");
}

#[test]
fn a_better_ending_takes_the_place_of_its_line_whatever_else_is_stored() {
    let texts = [
        r#"{"data":["1 0 0 0 0 9 0","a 0 0 0 2 50 1"],"version":1}"#,
        r#"{"version":1,"data":["a 0 0 0 2 50 1","1 0 0 0 0 9 0"]}"#,
        r#"{"version":1,"data":["1 0 0 0 0 9 0 more","a 0 0 0 2 50 1"]}"#,
        r#"{"also":["x"],"data":["1 0 0 0 0 9 0","]","a 0 0 0 2 50 1"],"version":1}"#,
    ];
    for text in texts {
        let mut store = MemoryStore::default();
        store.set("records", text).unwrap();
        finish(&mut store.open(), new_game(1), 60);
        let seconds: Vec<u64> = folded(&store).iter().map(|finish| finish.seconds).collect();
        assert_eq!(seconds, [50, 60], "{text}");
    }
}

#[test]
fn a_backup_s_damaged_records_give_what_can_be_read() {
    let mut source = MemoryStore::default();
    source
        .set(
            "records",
            r#"{"data":["a 0 0 0 2 50 1","b 0 0 0 2 60 2","c 0"#,
        )
        .unwrap();
    let restored = MemoryStore::default()
        .open()
        .restore(&source.open().back_up())
        .unwrap();
    assert_eq!((restored.results, restored.unreadable), (2, 1));
}
