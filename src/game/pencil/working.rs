//! What the player's notes claim. Only a list of all a cell's candidates claims anything: that the rest are false.

use serde::{Deserialize, Serialize};

use crate::engine::grid::{Cell, CellSet, DigitSet, Grid, Puzzle};
use crate::engine::logic::{Candidate, Candidates};
use crate::game::{Game, Mark};

/// How far the player has reasoned, rightly or not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Working {
    /// Givens and entries.
    pub board: Grid,
    /// The cells that have a list of candidates.
    pub listed: CellSet,
    /// What the board allows in those cells, and their lists leave out.
    pub struck: Vec<Candidate>,
}

impl Working {
    /// The first digit that differs from the solution.
    pub fn wrong_digit(&self, puzzle: &Puzzle) -> Option<Candidate> {
        let mut digits = self.board.clues();
        digits.find(|&(cell, digit)| digit != puzzle.answer(cell))
    }

    /// The candidates that are struck although they are true.
    pub fn lost(&self, puzzle: &Puzzle) -> impl Iterator<Item = Candidate> {
        let struck = self.struck.iter().copied();
        struck.filter(|&(cell, digit)| digit == puzzle.answer(cell))
    }

    /// The position with all of the working that is right, and none that is wrong.
    pub fn position(&self, puzzle: &Puzzle) -> Candidates {
        let mut position = Candidates::new(puzzle.givens());
        for (cell, digit) in self.board.clues() {
            if digit == puzzle.answer(cell) {
                position.place(cell, digit);
            }
        }
        for &(cell, digit) in &self.struck {
            if digit != puzzle.answer(cell) {
                position.eliminate(cell, digit);
            }
        }
        position
    }
}

impl Game {
    pub fn working(&self) -> Working {
        let (mut listed, mut struck) = (CellSet::EMPTY, Vec::new());
        let by_hand = Mark::ALL.map(|mark| self.is_listed_by_hand(mark));
        for cell in self.empty_cells().iter() {
            if let Some(list) = self.list(cell, by_hand) {
                listed = listed.with(cell);
                struck.extend(
                    (self.allowed(cell) - list)
                        .iter()
                        .map(|digit| (cell, digit)),
                );
            }
        }
        let board = self.board();
        Working {
            board,
            listed,
            struck,
        }
    }

    /// Written marks are a list if they began as one. A cell that has lost them all claims nothing.
    fn list(&self, cell: Cell, by_hand: [bool; 2]) -> Option<DigitSet> {
        if let Some(mark) = self.kept_mark {
            return Some(self.square(cell).marks(mark));
        }
        let square = self.history.square(cell);
        let mut list = DigitSet::EMPTY;
        for mark in Mark::ALL {
            if square.kept.is_list[mark as usize] || by_hand[mark as usize] {
                list |= square.marks(mark);
            }
        }
        (!list.is_empty()).then_some(list)
    }

    /// Whether every empty cell has such marks, and they come to most of what the board allows.
    fn is_listed_by_hand(&self, mark: Mark) -> bool {
        let (mut written, mut allowed) = (0, 0);
        for cell in self.empty_cells().iter() {
            let marks = self.history.square(cell).marks(mark);
            if marks.is_empty() {
                return false;
            }
            written += marks.len();
            allowed += self.allowed(cell).len();
        }
        3 * written >= 2 * allowed
    }
}
