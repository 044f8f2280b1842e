//! The board as a list of moves and a position in that list.
//!
//! A move holds its effects, not its cause, so no change of settings or rules can alter a replay.

use std::sync::Arc;

use super::CellState;
use crate::engine::grid::{Cell, CellSet};

pub type CellStates = [CellState; 81];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub cell: Cell,
    pub before: CellState,
    pub after: CellState,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// There is at least one. The first is in the cell that Undo returns to.
    pub changes: Vec<Change>,
    /// Of play, if that is known.
    pub second: Option<u64>,
}

impl Move {
    pub fn cell(&self) -> Option<Cell> {
        Some(self.changes.first()?.cell)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    states: CellStates,
    /// Copies of a game share them, as a move never changes.
    moves: Vec<Arc<Move>>,
    /// How many of `moves` are on the board. The rest can be redone.
    done: usize,
}

impl Default for History {
    fn default() -> Self {
        Self {
            states: [CellState::default(); 81],
            moves: Vec::new(),
            done: 0,
        }
    }
}

impl History {
    /// Those that wait to be redone too.
    pub fn moves(&self) -> &[Arc<Move>] {
        &self.moves
    }

    pub fn moves_done(&self) -> &[Arc<Move>] {
        &self.moves[..self.done]
    }

    /// Whether its first moves are these, at whatever times they were made.
    pub fn begins_with(&self, moves: &[Arc<Move>]) -> bool {
        let mut pairs = self.moves.iter().zip(moves);
        self.moves.len() >= moves.len() && pairs.all(|(own, other)| own.changes == other.changes)
    }

    pub const fn cell_state(&self, cell: Cell) -> CellState {
        self.states[cell.index()]
    }

    pub const fn cell_states(&self) -> CellStates {
        self.states
    }

    pub const fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub const fn can_redo(&self) -> bool {
        self.done < self.moves.len()
    }

    /// Every cell that any move leaves in a state that `matters`.
    pub fn touched(&self, matters: fn(CellState) -> bool) -> CellSet {
        let changes = self.moves.iter().flat_map(|made| &made.changes);
        let wanted = changes.filter(|change| matters(change.after));
        wanted.map(|change| change.cell).collect()
    }

    /// Makes `edited` the board in one move, and says whether that changed anything. Undo returns to `focus`.
    pub fn record(
        &mut self,
        focus: Option<Cell>,
        edited: &CellStates,
        second: Option<u64>,
    ) -> bool {
        let cells = focus.into_iter().chain(Cell::all());
        self.push(cells.map(|cell| (cell, edited[cell.index()])), second)
    }

    /// The same for some cells and their new states, in the order of the move's changes.
    pub fn push(
        &mut self,
        edited: impl IntoIterator<Item = (Cell, CellState)>,
        second: Option<u64>,
    ) -> bool {
        let mut changes = Vec::new();
        for (cell, after) in edited {
            let after = after.without_stray_tints();
            let before = std::mem::replace(&mut self.states[cell.index()], after);
            if before != after {
                changes.push(Change {
                    cell,
                    before,
                    after,
                });
            }
        }
        if changes.is_empty() {
            return false;
        }
        self.moves.truncate(self.done);
        self.moves.push(Arc::new(Move { changes, second }));
        self.done += 1;
        true
    }

    /// Takes back a move, and gives the cell at the heart of it.
    pub fn undo(&mut self) -> Option<Cell> {
        self.done = self.done.checked_sub(1)?;
        let undone = &self.moves[self.done];
        for change in undone.changes.iter().rev() {
            self.states[change.cell.index()] = change.before;
        }
        undone.cell()
    }

    pub fn redo(&mut self) -> Option<Cell> {
        let redone = self.moves.get(self.done)?;
        self.done += 1;
        for change in &redone.changes {
            self.states[change.cell.index()] = change.after;
        }
        redone.cell()
    }

    /// Undoes or redoes moves until so many are on the board, or all.
    pub fn wind_to(&mut self, done: usize) {
        while self.done > done && self.undo().is_some() {}
        while self.done < done && self.redo().is_some() {}
    }
}
