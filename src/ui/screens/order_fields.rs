//! What the forms of Custom and of Print sheets share.

use leptos::prelude::*;

use crate::browser::InLanguage;
use crate::engine::generate::Order;
use crate::engine::logic::{Grade, Technique};
use crate::words::{self, say};

/// With no grade it offers no technique.
#[component]
pub fn TechniqueField(
    #[prop(into)] grade: Signal<Option<Grade>>,
    #[prop(into)] chosen: Signal<Option<Technique>>,
    #[prop(into)] on_choose: Callback<Option<Technique>>,
) -> impl IntoView {
    let grade = Memo::new(move |_| grade.get());
    let option = move |technique: Option<Technique>| {
        view! {
            <option
                value=technique.map_or("", Technique::slug)
                prop:selected=move || chosen.get() == technique
            >
                {technique.map_or_else(|| say!(any_technique), words::technique_name).text()}
            </option>
        }
    };
    let options = move || {
        let techniques = grade
            .get()
            .into_iter()
            .flat_map(Order::techniques_of)
            .map(Some);
        [None]
            .into_iter()
            .chain(techniques)
            .map(&option)
            .collect_view()
    };
    view! {
        <label class="field">
            {say!(hardest_technique).text()}
            <select on:change=move |event| {
                on_choose.run(Technique::from_slug(&event_target_value(&event)))
            }>{options}</select>
        </label>
    }
}
