use leptos::prelude::*;

use super::game_list;
use crate::engine::generate::{Order, Symmetry};
use crate::engine::logic::Grade;
use crate::game::{Category, Library, Settings, hint_allowance};
use crate::ui::bridge::Screen;
use crate::ui::parts::button::button;
use crate::ui::parts::choice::{Choice, choices, symmetry_choices};
use crate::ui::parts::fields;
use crate::ui::parts::icon::Icon;
use crate::ui::play::state::App;
use crate::words;

pub fn new_game(app: App) -> AnyView {
    let records = app.with_library(Library::records);
    let order = move || app.settings.get().order;
    let choose = move |order| {
        app.cancel_making();
        app.change_settings(Settings {
            order,
            ..app.settings.get_untracked()
        });
        app.make_ahead();
    };
    let describe = |grade: Grade| {
        let clues = Order::new(grade).promised_clues();
        let best = records
            .best_seconds(Category::everyday(grade))
            .map(|best| format!(" · best {}", words::duration(best)));
        Choice {
            label: grade.name().to_owned(),
            aside: format!(
                "{}–{} clues · {} hints{}",
                clues.start(),
                clues.end(),
                hint_allowance(grade),
                best.unwrap_or_default()
            ),
            detail: words::grade_needs(grade).to_owned(),
        }
    };
    let opens =
        |icon, label, screen| button("plain", Some(icon), label, move || app.show(Some(screen)));
    let others = vec![
        opens(Icon::CALENDAR, "Daily", Screen::Daily),
        opens(Icon::SETTINGS, "Custom", Screen::Custom),
        opens(Icon::IMPORT, "Import", Screen::Import),
    ];
    let is_making = Memo::new(move |_| app.making.get().is_some());
    view! {
        {choices("Grade", "cards", &Grade::GENERATED, describe, move || order().grade, move |grade| choose(Order { grade, ..order() }))}
        {symmetry_choices(move || order().symmetry, move |symmetry| choose(order().symmetry(symmetry)))}
        <p class="aside" aria-live="polite">{move || symmetry_note(order())}</p>
        {move || if is_making.get() { progress(app) } else { button("primary wide", None, "Start", move || app.new_game(order())) }}
        {fields::group("actions", others)}
        {game_list::unfinished(app)}
    }
    .into_any()
}

const fn symmetry_note(order: Order) -> &'static str {
    match (order.symmetry, order.grade) {
        (Symmetry::None, _) => "Clues fall anywhere.",
        (Symmetry::Rotational, _) => "The pattern of clues is the same after a half turn.",
        (Symmetry::Diagonal, _) => "The pattern of clues is mirrored in the diagonal.",
        (Symmetry::Full, Grade::Expert) => {
            "With full symmetry an Expert has 22–27 clues, as fewer is out of reach. It counts as Expert."
        }
        (Symmetry::Full, _) => "The pattern of clues is the same after a quarter turn.",
    }
}

fn progress(app: App) -> AnyView {
    let cancel = button("plain", None, "Cancel", move || app.cancel_making());
    fields::progress(
        move || {
            (
                words::search_progress(app.making.get().unwrap_or_default()),
                None,
            )
        },
        vec![cancel],
    )
}
