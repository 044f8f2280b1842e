//! The entries of a text. A single one is previewed at once, and more make a list.

use std::ops::Range;

use leptos::prelude::*;

use super::preview::{MainAction, PreviewBoard, VerdictText};
use crate::browser::InLanguage;
use crate::jobs::Survey;
use crate::library::SheetOptions;
use crate::session::screens::import::{Import, Importing};
use crate::session::screens::listing::{Listing, PER_PAGE, Showing};
use crate::session::{Navigate, Route, Screen, Session};
use crate::ui::app::Handle;
use crate::ui::parts::{Button, Icon, Problem, ProgressBar, TextField};
use crate::ui::screens::sheets::SheetPreview;
use crate::words::{Message, say};

fn watch_listing<T: Default + PartialEq + Send + Sync + 'static>(
    import: Handle<Import>,
    read: fn(&Listing) -> T,
) -> RwSignal<T> {
    import.watch(move |import| import.listing().map(read).unwrap_or_default())
}

#[component]
pub fn Collection(import: Handle<Import>) -> impl IntoView {
    let name = import.read(|import| import.listing()?.name());
    let name = name.map(|name| view! { <p class="name wraps">{name.text()}</p> });
    let failure = import.watch(|import| import.failure().cloned());
    let (showing, survey) = (
        watch_listing(import, Listing::showing),
        watch_listing(import, |listing| listing.survey().cloned()),
    );
    let body = move || match (showing.get(), survey.get()) {
        (Showing::List, Some(survey)) => view! { <List import survey /> }.into_any(),
        (Showing::Entry, Some(survey)) => {
            view! { <Entry import is_alone=survey.entries == 1 /> }.into_any()
        }
        (Showing::Print, _) => view! { <Printing import /> }.into_any(),
        _ if failure.read().is_none() => {
            view! { <ProgressBar label=|| say!(reading) /> }.into_any()
        }
        _ => ().into_any(),
    };
    view! { <div class="stack">{name} <Problem of=failure /> {body}</div> }
}

#[component]
fn BackToList(import: Handle<Import>) -> impl IntoView {
    view! {
        <Button
            icon=Icon::BACK
            label=say!(list)
            on_press=move || import.app.send(Navigate::from(Screen::Import))
        />
    }
}

#[component]
fn Entry(import: Handle<Import>, is_alone: bool) -> impl IntoView {
    let entry = watch_listing(import, |listing| listing.entry().cloned());
    let details = move || {
        let preview = entry.get()?;
        let back = (!is_alone).then(|| view! { <BackToList import /> });
        let edit = preview.givens.map(|_| view! { <Button label=say!(edit) on_press=move || import.send(Importing::OpenOnBoard) /> });
        Some(view! {
            <PreviewBoard preview=preview.clone() />
            <div class="actions">{back} {edit} <MainAction import verdict=preview.verdict /></div>
        })
    };
    view! {
        <p role="status" class="verdict">
            {move || view! { <VerdictText preview=entry.get() runs_on=true /> }}
        </p>
        {details}
    }
}

#[component]
fn List(import: Handle<Import>, survey: Survey) -> impl IntoView {
    let found = match (survey.entries - survey.unreadable, survey.unreadable) {
        (count, 0) => say!(puzzles_found, count),
        (count, unreadable) => say!(puzzles_found_and_unreadable, count, unreadable),
    };
    let flaws = survey
        .flaws
        .iter()
        .map(|flaw| view! { <p class="problem">{flaw.text()}</p> })
        .collect_view();
    let (shown, printable) = (
        watch_listing(import, Listing::shown),
        watch_listing(import, Listing::printable),
    );
    let print = move || {
        let Range { start, end } = printable.get();
        let label = say!(print_range, first = start + 1, last = end);
        view! {
            <Button
                icon=Icon::PRINT
                label
                on_press=move || import.app.send(Navigate::To(Route::EntriesInPrint))
            />
        }
    };
    view! {
        <div class="stack">
            <p role="status">{found.text()}</p>
            {flaws}
            {move || view! { <Rows import indices=shown.get() /> }}
            {(survey.entries > PER_PAGE).then(|| view! { <Pager import /> })}
            {print}
        </div>
    }
}

#[component]
fn Rows(import: Handle<Import>, indices: Range<usize>) -> impl IntoView {
    let previews = watch_listing(import, |listing| listing.previews().to_vec());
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
                    on_press=move || import.app.send(Navigate::To(Route::Entry(index)))
                />
            </li>
        }
    };
    view! { <ul class="games">{indices.enumerate().map(row).collect_view()}</ul> }
}

#[component]
fn Pager(import: Handle<Import>) -> impl IntoView {
    view! {
        <div class="pager">
            <Button
                kind="plain icon-only"
                icon=Icon::BACK
                label=say!(previous)
                on_press=move || import.send(Importing::Turn(-1))
            />
            <TextField
                label=say!(from_number)
                keyboard="numeric"
                most_characters=6
                text=watch_listing(import, |listing| listing.from().to_owned())
                on_input=move |text| import.send(Importing::From(text))
            />
            <Button
                kind="plain icon-only"
                icon=Icon::NEXT
                label=say!(next)
                on_press=move || import.send(Importing::Turn(1))
            />
        </div>
    }
}

/// Shows the entries being graded, and then lays them out as sheets.
#[component]
fn Printing(import: Handle<Import>) -> impl IntoView {
    let total = import.read(|import| import.listing().map_or(0, |listing| listing.shown().len()));
    let done = watch_listing(import, |listing| listing.graded().err().unwrap_or_default());
    let graded = watch_listing(import, |listing| listing.graded().ok().map(<[_]>::to_vec));
    move || {
        let Some(puzzles) = graded.get() else {
            let label = move || say!(graded_of_total, done = done.get(), total);
            return view! {
                <ProgressBar label count=move || (done.get(), total)>
                    <BackToList import />
                </ProgressBar>
            }
            .into_any();
        };
        let count = total - puzzles.len();
        let left_out =
            (count > 0).then(|| view! { <p class="aside">{say!(left_out, count).text()}</p> });
        if puzzles.is_empty() {
            return (left_out, view! { <BackToList import /> }).into_any();
        }
        // Each puzzle keeps its number, whatever the last set began with.
        let options = SheetOptions {
            first_number: None,
            ..import.app.read(Session::sheet_options)
        };
        view! {
            {left_out}
            <SheetPreview
                app=import.app
                puzzles
                options
                on_change=move |options| import.send(Importing::Options(options))
            >
                <BackToList import />
            </SheetPreview>
        }
        .into_any()
    }
}
