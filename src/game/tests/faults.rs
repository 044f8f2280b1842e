use super::*;

fn stored_pair(store: &MemoryStore) -> (Game, Game) {
    let mut library = store.open();
    let mut playing = new_game(1);
    playing
        .apply(right(&playing, empty_cells(&playing)[0]))
        .unwrap();
    library.save(&mut playing, 9).unwrap();
    library.set_current(playing.id());
    (playing, finish(&mut library, new_game(2), 77))
}

#[test]
fn a_save_cut_at_any_byte_is_set_aside_and_the_rest_still_loads() {
    let whole = MemoryStore::default();
    let (_, won) = stored_pair(&whole);
    let text = whole.get("game:1").unwrap();
    let given = won.puzzle().givens().to_string();
    let inconsistent = [
        text.replace(r#""id":1"#, r#""id":3"#),
        text.replace(r#""moves":""#, r#""moves":"fff "#),
        text.replace("\",\"", &given),
    ];
    for damaged in (0..text.len())
        .map(|length| text[..length].to_owned())
        .chain(inconsistent)
    {
        let mut store = MemoryStore {
            items: Rc::new(RefCell::new(whole.items.borrow().clone())),
            ..MemoryStore::default()
        };
        store.set("game:1", &damaged).unwrap();
        let mut library = store.open();
        assert_eq!(library.games(), std::slice::from_ref(&won));
        assert_eq!(library.take_trouble(), Some(Trouble::SetAside));
        assert_eq!(store.get("set-aside:0:game:1"), Some(damaged));
        assert_eq!(library.records().best_seconds(won.category()), Some(77));
    }
}

#[test]
fn damaged_records_keep_what_can_be_read_and_what_the_games_know() {
    let mut store = MemoryStore::default();
    let mut library = store.open();
    (1..=3).for_each(|seed| drop(finish(&mut library, new_game(seed), seed * 100)));
    library.discard(GameId(1));
    for key in store.keys().iter().filter(|key| key.starts_with("result:")) {
        store.remove(key);
    }
    // The first result is now only in its line, and the last only in its game.
    let text = store.get("records").unwrap();
    store
        .set("records", &text[..text.find(" 300").unwrap()])
        .unwrap();
    assert_eq!(
        store.open().records().statistics()[0].recent,
        [100, 200, 300]
    );
    assert!(store.get("set-aside:0:records").is_some());
}

#[test]
fn nothing_from_a_newer_release_is_touched() {
    let store = MemoryStore::default();
    let (mut playing, _) = stored_pair(&store);
    store.open().save_settings(&Settings::default());
    store
        .items
        .borrow_mut()
        .values_mut()
        .for_each(|text| *text = r#"{"version":2,"data":"?"}"#.to_owned());
    let before = store.items.borrow().clone();
    let mut library = store.open();
    assert_eq!(library.current(), None);
    win(&mut playing);
    library.save(&mut playing, 10).unwrap();
    library.set_current(playing.id());
    library.save_settings(&Settings::default());
    for (key, text) in before {
        assert_eq!(store.get(&key), Some(text));
    }
    assert_eq!(
        [library.take_trouble(), library.take_trouble()],
        [Some(Trouble::Newer), None]
    );
}

#[test]
fn a_full_store_keeps_the_last_good_save_and_catches_up_later() {
    let store = MemoryStore::default();
    let (saved, _) = stored_pair(&store);
    let (mut library, mut game) = (store.open(), saved.clone());
    store.fault.replace(Some(StoreError::Full));
    win(&mut game);
    (0..2).for_each(|now| library.save(&mut game, now).unwrap());
    assert_eq!(
        [library.take_trouble(), library.take_trouble()],
        [Some(Trouble::CannotSave(StoreError::Full)), None]
    );
    assert_eq!(
        (store.open().current(), library.current()),
        (Some(saved), Some(game.clone()))
    );

    store.fault.replace(None);
    library.save_settings(&Settings::default());
    assert_eq!(
        (library.has_unsaved(), store.open().current()),
        (false, Some(game))
    );
    assert_eq!(store.open().records().iter().count(), 2);
}

#[test]
fn a_stale_tab_overwrites_neither_moves_nor_records() {
    let store = MemoryStore::default();
    let (mut stale, _) = stored_pair(&store);
    let (mut here, mut there) = (store.open(), store.open());
    here.save(&mut stale, 10).unwrap();
    let newer = finish(&mut there, stale.clone(), 5);
    assert_eq!(here.save(&mut stale, 11), Err(Box::new(newer)));
    finish(&mut here, new_game(3), 6);
    assert_eq!(there.records().statistics()[0].recent, [77, 5, 6]);
}

#[test]
fn a_refused_save_is_not_retried_over_another_tab_s() {
    let store = MemoryStore::default();
    let (mut stale, _) = stored_pair(&store);
    let (mut here, original) = (store.open(), stale.clone());
    store.fault.replace(Some(StoreError::Full));
    here.save(&mut stale, 10).unwrap();
    store.fault.replace(None);
    let newer = finish(&mut store.open(), original, 5);
    here.save_settings(&Settings::default());
    assert_eq!(store.open().game(newer.id()), Some(newer));
}

#[test]
fn a_full_store_keeps_a_damaged_save_until_there_is_room_to_set_it_aside() {
    let mut store = MemoryStore::default();
    store.set("game:1", "{cut").unwrap();
    store.fault.replace(Some(StoreError::Full));
    let (mut library, mut game) = (store.open(), new_game(1));
    assert_eq!(library.games(), []);
    library.save(&mut game, 1).unwrap();
    library.discard(game.id());
    library.save(&mut game, 2).unwrap();
    assert_eq!(store.get("game:1").as_deref(), Some("{cut"));
    assert!(library.has_unsaved());

    store.fault.replace(None);
    library.save_settings(&Settings::default());
    assert_eq!(store.get("set-aside:0:game:1").as_deref(), Some("{cut"));
    assert_eq!(store.open().games(), [game]);
}

/// Refuses long values, and counts how often it is asked to write.
struct Cramped {
    store: MemoryStore,
    longest: Rc<RefCell<usize>>,
    writes: Rc<RefCell<usize>>,
}

impl Store for Cramped {
    fn get(&self, key: &str) -> Option<String> {
        self.store.get(key)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        *self.writes.borrow_mut() += 1;
        if value.len() > *self.longest.borrow() {
            return Err(StoreError::Full);
        }
        self.store.set(key, value)
    }

    fn remove(&mut self, key: &str) {
        self.store.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.store.keys()
    }
}

#[test]
fn restoring_into_a_full_store_asks_it_little_and_all_that_fits_arrives_later() {
    const GAMES: usize = 800;
    let (mut source, template) = (MemoryStore::default().open(), new_game(1));
    for number in 1..=GAMES as u64 {
        let mut game = Game {
            id: GameId(number),
            ..template.clone()
        };
        source.save(&mut game, number).unwrap();
    }
    source.guarded.write("a-long-one", &"x".repeat(5000));

    let (store, longest, writes) = (MemoryStore::default(), Rc::default(), Rc::default());
    let mut library = Library::new(Box::new(Cramped {
        store: store.clone(),
        longest: Rc::clone(&longest),
        writes: Rc::clone(&writes),
    }));
    assert_eq!(library.restore(&source.back_up()).unwrap().games, GAMES);
    assert!(*writes.borrow() < 3 * GAMES, "{writes:?}");

    longest.replace(1000);
    (0..2).for_each(|_| library.save_settings(&Settings::default()));
    assert_eq!(store.open().games().len(), GAMES);
    assert!(library.has_unsaved());
}
