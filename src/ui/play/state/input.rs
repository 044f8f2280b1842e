//! Selection, and what a key of the keypad means.

use leptos::prelude::*;

use super::State;
use crate::browser::page;
use crate::engine::grid::{Cell, CellSet, Digit};
use crate::game::{Action, Colour, Mark, Switch};
use crate::ui::parts::grid::cell_id;
use crate::ui::parts::selection::Selection;

/// Tells the game's own grid from those in dialogs.
pub const BOARD: &str = "board";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Digit(Digit),
    Erase,
}

/// What a digit key writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Digit,
    Corner,
    Centre,
    Paint,
    Tint,
}

impl Mode {
    pub const ALL: [Self; 5] = [
        Self::Digit,
        Self::Corner,
        Self::Centre,
        Self::Paint,
        Self::Tint,
    ];

    pub const fn name(self) -> &'static str {
        ["Digit", "Corner", "Centre", "Colour", "Tint"][self as usize]
    }

    pub const fn class(self) -> &'static str {
        [
            "",
            "marking noting",
            "marking noting centring",
            "marking painting",
            "marking tinting",
        ][self as usize]
    }

    pub const fn is_noting(self) -> bool {
        matches!(self, Self::Corner | Self::Centre)
    }

    /// Whether it exists without the option of extra marks.
    pub const fn is_basic(self) -> bool {
        matches!(self, Self::Digit | Self::Corner)
    }
}

impl State {
    pub fn select(&self, cell: Cell) {
        self.selection.set(Selection::only(cell));
        // Focus follows, so that a screen reader stays in step, but is never taken from a button.
        if page::is_focus_within(BOARD) {
            page::focus(&cell_id(BOARD, cell));
        }
    }

    pub fn focus_board(&self) {
        page::focus_soon(cell_id(BOARD, self.selection.get_untracked().cursor));
    }

    pub fn toggle_notes(&self) {
        let was_noting = self.mode.get_untracked().is_noting();
        self.mode.set(if was_noting {
            Mode::Digit
        } else {
            Mode::Corner
        });
        self.announce(if was_noting {
            "Notes off."
        } else {
            "Notes on."
        });
    }

    pub fn choose_mode(&self, mode: Mode) {
        self.mode.set(mode);
        self.announce(&[mode.name(), " mode."].concat());
    }

    pub fn fill_notes(&'static self) {
        self.act(Action::FillNotes(
            self.settings.get_untracked().candidate_mark(),
        ));
    }

    /// Steps back from one thing at a time: a hint, an armed key, several cells, the selection.
    pub fn escape(&self) {
        let Selection { cursor, cells } = self.selection.get_untracked();
        if self.guide.read_untracked().is_some() {
            self.close_guide();
        } else if self.armed.write().take().is_none() {
            let cells = if cells.len() > 1 {
                CellSet::only(cursor)
            } else {
                CellSet::EMPTY
            };
            self.selection.set(Selection { cursor, cells });
        }
    }

    /// Writes in the selection or, for those who pick the digit first, arms the key.
    pub fn press(&'static self, key: Key) {
        if !self.settings.get_untracked().has(Switch::DigitFirst)
            || self.selection.get_untracked().cells.len() > 1
        {
            return self.press_now(key);
        }
        let armed = Some(key).filter(|&key| self.armed.get_untracked() != Some(key));
        self.armed.set(armed);
        self.announce(&match armed {
            Some(Key::Digit(digit)) => format!("{digit} chosen."),
            Some(Key::Erase) => "Erase chosen.".to_owned(),
            None => "Nothing chosen.".to_owned(),
        });
    }

    pub fn press_now(&'static self, key: Key) {
        self.write(key, self.mode.get_untracked());
    }

    pub fn press_as_note(&'static self, digit: Digit) {
        let mode = self.mode.get_untracked();
        self.write(
            Key::Digit(digit),
            if mode.is_noting() { mode } else { Mode::Corner },
        );
    }

    /// A cell that already holds the armed digit is erased, and a given is only selected.
    pub fn use_armed_key(&'static self) {
        let Some(key) = self.armed.get_untracked() else {
            return;
        };
        let (cursor, mode) = (
            self.selection.get_untracked().cursor,
            self.mode.get_untracked(),
        );
        if mode == Mode::Paint || !self.read(|game| game.is_given(cursor)) {
            let is_there = mode == Mode::Digit
                && self.read(|game| game.digit(cursor)).map(Key::Digit) == Some(key);
            self.press_now(if is_there { Key::Erase } else { key });
            // One more tap with a finished digit could only be a mistake.
            if matches!(key, Key::Digit(digit) if mode == Mode::Digit && self.read(|game| game.remaining(digit)) == 0)
            {
                self.armed.set(None);
            }
        }
    }

    fn write(&'static self, key: Key, mode: Mode) {
        if !self.is_playing() {
            return;
        }
        let cells = self.selection.get_untracked().cells;
        self.act(match (key, mode, cells.single()) {
            _ if cells.is_empty() => return self.say("Select a cell first."),
            (Key::Erase, ..) => Action::Erase(cells),
            (Key::Digit(digit), Mode::Digit, Some(cell)) => Action::Enter(cell, digit),
            // Several cells take a note, so one slip can never cost several mistakes.
            (Key::Digit(digit), Mode::Digit | Mode::Corner, _) => {
                Action::Note(cells, digit, Mark::Corner)
            }
            (Key::Digit(digit), Mode::Centre, _) => Action::Note(cells, digit, Mark::Centre),
            (Key::Digit(digit), Mode::Tint, _) => Action::Tint(cells, digit),
            (Key::Digit(digit), Mode::Paint, _) => match Colour::new(digit.get()) {
                Some(colour) => Action::Paint(cells, colour),
                None => return self.say("The colours are on keys 1 to 6."),
            },
        });
    }
}
