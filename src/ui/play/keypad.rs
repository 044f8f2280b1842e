use leptos::prelude::*;

use crate::browser::InLanguage;
use crate::engine::grid::Digit;
use crate::game::{Colour, Game, Switch};
use crate::session::{Guidance, Input, Key, Mode, Phase, Playing, Session};
use crate::teach::HintStyle;
use crate::ui::app::App;
use crate::ui::parts::{Button, Icon, live};
use crate::words::{self, say};

#[component]
pub fn Keypad(app: App) -> impl IntoView {
    let unless = |can_act| app.watch(move |session| !can(session, can_act));
    let is_idle = unless(|_| true);
    let is_noting = app.watch(|session| Some(session.input().mode.is_noting()));
    let has_modes = app.watch(|session| session.settings().has(Switch::ExtraMarks));
    let line = app.watch(|session| session.line().unwrap_or_default());
    let keys: Vec<AnyView> = Digit::all()
        .map(|digit| view! { <DigitKey app digit /> }.into_any())
        .collect();
    view! {
        <div class="message">
            <p>{live(move || Some(line.get().text()).filter(|line| !line.is_empty()))}</p>
            <Button
                kind="quiet fill"
                label=say!(fill_all_candidates)
                on_press=move || app.send(Playing::FillNotes)
            />
        </div>
        <div
            class=move || if is_idle.get() { "keypad idle" } else { "keypad" }.to_owned()
            role="group"
            aria-label=say!(keypad).text()
        >
            <Button
                kind="tool"
                icon=Icon::UNDO
                label=say!(undo)
                is_disabled=unless(Game::can_undo)
                on_press=move || app.send(Playing::Undo)
            />
            <Button
                kind="tool"
                icon=Icon::REDO
                label=say!(redo)
                is_disabled=unless(Game::can_redo)
                on_press=move || app.send(Playing::Redo)
            />
            <Button
                kind="tool"
                icon=Icon::NOTES
                label=say!(notes)
                is_on=is_noting
                on_press=move || app.send(Input::ToggleNotes)
            />
            <Button
                kind="tool"
                icon=Icon::NUDGE
                label=say!(nudge)
                is_disabled=unless(Game::can_hint)
                on_press=move || app.send(Guidance::Ask(HintStyle::Nudge))
            />
            <HintKey app is_disabled=unless(Game::can_hint) />
            {keys}
            <Button
                kind="key erase"
                icon=Icon::ERASE
                label=say!(erase)
                is_on=armed_state(app, Key::Erase)
                on_press=move || app.send(Input::Press(Key::Erase))
            />
        </div>
        {live(move || has_modes.get().then(|| view! { <Modes app /> }.into_any()))}
    }
}

fn can(session: &Session, can_act: fn(&Game) -> bool) -> bool {
    session.phase() == Phase::Playing && session.game().is_some_and(can_act)
}

/// Keys are toggles only for those who pick the digit first.
fn armed_state(app: App, key: Key) -> RwSignal<Option<bool>> {
    app.watch(move |session| {
        session
            .settings()
            .has(Switch::DigitFirst)
            .then(|| session.input().armed == Some(key))
    })
}

/// It shows how many hints are left, which is no part of its name.
#[component]
fn HintKey(app: App, is_disabled: RwSignal<bool>) -> impl IntoView {
    let left = app.watch(|session| session.game()?.hints_left());
    view! {
        <button
            type="button"
            class="tool hint"
            data-costly=String::new()
            aria-label=say!(hint).text()
            aria-description=move || left.get().map(|count| say!(hints_left, count).text())
            aria-disabled=move || Some(is_disabled.get().to_string())
            data-count=move || left.get().map(|count| count.to_string())
            on:click=move |_| app.send(Guidance::Ask(HintStyle::Full))
        >
            {Icon::HINT.view()}
            <span class="label">{say!(hint).text()}</span>
        </button>
    }
}

/// `long_press` hears its clicks.
#[component]
fn DigitKey(app: App, digit: Digit) -> impl IntoView {
    let remaining = move |session: &Session| session.game().map_or(9, |game| game.remaining(digit));
    let count = app.watch(move |session| Some(remaining(session) as u32));
    let description = app.watch(move |session| match session.input().mode {
        Mode::Paint => words::colour(Colour::new(digit.get())),
        Mode::Corner | Mode::Centre => say!(digits_left_as_note, count = remaining(session)),
        Mode::Digit | Mode::Tint => say!(digits_left, count = remaining(session)),
    });
    let is_armed = armed_state(app, Key::Digit(digit));
    view! {
        <button
            type="button"
            class=format!("key c{digit} n{digit}")
            data-digit=digit.to_string()
            aria-label=digit.to_string()
            aria-description=move || Some(description.get().text())
            aria-pressed=move || is_armed.get().map(|is_armed| is_armed.to_string())
            data-count=move || count.get().map(|count| count.to_string())
        >
            <span class="label">{digit.to_string()}</span>
        </button>
    }
}

#[component]
fn Modes(app: App) -> impl IntoView {
    let choice = |mode: Mode| {
        let is_on = app.watch(move |session| Some(session.input().mode == mode));
        view! { <Button label=mode.name() is_on on_press=move || app.send(Input::ChooseMode(mode)) /> }.into_any()
    };
    view! { <div class="modes">{Vec::from(Mode::ALL.map(choice))}</div> }
}
