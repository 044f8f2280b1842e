//! Candidates that are kept filled.

use super::*;
use crate::library::tests::reloaded;

fn strike(cell: Cell, digit: Digit) -> Action {
    note(CellSet::only(cell), digit)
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
    assert!(!game.cell_state(home).notes.contains(digit));
    play(&mut game, [Action::Check]);
    assert!(game.cell_state(home).notes.contains(digit));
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
    let mut game = reloaded(&game);
    assert_eq!(
        game.cell_state(rival).notes,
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
                assert_eq!(game.cell_state(cell).marks(mark), allowed(&game, cell));
                assert!(game.cell_state(cell).marks(mark.other()).is_empty());
            }
        }
        let (_, cell, digit) = rivals(&game);
        play(&mut game, [note(CellSet::only(cell), digit)]);
        assert_eq!(game.cell_state(cell).notes.single(), Some(digit));
    }
}

#[test]
fn erase_takes_strikes_then_the_colour_and_adds_no_empty_step() {
    let mut game = keeping();
    let (home, cell, digit) = rivals(&game);
    let paint = Action::Paint(CellSet::only(cell), Colour::new(1).unwrap());
    assert_eq!(game.apply(erase(cell)), Err(Refusal::NoChange));
    play(&mut game, [paint, strike(cell, digit), erase(cell)]);
    assert!(
        game.cell_state(cell).notes.contains(digit) && !game.cell_state(cell).colours.is_empty()
    );
    // Now the strike is out of sight.
    play(
        &mut game,
        [strike(cell, digit), Action::Enter(home, digit), erase(cell)],
    );
    assert!(game.cell_state(cell).colours.is_empty());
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
    assert_eq!(reloaded(&game).cell_state(cell).tint(digit), Colour::new(1));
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
