use super::*;

#[test]
fn givens_are_locked() {
    let mut game = new_game(1);
    let (given, digit) = game.puzzle().givens().clues().next().unwrap();
    let only = CellSet::only(given);
    for action in [
        wrong(&game, given),
        note(only, digit),
        Action::Erase(only),
        Action::Reveal(given),
    ] {
        assert_eq!(game.apply(action), Err(Refusal::Given));
    }
    assert_eq!(game, new_game(1));
}

#[test]
fn a_correct_digit_clears_its_peers_notes_in_one_undo_step() {
    let mut game = new_game(1);
    let cell = empty_cells(&game)[0];
    let digit = game.puzzle().answer(cell);
    game.apply(note(CellSet::ALL, digit)).unwrap();
    let noted = game.history.cell_states();
    game.apply(right(&game, cell)).unwrap();
    for other in empty_cells(&game) {
        assert_eq!(
            game.cell_state(other).notes.contains(digit),
            !other.sees(cell)
        );
    }
    assert_eq!(game.apply(Action::Undo), Ok(Event::Undone(cell)));
    assert_eq!(game.history.cell_states(), noted);
}

#[test]
fn a_wrong_digit_destroys_no_notes() {
    let mut game = new_game(1);
    let cell = empty_cells(&game)[0];
    Digit::all().for_each(|digit| assert!(game.apply(note(CellSet::ALL, digit)).is_ok()));
    let noted = game.history.cell_states();
    game.apply(wrong(&game, cell)).unwrap();
    game.apply(Action::Erase(CellSet::only(cell))).unwrap();
    assert_eq!(game.history.cell_states(), noted);
}

#[test]
fn a_mistake_is_charged_once_and_never_refunded() {
    let mut game = new_game(1);
    let mistake = wrong(&game, empty_cells(&game)[0]);
    for action in [mistake, mistake, Action::Undo, Action::Redo, Action::Undo] {
        let _ = game.apply(action);
        assert_eq!(game.attempt().mistakes, 1);
    }
}

#[test]
fn the_third_mistake_ends_the_run_and_a_restart_resets_it() {
    let mut game = new_game(1);
    let cells = empty_cells(&game);
    game.add_time(5000);
    game.apply(Action::Reveal(cells[5])).unwrap();
    cells[..3]
        .iter()
        .for_each(|&cell| assert!(game.apply(wrong(&game, cell)).is_ok()));
    assert_eq!(game.status(), Status::Lost);
    assert_eq!(game.apply(Action::Undo), Err(Refusal::Over));
    game.add_time(1000);
    assert_eq!(game.attempt().elapsed_ms, 5000);

    game.apply(Action::Restart).unwrap();
    assert_eq!(
        (
            game.attempt().elapsed_ms,
            game.attempt().mistakes,
            game.hints_left()
        ),
        (0, 0, Some(5))
    );
    assert_eq!(game.board(), *game.puzzle().givens());
    assert_eq!(game.no_record(), Some(NoRecord::Restarted));
}

#[test]
fn hints_run_out_and_undo_refunds_none() {
    let mut game = new_game(1);
    let cell = empty_cells(&game)[0];
    for _ in 0..5 {
        game.apply(Action::Reveal(cell)).unwrap();
        game.apply(Action::Undo).unwrap();
    }
    assert_eq!(game.apply(Action::Reveal(cell)), Err(Refusal::NoHintsLeft));
}

#[test]
fn a_pause_stops_moves_and_time() {
    let mut game = new_game(1);
    game.apply(Action::Pause).unwrap();
    game.add_time(1000);
    assert_eq!(
        game.apply(right(&game, empty_cells(&game)[0])),
        Err(Refusal::Paused)
    );
    game.apply(Action::Resume).unwrap();
    assert_eq!(game, new_game(1));
}

#[test]
fn a_wrong_digit_is_not_counted_as_placed() {
    let mut game = new_game(1);
    let remaining = |game: &Game| {
        Digit::all()
            .map(|digit| game.remaining(digit))
            .sum::<usize>()
    };
    let cells = empty_cells(&game);
    game.apply(wrong(&game, cells[0])).unwrap();
    game.apply(right(&game, cells[1])).unwrap();
    assert_eq!(remaining(&game), cells.len() - 1);
}

#[test]
fn a_nudge_and_its_square_cost_one_hint_together() {
    let mut game = new_game(1);
    let cells = empty_cells(&game);
    for action in [
        Action::Nudge(cells[0]),
        Action::Nudge(cells[0]),
        Action::Reveal(cells[0]),
    ] {
        game.apply(action).unwrap();
        assert_eq!(game.attempt().hints, 1);
    }
    game.apply(Action::Nudge(cells[1])).unwrap();
    assert_eq!((game.attempt().hints, game.digit(cells[1])), (2, None));
}

#[test]
fn a_nudge_still_pays_when_another_square_has_become_the_next() {
    let mut game = new_game(1);
    let cells = empty_cells(&game);
    for action in [
        Action::Nudge(cells[0]),
        wrong(&game, cells[1]),
        Action::Reveal(cells[1]),
    ] {
        game.apply(action).unwrap();
    }
    assert_eq!(game.attempt().hints, 1);
    game.apply(Action::Reveal(cells[0])).unwrap();
    assert_eq!(game.attempt().hints, 2);
}
