use leptos::prelude::*;

use super::custom_search::search;
use super::host::Host;
use crate::engine::generate::Order;
use crate::engine::logic::{Grade, Technique};
use crate::game::{Library, Settings};
use crate::ui::parts::button::button;
use crate::ui::parts::choice::{Choice, choices, symmetry_choices};
use crate::ui::parts::fields::{group, live, paragraph, problem, text_field};
use crate::words;

pub fn custom(host: Host) -> AnyView {
    let first = host
        .with_library(Library::settings)
        .custom
        .unwrap_or(Order::new(Grade::Expert));
    let (order, clues) = (
        RwSignal::new(first),
        RwSignal::new(
            first
                .clues
                .map(|count| count.to_string())
                .unwrap_or_default(),
        ),
    );
    let (searched, failure) = (RwSignal::new(None), RwSignal::new(String::new()));
    // A search belongs to the form as it stood, so any change ends it.
    Effect::new(move || {
        order.track();
        clues.track();
        searched.set(None);
        failure.set(String::new());
    });
    let start = move || match complete(order.get_untracked(), &clues.get_untracked()) {
        Ok(order) => {
            host.with_library(|library| {
                let settings = Settings {
                    custom: Some(order),
                    ..library.settings()
                };
                library.save_settings(&settings);
            });
            searched.set(Some(order));
        }
        Err(reason) => failure.set(reason),
    };
    let choose_grade = move |grade| {
        order.update(|order| {
            *order = Order {
                grade,
                technique: None,
                ..*order
            }
        })
    };
    let grade = Memo::new(move |_| order.get().grade);
    let usual = move || {
        let range = order.get().promised_clues();
        let text = format!(
            "From 17 to 80, or empty for the usual {}–{}. Other counts keep records of their own.",
            range.start(),
            range.end()
        );
        paragraph("aside", &text)
    };
    let action = move || match searched.get() {
        Some(order) => untrack(|| search(host, order, move || searched.set(None))),
        None => button("primary", None, "Start", start),
    };
    let parts = vec![
        choices(
            "Grade",
            "segments",
            &Grade::GENERATED,
            |grade| Choice::named(grade.name()),
            move || grade.get(),
            choose_grade,
        ),
        text_field("Clues", "numeric", 4, clues),
        live(usual),
        symmetry_choices(
            move || order.get().symmetry,
            move |symmetry| order.write().symmetry = symmetry,
        ),
        live(move || techniques(grade.get(), order)),
        problem(failure),
        live(action),
    ];
    group("stack", parts)
}

fn complete(order: Order, clues: &str) -> Result<Order, String> {
    let order = match clues.trim() {
        "" => Order {
            clues: None,
            ..order
        },
        count => order.clues(
            count
                .parse()
                .map_err(|_| format!("“{count}” is not a number of clues."))?,
        ),
    };
    order
        .check()
        .map(|()| order)
        .map_err(|error| words::sentence(&error.to_string()))
}

fn techniques(grade: Grade, order: RwSignal<Order>) -> AnyView {
    let option = |technique: Technique| {
        view! { <option value=technique.slug() selected={order.get_untracked().technique == Some(technique)}>{technique.name()}</option> }
    };
    view! {
        <label class="field">
            "Hardest technique"
            <select on:change=move |event| order.write().technique = Technique::from_slug(&event_target_value(&event))>
                <option value="">"Any of the grade"</option>
                {Order::techniques_of(grade).map(option).collect_view()}
            </select>
        </label>
    }
    .into_any()
}
