//! Notes come back when the digit that cleared them goes, or turns out to be wrong. The history tells which those are.

use crate::engine::grid::{Cell, CellSet, Digit, DigitSet};
use crate::game::history::Squares;
use crate::game::{Game, Mark, Square};

/// A mark that a cell lacks, although the board allows it.
#[derive(Clone, Copy)]
struct Missing {
    cell: Cell,
    digit: Digit,
    mark: Mark,
}

impl Game {
    /// Puts back into `edited` the notes that these cells' present digits have cleared, where nothing else rules them out.
    pub(in crate::game) fn return_notes(&self, cells: CellSet, edited: &mut Squares) {
        let mut missing = self.missing_around(cells, edited);
        let mut past = self.history.clone();
        while !missing.is_empty() {
            let after = past.squares();
            let Some(focus) = past.undo() else { return };
            let has_written = past.square(focus).digit != after[focus.index()].digit;
            missing.retain(|&Missing { cell, digit, mark }| {
                let is_seen = || {
                    let digit_in =
                        |peer: Cell| self.puzzle.givens().get(peer).or(after[peer.index()].digit);
                    cell.peers()
                        .iter()
                        .any(|peer| digit_in(peer) == Some(digit))
                };
                let (before, after) = (past.square(cell), after[cell.index()]);
                let comes_back = match (
                    before.kept.is_list[mark as usize],
                    after.kept.is_list[mark as usize],
                ) {
                    // A list that was filled in beside the digit has never had it.
                    (false, true) => is_seen(),
                    _ if before.marks(mark).contains(digit) => has_written,
                    _ if !has_written && is_wiped(before, after, mark) => false,
                    _ => return true,
                };
                if comes_back {
                    let square = &mut edited[cell.index()];
                    *square.marks_mut(mark) |= DigitSet::only(digit);
                    square
                        .tints
                        .set(digit, square.tint(digit).or(before.tint(digit)));
                }
                false
            });
        }
    }

    /// A digit that shows as wrong clears no notes, but it may have done so while it was hidden or only tried.
    pub(in crate::game) fn return_notes_of_wrong_digits(&mut self) {
        let mut squares = self.history.squares();
        self.return_notes(self.shown_wrong(), &mut squares);
        let _ = self.edit_in_sight(CellSet::ALL, &|_, cell, square| {
            *square = squares[cell.index()]
        });
    }

    fn missing_around(&self, cells: CellSet, edited: &Squares) -> Vec<Missing> {
        let mut freed = [DigitSet::EMPTY; 81];
        for (cell, digit) in self
            .board()
            .clues()
            .filter(|&(cell, _)| cells.contains(cell))
        {
            freed[cell.index()] = DigitSet::ALL;
            for peer in cell.peers().iter() {
                freed[peer.index()] |= DigitSet::only(digit);
            }
        }
        let mut missing = Vec::new();
        for (cell, allowed) in Cell::all().zip(self.allowed_among(edited)) {
            for mark in Mark::ALL {
                let digits = (freed[cell.index()] & allowed) - edited[cell.index()].marks(mark);
                missing.extend(digits.iter().map(|digit| Missing { cell, digit, mark }));
            }
        }
        missing
    }
}

/// Whether Erase has taken the cell's marks, which is meant for those that were out of sight too.
fn is_wiped(before: Square, after: Square, mark: Mark) -> bool {
    let was_list = before.kept.is_list[mark as usize] && !after.kept.is_list[mark as usize];
    was_list || before.marks(mark).len() > 1 && after.marks(mark).is_empty()
}
