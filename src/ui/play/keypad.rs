use leptos::prelude::*;

use super::state::{App, Key, Mode};
use crate::engine::grid::Digit;
use crate::game::{Action, Colour, Game, Switch};
use crate::teach::HintStyle;
use crate::ui::parts::button::{button, toggle};
use crate::ui::parts::fields::{group, live};
use crate::ui::parts::icon::Icon;
use crate::words;

pub fn keypad(app: App) -> AnyView {
    // These stay focusable when they cannot act, so that a keyboard user does not lose their place.
    let unless = move |can_act: fn(&Game) -> bool| {
        move || (!app.is_playing() || !app.read(can_act)).to_string()
    };
    let hints_left = move |suffix: &'static str| {
        move || {
            app.read(Game::hints_left)
                .map(|left| left.to_string() + suffix)
        }
    };
    // Notes and selections change no count, and this spares the keys from hearing of them.
    let counts = Memo::new(move |_| {
        app.read(|game| {
            Digit::all()
                .map(|digit| game.remaining(digit))
                .collect::<Vec<_>>()
        })
    });
    let message = move || {
        if app.making.get().is_some() {
            "Making a puzzle…".to_owned()
        } else {
            app.message.get()
        }
    };
    view! {
        <div class="message">
            <p>{message}</p>
            {button("quiet fill", None, "Fill all candidates", move || app.fill_notes())}
        </div>
        <div class="keypad" role="group" aria-label="Keypad" class:idle=move || !app.is_playing()>
            {button("tool", Some(Icon::UNDO), "Undo", move || _ = app.act(Action::Undo))
                .attr("aria-disabled", unless(Game::can_undo))}
            {button("tool", Some(Icon::REDO), "Redo", move || _ = app.act(Action::Redo))
                .attr("aria-disabled", unless(Game::can_redo))}
            {toggle("tool", Some(Icon::NOTES), "Notes", move || app.mode.get().is_noting(), move || app.toggle_notes())}
            {button("tool", Some(Icon::NUDGE), "Nudge", move || app.hint(HintStyle::Nudge))
                .attr("aria-disabled", unless(Game::can_hint))}
            {button("tool hint", Some(Icon::HINT), "Hint", move || app.hint(HintStyle::Full))
                .attr("aria-label", "Hint")
                .attr("aria-description", hints_left(" left"))
                .attr("data-count", hints_left(""))
                .attr("aria-disabled", unless(Game::can_hint))}
            {Digit::all().map(|digit| key(app, digit, counts)).collect::<Vec<_>>()}
            {button("key erase", Some(Icon::ERASE), "Erase", move || app.press(Key::Erase))
                .attr("aria-pressed", is_armed(app, Key::Erase))}
        </div>
        {live(move || if app.settings.get().has(Switch::ExtraMarks) { modes(app) } else { ().into_any() })}
    }
    .into_any()
}

/// Keys are toggles only for those who pick the digit first.
fn is_armed(app: App, key: Key) -> impl Fn() -> Option<String> + Clone {
    move || {
        app.settings
            .get()
            .has(Switch::DigitFirst)
            .then(|| (app.armed.get() == Some(key)).to_string())
    }
}

/// `long_press` hears its clicks.
fn key(app: App, digit: Digit, counts: Memo<Vec<usize>>) -> AnyView {
    let remaining = move || counts.read().get(digit.index()).copied().unwrap_or(9);
    let description = move || match app.mode.get() {
        Mode::Paint => words::colour(Colour::new(digit.get())).to_owned(),
        mode => format!(
            "{}{} left",
            if mode.is_noting() { "note, " } else { "" },
            remaining()
        ),
    };
    view! {
        <button
            type="button"
            class=format!("key c{digit} n{digit}")
            data-digit=digit.to_string()
            aria-label=digit.to_string()
            aria-description=description
            aria-pressed=is_armed(app, Key::Digit(digit))
            data-count=move || remaining().to_string()
        >
            <span class="label">{digit.to_string()}</span>
        </button>
    }
    .into_any()
}

fn modes(app: App) -> AnyView {
    let choice = |mode: Mode| {
        toggle(
            "plain",
            None,
            mode.name(),
            move || app.mode.get() == mode,
            move || app.choose_mode(mode),
        )
    };
    group("modes", Mode::ALL.into_iter().map(choice).collect())
}
