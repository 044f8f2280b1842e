//! Getting about the board without seeing it.

use leptos::prelude::*;

use super::{BOARD, State};
use crate::engine::grid::{CellSet, UnitKind};
use crate::ui::parts::keys;
use crate::ui::parts::selection::Selection;
use crate::words;

impl State {
    pub fn read_out(&self, kind: UnitKind) {
        if self.is_covered() {
            return self.announce("Paused.");
        }
        let unit = self.selection.get_untracked().cursor.units()[kind as usize];
        self.announce(&self.read(|game| words::unit_reading(unit, game)));
    }

    pub fn go_to_next_empty(&self) {
        let Selection { cursor, cells } = self.selection.get_untracked();
        let empty = self.read(|game| CellSet::ALL - game.board().filled());
        match empty
            .iter()
            .find(|&cell| cell > cursor || cells.is_empty())
            .or(empty.first())
        {
            Some(cell) => keys::move_to(BOARD, self.selection, Selection::only(cell)),
            None => self.announce("No cell is empty."),
        }
    }

    pub fn announce_selection(&self) {
        let count = self.selection.get_untracked().cells.len();
        if count > 1 {
            self.announce(&format!("{count} cells selected."));
        }
    }
}
