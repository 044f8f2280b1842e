use leptos::prelude::*;

use super::language_field::LanguageField;
use crate::browser::{InLanguage, cues};
use crate::library::{FigureSize, Section, Switch, Theme};
use crate::session::{Navigate, RelaxGame, Screen, Session, Setting};
use crate::ui::app::App;
use crate::ui::parts::{Button, Choices, Icon, Text};
use crate::words::{self, Message, say};

#[component]
pub fn SettingsForm(app: App) -> impl IntoView {
    let theme = app.watch(|session| session.settings().theme);
    let size = app.watch(|session| session.settings().figure_size);
    let group = move |legend: Message, section: Section| {
        let switches = Switch::ALL
            .iter()
            .filter(|switch| switch.section() == section);
        let rows: Vec<_> = switches
            .map(|&switch| view! { <SwitchField app switch /> }.into_any())
            .collect();
        view! {
            <fieldset>
                <legend>{legend.text()}</legend>
                {rows}
            </fieldset>
        }
        .into_any()
    };
    let open = move |screen: Screen| move || app.send(Navigate::from(screen));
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
                    on_choose=move |theme| app.send(Setting::Theme(theme))
                />
                <Choices
                    legend=say!(figure_size)
                    values=&FigureSize::ALL
                    describe=size_name
                    chosen=move || size.get()
                    on_choose=move |size| app.send(Setting::FigureSize(size))
                />
                <HouseRules app />
                {group(say!(settings_input), Section::Input)}
            </div>
            <div class="stack">
                {group(say!(settings_feel), Section::Feel)}
                {group(say!(settings_show), Section::Show)}
                {group(say!(settings_experts), Section::Experts)} <div class="actions">
                    <Button icon=Icon::BACKUP label=say!(backup) on_press=open(Screen::Backup) />
                    <Button icon=Icon::ABOUT label=say!(about) on_press=open(Screen::About) />
                </div>
            </div>
        </div>
    }
}

#[component]
fn SwitchField(app: App, switch: Switch) -> impl IntoView {
    let label = words::switch_label(switch);
    let help = match switch {
        Switch::Vibration if !cues::can_vibrate() => say!(setting_vibration_missing),
        _ => words::switch_help(switch),
    };
    let is_checked = app.watch(move |session| session.settings().has(switch));
    let help_id = format!("setting-{}", switch as u8);
    view! {
        <label class="check setting">
            <input
                type="checkbox"
                aria-label=label.text()
                aria-describedby=help_id.clone()
                prop:checked=move || is_checked.get()
                on:change=move |event| {
                    app.send(Setting::Switch(switch, event_target_checked(&event)))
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
        is_relaxed
            .get()
            .then(|| view! { <SwitchField app switch=Switch::HideErrors /> }.into_any())
    };
    view! {
        <fieldset>
            <legend>{say!(house_rules).text()}</legend>
            <SwitchField app switch=Switch::Relaxed />
            <p class="aside" aria-live="polite">
                <Text of=difference />
            </p>
            {relax}
            {hide_errors}
        </fieldset>
    }
}
