//! Candidates that are kept filled.

use serde_json::{Value, json};

use super::super::history::History;
use super::super::stored::{Document, GameFormat};
use super::*;

fn keeping() -> Game {
    let mut game = new_game(1);
    game.keep_candidates(Some(Mark::Corner));
    game
}

fn play<const N: usize>(game: &mut Game, actions: [Action; N]) {
    for action in actions {
        game.apply(action).unwrap();
    }
}

fn erase(cell: Cell) -> Action {
    Action::Erase(CellSet::only(cell))
}

fn strike(cell: Cell, digit: Digit) -> Action {
    note(CellSet::only(cell), digit)
}

/// Two empty cells that see each other, and the answer of the first, which is a candidate of both.
fn rivals(game: &Game) -> (Cell, Cell, Digit) {
    let pairs = empty_cells(game).into_iter().flat_map(|home| {
        let digit = game.puzzle().answer(home);
        home.peers().iter().map(move |rival| (home, rival, digit))
    });
    { pairs }
        .find(|&(_, rival, digit)| allowed(game, rival).contains(digit))
        .unwrap()
}

fn stored(game: &Game) -> Value {
    let mut document = Document::default();
    document.write::<GameFormat>(game);
    serde_json::from_str(&document.text()).unwrap()
}

fn loaded(stored: &Value) -> Result<Game, Unreadable> {
    Document::parse(&stored.to_string())?.read::<GameFormat>()
}

#[test]
fn a_wrong_digit_gives_its_candidate_back_when_it_is_checked_or_erased() {
    let mut game = keeping();
    let (home, rival, digit) = rivals(&game);
    let at_first = looks(&game);
    play(
        &mut game,
        [
            Action::PlayBy(Rules::Unchecked),
            Action::Enter(rival, digit),
        ],
    );
    assert!(!game.square(home).notes.contains(digit));
    play(&mut game, [Action::Check]);
    assert!(game.square(home).notes.contains(digit));
    play(&mut game, [erase(rival)]);
    assert_eq!(looks(&game), at_first);
}

#[test]
fn a_strike_outlasts_a_digit_that_sees_it_and_is_saved_and_undone() {
    let mut game = keeping();
    let (home, rival, digit) = rivals(&game);
    play(
        &mut game,
        [
            strike(rival, digit),
            Action::Enter(home, digit),
            erase(home),
        ],
    );
    let mut game = loaded(&stored(&game)).unwrap();
    assert_eq!(
        game.square(rival).notes,
        allowed(&game, rival).without(digit)
    );
    play(&mut game, [Action::Undo; 3]);
    assert_eq!(looks(&game), looks(&keeping()));
}

#[test]
fn what_the_board_rules_out_cannot_be_noted_among_them() {
    let mut game = keeping();
    let (home, rival, digit) = rivals(&game);
    play(&mut game, [Action::Enter(home, digit)]);
    assert_eq!(
        game.apply(strike(rival, digit)),
        Err(Refusal::RuledOut(digit))
    );
}

#[test]
fn they_move_to_the_centre_and_back_without_being_doubled() {
    let (plain, mut filled) = (new_game(1), new_game(1));
    play(
        &mut filled,
        [
            Action::FillNotes(Mark::Corner),
            Action::FillNotes(Mark::Centre),
        ],
    );
    let imported = new_game(1).with_position(&keeping().position());
    for mut game in [plain, filled, imported] {
        for mark in Mark::ALL {
            game.keep_candidates(Some(mark));
            for cell in Cell::all() {
                assert_eq!(game.square(cell).marks(mark), allowed(&game, cell));
                assert!(game.square(cell).marks(mark.other()).is_empty());
            }
        }
        let (_, cell, digit) = rivals(&game);
        play(&mut game, [note(CellSet::only(cell), digit)]);
        assert_eq!(game.square(cell).notes.single(), Some(digit));
    }
}

#[test]
fn erase_takes_strikes_then_the_colour_and_adds_no_empty_step() {
    let mut game = keeping();
    let (home, cell, digit) = rivals(&game);
    let paint = Action::Paint(CellSet::only(cell), Colour::new(1).unwrap());
    assert_eq!(game.apply(erase(cell)), Err(Refusal::NoChange));
    play(&mut game, [paint, strike(cell, digit), erase(cell)]);
    assert!(game.square(cell).notes.contains(digit) && game.square(cell).colour.is_some());
    // Now the strike is out of sight.
    play(
        &mut game,
        [strike(cell, digit), Action::Enter(home, digit), erase(cell)],
    );
    assert_eq!(game.square(cell).colour, None);
    assert_eq!(game.apply(erase(cell)), Err(Refusal::NoChange));
}

#[test]
fn notes_made_by_hand_come_back() {
    let mut game = new_game(1);
    let (_, cell, digit) = rivals(&game);
    let only = CellSet::only(cell);
    play(&mut game, [note(only, digit), Action::Tint(only, digit)]);
    let by_hand = looks(&game);
    game.keep_candidates(Some(Mark::Corner));
    assert_eq!(looks(&game), looks(&keeping()));
    play(
        &mut game,
        [
            strike(cell, digit),
            erase(cell),
            strike(cell, digit),
            Action::FillNotes(Mark::Corner),
        ],
    );
    game.keep_candidates(None);
    assert_eq!(looks(&game), by_hand);
}

#[test]
fn a_kept_candidate_takes_a_tint_that_goes_with_it() {
    let mut game = keeping();
    let (_, cell, digit) = rivals(&game);
    play(&mut game, [Action::Tint(CellSet::only(cell), digit)]);
    assert_eq!(
        loaded(&stored(&game)).unwrap().square(cell).tint(digit),
        Colour::new(1)
    );
    play(&mut game, [strike(cell, digit); 2]);
    assert_eq!(looks(&game), looks(&keeping()));
}

#[test]
fn only_notes_in_every_cell_are_imported_as_strikes() {
    let (mut source, mut sparse) = (keeping(), new_game(1));
    let (_, cell, digit) = rivals(&source);
    play(&mut source, [strike(cell, digit)]);
    play(&mut sparse, [note(CellSet::only(cell), digit)]);
    assert_eq!(
        looks(&keeping().with_position(&source.position())),
        looks(&source)
    );
    assert_eq!(
        looks(&keeping().with_position(&sparse.position())),
        looks(&keeping())
    );
}

/// The first release kept candidates by writing them down, which leaves just these moves.
fn first_release_save(game: &Game) -> Value {
    let mut game = game.clone();
    game.history = game.history.revised(&mut |_, squares| {
        squares
            .iter_mut()
            .for_each(|square| square.kept = Default::default());
    });
    game.timeline = Default::default();
    let save = stored(&game);
    assert!(save["data"]["history"].get("kept").is_none());
    save
}

#[test]
fn a_game_of_the_first_release_looks_the_same_at_every_step() {
    for mark in Mark::ALL {
        let mut old = new_game(1);
        let (home, cell, digit) = rivals(&old);
        let only = CellSet::only(cell);
        let tint = Action::Tint(only, old.puzzle().answer(cell));
        play(
            &mut old,
            [
                Action::FillNotes(mark),
                Action::Note(only, digit, mark),
                tint,
                Action::Enter(home, digit),
                Action::Undo,
            ],
        );
        let opened = loaded(&first_release_save(&old)).unwrap();
        for kept in [None, Some(mark)] {
            let (mut old, mut new) = (old.clone(), opened.clone());
            new.keep_candidates(kept);
            for action in [Action::Redo, Action::Undo, Action::Undo, Action::Undo] {
                assert_eq!(looks(&new), looks(&old));
                assert_eq!(new.apply(action), old.apply(action));
            }
            assert_eq!(looks(&new), looks(&old));
        }
    }
}

#[test]
fn what_a_digit_cleared_in_the_first_release_is_no_strike() {
    let mut old = new_game(1);
    let (home, _, digit) = rivals(&old);
    let moves = [
        Action::FillNotes(Mark::Corner),
        Action::Enter(home, digit),
        erase(home),
    ];
    play(&mut old, moves);
    let mut opened = loaded(&first_release_save(&old)).unwrap();
    opened.keep_candidates(Some(Mark::Corner));
    assert_eq!(looks(&opened), looks(&keeping()));
}

#[test]
fn notes_made_by_hand_in_the_first_release_strike_nothing() {
    let mut old = new_game(1);
    let (cell, [one, two]) = (empty_cells(&old)[0], [0, 1].map(Digit::from_index));
    play(
        &mut old,
        [
            note(CellSet::ALL, one),
            note(CellSet::ALL, two),
            erase(cell),
            note(CellSet::only(cell), one),
        ],
    );
    let mut opened = loaded(&first_release_save(&old)).unwrap();
    assert_eq!(opened.history, old.history);
    opened.keep_candidates(Some(Mark::Corner));
    assert_eq!(looks(&opened), looks(&keeping()));
}

#[test]
fn a_tab_of_the_first_release_may_undo_a_strike_and_play_on() {
    let mut game = keeping();
    let (home, cell, digit) = rivals(&game);
    play(&mut game, [strike(cell, digit), strike(home, digit)]);
    let mut save = stored(&game);
    // To that release both moves are idle, and it leaves the list of their flips alone.
    assert_eq!(
        save["data"]["history"]["moves"],
        format!("{:x} {:x} ", cell.index(), home.index())
    );
    let moves = format!("{:x} {:x} ", cell.index(), 1 << 29 | home.index());
    save["data"]["history"]["done"] = moves.len().into();
    save["data"]["history"]["moves"] = moves.into();
    let paint = Action::Paint(CellSet::only(home), Colour::new(1).unwrap());
    play(&mut game, [Action::Undo, paint]);
    assert_eq!(loaded(&save), Ok(game));
}

#[test]
fn a_list_of_flips_that_is_short_or_wild_does_no_harm() {
    let mut game = keeping();
    let (_, cell, digit) = rivals(&game);
    play(&mut game, [strike(cell, digit)]);
    let mut save = stored(&game);
    for flips in [json!([]), json!([u32::MAX, 7])] {
        save["data"]["history"]["kept"] = flips;
        let mut opened = loaded(&save).unwrap();
        play(&mut opened, [Action::Undo]);
        assert_eq!(opened.history.squares(), History::default().squares());
    }
    save["data"]["history"]["kept"] = json!(["x"]);
    assert_eq!(loaded(&save), Err(Unreadable::Damaged));
}
