use super::*;

fn kept(game: &mut Game, action: Action) {
    game.apply_keeping(action, Some(Mark::Corner)).unwrap();
}

fn filled(mut game: Game) -> Vec<Square> {
    let _ = game.apply(Action::FillNotes(Mark::Corner));
    game.history.squares().to_vec()
}

#[test]
fn filling_writes_exactly_the_digits_that_a_cell_does_not_see() {
    let mut game = new_game(1);
    let cells = empty_cells(&game);
    game.apply(wrong(&game, cells[0])).unwrap();
    game.apply(Action::FillNotes(Mark::Centre)).unwrap();
    for (&cell, digit) in cells[1..]
        .iter()
        .flat_map(|cell| Digit::all().map(move |digit| (cell, digit)))
    {
        let is_seen = game
            .puzzle()
            .givens()
            .cells_with(digit)
            .intersects(cell.peers());
        assert_eq!(game.square(cell).centre.contains(digit), !is_seen);
    }
}

#[test]
fn kept_notes_follow_entries_and_erasures_in_one_undo_step() {
    let mut game = new_game(1);
    let cell = empty_cells(&game)[0];
    kept(&mut game, Action::FillNotes(Mark::Corner));
    assert!(game.is_untouched());
    for action in [
        right(&game, cell),
        Action::Erase(CellSet::only(cell)),
        right(&game, cell),
        wrong(&game, cell),
    ] {
        let before = game.history.squares();
        kept(&mut game, action);
        assert_eq!(game.history.squares().to_vec(), filled(game.clone()));
        let mut undone = game.clone();
        undone.apply(Action::Undo).unwrap();
        assert_eq!(undone.history.squares(), before);
    }
}

#[test]
fn kept_notes_do_not_bring_back_what_the_player_struck() {
    let mut game = new_game(1);
    kept(&mut game, Action::FillNotes(Mark::Corner));
    let cells = empty_cells(&game);
    let cell = *cells[1..]
        .iter()
        .find(|&&cell| game.square(cell).notes.len() > 2)
        .unwrap();
    let struck = game.square(cell).notes.first().unwrap();
    kept(&mut game, note(CellSet::only(cell), struck));
    let entry = right(&game, cells[0]);
    kept(&mut game, entry);
    assert!(!game.square(cell).notes.contains(struck));
}

#[test]
fn erase_takes_digits_then_marks_then_colours_and_givens_take_only_colour() {
    let mut game = new_game(1);
    let (cell, orange) = (empty_cells(&game)[0], Colour::new(1).unwrap());
    let five = Digit::from_index(4);
    for action in [
        Action::Paint(CellSet::ALL, orange),
        note(CellSet::ALL, five),
        wrong(&game, cell),
    ] {
        game.apply(action).unwrap();
    }
    assert!(game.is_consistent());
    let layers = [0; 3].map(|_| {
        game.apply(Action::Erase(CellSet::ALL)).unwrap();
        (
            game.digit(cell),
            game.square(cell).notes.len(),
            game.square(cell).colour,
        )
    });
    assert_eq!(
        layers,
        [
            (None, 1, Some(orange)),
            (None, 0, Some(orange)),
            (None, 0, None)
        ]
    );
    assert_eq!(game.board(), *game.puzzle().givens());
}

#[test]
fn a_tint_cycles_and_goes_with_its_candidate() {
    let mut game = new_game(1);
    let (cell, five) = (empty_cells(&game)[0], Digit::from_index(4));
    let only = CellSet::only(cell);
    assert_eq!(game.apply(Action::Tint(only, five)), Err(Refusal::NotNoted));
    game.apply(note(only, five)).unwrap();
    let tints = [0; 5].map(|_| {
        game.apply(Action::Tint(only, five))
            .map(|_| game.square(cell).tint(five))
            .unwrap()
    });
    assert_eq!(tints, [1, 2, 3, 0, 1].map(Colour::new));
    [0; 2]
        .iter()
        .for_each(|_| assert!(game.apply(note(only, five)).is_ok()));
    assert_eq!(game.square(cell).tint(five), None);
}

#[test]
fn a_first_digit_that_fills_the_notes_too_is_no_mere_glance() {
    let mut game = new_game(1);
    game.apply_keeping(right(&game, empty_cells(&game)[0]), Some(Mark::Corner))
        .unwrap();
    assert!(!game.was_only_glanced_at());
}
