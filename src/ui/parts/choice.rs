use std::sync::Arc;

use leptos::prelude::*;

use crate::engine::generate::Symmetry;

/// One radio button: its name, and what is said beside and under it.
#[derive(Default)]
pub struct Choice {
    pub label: String,
    pub aside: String,
    pub detail: String,
}

impl Choice {
    pub fn named(label: &str) -> Self {
        Self {
            label: label.to_owned(),
            ..Self::default()
        }
    }
}

/// A group of radio buttons over `values`, styled by `class` as cards or as segments.
pub fn choices<T: Copy + PartialEq + Send + Sync + 'static>(
    legend: &'static str,
    class: &'static str,
    values: &'static [T],
    describe: impl Fn(T) -> Choice,
    chosen: impl Fn() -> T + Send + Sync + 'static,
    choose: impl Fn(T) + 'static,
) -> AnyView {
    let choices = values.iter().copied().map(describe).collect();
    radios(
        legend,
        class,
        choices,
        Arc::new(move |index| values[index] == chosen()),
        Box::new(move |index| choose(values[index])),
    )
}

pub fn symmetry_choices(
    chosen: impl Fn() -> Symmetry + Send + Sync + 'static,
    choose: impl Fn(Symmetry) + 'static,
) -> AnyView {
    choices(
        "Symmetry",
        "segments",
        &Symmetry::ALL,
        |symmetry| Choice::named(symmetry.name()),
        chosen,
        choose,
    )
}

fn radios(
    legend: &'static str,
    class: &'static str,
    choices: Vec<Choice>,
    is_chosen: Arc<dyn Fn(usize) -> bool + Send + Sync>,
    choose: Box<dyn Fn(usize)>,
) -> AnyView {
    let radio = |(
        index,
        Choice {
            label,
            aside,
            detail,
        },
    ): (usize, Choice)| {
        let is_chosen = is_chosen.clone();
        view! {
            <label>
                <input type="radio" name=legend value=index.to_string() prop:checked=move || is_chosen(index) />
                <span class="name">{label}</span>
                <span class="aside">{aside}</span>
                <span class="detail">{detail}</span>
            </label>
        }
    };
    let radios = choices.into_iter().enumerate().map(radio).collect_view();
    view! {
        <fieldset class=class on:change=move |event| _ = event_target_value(&event).parse().map(&choose)>
            <legend>{legend}</legend>
            <div>{radios}</div>
        </fieldset>
    }
    .into_any()
}
