use std::ops::Range;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use super::Importer;
use super::inbox::HeldSource;
use super::preview::{MainAction, PreviewBoard, VerdictText};
use super::printing::Printing;
use crate::browser::InLanguage;
use crate::jobs::{Preview, PreviewEntry, Survey};
use crate::library::MOST_SET_PUZZLES;
use crate::session::{Navigate, Route, Session};
use crate::ui::parts::{Button, Failure, Icon, Problem, TextField, whole_number};
use crate::words::{Message, say};

const PER_PAGE: usize = 10;

/// The entries of a text.
#[derive(Clone, Copy)]
pub struct Entries {
    pub importer: Importer,
    pub source: HeldSource,
    pub failure: Failure,
    size: usize,
    /// The number of the first entry on show, as it stands in its text box.
    from: RwSignal<String>,
}

impl Entries {
    fn first(self) -> usize {
        whole_number(&self.from.read())
            .unwrap_or(1)
            .clamp(1, self.size)
            - 1
    }

    /// At most this many, from the first on show.
    fn next(self, most: usize) -> Range<usize> {
        self.first()..(self.first() + most).min(self.size)
    }

    /// Previews entries one after the other, so that each shows as soon as it is graded.
    fn previews(self, indices: Range<usize>) -> RwSignal<Vec<Preview>> {
        let (previews, source) = (RwSignal::new(Vec::new()), self.source.get_value());
        spawn_local_scoped_with_cancellation(async move {
            for index in indices {
                match source
                    .ask(self.importer.worker, |id| PreviewEntry(id, index))
                    .await
                {
                    Ok(preview) => previews.write().push(preview),
                    Err(reason) => return self.failure.set(Some(reason)),
                }
            }
        });
        previews
    }

    fn open(self, route: Route) {
        self.importer.app.send(Navigate::To(route));
    }
}

/// A single entry is previewed at once. More make a list, which is graded as it is shown.
#[component]
pub fn Collection(importer: Importer, source: HeldSource, survey: Survey) -> impl IntoView {
    let (size, failure) = (survey.entries, Failure::default());
    let entries = Entries {
        importer,
        source,
        failure,
        size,
        from: RwSignal::new("1".to_owned()),
    };
    let route = importer.app.watch(Session::route);
    let body = move || match route.get() {
        _ if size == 1 => view! { <Entry entries index=0 /> }.into_any(),
        Some(Route::Entry(index)) if index < size => view! { <Entry entries index /> }.into_any(),
        Some(Route::EntriesInPrint) => {
            view! { <Printing entries indices=untrack(|| entries.next(MOST_SET_PUZZLES)) /> }
                .into_any()
        }
        _ => view! { <List entries survey=survey.clone() /> }.into_any(),
    };
    view! {
        {body}
        <Problem of=failure />
    }
}

#[component]
pub fn BackToList(importer: Importer) -> impl IntoView {
    view! { <Button icon=Icon::BACK label=say!(list) on_press=move || importer.back_to_start() /> }
}

#[component]
fn Entry(entries: Entries, index: usize) -> impl IntoView {
    let (importer, previews) = (entries.importer, entries.previews(index..index + 1));
    let details = move || {
        let preview = previews.get().pop()?;
        let back = (entries.size > 1).then(|| view! { <BackToList importer /> });
        let edit = preview.givens.map(
            |givens| view! { <Button label=say!(edit) on_press=move || importer.edit(givens) /> },
        );
        Some(view! {
            <PreviewBoard preview=preview.clone() />
            <div class="actions">{back} {edit} <MainAction importer preview /></div>
        })
    };
    view! {
        <p role="status" class="verdict">
            {move || view! { <VerdictText preview=previews.get().pop() runs_on=true /> }}
        </p>
        {details}
    }
}

#[component]
fn List(entries: Entries, survey: Survey) -> impl IntoView {
    let found = match (survey.entries - survey.unreadable, survey.unreadable) {
        (count, 0) => say!(puzzles_found, count),
        (count, unreadable) => say!(puzzles_found_and_unreadable, count, unreadable),
    };
    let flaws = survey
        .flaws
        .iter()
        .map(|flaw| view! { <p class="problem">{flaw.text()}</p> })
        .collect_view();
    let shown = Memo::new(move |_| entries.next(PER_PAGE));
    let print = move || {
        let Range { start, end } = entries.next(MOST_SET_PUZZLES);
        let label = say!(print_range, first = start + 1, last = end);
        view! { <Button icon=Icon::PRINT label on_press=move || entries.open(Route::EntriesInPrint) /> }
    };
    view! {
        <div class="stack">
            <p role="status">{found.text()}</p>
            {flaws}
            {move || view! { <Rows entries indices=shown.get() /> }}
            {(entries.size > PER_PAGE).then(|| view! { <Pager entries /> })}
            {print}
        </div>
    }
}

#[component]
fn Rows(entries: Entries, indices: Range<usize>) -> impl IntoView {
    let previews = entries.previews(indices.clone());
    let row = |(place, index): (usize, usize)| {
        let name_id = format!("entry-{index}");
        let verdict = move || view! { <VerdictText preview=previews.read().get(place).cloned() /> };
        view! {
            <li>
                <span class="number aside">{Message::from(index + 1).text()}</span>
                <div id=name_id.clone() class="entry">
                    {verdict}
                </div>
                <Button
                    label=say!(open)
                    described_by=name_id
                    on_press=move || entries.open(Route::Entry(index))
                />
            </li>
        }
    };
    view! { <ul class="games">{indices.enumerate().map(row).collect_view()}</ul> }
}

#[component]
fn Pager(entries: Entries) -> impl IntoView {
    let turn = move |by: isize| {
        let first = untrack(|| entries.first());
        let turned = Some(first.saturating_add_signed(by)).filter(|&turned| turned < entries.size);
        entries.from.set((turned.unwrap_or(first) + 1).to_string());
    };
    view! {
        <div class="pager">
            <Button
                kind="plain icon-only"
                icon=Icon::BACK
                label=say!(previous)
                on_press=move || turn(-(PER_PAGE as isize))
            />
            <TextField
                label=say!(from_number)
                keyboard="numeric"
                most_characters=6
                text=entries.from
                on_input=move |text| entries.from.set(text)
            />
            <Button
                kind="plain icon-only"
                icon=Icon::NEXT
                label=say!(next)
                on_press=move || turn(PER_PAGE as isize)
            />
        </div>
    }
}
