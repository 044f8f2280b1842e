use super::*;

#[test]
fn a_game_comes_back_with_its_undo_and_redo() {
    let store = MemoryStore::default();
    let mut game = new_game(1);
    let cells = empty_cells(&game);
    let noting = note(CellSet::ALL, Digit::from_index(3));
    for action in [
        noting,
        right(&game, cells[0]),
        wrong(&game, cells[1]),
        Action::Reveal(cells[2]),
        Action::Undo,
    ] {
        game.apply(action).unwrap();
    }
    game.add_time(1234);
    let mut library = store.open();
    library.save(&mut game, 7).unwrap();
    library.set_current(game.id());
    assert_eq!(store.open().current(), Some(game));
}

#[test]
fn only_first_attempts_at_generated_puzzles_set_best_times() {
    let mut library = MemoryStore::default().open();
    let mut play = |seed, seconds: u64, prepare: fn(&mut Game)| {
        let mut game = new_game(seed);
        prepare(&mut game);
        game.add_time(seconds * 1000);
        win(&mut game);
        library.save(&mut game, seed).unwrap();
        let records = library.records();
        (
            records.best_seconds_before(&game, game.category()),
            records.best_seconds(game.category()),
        )
    };
    assert_eq!(play(1, 90, |_| ()), (None, Some(90)));
    assert_eq!(
        play(2, 10, |game| *game = Game::new(
            game.id(),
            Origin::Imported,
            *game.puzzle(),
            game.grade()
        )),
        (Some(90), Some(90))
    );
    assert_eq!(
        play(3, 10, |game| assert!(game.apply(Action::Restart).is_ok())),
        (Some(90), Some(90))
    );
    assert_eq!(
        play(4, 60, |game| assert!(
            game.apply(Action::Reveal(empty_cells(game)[0])).is_ok()
        )),
        (Some(90), Some(60))
    );
}

#[test]
fn statistics_count_no_replay_of_a_win_and_time_only_records() {
    let mut library = MemoryStore::default().open();
    for (seed, seconds) in [(1, 100), (2, 40), (3, 70), (4, 300)] {
        finish(&mut library, new_game(seed), seconds);
    }
    let replay = library.replay(&new_game(1));
    finish(&mut library, replay, 1);
    let mut lost = new_game(6);
    empty_cells(&lost)[..3]
        .iter()
        .for_each(|&cell| assert!(lost.apply(wrong(&lost, cell)).is_ok()));
    library.save(&mut lost, 6).unwrap();
    let easy = &library.records().statistics()[0];
    assert_eq!(
        (easy.played, easy.won, easy.best, easy.median),
        (5, 4, Some(40), Some(85))
    );
    assert_eq!(easy.recent, [100, 40, 70, 300]);
}

#[test]
fn old_games_fold_into_the_totals_and_unfinished_ones_stay() {
    let store = MemoryStore::default();
    let mut library = store.open();
    let mut unfinished = new_game(1);
    library.save(&mut unfinished, 0).unwrap();
    let template = new_game(2);
    for number in 2..252 {
        finish(
            &mut library,
            template.clone().with_id(GameId(number)),
            number,
        );
    }
    let kept = games(&library);
    assert_eq!(
        (kept.len(), kept[0].id(), kept[199].id()),
        (201, GameId(251), GameId(52))
    );
    assert_eq!(kept[200], unfinished);
    let easy = &library.records().statistics()[0];
    assert_eq!((easy.played, easy.best), (250, Some(2)));
}

#[test]
fn the_latest_games_are_listed_without_parsing_the_others() {
    let mut store = MemoryStore::default();
    let mut library = store.open();
    for (seed, now) in [(1, 30), (2, 5), (3, 200), (4, 40)] {
        library.save(&mut new_game(seed), now).unwrap();
    }
    // Parsing this one would find it damaged.
    let oldest = store.get("game:2").unwrap();
    store.set("game:2", &oldest.replace("easy", "?")).unwrap();
    let latest: Vec<u64> = library
        .latest_games()
        .take(3)
        .map(|game| game.id().0)
        .collect();
    let wanted = *new_game(4).puzzle();
    assert_eq!(library.games_of(&wanted).count(), 1);
    assert_eq!((latest, library.take_trouble()), (vec![3, 4, 1], None));
    assert_eq!(
        (games(&library).len(), library.take_trouble()),
        (3, Some(Trouble::Lost(Content::Game)))
    );
}

#[test]
fn a_lost_game_goes_on_relaxed_and_counts_once() {
    let (mut library, mut game) = (MemoryStore::default().open(), new_game(1));
    empty_cells(&game)[..3]
        .iter()
        .for_each(|&cell| assert!(game.apply(wrong(&game, cell)).is_ok()));
    library.save(&mut game, 1).unwrap();
    game.apply(Action::PlayBy(Rules::Relaxed)).unwrap();
    finish(&mut library, game, 5);
    let easy = &library.records().statistics()[0];
    assert_eq!((easy.played, easy.won, easy.best), (1, 1, None));
}
