use leptos::prelude::*;

use super::host::Host;
use crate::game::{Library, Rules, Settings, Switch, Theme};
use crate::ui::parts::choice::{Choice, choices};
use crate::ui::parts::fields::{checkbox, fieldset, group, live, paragraph};

pub fn settings(host: Host) -> AnyView {
    let settings = RwSignal::new(host.with_library(Library::settings));
    let change = move |change: &dyn Fn(&mut Settings)| {
        settings.set(host.with_library(|library| {
            // Read afresh, as another tab may have changed something else.
            let mut changed = library.settings();
            change(&mut changed);
            library.save_settings(&changed);
            changed
        }));
    };
    let has = move |switch| settings.get_untracked().has(switch);
    let on = move |label, switch| {
        checkbox(label, has(switch), move |is_on| {
            change(&|all| all.set(switch, is_on))
        })
    };
    let unless = move |label, switch| {
        checkbox(label, !has(switch), move |is_on| {
            change(&|all| all.set(switch, !is_on))
        })
    };

    let is_relaxed = Memo::new(move |_| settings.get().has(Switch::Relaxed));
    let rules = vec![
        on("Relaxed play", Switch::Relaxed),
        live(move || {
            if is_relaxed.get() {
                on("Hide errors until Check", Switch::HideErrors)
            } else {
                ().into_any()
            }
        }),
        live(move || paragraph("aside", rules_note(host, is_relaxed.get()))),
    ];
    let input = vec![
        on(
            "Digit first: pick a key, then tap cells",
            Switch::DigitFirst,
        ),
        on("Keep candidates filled", Switch::KeepNotes),
        on("Corner and centre marks, and colours", Switch::ExtraMarks),
        on("Left-handed keypad", Switch::LeftHanded),
        on(
            "Letter and digit keys work only on the board",
            Switch::BoardKeysOnly,
        ),
    ];
    let shown = vec![
        unless("The clock", Switch::NoClock),
        unless("The selected row, column and box", Switch::NoPeers),
        unless("The same digit", Switch::NoSame),
        unless("The same digit in notes", Switch::NoSameNotes),
        unless("What a wrong digit clashes with", Switch::NoClashes),
    ];
    let theme = choices(
        "Theme",
        "segments",
        &[Theme::System, Theme::Light, Theme::Dark, Theme::Contrast],
        |theme| Choice::named(["System", "Light", "Dark", "High contrast"][theme as usize]),
        move || settings.get().theme,
        move |theme| change(&|all| all.theme = theme),
    );
    group(
        "stack",
        vec![
            theme,
            fieldset("House rules", "", rules),
            fieldset("Input", "", input),
            fieldset("Show", "", shown),
        ],
    )
}

fn rules_note(host: Host, is_relaxed: bool) -> &'static str {
    let game = host.with_library(Library::current);
    match (
        is_relaxed,
        game.is_some_and(|game| !game.is_over() && game.run().rules != Rules::Strict),
    ) {
        (false, true) => {
            "This game stays relaxed. The next has three mistakes and a hint allowance."
        }
        _ => "No limit on mistakes or hints, and no best time. It starts with the game on screen.",
    }
}
