//! Print sheets: ordering a set of puzzles, keeping it, and putting it on paper.

mod download;
mod form;
mod kept;
mod options;
mod preview;

use leptos::prelude::*;

pub use self::download::write_pdf;
use self::form::Form;
pub use self::preview::SheetPreview;
use crate::browser::page;
use crate::library::{Made, Member, PuzzleSet};
use crate::paper::SheetPuzzle;
use crate::session::screens::sheets::{Printing, Sheets};
use crate::ui::app::{App, Handle};
use crate::ui::parts::{Button, ProgressBar};
use crate::words::say;

#[component]
pub fn PrintSheets(app: App) -> impl IntoView {
    let sheets = Handle::open(app, |cx| Sheets::new(page::cores(), cx));
    let is_whole = sheets.watch(|sheets| sheets.open_set().map(PuzzleSet::is_whole));
    move || match is_whole.get() {
        Some(true) => view! { <WholeSet sheets /> }.into_any(),
        Some(false) => view! { <Making sheets /> }.into_any(),
        None => view! { <Form sheets /> }.into_any(),
    }
}

#[component]
fn Making(sheets: Handle<Sheets>) -> impl IntoView {
    let count = sheets.watch(|sheets| {
        sheets
            .open_set()
            .map_or((0, 0), |set| (set.made_count(), set.members.len()))
    });
    view! {
        <ProgressBar
            label=move || say!(made_of_total, done = count.get().0, total = count.get().1)
            count
        >
            <Button label=say!(cancel) on_press=move || sheets.send(Printing::BackToForm) />
        </ProgressBar>
    }
}

#[component]
fn WholeSet(sheets: Handle<Sheets>) -> impl IntoView {
    let PuzzleSet {
        members, options, ..
    } = sheets.read(|sheets| sheets.open_set().cloned())?;
    let printed = |(number, member): (usize, Member)| {
        let Made { puzzle, level, .. } = member.made?;
        Some(SheetPuzzle {
            number,
            puzzle,
            grade: member.order.grade,
            level,
        })
    };
    let puzzles = (1..).zip(members).filter_map(printed).collect();
    let preview = view! {
        <SheetPreview
            app=sheets.app
            puzzles
            options
            on_change=move |options| sheets.send(Printing::Options(options))
        >
            <Button label=say!(other_puzzles) on_press=move || sheets.send(Printing::BackToForm) />
        </SheetPreview>
    };
    Some(preview.into_any())
}
