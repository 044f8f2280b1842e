use leptos::prelude::*;

use super::language_field::LanguageField;
use crate::browser::{InLanguage, senses};
use crate::game::{FigureSize, Switch, Theme};
use crate::session::{ChangeSetting, RelaxGame, Session};
use crate::ui::app::App;
use crate::ui::parts::{Button, Choices, Text};
use crate::words::{Message, say};

/// A switch as a checkbox, with what it does.
struct Row {
    switch: Switch,
    /// The box is ticked while the switch is off.
    is_inverted: bool,
    label: Message,
    help: Message,
}

const fn on(switch: Switch, label: Message, help: Message) -> Row {
    Row {
        switch,
        is_inverted: false,
        label,
        help,
    }
}

const fn off(switch: Switch, label: Message, help: Message) -> Row {
    Row {
        switch,
        is_inverted: true,
        label,
        help,
    }
}

#[component]
pub fn SettingsForm(app: App) -> impl IntoView {
    let theme = app.watch(|session| session.settings().theme);
    let size = app.watch(|session| session.settings().figure_size());
    let group = move |legend: Message, rows: Vec<Row>| {
        let rows: Vec<_> = rows
            .into_iter()
            .map(|row| view! { <Setting app row /> }.into_any())
            .collect();
        view! {
            <fieldset>
                <legend>{legend.text()}</legend>
                {rows}
            </fieldset>
        }
        .into_any()
    };
    view! {
        <div class="settings">
            <div class="stack">
                <LanguageField app />
                <Choices
                    legend=say!(theme)
                    kind="segments themes"
                    values=&Theme::ALL
                    describe=theme_name
                    chosen=move || theme.get()
                    on_choose=move |theme| app.send(ChangeSetting::Theme(theme))
                />
                <Choices
                    legend=say!(figure_size)
                    values=&FigureSize::ALL
                    describe=size_name
                    chosen=move || size.get()
                    on_choose=move |size| app.send(ChangeSetting::FigureSize(size))
                />
                <HouseRules app />
                {group(say!(settings_input), input_rows())}
            </div>
            <div class="stack">
                {group(say!(settings_feel), feel_rows())} {group(say!(settings_show), show_rows())}
                {group(say!(settings_experts), expert_rows())}
            </div>
        </div>
    }
}

fn input_rows() -> Vec<Row> {
    vec![
        on(
            Switch::DigitFirst,
            say!(setting_digit_first),
            say!(setting_digit_first_help),
        ),
        on(
            Switch::KeepNotes,
            say!(setting_keep_notes),
            say!(setting_keep_notes_help),
        ),
        on(
            Switch::AutoFinish,
            say!(setting_auto_finish),
            say!(setting_auto_finish_help),
        ),
        on(
            Switch::SteadyHand,
            say!(setting_steady_hand),
            say!(setting_steady_hand_help),
        ),
        on(
            Switch::LeftHanded,
            say!(setting_left_handed),
            say!(setting_left_handed_help),
        ),
        on(
            Switch::BoardKeysOnly,
            say!(setting_board_keys_only),
            say!(setting_board_keys_only_help),
        ),
    ]
}

fn feel_rows() -> Vec<Row> {
    let vibration = if senses::can_vibrate() {
        say!(setting_vibration_help)
    } else {
        say!(setting_vibration_missing)
    };
    vec![
        on(
            Switch::Sounds,
            say!(setting_sounds),
            say!(setting_sounds_help),
        ),
        on(Switch::Vibration, say!(setting_vibration), vibration),
        off(
            Switch::ScreenMaySleep,
            say!(setting_awake),
            say!(setting_awake_help),
        ),
    ]
}

fn show_rows() -> Vec<Row> {
    vec![
        off(
            Switch::NoClock,
            say!(setting_clock),
            say!(setting_clock_help),
        ),
        off(
            Switch::NoPeers,
            say!(setting_peers),
            say!(setting_peers_help),
        ),
        off(Switch::NoSame, say!(setting_same), say!(setting_same_help)),
        off(
            Switch::NoSameNotes,
            say!(setting_same_notes),
            say!(setting_same_notes_help),
        ),
        off(
            Switch::NoClashes,
            say!(setting_clashes),
            say!(setting_clashes_help),
        ),
    ]
}

fn expert_rows() -> Vec<Row> {
    vec![
        on(
            Switch::ExtraMarks,
            say!(setting_extra_marks),
            say!(setting_extra_marks_help),
        ),
        on(
            Switch::ShortCellNames,
            say!(setting_short_cell_names),
            say!(setting_short_cell_names_help),
        ),
        on(
            Switch::Workbench,
            say!(workbench),
            say!(setting_workbench_help),
        ),
    ]
}

#[component]
fn Setting(app: App, row: Row) -> impl IntoView {
    let Row {
        switch,
        is_inverted,
        label,
        help,
    } = row;
    let is_checked = app.watch(move |session| session.settings().has(switch) != is_inverted);
    let help_id = format!("setting-{}", switch as u8);
    view! {
        <label class="check setting">
            <input
                type="checkbox"
                aria-label=label.text()
                aria-describedby=help_id.clone()
                prop:checked=move || is_checked.get()
                on:change=move |event| {
                    app.send(
                        ChangeSetting::Switch(switch, event_target_checked(&event) != is_inverted),
                    )
                }
            />
            <span>{label.text()}</span>
            <span id=help_id class="aside">
                {help.text()}
            </span>
        </label>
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

fn size_name(size: FigureSize) -> Message {
    match size {
        FigureSize::Normal => say!(size_normal),
        FigureSize::Large => say!(size_large),
        FigureSize::Largest => say!(size_largest),
    }
}

#[component]
fn HouseRules(app: App) -> impl IntoView {
    let is_stricter = app.watch(Session::is_game_stricter);
    let is_relaxed = app.watch(|session| session.settings().has(Switch::Relaxed));
    let difference = move || match is_stricter.get() {
        None => Message::default(),
        Some(true) => say!(stays_strict),
        Some(false) => say!(stays_relaxed),
    };
    let relax = move || {
        (is_stricter.get() == Some(true)).then(|| view! { <Button label=say!(relax_this_game) on_press=move || app.send(RelaxGame) /> }.into_any())
    };
    let hide_errors = move || {
        let row = on(
            Switch::HideErrors,
            say!(setting_hide_errors),
            say!(setting_hide_errors_help),
        );
        is_relaxed
            .get()
            .then(|| view! { <Setting app row /> }.into_any())
    };
    view! {
        <fieldset>
            <legend>{say!(house_rules).text()}</legend>
            <Setting
                app
                row=on(Switch::Relaxed, say!(setting_relaxed), say!(setting_relaxed_help))
            />
            <p class="aside" aria-live="polite">
                <Text of=difference />
            </p>
            {relax}
            {hide_errors}
        </fieldset>
    }
}
