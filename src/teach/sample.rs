//! A game in which each setting has something to show, all within its first three rows.

use crate::engine::grid::{Cell, CellSet, Digit, Puzzle};
use crate::engine::logic::Grade;
use crate::game::{Action, Colour, Game, GameId, Mark, Origin};
use crate::library::{Settings, Switch};

const GIVENS: &str =
    "....6...97...9...19....18.5.5.8..9..64..1..5.1.8.5.6.386..25.9...91375..5.3...14.";
const SOLUTION: &str =
    "214568739785392461936741825352876914647913258198254673861425397429137586573689142";

/// It holds a right 1.
pub const SELECTED: Cell = Cell::at(0, 1);

pub fn game(settings: Settings) -> Option<Game> {
    let puzzle = Puzzle::stored(GIVENS.parse().ok()?, SOLUTION.parse().ok()?)?;
    let mut game = Game::new(GameId(0), Origin::Imported, puzzle, Grade::Medium);
    let only = |row, column| CellSet::only(Cell::at(row, column));
    let notes = |cells, digits: &'static [u8], mark| {
        digits
            .iter()
            .filter_map(move |&digit| Some(Action::Note(cells, Digit::new(digit)?, mark)))
    };
    let mut actions = vec![
        Action::PlayBy(settings.rules()),
        Action::Enter(SELECTED, Digit::new(1)?),
        Action::Enter(Cell::at(1, 2), Digit::new(5)?),
        // Its row has an 8.
        Action::Enter(Cell::at(2, 3), Digit::new(8)?),
    ];
    actions.extend(notes(only(0, 0), &[2, 3, 4], Mark::Corner));
    actions.extend(notes(only(1, 7), &[2, 3, 6], Mark::Corner));
    actions.extend(notes(only(0, 6), &[2, 7, 9], Mark::Corner));
    if settings.has(Switch::ExpertTools) {
        actions.extend(notes(only(0, 0) | only(2, 2), &[2, 4], Mark::Centre));
        actions.push(Action::Paint(only(1, 3) | only(1, 5), Colour::new(1)?));
        actions.push(Action::Paint(only(1, 5) | only(1, 6), Colour::new(3)?));
    }
    for action in actions {
        let _ = game.apply(action);
    }
    game.keep_candidates(settings.kept_mark());
    Some(game)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::Preset;

    #[test]
    fn it_has_a_clash_and_a_note_that_is_ruled_out_and_paper_hides_the_clash() {
        let mut settings = Settings::default();
        let standard = game(settings).unwrap();
        assert_eq!(
            standard.shown_clashes(),
            CellSet::only(Cell::at(2, 6)) | CellSet::only(Cell::at(3, 3))
        );
        assert_eq!(
            standard.ruled_out_notes(Cell::at(0, 6)).single(),
            Digit::new(9)
        );
        Preset::LikePaper
            .choices()
            .into_iter()
            .for_each(|choice| settings.choose(choice));
        assert!(game(settings).unwrap().shown_wrong().is_empty());
    }
}
