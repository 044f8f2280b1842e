//! The first release wrote kept candidates as ordinary marks. This finds the strikes in its moves, so that such a game
//! looks the same at every step of undo, whether candidates are kept or not.

use crate::engine::grid::{Cell, CellSet, DigitSet};
use crate::game::history::Squares;
use crate::game::{Game, Mark, Square};

impl Game {
    /// A game that has strikes already, or never had a list, is left as it is.
    pub(in crate::game) fn infer_strikes(&mut self) {
        // The first release timed no move.
        let is_later = self
            .timeline
            .times()
            .take(self.history.move_count())
            .all(|time| time.is_some());
        if is_later
            || !self.history.kept_flips().is_empty()
            || !self.history.has_many_marks_at_once()
        {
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
                        // What a fresh list leaves out is struck.
                        square.kept.struck = (square.kept.struck | allowed) - marks;
                    } else if is_pencil_only {
                        // So is what the player has rubbed out.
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
