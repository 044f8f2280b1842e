use super::*;
use crate::engine::generate::Symmetry;
use crate::game::course::COURSE;

#[test]
fn a_backup_merges_once_and_never_takes_a_game_backwards() {
    let (mut phone, mut desktop) = (MemoryStore::default().open(), MemoryStore::default().open());
    let mut shared = new_game(9);
    phone.save(&mut shared, 9).unwrap();
    finish(&mut phone, new_game(1), 100);
    finish(&mut desktop, new_game(2), 50);
    let early = phone.back_up();
    assert_eq!(
        desktop.restore(&early),
        Ok(Restored {
            games: 2,
            results: 1,
            ..Restored::default()
        })
    );
    assert_eq!(desktop.restore(&early), Ok(Restored::default()));

    let won = finish(&mut desktop, shared, 70);
    assert_eq!(desktop.restore(&early), Ok(Restored::default()));
    assert_eq!(
        phone.restore(&desktop.back_up()),
        Ok(Restored {
            games: 2,
            results: 2,
            ..Restored::default()
        })
    );
    assert_eq!(phone.records().statistics()[0].recent, [100, 50, 70]);
    assert_eq!(
        (phone.records(), phone.game(won.id())),
        (desktop.records(), Some(won))
    );
}

#[test]
fn a_file_that_is_no_backup_changes_nothing() {
    let store = MemoryStore::default();
    let mut other = MemoryStore::default().open();
    finish(&mut other, new_game(1), 100);
    let file = other.back_up();
    let files = [
        "",
        "{}",
        r#"{"version":1,"data":{}}"#,
        &file[..file.len() - 3],
    ];
    files
        .into_iter()
        .for_each(|file| assert_eq!(store.open().restore(file), Err(Unreadable::Damaged)));
    assert_eq!(
        store
            .open()
            .restore(&file.replace(r#""version":1"#, r#""version":2"#)),
        Err(Unreadable::Newer)
    );
    assert!(store.keys().is_empty());
}

/// The fixture was saved by the page. It must open in every later release, and is never to be edited.
#[test]
fn a_save_of_version_1_opens_whole() {
    let file: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/save-v1.json")).unwrap();
    let items = serde_json::from_value(file["data"]["ninefold"].clone()).unwrap();
    let mut library = MemoryStore {
        items: Rc::new(RefCell::new(items)),
        ..MemoryStore::default()
    }
    .open();

    let mut game = library.current().unwrap();
    assert_eq!(
        (game.origin(), game.run().rules, game.run().hints),
        (Origin::Imported, Rules::Unchecked, 1)
    );
    assert_eq!((game.run().mistakes, game.shown_wrong().len()), (1, 1));
    let marked = game
        .history
        .squares()
        .into_iter()
        .find(|square| square.colour.is_some())
        .unwrap();
    let [two, seven] = [1, 6].map(Digit::from_index);
    assert_eq!(
        (
            marked.notes.single(),
            marked.centre.single(),
            marked.tint(two)
        ),
        (Some(two), Some(seven), Colour::new(1))
    );
    assert!(game.apply(Action::Redo).is_ok());
    assert_eq!(
        std::iter::from_fn(|| game.apply(Action::Undo).ok()).count(),
        7
    );
    assert_eq!(game.board(), *game.puzzle().givens());

    let settings = library.settings();
    assert_eq!(
        (settings.theme, settings.rules(), settings.order.symmetry),
        (Theme::Dark, Rules::Unchecked, Symmetry::Diagonal)
    );
    let statuses: Vec<Status> = library.games().iter().map(Game::status).collect();
    assert_eq!(
        statuses,
        [
            Status::Playing,
            Status::Paused,
            Status::Lost,
            Status::Won,
            Status::Won
        ]
    );
    let records = library.records();
    let totals: Vec<_> = records
        .statistics()
        .iter()
        .map(|totals| (totals.category.clues, totals.played, totals.won))
        .collect();
    assert_eq!(
        totals,
        [
            (None, 1, 1),
            (None, 1, 1),
            (None, 0, 0),
            (None, 0, 0),
            (Some(25), 1, 0)
        ]
    );
    assert!(library.daily_givens(records.solved_dailies()[0]).is_some());
    assert_eq!(library.take_trouble(), None);
}

#[test]
fn a_seen_solution_stays_seen_whichever_version_of_a_game_is_kept() {
    let (mut here, mut there) = (MemoryStore::default().open(), MemoryStore::default().open());
    let (mut seen, mut longer) = (new_game(1), new_game(1));
    seen.apply(Action::SeeSolution).unwrap();
    longer.add_time(9000);
    here.save(&mut seen, 1).unwrap();
    there.save(&mut longer, 1).unwrap();
    for (file, library) in [there.back_up(), here.back_up()]
        .into_iter()
        .zip([&mut here, &mut there])
    {
        library.restore(&file).unwrap();
        let game = library.game(seen.id()).unwrap();
        assert_eq!(
            (game.run().elapsed_ms, game.no_record()),
            (9000, Some(NoRecord::SolutionSeen))
        );
    }
}

#[test]
fn more_moves_outweigh_more_time() {
    let (mut here, mut there) = (MemoryStore::default().open(), MemoryStore::default().open());
    let (mut idle, mut played) = (new_game(1), new_game(1));
    idle.add_time(9000);
    played
        .apply(right(&played, empty_cells(&played)[0]))
        .unwrap();
    here.save(&mut idle, 1).unwrap();
    there.save(&mut played, 1).unwrap();
    here.restore(&there.back_up()).unwrap();
    assert_eq!(
        here.game(idle.id()).map(|game| game.board()),
        Some(played.board())
    );
}

#[test]
fn progress_in_the_course_merges_once_and_keeps_what_it_does_not_know() {
    let stored = |data: &str| {
        let mut store = MemoryStore::default();
        let text = format!(r#"{{"version":1,"data":{data}}}"#);
        store.set(COURSE, &text).unwrap();
        store
    };
    let theirs = stored(
        r#"{"tutorial":true,"stops":{"x-wing":{"found":1,"games":["b","a"],"stars":4},"later":{"read":true}}}"#,
    );
    let ours = stored(r#"{"pace":7,"stops":{"x-wing":{"read":true,"found":2,"games":["a"]}}}"#);
    let (file, mut library) = (theirs.open().back_up(), ours.open());
    let merged = serde_json::json!({
        "tutorial": true,
        "rules": false,
        "pace": 7,
        "stops": {
            "x-wing": { "read": true, "found": 2, "games": ["a", "b"], "stars": 4 },
            "later": { "read": true },
        },
    });
    for _ in 0..2 {
        assert_eq!(library.restore(&file), Ok(Restored::default()));
        let text: serde_json::Value = serde_json::from_str(&ours.get(COURSE).unwrap()).unwrap();
        assert_eq!(text["data"], merged);
    }
}

#[test]
fn damaged_progress_is_set_aside_and_never_restored() {
    let mut store = MemoryStore::default();
    store.set(COURSE, r#"{"version":1,"data":7}"#).unwrap();
    let mut library = store.open();
    let file = library.back_up();
    library.change_course(|course| course.has_read_rules = true);
    assert_eq!(library.take_trouble(), Some(Trouble::SetAside));
    assert!(store.get("set-aside:0:course").is_some());
    assert_eq!(library.restore(&file).unwrap().unreadable, 1);
    assert!(library.course().has_read_rules);
}
