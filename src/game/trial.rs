//! Trying a line of play from a marked position. Until it ends, nothing in it is compared with the solution.

use super::{Game, Refusal};
use crate::engine::grid::{Cell, CellSet, Grid};

/// The position that is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrialStart {
    pub moves_done: usize,
    pub board: Grid,
}

impl Game {
    pub const fn is_in_trial(&self) -> bool {
        self.attempt.trial.is_some()
    }

    /// Whether the cell's digit has been written since the mark.
    pub fn is_tried(&self, cell: Cell) -> bool {
        let is_new = |mark: &TrialStart| {
            self.digit(cell)
                .is_some_and(|digit| mark.board.get(cell) != Some(digit))
        };
        self.attempt.trial.as_ref().is_some_and(is_new)
    }

    pub(super) fn tried_cells(&self) -> CellSet {
        Cell::all().filter(|&cell| self.is_tried(cell)).collect()
    }

    pub fn mark_position(&mut self) -> Result<(), Refusal> {
        self.check_playing()?;
        if self.is_strict() {
            return Err(Refusal::NotRelaxed);
        }
        self.check_not_in_trial()?;
        self.attempt.trial = Some(TrialStart {
            moves_done: self.history.moves_done().len(),
            board: self.board(),
        });
        Ok(())
    }

    /// Undoes the line, which can then be redone like any moves.
    pub fn return_to_mark(&mut self) -> Result<(), Refusal> {
        self.check_playing()?;
        let mark = self.attempt.trial.take().ok_or(Refusal::NoChange)?;
        for _ in mark.moves_done..self.history.moves_done().len() {
            self.history.undo();
        }
        self.return_notes_of_wrong_digits();
        Ok(())
    }

    /// Makes the line ordinary play, in which its wrong digits are mistakes. Says whether there was one.
    pub fn keep_line(&mut self) -> bool {
        for cell in self.tried_cells().iter() {
            self.count_if_wrong(cell);
        }
        let was_in_trial = self.attempt.trial.take().is_some();
        if was_in_trial {
            self.return_notes_of_wrong_digits();
        }
        was_in_trial
    }

    pub(super) fn check_not_in_trial(&self) -> Result<(), Refusal> {
        self.attempt.trial.map_or(Ok(()), |_| Err(Refusal::InTrial))
    }

    pub(super) fn is_at_mark(&self) -> bool {
        self.attempt
            .trial
            .is_some_and(|mark| self.history.moves_done().len() <= mark.moves_done)
    }
}
