use super::*;

#[test]
fn a_backup_merges_once_and_never_takes_a_game_backwards() {
    let (mut phone, mut desktop) = (MemoryStore::default().open(), MemoryStore::default().open());
    let mut shared = new_game(9);
    phone.save(&mut shared, 9).unwrap();
    finish(&mut phone, new_game(1), 100);
    finish(&mut desktop, new_game(2), 50);
    let early = phone.back_up(0, Vec::new());
    assert_eq!(
        restored(&mut desktop, &early),
        Restored {
            games: 2,
            results: 1,
            ..Restored::default()
        }
    );
    assert_eq!(restored(&mut desktop, &early), Restored::default());

    let won = finish(&mut desktop, shared, 70);
    assert_eq!(restored(&mut desktop, &early), Restored::default());
    assert_eq!(
        restored(&mut phone, &desktop.back_up(0, Vec::new())),
        Restored {
            games: 2,
            results: 2,
            ..Restored::default()
        }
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
    let file = other.back_up(0, Vec::new());
    let files = [
        "",
        "{}",
        r#"{"version":1,"data":{}}"#,
        &file[..file.len() - 3],
    ];
    for file in files {
        assert_eq!(store.open().restore(file).err(), Some(Unreadable::Damaged));
    }
    let newer = file.replace(r#""version":2"#, r#""version":3"#);
    assert_eq!(store.open().restore(&newer).err(), Some(Unreadable::Newer));
    assert_eq!(store.keys(), ["format"]);
}

#[test]
fn a_seen_solution_stays_seen_whichever_version_of_a_game_is_kept() {
    let (mut here, mut there) = (MemoryStore::default().open(), MemoryStore::default().open());
    let (mut seen, mut longer) = (new_game(1), new_game(1));
    seen.apply(Action::SeeSolution).unwrap();
    longer.add_time(9000);
    here.save(&mut seen, 1).unwrap();
    there.save(&mut longer, 1).unwrap();
    for (file, library) in [there.back_up(0, Vec::new()), here.back_up(0, Vec::new())]
        .into_iter()
        .zip([&mut here, &mut there])
    {
        library.restore(&file).unwrap();
        let game = library.game(seen.id()).unwrap();
        assert_eq!(
            (game.attempt().elapsed_ms, game.no_record()),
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
    here.restore(&there.back_up(0, Vec::new())).unwrap();
    assert_eq!(
        here.game(idle.id()).map(|game| game.board()),
        Some(played.board())
    );
}

#[test]
fn progress_in_the_course_merges_once() {
    let (ours, theirs) = (MemoryStore::default(), MemoryStore::default());
    put(
        &ours,
        "course",
        &json!({"stops": {"x-wing": {"read": true, "found": 2, "games": ["a"]}}}),
    );
    put(
        &theirs,
        "course",
        &json!({"tutorial": true, "stops": {"x-wing": {"found": 1, "games": ["b", "a"]}}}),
    );
    let (file, mut library) = (theirs.open().back_up(0, Vec::new()), ours.open());
    let merged = json!({
        "tutorial": true,
        "rules": false,
        "stops": { "x-wing": { "read": true, "found": 2, "games": ["a", "b"] } },
    });
    for _ in 0..2 {
        assert_eq!(restored(&mut library, &file), Restored::default());
        assert_eq!(data(&ours, "course"), merged);
    }
}

#[test]
fn damaged_progress_is_set_aside_and_never_restored() {
    let store = MemoryStore::default();
    put(&store, "course", &json!(7));
    let mut library = store.open();
    let file = library.back_up(0, Vec::new());
    library.change_course(|course| course.has_read_rules = true);
    assert_eq!(library.take_trouble(), Some(Trouble::Lost(Content::Course)));
    assert!(store.get("set-aside:0:course").is_some());
    assert_eq!(restored(&mut library, &file).unreadable, 1);
    assert!(library.course().has_read_rules);
}

#[test]
fn a_backup_revives_only_what_was_discarded_before_it_was_made() {
    let both = [
        Discardable::Game(GameId(1)),
        Discardable::Collection(CollectionId(1)),
    ];
    for (made_at, is_revived) in [(10, false), (20, false), (30, true)] {
        let mut library = MemoryStore::default().open();
        library.save(&mut played(new_game(1), 3), 5).unwrap();
        library.merge_collection(&collections::set(1, 2, 0));
        let file = library.back_up(made_at, Vec::new());
        both.into_iter().for_each(|id| _ = library.discard(id, 20));
        assert_eq!(
            restored(&mut library, &file).discarded,
            if is_revived { 0 } else { 2 }
        );
        assert_eq!(both.map(|id| library.has(id)), [is_revived; 2]);
    }
}

#[test]
fn a_puzzle_that_was_played_and_discarded_is_no_first_attempt_again() {
    for (digits, sees_solution, expected) in [(0, false, 0), (3, false, 1), (0, true, 1)] {
        let (mut library, mut game) = (MemoryStore::default().open(), played(new_game(1), digits));
        if sees_solution {
            play(&mut game, [Action::SeeSolution]);
        }
        library.save(&mut game, 5).unwrap();
        library.discard(Discardable::Game(game.id()), 6);
        let again = library.in_light_of_past(new_game(1));
        assert_eq!(
            (again.attempt().number, again.solution_seen()),
            (expected, sees_solution)
        );
    }
}

#[test]
fn a_restore_and_its_undo_leave_what_was_chosen_here_even_where_that_is_the_default() {
    let device = |choices: &[Setting]| {
        let (mut library, mut settings) = (MemoryStore::default().open(), Settings::default());
        choices.iter().for_each(|&choice| settings.choose(choice));
        library.save_settings(&settings);
        library
    };
    let [sounds, vibration] = [Switch::Sounds, Switch::Vibration];
    let mut here = device(&[
        Setting::Theme(Theme::System),
        Setting::Switch(sounds, false),
    ]);
    let there = device(&[
        Setting::Theme(Theme::Dark),
        Setting::Switch(sounds, true),
        Setting::Switch(vibration, true),
    ]);
    let (_, changes) = here.restore(&there.back_up(0, Vec::new())).unwrap();
    let mut settings = here.settings();
    assert_eq!(
        (
            settings.theme,
            settings.has(sounds),
            settings.has(vibration)
        ),
        (Theme::System, false, true)
    );

    settings.choose(Setting::FigureSize(FigureSize::Large));
    here.save_settings(&settings);
    here.undo(changes.unwrap());
    assert_eq!(
        (here.settings().figure_size, here.settings().has(vibration)),
        (FigureSize::Large, false)
    );
}
