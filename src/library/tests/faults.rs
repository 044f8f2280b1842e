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

/// A game of five moves, its text, and a store in which that has become `damaged`.
fn with_damaged_game(damaged: impl Fn(&str) -> String) -> (Game, String, MemoryStore) {
    let (mut store, mut game) = (MemoryStore::default(), played(new_game(1), 5));
    store.open().save(&mut game, 9).unwrap();
    let text = store.get("game:1").unwrap();
    store.set("game:1", &damaged(&text)).unwrap();
    (game, text, store)
}

#[test]
fn a_save_cut_at_any_byte_keeps_the_moves_that_can_be_read_and_says_how_many_are_lost() {
    let (whole, text, _) = with_damaged_game(str::to_owned);
    let moves_start = text.find(r#""moves":""#).unwrap() + r#""moves":""#.len();
    for length in 0..text.len() {
        let store = store_with([("game:1".to_owned(), text[..length].to_owned())].into());
        let mut library = store.open();
        let opened = games(&library).pop();
        let readable = text
            .get(moves_start..length)
            .map(|moves| moves.matches(' ').count());
        assert_eq!(
            opened.as_ref().map(|game| game.history().moves()),
            readable.map(|count| &whole.history().moves()[..count])
        );
        let trouble = match readable {
            None => Trouble::Lost(Content::Game),
            Some(5) => Trouble::Repaired,
            Some(count) => Trouble::MovesLost(5 - count),
        };
        assert_eq!(
            [library.take_trouble(), library.take_trouble()],
            [Some(trouble), None]
        );
        assert_eq!(
            store.get("set-aside:0:game:1").is_some(),
            trouble != Trouble::Repaired
        );

        let mut next_time = store.open();
        assert_eq!(
            (games(&next_time).pop(), next_time.take_trouble()),
            (opened, None)
        );
    }
}

#[test]
fn a_save_whose_parts_do_not_fit_is_set_aside_and_the_rest_still_loads() {
    let given = new_game(1)
        .puzzle()
        .givens()
        .filled()
        .first()
        .unwrap()
        .index();
    for (sound, damaged) in [
        (r#""id":1"#, r#""id":3"#.to_owned()),
        (
            r#""moves":""#,
            format!(r#""moves":"0:{:x} "#, 1 << 7 | given),
        ),
        (r#"",""#, "1".to_owned()),
    ] {
        let (_, _, store) = with_damaged_game(|text| text.replace(sound, &damaged));
        let mut library = store.open();
        let won = finish(&mut library, new_game(2), 77);
        assert_eq!(games(&library), [won]);
        assert_eq!(library.take_trouble(), Some(Trouble::Lost(Content::Game)));
        assert!(store.get("set-aside:0:game:1").unwrap().contains(&damaged));
    }
}

#[test]
fn a_damaged_game_comes_back_from_the_mirror_unless_its_remains_are_further_on() {
    let three_moves = format::encode(&played(new_game(1), 3));
    let without_last_move = |text: &str| text[..text.len() - 6].to_owned();
    let (_, whole, _) = with_damaged_game(str::to_owned);
    type Damaging<'a> = &'a dyn Fn(&str) -> String;
    let cases: [(Damaging, &str, usize, Trouble); 4] = [
        (&|_| "{".to_owned(), &whole, 5, Trouble::Repaired),
        (&without_last_move, &whole, 5, Trouble::Repaired),
        (&without_last_move, &three_moves, 4, Trouble::MovesLost(1)),
        (&without_last_move, "{", 4, Trouble::MovesLost(1)),
    ];
    for (damaged, mirrored, moves, trouble) in cases {
        let (game, _, store) = with_damaged_game(damaged);
        store
            .mirror
            .borrow_mut()
            .insert("game:1".to_owned(), mirrored.to_owned());
        let mut library = store.open();
        assert_eq!(
            library.current().unwrap().history().moves(),
            &game.history().moves()[..moves]
        );
        assert_eq!(library.take_trouble(), Some(trouble));
    }
}

#[test]
fn damaged_records_keep_what_can_be_read_and_what_the_games_know() {
    let mut store = MemoryStore::default();
    let mut library = store.open();
    (1..=3).for_each(|seed| drop(finish(&mut library, new_game(seed), seed * 100)));
    library.drop_game(GameId(1));
    let text = format::encode(&*library.records());
    for key in store.keys().iter().filter(|key| key.starts_with("result:")) {
        store.remove(key);
    }
    // The first result is now only in its row, and the last only in its game.
    store
        .set("records", &text[..text.find(",300").unwrap()])
        .unwrap();
    let mut library = store.open();
    library.records();
    assert_eq!(
        library.take_trouble(),
        Some(Trouble::Lost(Content::Results))
    );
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
        .for_each(|text| *text = r#"{"version":3,"data":"?"}"#.to_owned());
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
fn whatever_is_held_in_memory_outlives_another_tab_s_save() {
    let store = MemoryStore::default();
    let (mut here, mut there) = (store.open(), store.open());
    let choose = |library: &mut Library, setting| {
        let mut settings = library.settings();
        settings.choose(setting);
        library.save_settings(&settings);
    };
    store.fault.replace(Some(StoreError::Full));
    choose(&mut here, Setting::Theme(Theme::Dark));
    here.change_course(|course| course.has_read_rules = true);
    here.merge_collection(&collections::set(1, 3, 0));
    store.fault.replace(None);
    choose(&mut there, Setting::Switch(Switch::Sounds, true));
    there.change_course(|course| course.has_taken_tutorial = true);
    there.merge_collection(&collections::set(1, 1, 0));

    here.keep_overtaken();
    let (settings, course) = (there.settings(), there.course());
    assert!(settings.theme == Theme::Dark && settings.has(Switch::Sounds));
    assert!(course.has_read_rules && course.has_taken_tutorial);
    assert_eq!(
        (there.collections(), here.has_unsaved()),
        (vec![collections::set(1, 3, 0)], false)
    );
}

#[test]
fn a_full_store_keeps_a_damaged_save_until_there_is_room_to_set_it_aside() {
    let mut store = MemoryStore::default();
    store.set("game:1", "{cut").unwrap();
    store.fault.replace(Some(StoreError::Full));
    let (mut library, mut game) = (store.open(), new_game(1));
    assert_eq!(games(&library), []);
    library.save(&mut game, 1).unwrap();
    library.drop_game(game.id());
    library.save(&mut game, 2).unwrap();
    assert_eq!(store.get("game:1").as_deref(), Some("{cut"));
    assert!(library.has_unsaved());

    store.fault.replace(None);
    library.save_settings(&Settings::default());
    assert_eq!(store.get("set-aside:0:game:1").as_deref(), Some("{cut"));
    assert_eq!(games(&store.open()), [game]);
}

/// Refuses long values, and counts how often it is asked to write.
struct Cramped {
    store: MemoryStore,
    longest: Rc<RefCell<usize>>,
    writes: Rc<RefCell<usize>>,
}

impl Store for Cramped {
    fn file(&mut self, _: CollectionId, _: Filing) {}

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
        let mut game = template.clone().with_id(GameId(number));
        source.save(&mut game, number).unwrap();
    }
    source.storage.write_text("a-long-one", &"x".repeat(5000));

    let (store, longest, writes) = (MemoryStore::default(), Rc::default(), Rc::default());
    let mut library = Library::open(Box::new(Cramped {
        store: store.clone(),
        longest: Rc::clone(&longest),
        writes: Rc::clone(&writes),
    }));
    assert_eq!(
        restored(&mut library, &source.back_up(0, Vec::new())).games,
        GAMES
    );
    assert!(*writes.borrow() < 3 * GAMES, "{writes:?}");

    longest.replace(1000);
    (0..2).for_each(|_| library.save_settings(&Settings::default()));
    assert_eq!(games(&store.open()).len(), GAMES);
    assert!(library.has_unsaved());
}
