use leptos::prelude::*;

use super::custom_search::CustomSearch;
use super::order_fields::{TechniqueField, with_clues};
use crate::engine::generate::Order;
use crate::engine::logic::Grade;
use crate::session::{Session, Setting};
use crate::ui::app::App;
use crate::ui::parts::{Button, Choices, Failure, Problem, SymmetryChoices, Text, TextField};
use crate::words::{self, Message, say};

#[component]
pub fn Custom(app: App) -> impl IntoView {
    let first = app
        .read(Session::settings)
        .custom
        .unwrap_or(Order::new(Grade::Expert));
    let order = RwSignal::new(first);
    let clues = RwSignal::new(
        first
            .clues
            .map(|count| count.to_string())
            .unwrap_or_default(),
    );
    let (searched, failure) = (RwSignal::new(None), Failure::default());
    // A search belongs to the form as it stood, so any change ends it.
    Effect::new(move || {
        order.track();
        clues.track();
        searched.set(None);
        failure.set(None);
    });
    let start = move || match complete(order.get_untracked(), &clues.get_untracked()) {
        Ok(order) => {
            app.send(Setting::Custom(Some(order)));
            searched.set(Some(order));
        }
        Err(reason) => failure.set(Some(reason)),
    };
    let clues_help = move || {
        let (fewest, most) = order.get().default_clues().into_inner();
        let (least, limit) = order.get().possible_clues().into_inner();
        say!(clues_help, least, limit, fewest, most)
    };
    let action = move || match searched.get() {
        Some(order) => {
            view! { <CustomSearch app order on_cancel=move || searched.set(None) /> }.into_any()
        }
        None => view! { <Button kind="primary" label=say!(start) on_press=start /> }.into_any(),
    };
    view! {
        <div class="stack">
            <Choices
                legend=say!(grade)
                values=&Grade::ALL
                describe=words::grade
                chosen=move || order.get().grade
                on_choose=move |grade| {
                    order
                        .update(|order| {
                            *order = Order {
                                grade,
                                technique: None,
                                ..*order
                            };
                        })
                }
            />
            <TextField
                label=say!(clues)
                keyboard="numeric"
                most_characters=4
                text=clues
                on_input=move |text| clues.set(text)
                on_enter=move || {
                    if searched.read_untracked().is_none() {
                        start()
                    }
                }
            />
            <p class="aside">
                <Text of=clues_help />
            </p>
            <SymmetryChoices
                chosen=move || order.get().symmetry
                on_choose=move |symmetry| order.write().symmetry = symmetry
            />
            <TechniqueField
                grade=move || Some(order.get().grade)
                chosen=move || order.get().technique
                on_choose=move |technique| order.write().technique = technique
            />
            <Problem of=failure />
            {action}
        </div>
    }
}

fn complete(order: Order, clues: &str) -> Result<Order, Message> {
    let order = with_clues(order, clues)?;
    order.check().map(|()| order).map_err(words::generate_error)
}
