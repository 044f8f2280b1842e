//! The entries of a text that holds several puzzles.

use std::ops::Range;

use leptos::prelude::*;

use crate::browser::InLanguage;
use crate::jobs::{Preview, Survey};
use crate::library::SheetOptions;
use crate::session::screens::enter::listing::{Listing, PER_PAGE};
use crate::session::screens::enter::{Enter, Entering};
use crate::session::{Navigate, Route, Session};
use crate::ui::app::Handle;
use crate::ui::parts::{Button, Icon, ProgressBar, TextField};
use crate::ui::screens::sheets::SheetPreview;
use crate::words::{Message, say};

fn watch_listing<T: Default + PartialEq + Send + Sync + 'static>(
    enter: Handle<Enter>,
    read: fn(&Listing) -> T,
) -> RwSignal<T> {
    enter.watch(move |enter| enter.listing().map(read).unwrap_or_default())
}

#[component]
pub fn Entries(enter: Handle<Enter>) -> impl IntoView {
    let name = enter.read(|enter| enter.listing()?.name());
    let name = name.map(|name| view! { <p class="name wraps">{name.text()}</p> });
    let survey = watch_listing(enter, |listing| listing.survey().cloned());
    let list = move || match survey.get() {
        Some(survey) => view! { <List enter survey /> }.into_any(),
        None => view! { <ProgressBar label=|| say!(reading) /> }.into_any(),
    };
    view! { <div class="stack">{name} {list}</div> }
}

#[component]
fn BackToList(enter: Handle<Enter>) -> impl IntoView {
    view! {
        <Button
            icon=Icon::BACK
            label=say!(list)
            on_press=move || enter.app.send(Navigate::To(Route::Entries))
        />
    }
}

#[component]
fn List(enter: Handle<Enter>, survey: Survey) -> impl IntoView {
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
        watch_listing(enter, Listing::shown),
        watch_listing(enter, Listing::printable),
    );
    let print = move || {
        let Range { start, end } = printable.get();
        let label = say!(print_range, first = start + 1, last = end);
        view! {
            <Button
                icon=Icon::PRINT
                label
                on_press=move || enter.app.send(Navigate::To(Route::EntriesInPrint))
            />
        }
    };
    view! {
        <div class="stack">
            <p role="status">{found.text()}</p>
            {flaws}
            {move || view! { <Rows enter indices=shown.get() /> }}
            {(survey.entries > PER_PAGE).then(|| view! { <Pager enter /> })}
            <div class="actions">
                <Button label=say!(back) on_press=move || enter.app.send(Navigate::Back) />
                {print}
            </div>
        </div>
    }
}

#[component]
fn Rows(enter: Handle<Enter>, indices: Range<usize>) -> impl IntoView {
    let previews = watch_listing(enter, |listing| listing.previews().to_vec());
    let row = |(place, index): (usize, usize)| {
        let name_id = format!("entry-{index}");
        let verdict = move || {
            previews
                .read()
                .get(place)
                .map_or_else(|| say!(grading).text().into_any(), verdict)
        };
        let is_disabled = move || {
            previews
                .read()
                .get(place)
                .is_none_or(|preview| preview.copied.is_none())
        };
        view! {
            <li>
                <span class="number aside">{Message::from(index + 1).text()}</span>
                <div id=name_id.clone() class="entry">
                    {verdict}
                </div>
                <Button
                    label=say!(open)
                    described_by=name_id
                    is_disabled
                    on_press=move || enter.send(Entering::OpenEntry(place))
                />
            </li>
        }
    };
    view! { <ul class="games">{indices.enumerate().map(row).collect_view()}</ul> }
}

fn verdict(preview: &Preview) -> AnyView {
    view! {
        <span class=if preview.is_playable {
            "name"
        } else {
            "name refused"
        }>{preview.headline.text()}</span>
        " "
        <span>{preview.detail.text()}</span>
    }
    .into_any()
}

#[component]
fn Pager(enter: Handle<Enter>) -> impl IntoView {
    view! {
        <div class="pager">
            <Button
                kind="plain icon-only"
                icon=Icon::BACK
                label=say!(previous)
                on_press=move || enter.send(Entering::Turn(-1))
            />
            <TextField
                label=say!(from_number)
                keyboard="numeric"
                most_characters=6
                text=watch_listing(enter, |listing| listing.from().to_owned())
                on_input=move |text| enter.send(Entering::ListFrom(text))
            />
            <Button
                kind="plain icon-only"
                icon=Icon::NEXT
                label=say!(next)
                on_press=move || enter.send(Entering::Turn(1))
            />
        </div>
    }
}

/// Shows the entries being graded, and then lays them out as sheets.
#[component]
pub fn EntriesInPrint(enter: Handle<Enter>) -> impl IntoView {
    let total = watch_listing(enter, |listing| listing.printable().len());
    let done = watch_listing(enter, |listing| listing.graded().err().unwrap_or_default());
    let graded = watch_listing(enter, |listing| listing.graded().ok().map(<[_]>::to_vec));
    move || {
        let total = total.get();
        let Some(puzzles) = graded.get() else {
            let label = move || say!(graded_of_total, done = done.get(), total);
            return view! {
                <ProgressBar label count=move || (done.get(), total)>
                    <BackToList enter />
                </ProgressBar>
            }
            .into_any();
        };
        let count = total - puzzles.len();
        let left_out =
            (count > 0).then(|| view! { <p class="aside">{say!(left_out, count).text()}</p> });
        if puzzles.is_empty() {
            return (left_out, view! { <BackToList enter /> }).into_any();
        }
        // Each puzzle keeps its number, whatever the last set began with.
        let options = SheetOptions {
            first_number: None,
            ..enter.app.read(Session::sheet_options)
        };
        view! {
            {left_out}
            <SheetPreview
                app=enter.app
                puzzles
                options
                on_change=move |options| enter.send(Entering::PrintOptions(options))
            >
                <BackToList enter />
            </SheetPreview>
        }
        .into_any()
    }
}
