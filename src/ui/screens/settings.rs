use leptos::prelude::*;

use crate::browser::InLanguage;
use crate::game::{Rules, Switch, Theme};
use crate::session::{ChangeSetting, RelaxGame, Session};
use crate::ui::app::App;
use crate::ui::parts::{Button, Checkbox, Choices, Text, live};
use crate::words::{Message, say};

#[component]
pub fn SettingsForm(app: App) -> impl IntoView {
    let theme = app.watch(|session| session.settings().theme);
    let is_relaxed = app.watch(|session| session.settings().has(Switch::Relaxed));
    let hide_errors = move || {
        is_relaxed.get().then(|| {
            view! { <Setting app label=say!(setting_hide_errors) switch=Switch::HideErrors /> }
                .into_any()
        })
    };
    view! {
        <div class="stack settings">
            <Choices
                legend=say!(theme)
                values=&Theme::ALL
                describe=theme_name
                chosen=move || theme.get()
                on_choose=move |theme| app.send(ChangeSetting::Theme(theme))
            />
            <fieldset>
                <legend>{say!(house_rules).text()}</legend>
                <Setting app label=say!(setting_relaxed) switch=Switch::Relaxed />
                <RulesHelp app />
                {live(hide_errors)}
            </fieldset>
            <fieldset>
                <legend>{say!(settings_input).text()}</legend>
                <Setting app label=say!(setting_digit_first) switch=Switch::DigitFirst />
                <Setting app label=say!(setting_keep_notes) switch=Switch::KeepNotes />
                <Setting app label=say!(setting_extra_marks) switch=Switch::ExtraMarks />
                <Setting app label=say!(setting_left_handed) switch=Switch::LeftHanded />
                <Setting app label=say!(setting_board_keys_only) switch=Switch::BoardKeysOnly />
            </fieldset>
            <fieldset>
                <legend>{say!(settings_show).text()}</legend>
                <Setting app label=say!(setting_clock) switch=Switch::NoClock is_inverted=true />
                <Setting app label=say!(setting_peers) switch=Switch::NoPeers is_inverted=true />
                <Setting app label=say!(setting_same) switch=Switch::NoSame is_inverted=true />
                <Setting
                    app
                    label=say!(setting_same_notes)
                    switch=Switch::NoSameNotes
                    is_inverted=true
                />
                <Setting
                    app
                    label=say!(setting_clashes)
                    switch=Switch::NoClashes
                    is_inverted=true
                />
            </fieldset>
            <fieldset>
                <legend>{say!(settings_experts).text()}</legend>
                <Setting app label=say!(setting_short_cell_names) switch=Switch::ShortCellNames />
                <Setting app label=say!(setting_workbench) switch=Switch::Workbench />
                <p class="aside">{say!(workbench_help).text()}</p>
            </fieldset>
        </div>
    }
}

#[component]
fn Setting(
    app: App,
    label: Message,
    switch: Switch,
    /// The box is ticked while the switch is off.
    #[prop(optional)]
    is_inverted: bool,
) -> impl IntoView {
    view! {
        <Checkbox
            label
            is_checked=app.watch(move |session| session.settings().has(switch) != is_inverted)
            on_change=move |is_checked: bool| {
                app.send(ChangeSetting::Switch(switch, is_checked != is_inverted))
            }
        />
    }
}

fn theme_name(theme: Theme) -> Message {
    match theme {
        Theme::System => say!(theme_system),
        Theme::Light => say!(theme_light),
        Theme::Dark => say!(theme_dark),
        Theme::Contrast => say!(theme_contrast),
        Theme::DarkContrast => say!(theme_dark_contrast),
    }
}

/// Where the game on screen is not played as the setting says: whether it is the strict one of the two.
fn is_game_stricter(session: &Session) -> Option<bool> {
    let is_strict = session
        .shown_game()
        .filter(|game| !game.is_over())?
        .run()
        .rules
        == Rules::Strict;
    (is_strict == session.settings().has(Switch::Relaxed)).then_some(is_strict)
}

#[component]
fn RulesHelp(app: App) -> impl IntoView {
    let is_stricter = app.watch(is_game_stricter);
    let help = move || match is_stricter.get() {
        None => say!(relaxed_help),
        Some(true) => say!(stays_strict),
        Some(false) => say!(stays_relaxed),
    };
    let relax = move || {
        (is_stricter.get() == Some(true)).then(|| view! { <Button label=say!(relax_this_game) on_press=move || app.send(RelaxGame) /> }.into_any())
    };
    view! {
        <p class="aside" aria-live="polite">
            <Text of=help />
        </p>
        {live(relax)}
    }
}
