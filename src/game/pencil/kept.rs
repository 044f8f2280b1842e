//! Candidates that are kept filled. They are never written down: they are what the board allows, less what is struck.

use crate::engine::grid::{Cell, CellSet, Digit, DigitSet, Grid, Position};
use crate::game::history::Squares;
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

    fn ruling(&self, cell: Cell, digit: Option<Digit>) -> Option<Digit> {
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

    /// The first release wrote kept candidates as ordinary marks. This finds the strikes in its moves, so that such a
    /// game looks the same at every step of undo, whether candidates are kept or not.
    pub(in crate::game) fn infer_strikes(&mut self) {
        if !self.history.kept_flips().is_empty() || !self.history.has_many_marks_at_once() {
            return;
        }
        let mut listed = None;
        let revised = self.history.revised(&mut |before, after| {
            let allowed = self.allowed_among(after);
            let filled = Mark::ALL
                .into_iter()
                .find(|&mark| is_filling(mark, before, after, &allowed));
            // What comes and goes with a digit is the game's doing, and no strike.
            let is_pencil_only = before
                .iter()
                .zip(&*after)
                .all(|(before, after)| before.digit == after.digit);
            let is_fresh_list = filled.is_some() && (is_pencil_only || listed.is_none());
            listed = filled.or(listed);
            let Some(mark) = listed else { return };
            for index in (CellSet::ALL - self.puzzle.givens().filled())
                .iter()
                .map(Cell::index)
            {
                let (square, allowed) = (&mut after[index], allowed[index]);
                square.kept = before[index].kept;
                square.kept.tints = square.tints;
                square.kept.is_list[mark as usize] |= filled.is_some();
                if !allowed.is_empty() {
                    // A list that has been erased says nothing of what is struck.
                    square.kept.is_list[mark as usize] &= !square.marks(mark).is_empty();
                    let (marks, was) = (square.marks(mark), before[index].marks(mark));
                    if !square.kept.is_list[mark as usize] {
                        square.kept.struck -= allowed;
                    } else if is_fresh_list {
                        square.kept.struck = (square.kept.struck | allowed) - marks;
                    } else if is_pencil_only {
                        square.kept.struck = (square.kept.struck | (was & allowed)) - marks;
                    } else {
                        square.kept.struck -= marks;
                    }
                }
            }
        });
        if listed.is_some() {
            self.history = revised;
        }
    }

    /// What [`Self::allowed`] would give for each cell with these squares on the board.
    fn allowed_among(&self, squares: &Squares) -> [DigitSet; 81] {
        let digit = |cell: Cell| {
            self.puzzle
                .givens()
                .get(cell)
                .or(squares[cell.index()].digit)
        };
        let ruling = Grid::from_fn(|cell| self.ruling(cell, digit(cell)));
        std::array::from_fn(|index| match Cell::from_index(index) {
            cell if digit(cell).is_some() => DigitSet::EMPTY,
            cell => unseen(cell, &|peer| ruling.get(peer)),
        })
    }
}

fn unseen(cell: Cell, digit: &dyn Fn(Cell) -> Option<Digit>) -> DigitSet {
    cell.peers()
        .iter()
        .filter_map(digit)
        .fold(DigitSet::ALL, DigitSet::without)
}

/// Whether a move adds more than the one digit that a hand can, and leaves marks wherever any are allowed.
fn is_filling(mark: Mark, before: &Squares, after: &Squares, allowed: &[DigitSet; 81]) -> bool {
    let added = before
        .iter()
        .zip(after)
        .fold(DigitSet::EMPTY, |added, (before, after)| {
            added | (after.marks(mark) - before.marks(mark))
        });
    let has_marks = |(square, allowed): (&Square, &DigitSet)| {
        allowed.is_empty() || !square.marks(mark).is_empty()
    };
    added.len() > 1 && after.iter().zip(allowed).all(has_marks)
}
