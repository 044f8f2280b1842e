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
    let text = store.get("records").unwrap();
    store.set("records", &text[..text.len() - 4]).unwrap();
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
    assert_eq!(*store.items.borrow(), before);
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
