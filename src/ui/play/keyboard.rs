use std::cell::Cell;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::state::{App, BOARD, Key, Mode};
use crate::browser::page;
use crate::engine::grid::{CellSet, Digit, UnitKind};
use crate::game::{Action, Switch};
use crate::teach::HintStyle;
use crate::ui::bridge::Screen;
use crate::ui::parts::keys;
use crate::ui::parts::selection::{Selection, stroke};

/// Windows pretends that Shift was let go just before a numpad key. No hand is this quick.
const FAKE_RELEASE_MS: f64 = 25.0;

pub fn listen(app: App) {
    let shift_released_at: &Cell<f64> = Box::leak(Box::new(Cell::new(f64::MIN)));
    page::listen(&window(), "keyup", |event| {
        if event
            .dyn_ref()
            .is_some_and(|event: &KeyboardEvent| event.key() == "Shift")
        {
            shift_released_at.set(event.time_stamp());
        }
    });
    page::listen(&window(), "keydown", move |event| {
        if let Some(event) = event.dyn_ref()
            && app.screen.get_untracked().is_none()
            && handle(app, event, shift_released_at.get())
        {
            event.prevent_default();
        }
    });
}

/// True if the key was ours.
fn handle(app: App, event: &KeyboardEvent, shift_released_at: f64) -> bool {
    let key = keys::name(event);
    let is_on_board = page::is_focus_within(BOARD);
    let has_control = event.ctrl_key() || event.meta_key();
    let is_muted = key.len() == 1
        && !has_control
        && !is_on_board
        && app.settings.get_untracked().has(Switch::BoardKeysOnly);
    if event.alt_key() || is_muted {
        return false;
    }
    if let Some(digit) = keys::digit(event).filter(|_| !has_control) {
        if !event.repeat() {
            type_digit(app, digit, event, shift_released_at);
        }
        return true;
    }
    let selection = app.selection.get_untracked();
    // Arrows scroll a hint's words while those have the focus.
    if let Some(cell) = keys::destination(event, selection)
        .filter(|_| key != "0" && !page::is_focus_within("guide-text"))
    {
        let cells = if event.shift_key() {
            selection.cells | stroke(selection.cursor, cell)
        } else {
            CellSet::only(cell)
        };
        keys::move_to(
            BOARD,
            app.selection,
            Selection {
                cursor: cell,
                cells,
            },
        );
        app.announce_selection();
        return true;
    }
    match (key.as_str(), has_control) {
        ("z", true) => {
            _ = app.act(if event.shift_key() {
                Action::Redo
            } else {
                Action::Undo
            })
        }
        ("y", true) if !event.shift_key() => _ = app.act(Action::Redo),
        (_, true) => return false,
        ("," | "<", _) if app.guide.read_untracked().is_some() => app.turn_page(-1),
        ("." | ">", _) if app.guide.read_untracked().is_some() => app.turn_page(1),
        _ if event.repeat() => return false,
        ("enter" | " ", _) if is_on_board && app.is_playing() => app.use_armed_key(),
        (key, _) if keys::is_erase(key) || event.code() == "NumpadDecimal" => {
            app.press_now(Key::Erase)
        }
        (key, _) => return command(app, key),
    }
    true
}

/// Whatever might be Shift gives a note, since a stray note is free and a stray digit is not.
fn type_digit(app: App, digit: Digit, event: &KeyboardEvent, shift_released_at: f64) {
    let (is_numpad, is_figure) = (event.code().starts_with("Numpad"), event.key().len() == 1);
    let is_shift_hidden = is_numpad
        && (event.time_stamp() - shift_released_at < FAKE_RELEASE_MS
            || !is_figure && event.get_modifier_state("NumLock"));
    if !event.shift_key() && !is_shift_hidden {
        return app.press(Key::Digit(digit));
    }
    app.press_as_note(digit);
    // On AZERTY this is how a digit is usually typed.
    if !is_numpad
        && event.key().starts_with(digit.to_char())
        && app.mode.get_untracked() == Mode::Digit
    {
        app.message
            .set("Shift writes a note. For a digit, press the key alone.".to_owned());
    }
}

fn command(app: App, key: &str) -> bool {
    let has_modes = app.settings.get_untracked().has(Switch::ExtraMarks);
    match key {
        "n" => app.toggle_notes(),
        "z" if has_modes => app.choose_mode(Mode::Digit),
        "x" if has_modes => app.choose_mode(Mode::Corner),
        "c" if has_modes => app.choose_mode(Mode::Centre),
        "v" if has_modes => app.choose_mode(Mode::Paint),
        "t" if has_modes => app.choose_mode(Mode::Tint),
        "f" => app.fill_notes(),
        "h" => app.hint(HintStyle::Full),
        "g" => app.hint(HintStyle::Nudge),
        "k" => _ = app.act(Action::Check),
        "p" => app.toggle_pause(),
        "e" => app.go_to_next_empty(),
        "r" => app.read_out(UnitKind::Row),
        "l" => app.read_out(UnitKind::Column),
        "b" => app.read_out(UnitKind::Block),
        "i" => app.announce(&app.read(crate::words::game_status)),
        "?" => app.show(Some(Screen::Keys)),
        "escape" => app.escape(),
        _ => return false,
    }
    true
}
