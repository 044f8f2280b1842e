//! Judging the editor's board: the printed digits, and the player's own.

use serde::{Deserialize, Serialize};

use super::import::{Opened, first_difference};
use crate::engine::grid::{CellSet, Clues, DigitSet, Grid, Position, Puzzle, Shape};
use crate::engine::logic::Tier;
use crate::engine::mend::{self, Suspects};
use crate::engine::setting::Inspection;
use crate::engine::solve::NotUnique;
use crate::words::{self, Joint, Message, say};

/// Any more wrong digits are only counted.
const MOST_NAMED: usize = 2;
/// With this many wrong, it may be another puzzle that has been copied in.
const SUSPICIOUSLY_MANY: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub text: Message,
    /// The givens are enough to judge, and have several solutions.
    pub needs_clues: bool,
    /// Givens that may be miscopied.
    pub suspects: CellSet,
    /// Entries that differ from the solution.
    pub wrong: CellSet,
    pub is_solved: bool,
    /// The givens make a puzzle, but it waits until the doubtful cells are settled.
    pub is_unsure: bool,
    /// The puzzle, if there is one. It has the player's entries, unless they solve it.
    pub opened: Option<Box<Opened>>,
    pub inspection: Option<Inspection>,
}

pub(super) fn check(shape: &str, givens: Grid, entries: Grid, doubtful: CellSet) -> Finding {
    let refusal = |text, suspects| Finding {
        text,
        suspects,
        ..Finding::default()
    };
    let shape: Shape = match shape.parse() {
        Ok(shape) => shape,
        Err(error) => {
            return refusal(
                say!(as_sentence, clause = words::shape_error(&error)),
                CellSet::EMPTY,
            );
        }
    };
    let (clues, count) = (
        Clues {
            shape,
            grid: givens,
        },
        givens.clue_count(),
    );
    if let Some(clash) = words::clash(&clues) {
        return refusal(clash, shape.clashes(&givens));
    }
    if count < shape.fewest_clues() {
        return refusal(say!(help_so_far, count), CellSet::EMPTY);
    }
    match Puzzle::of(clues) {
        Ok(_) if clues.is_full() => refusal(say!(help_all_printed), CellSet::EMPTY),
        Ok(puzzle) => check_entries(puzzle, entries, doubtful),
        Err(NotUnique::Several(both)) => {
            let cell = first_difference(&both);
            let text = words::several_solutions(cell, &both).then(say!(help_several));
            Finding {
                needs_clues: true,
                ..refusal(text, CellSet::only(cell))
            }
        }
        Err(NotUnique::Undecided) => refusal(say!(undecided), CellSet::EMPTY),
        Err(NotUnique::NoSolution) if !shape.is_classic() => {
            refusal(say!(no_solution), CellSet::EMPTY)
        }
        Err(NotUnique::NoSolution) => match mend::suspects(&givens, &entries) {
            Suspects::Mending(cells) => refusal(say!(help_mending, count = cells.len()), cells),
            Suspects::Loosening(cells) => refusal(say!(help_loosening), cells),
            Suspects::Unknown => refusal(say!(help_no_suspect), CellSet::EMPTY),
        },
    }
}

fn check_entries(puzzle: Puzzle, entries: Grid, doubtful: CellSet) -> Finding {
    let wrong: CellSet = entries
        .clues()
        .filter_map(|(cell, digit)| (digit != puzzle.answer(cell)).then_some(cell))
        .collect();
    // A misread cell must never make a mistake of the player's digit.
    let sure = Clues {
        grid: puzzle.givens().without(doubtful),
        ..puzzle.clues()
    };
    let may_be_misread = || wrong.intersects(doubtful) || Puzzle::of(sure).is_err();
    if !wrong.is_empty() && !doubtful.is_empty() && may_be_misread() {
        return Finding {
            text: say!(help_unsure),
            is_unsure: true,
            ..Finding::default()
        };
    }
    let is_solved = wrong.is_empty() && entries.filled() == puzzle.blanks();
    let text = match (wrong.len(), entries.clue_count()) {
        _ if is_solved => say!(help_solved),
        (0, 0) => say!(help_no_entries),
        (0, count) => say!(help_none_wrong, count),
        (count @ ..=MOST_NAMED, _) => say!(
            help_few_wrong,
            count,
            cells = words::cells(wrong, Joint::And)
        ),
        (count, _) => say!(help_many_wrong, count)
            .then((count >= SUSPICIOUSLY_MANY).then(|| say!(help_check_print))),
    };
    let opened = Opened {
        puzzle,
        grade: Tier::needed_for(&puzzle.start()).grade(),
        position: Position::new(if is_solved { Grid::EMPTY } else { entries }, |_| {
            DigitSet::EMPTY
        }),
        challenge: None,
        rival: None,
        title: String::new(),
    };
    Finding {
        text,
        needs_clues: false,
        is_solved,
        is_unsure: false,
        suspects: CellSet::EMPTY,
        wrong,
        opened: Some(Box::new(opened)),
        inspection: None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::grid::{Cell, Digit};
    use crate::words::tests::english;

    const GIVENS: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    fn grid(start: &str) -> Grid {
        format!("{start:.<81}").parse().unwrap()
    }

    fn check(shape: &str, givens: Grid, entries: Grid) -> Finding {
        super::check(shape, givens, entries, CellSet::EMPTY)
    }

    #[test]
    fn no_digit_is_called_wrong_on_a_doubtful_reading() {
        let (givens, mistake) = (grid(GIVENS), Cell::at(0, 3));
        let wrong = |doubtful| super::check("classic", givens, grid("..42"), doubtful).wrong;
        assert_eq!(wrong(CellSet::only(mistake)), CellSet::EMPTY);
        assert_eq!(
            wrong(givens.filled().iter().take(15).collect()),
            CellSet::EMPTY
        );
        assert_eq!(wrong(CellSet::only(Cell::at(0, 2))), CellSet::only(mistake));
    }

    fn said(givens: &str, entries: &str) -> String {
        english(&check("classic", grid(givens), grid(entries)).text)
    }

    #[test]
    fn it_marks_the_wrong_entries_and_keeps_them_as_they_are() {
        let finding = check("classic", grid(GIVENS), grid("..42.8"));
        assert_eq!(finding.wrong, CellSet::only(Cell::at(0, 3)));
        assert_eq!(
            english(&finding.text),
            "One of your digits is wrong: row 1 column 4."
        );
        assert_eq!(finding.opened.unwrap().position.entries, grid("..42.8"));
        assert!(said(GIVENS, "..46.8").starts_with("All 3 of your digits are right."));
        assert!(said(GIVENS, "").contains("one solution"));
        assert!(said(GIVENS, "..11.1111.11").contains("Check the printed"));
    }

    #[test]
    fn a_finished_puzzle_is_played_afresh() {
        let puzzle = Puzzle::new(grid(GIVENS)).unwrap();
        let is_open = |cell| puzzle.givens().get(cell).is_none();
        let mut entries =
            Grid::from_fn(|cell| puzzle.solution().get(cell).filter(|_| is_open(cell)));
        let finding = check("classic", grid(GIVENS), entries);
        assert!(finding.is_solved && english(&finding.text).contains("solved"));
        assert!(finding.opened.unwrap().position.is_empty());
        assert!(
            check("classic", *puzzle.solution(), Grid::EMPTY)
                .opened
                .is_none()
        );
        entries.set(Cell::at(0, 2), Digit::new(1));
        assert!(!check("classic", grid(GIVENS), entries).is_solved);
    }

    #[test]
    fn entries_are_not_judged_against_givens_that_are_no_puzzle() {
        let mistyped = GIVENS.replacen("53", "51", 1);
        for (givens, reason) in [
            ("55", "clash"),
            ("53", "2 printed digits so far"),
            (&GIVENS[..60], "probably missing"),
            (&mistyped, "no solution"),
        ] {
            let finding = check("classic", grid(givens), grid("..9"));
            assert!(english(&finding.text).contains(reason), "{givens}");
            assert!(finding.wrong.is_empty() && finding.opened.is_none());
        }
        assert!(
            check("classic", grid(&mistyped), Grid::EMPTY)
                .suspects
                .contains(Cell::at(0, 1))
        );
    }
}
