//! The list of every step, folded by technique.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use super::fold::Fold;
use super::split_page::{SplitPage, SplitWords};
use crate::browser::InLanguage;
use crate::game::Conclusion;
use crate::jobs::reviewing::{ExplainStep, ListSteps};
use crate::teach::Page;
use crate::teach::steps::{Group, Situation};
use crate::ui::parts::Button;
use crate::words::{self, Message, say};

/// A position that is only scrubbed past is never sent to the worker.
const SETTLING_MS: u32 = 120;

/// What all the rows of one list share.
#[derive(Clone, Copy)]
struct Listing {
    split: SplitPage,
    asked: StoredValue<(Situation, Option<Callback<Conclusion>>)>,
    open: RwSignal<Option<usize>>,
    /// How far the search is. It changes too often to be read out.
    progress: RwSignal<Option<Message>>,
    outcome: RwSignal<Option<Message>>,
}

#[component]
pub fn Steps(
    split: SplitPage,
    situation: Situation,
    on_apply: Option<Callback<Conclusion>>,
) -> impl IntoView {
    let (caveat, is_solved) = (situation.caveat(), situation.is_solved());
    let listing = Listing {
        split,
        asked: StoredValue::new((situation, on_apply)),
        open: RwSignal::default(),
        progress: RwSignal::new((!is_solved).then(|| say!(looking_back))),
        outcome: RwSignal::new(is_solved.then(|| say!(no_steps_when_full))),
    };
    let has_settled = RwSignal::new(false);
    spawn_local_scoped_with_cancellation(async move {
        TimeoutFuture::new(SETTLING_MS).await;
        has_settled.set(!is_solved);
    });
    let words = |of: RwSignal<Option<Message>>| move || of.get().unwrap_or_default().text();
    view! {
        <p class="remark caveat">{caveat.unwrap_or_default().text()}</p>
        <p class="aside">
            {words(listing.progress)} <span role="status">{words(listing.outcome)}</span>
        </p>
        <ul class="folds">{move || has_settled.get().then(|| groups_from(listing, 0, 0))}</ul>
    }
}

/// Each group asks for the next, so one that arrives redraws none that is being read.
fn groups_from(listing: Listing, index: usize, steps_before: usize) -> AnyView {
    let group = RwSignal::new(None::<Group>);
    let job = ListSteps(listing.asked.read_value().0.clone(), index);
    listing.split.ask(job, listing.progress, move |found| {
        if found.is_none() {
            listing.progress.set(None);
            listing
                .outcome
                .set(Some(say!(steps_found, count = steps_before)));
        }
        group.set(found);
    });
    let rows = move || {
        let Group { technique, leads } = group.get()?;
        let count = leads.len();
        let row = view! {
            <Fold
                kind="technique"
                index
                open=listing.open
                on_choose=move |index| listing.open.set(index)
                label=words::technique_name(technique)
                figure=count.into()
            >
                {steps_of(listing, index, &leads)}
            </Fold>
        };
        let later = groups_from(listing, index + 1, steps_before + count);
        Some(vec![row.into_any(), later].into_any())
    };
    rows.into_any()
}

fn steps_of(listing: Listing, group: usize, leads: &[Message]) -> AnyView {
    let open = RwSignal::new(None);
    let row = |(index, lead): (usize, &Message)| {
        view! {
            <Fold kind="step" index open on_choose=move |index| open.set(index) label=lead.clone()>
                <Reason listing group index />
            </Fold>
        }
        .into_any()
    };
    view! { <ul class="folds">{leads.iter().enumerate().map(row).collect::<Vec<_>>()}</ul> }
        .into_any()
}

#[component]
fn Reason(listing: Listing, group: usize, index: usize) -> impl IntoView {
    let (split, status) = (listing.split, RwSignal::new(None));
    let (situation, on_apply) = listing.asked.get_value();
    split.ask(ExplainStep(situation, group, index), status, move |page| {
        split.show(page)
    });
    let action = move |page: &Page| {
        let (on_apply, conclusion) = (on_apply?, page.conclusion.clone()?);
        let apply = move || on_apply.run(conclusion.clone());
        Some(view! { <Button kind="primary" label=say!(apply) on_press=apply /> }.into_any())
    };
    // Its row has said what it comes to.
    let opening = |_: &Page| Message::default();
    view! { <SplitWords split status opening action=Box::new(action) /> }
}
