//! Candidates that are kept filled. They are never written down: they are what the board allows, less what is struck.

use crate::engine::grid::{Cell, CellSet, Digit, DigitSet, Position};
use crate::game::square::Kept;
use crate::game::{Game, Mark, Square};

impl Game {
    /// Says whether that is a change. It is no move, so it works in any state.
    pub fn keep_candidates(&mut self, mark: Option<Mark>) -> bool {
        std::mem::replace(&mut self.kept_mark, mark) != mark
    }

    /// A cell's content as the player sees it.
    pub fn square(&self, cell: Cell) -> Square {
        self.shown(cell, self.history.square(cell))
    }

    pub(super) fn shown(&self, cell: Cell, written: Square) -> Square {
        let mut shown = Square {
            kept: Kept::default(),
            ..written
        };
        if let Some(mark) = self.kept_mark {
            *shown.marks_mut(mark) = self.allowed(cell) - written.kept.struck;
            // A written list would show every candidate twice.
            if written.kept.is_list[mark.other() as usize] {
                *shown.marks_mut(mark.other()) = DigitSet::EMPTY;
            }
            shown.tints = written.kept.tints.only(shown.candidates());
        }
        shown
    }

    /// The digits that an empty cell does not see. A digit that shows as wrong rules nothing out.
    pub(in crate::game) fn allowed(&self, cell: Cell) -> DigitSet {
        if self.digit(cell).is_some() {
            return DigitSet::EMPTY;
        }
        unseen(cell, &|peer| self.ruling(peer, self.digit(peer)))
    }

    pub(super) fn ruling(&self, cell: Cell, digit: Option<Digit>) -> Option<Digit> {
        digit.filter(|&digit| !self.would_show_wrong(cell, digit))
    }

    /// Starts from someone's entries and notes, as one move that costs nothing. Notes in every empty cell are a list of
    /// candidates, so what they leave out is struck.
    pub fn with_position(mut self, position: &Position) -> Self {
        let givens = *self.puzzle.givens();
        let digit = |cell| givens.get(cell).or(position.entries.get(cell));
        let is_list =
            Cell::all().all(|cell| digit(cell).is_some() || !position.notes(cell).is_empty());
        let _ = self.edit(CellSet::ALL - givens.filled(), &|cell, square| {
            square.digit = position.entries.get(cell);
            square.notes = position.notes(cell);
            if is_list && square.digit.is_none() {
                square.kept.is_list[Mark::Corner as usize] = true;
                square.kept.struck = unseen(cell, &digit) - square.notes;
            }
        });
        self
    }
}

pub(super) fn unseen(cell: Cell, digit: &dyn Fn(Cell) -> Option<Digit>) -> DigitSet {
    cell.peers()
        .iter()
        .filter_map(digit)
        .fold(DigitSet::ALL, DigitSet::without)
}
