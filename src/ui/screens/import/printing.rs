use std::ops::Range;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use super::collection::{BackToList, Entries};
use crate::browser::InLanguage;
use crate::jobs::ListPlayable;
use crate::library::SheetOptions;
use crate::paper::SheetPuzzle;
use crate::ui::parts::ProgressBar;
use crate::ui::screens::draft::draft;
use crate::ui::screens::sheets::SheetPreview;
use crate::words::say;

/// Few enough for one job to be short, even if all are Extreme.
const GRADED_AT_ONCE: usize = 10;

/// Grades some entries, and then lays them out as sheets.
#[component]
pub fn Printing(entries: Entries, indices: Range<usize>) -> impl IntoView {
    let (importer, source, total) = (entries.importer, entries.source.get_value(), indices.len());
    let (puzzles, done) = (RwSignal::new(Vec::<SheetPuzzle>::new()), RwSignal::new(0));
    spawn_local_scoped_with_cancellation(async move {
        for first in indices.clone().step_by(GRADED_AT_ONCE) {
            let count = GRADED_AT_ONCE.min(indices.end - first);
            match source
                .ask(importer.worker, |id| ListPlayable(id, first, count))
                .await
            {
                Ok(graded) => puzzles.write().extend(graded),
                Err(reason) => return entries.failure.set(Some(reason)),
            }
            *done.write() += count;
        }
    });
    let options = draft::<SheetOptions>(importer.app);
    // Each puzzle keeps its number, whatever the last set began with.
    options.write().first_number = None;
    let is_done = Memo::new(move |_| done.get() == total);
    move || {
        if !is_done.get() {
            let label = move || say!(graded_of_total, done = done.get(), total);
            return view! {
                <ProgressBar label count=move || (done.get(), total)>
                    <BackToList importer />
                </ProgressBar>
            }
            .into_any();
        }
        let puzzles = puzzles.get_untracked();
        let count = total - puzzles.len();
        let left_out =
            (count > 0).then(|| view! { <p class="aside">{say!(left_out, count).text()}</p> });
        let sheets = if puzzles.is_empty() {
            view! { <BackToList importer /> }.into_any()
        } else {
            view! {
                <SheetPreview app=importer.app puzzles options>
                    <BackToList importer />
                </SheetPreview>
            }
            .into_any()
        };
        (left_out, sheets).into_any()
    }
}
