//! The selection, and what a key of the keypad means.

use super::{
    Deferred, Effect, Focus, Lens, Msg, Phase, Route, Selection, Session, Tutorial, Workbench,
};
use crate::engine::grid::{CellSet, Digit, UnitKind};
use crate::engine::logic::Candidate;
use crate::game::{Action, Colour, Game, Mark, Strength};
use crate::library::{ModeDraft, Settings, Switch};
use crate::words::{self, Message, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Digit(Digit),
    Erase,
}

/// What a digit key writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Digit,
    Corner,
    Centre,
    Paint,
    Tint,
    Connector(Strength),
}

impl Mode {
    /// Those that write in cells.
    pub const MARKING: [Self; 5] = [
        Self::Digit,
        Self::Corner,
        Self::Centre,
        Self::Paint,
        Self::Tint,
    ];

    pub fn name(self) -> Message {
        match self {
            Self::Digit => say!(mode_digit),
            Self::Corner => say!(mode_corner),
            Self::Centre => say!(mode_centre),
            Self::Paint => say!(mode_paint),
            Self::Tint => say!(mode_tint),
            Self::Connector(Strength::Strong) => say!(mode_strong),
            Self::Connector(Strength::Weak) => say!(mode_weak),
        }
    }

    /// As it is stored.
    const fn code(self) -> &'static str {
        match self {
            Self::Digit => "digit",
            Self::Corner => "corner",
            Self::Centre => "centre",
            Self::Paint => "colour",
            Self::Tint => "tint",
            Self::Connector(Strength::Strong) => "strong",
            Self::Connector(Strength::Weak) => "weak",
        }
    }

    pub const fn is_offered(self, settings: Settings) -> bool {
        let (has_marks, has_workbench) = (
            settings.has(Switch::ExtraMarks),
            settings.has(Switch::Workbench),
        );
        match self {
            Self::Digit | Self::Corner => true,
            Self::Centre => has_marks,
            Self::Paint | Self::Tint => has_marks || has_workbench,
            Self::Connector(_) => has_workbench,
        }
    }

    pub const fn is_noting(self) -> bool {
        matches!(self, Self::Corner | Self::Centre)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct InputState {
    pub selection: Selection,
    pub mode: Mode,
    /// The key that a tap on a cell applies, for those who pick the digit first.
    pub armed: Option<Key>,
    pub lens: Lens,
    /// The first end of a connector that is being drawn.
    pub connector_start: Option<Candidate>,
}

impl InputState {
    /// Lets go of whatever these settings do not offer.
    pub(super) fn keep_to(&mut self, settings: Settings) {
        if !settings.has(Switch::DigitFirst) {
            self.armed = None;
        }
        if !self.mode.is_offered(settings) {
            self.mode = Mode::Digit;
        }
        if !settings.has(Switch::Workbench) {
            (self.lens, self.connector_start) = (Lens::Off, None);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// By a pointer, or by the focus arriving.
    Select(Selection),
    /// By the keyboard, which takes the focus along.
    MoveTo(Selection),
    EndDrag,
    NextEmptyCell,
    /// Writes in the selection or, for those who pick the digit first, arms the key.
    Press(Key),
    Erase,
    /// Writes a note, whatever the mode.
    Note(Digit),
    /// The same, on a keyboard whose digits need Shift.
    NoteByShiftedDigit(Digit),
    UseArmedKey,
    ToggleNotes,
    ChooseMode(Mode),
    /// Steps back from one thing at a time: a hint or the tutorial, an armed key, several cells, the selection.
    Escape,
    /// Reads out the cursor's unit of this kind.
    ReadUnit(UnitKind),
    ReadStatus,
    ReadCursor,
}

impl Msg for Input {
    fn handle(self, session: &mut Session) {
        let InputState {
            selection, mode, ..
        } = session.input();
        match self {
            Self::Select(selection) => session.select(selection),
            Self::MoveTo(selection) => session.move_to(selection),
            Self::EndDrag => session.announce_selection(),
            Self::NextEmptyCell => session.go_to_next_empty(),
            Self::Press(key)
                if session.settings.has(Switch::DigitFirst)
                    && session.tutorial().is_none()
                    && selection.cells.len() <= 1 =>
            {
                session.toggle_armed(key);
            }
            Self::Press(key) => session.write(key, mode),
            Self::Erase => session.write(Key::Erase, mode),
            Self::Note(digit) => session.write_note(digit),
            Self::NoteByShiftedDigit(digit) => {
                session.write_note(digit);
                if mode == Mode::Digit {
                    session.set_line(Some(say!(shift_writes_a_note)));
                }
            }
            Self::UseArmedKey => session.use_armed_key(),
            Self::ToggleNotes if mode.is_noting() => session.set_mode(Mode::Digit, say!(notes_off)),
            Self::ToggleNotes => session.set_mode(Mode::Corner, say!(notes_on)),
            Self::ChooseMode(mode) if mode.is_offered(session.settings) => {
                session.set_mode(mode, say!(mode_chosen, mode = mode.name()));
            }
            Self::ChooseMode(_) => {}
            Self::Escape => session.escape(),
            Self::ReadUnit(_) if session.phase().is_covered() => session.announce(say!(paused)),
            Self::ReadUnit(kind) => {
                let unit = selection.cursor.units()[kind as usize];
                if let Some(game) = session.game() {
                    session.announce(words::unit_reading(unit, game));
                }
            }
            Self::ReadCursor => {
                session.announce(say!(cursor_is_at, cell = words::cell(selection.cursor)))
            }
            Self::ReadStatus => {
                if let Some(game) = session.game() {
                    session.announce(words::game_status(game));
                }
            }
        }
    }
}

impl Session {
    pub fn input(&self) -> InputState {
        self.play
            .as_ref()
            .map(|play| play.input)
            .unwrap_or_default()
    }

    pub(super) fn set_input(&mut self, input: InputState) {
        if let Some(play) = &mut self.play {
            play.input = input;
        }
    }

    pub(super) fn select(&mut self, selection: Selection) {
        self.set_input(InputState {
            selection,
            ..self.input()
        });
    }

    fn arm(&mut self, armed: Option<Key>) {
        self.set_input(InputState {
            armed,
            ..self.input()
        });
    }

    fn set_mode(&mut self, mode: Mode, announcement: Message) {
        let connector_start = self
            .input()
            .connector_start
            .filter(|_| matches!(mode, Mode::Connector(_)));
        self.set_input(InputState {
            mode,
            connector_start,
            ..self.input()
        });
        self.announce(announcement);
        self.keep_place();
    }

    /// A note that is written as a digit after a reload would cost a try.
    pub(super) fn keep_mode(&mut self) {
        let mode = Some(self.input().mode).filter(|&mode| mode != Mode::Digit);
        let draft = self.game().zip(mode).map(|(game, mode)| ModeDraft {
            game: game.id().0,
            mode: mode.code().to_owned(),
        });
        self.library.keep_draft(&draft.unwrap_or_default());
    }

    /// The game that was last on screen comes back in the mode that it was left in.
    pub(super) fn restore_mode(&mut self) {
        let kept: ModeDraft = self.library.draft();
        let is_its_own = self.game().is_some_and(|game| game.id().0 == kept.game);
        let code = is_its_own.then_some(kept.mode);
        let connectors = [Strength::Strong, Strength::Weak].map(Mode::Connector);
        let mode = Mode::MARKING
            .into_iter()
            .chain(connectors)
            .find(|mode| Some(mode.code()) == code.as_deref());
        let mut input = InputState {
            mode: mode.unwrap_or_default(),
            ..self.input()
        };
        input.keep_to(self.settings);
        self.set_input(input);
    }

    fn move_to(&mut self, selection: Selection) {
        self.select(selection);
        self.emit(Effect::Focus(Focus::Cursor));
        self.announce_selection();
    }

    fn announce_selection(&mut self) {
        let count = self.input().selection.cells.len();
        if count > 1 {
            self.announce(say!(cells_selected, count));
        }
    }

    fn go_to_next_empty(&mut self) {
        let Some(game) = self.game() else { return };
        let (empty, Selection { cursor, cells }) = (game.empty_cells(), self.input().selection);
        let next = empty.iter().find(|&cell| cell > cursor || cells.is_empty());
        match next.or(empty.first()) {
            Some(cell) => self.move_to(Selection::only(cell)),
            None => self.announce(say!(no_empty_cell)),
        }
    }

    fn escape(&mut self) {
        let InputState {
            selection: Selection { cursor, cells },
            armed,
            ..
        } = self.input();
        if self.guide().is_some() {
            self.close_guide();
            self.announce(say!(guide_closed));
        } else if self.tutorial().is_some() {
            self.trail.remove(Route::Tutorial);
        } else if armed.is_some() {
            self.arm(None);
        } else if cells.len() > 1 {
            self.select(Selection::only(cursor));
        } else {
            self.select(Selection {
                cursor,
                cells: CellSet::EMPTY,
            });
        }
    }

    fn toggle_armed(&mut self, key: Key) {
        let armed = Some(key).filter(|&key| self.input().armed != Some(key));
        self.arm(armed);
        self.announce(match armed {
            Some(Key::Digit(digit)) => say!(digit_chosen, digit),
            Some(Key::Erase) => say!(erase_chosen),
            None => say!(nothing_chosen),
        });
    }

    /// A cell that already holds the armed digit is erased, and a given is only selected.
    fn use_armed_key(&mut self) {
        let InputState {
            selection,
            mode,
            armed,
            ..
        } = self.input();
        let (Some(key), Some(game)) = (armed, self.game()) else {
            return;
        };
        if mode != Mode::Paint && game.is_given(selection.cursor) {
            return;
        }
        let (Key::Digit(digit), Mode::Digit) = (key, mode) else {
            return self.write(key, mode);
        };
        let is_there = game.digit(selection.cursor) == Some(digit);
        self.write(if is_there { Key::Erase } else { key }, mode);
        // One more tap with a finished digit could only be a mistake.
        if self.game().is_some_and(|game| game.remaining(digit) == 0) {
            self.arm(None);
        }
    }

    fn write_note(&mut self, digit: Digit) {
        let mode = self.input().mode;
        self.write(
            Key::Digit(digit),
            if mode.is_noting() { mode } else { Mode::Corner },
        );
    }

    fn write(&mut self, key: Key, mode: Mode) {
        if self.phase() != Phase::Playing {
            return;
        }
        if self.tutorial().is_some() {
            return self.defer(Deferred::Tutorial(Tutorial::Write(key, mode)));
        }
        if let Mode::Connector(strength) = mode {
            return self.defer(Deferred::Workbench(Workbench::Draw(key, strength)));
        }
        match action_of(key, mode, self.input().selection.cells) {
            Ok(action) => _ = self.act(action),
            Err(reason) => self.say(reason),
        }
    }
}

pub(super) fn action_of(key: Key, mode: Mode, cells: CellSet) -> Result<Action, Message> {
    if cells.is_empty() {
        return Err(say!(select_a_cell));
    }
    let Key::Digit(digit) = key else {
        return Ok(Action::Erase(cells));
    };
    Ok(match (mode, cells.single()) {
        (Mode::Digit, Some(cell)) => Action::Enter(cell, digit),
        // Several cells take a note, so one slip can never cost several mistakes.
        (Mode::Digit | Mode::Corner | Mode::Connector(_), _) => {
            Action::Note(cells, digit, Mark::Corner)
        }
        (Mode::Centre, _) => Action::Note(cells, digit, Mark::Centre),
        (Mode::Tint, _) => Action::Tint(cells, digit),
        (Mode::Paint, _) => Action::Paint(
            cells,
            Colour::new(digit.get()).ok_or_else(|| say!(no_such_colour))?,
        ),
    })
}
