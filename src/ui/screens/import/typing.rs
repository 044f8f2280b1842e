use leptos::prelude::*;

use super::Importer;
use super::preview::{MainAction, VerdictText};
use crate::browser::{InLanguage, page};
use crate::engine::grid::{Cell, Digit};
use crate::jobs::{Examine, Preview, Verdict};
use crate::session::{Navigate, Selection};
use crate::ui::board::{PICKER, Picker, cell_id, look};
use crate::ui::parts::{Button, Problem, live};
use crate::ui::screens::worker::Failure;
use crate::words::say;

/// The fewest clues that a puzzle can have.
const FEWEST: usize = 17;

/// A board to copy givens on to. The cursor moves on after each key, so a puzzle can be typed straight through.
#[component]
pub fn Typing(importer: Importer) -> impl IntoView {
    let (givens, selection) = (
        importer.typed,
        RwSignal::new(Selection::only(Cell::at(0, 0))),
    );
    let (preview, failure) = (RwSignal::new(None::<Preview>), Failure::default());
    Effect::new(move || {
        importer
            .worker
            .fetch(Examine(givens.get()), failure, move |found| {
                preview.set(Some(found))
            })
    });
    let is_early = move |preview: &Preview| {
        preview.verdict == Verdict::NeedsClues && givens.get().clue_count() < FEWEST
    };
    // The preview of the board as it is now, once there are enough clues to judge it.
    let judgement = Memo::new(move |_| {
        preview
            .get()
            .filter(|preview| preview.givens == Some(givens.get()) && !is_early(preview))
    });
    let looks = move || {
        let board = givens.get();
        look::of_grid(
            &board,
            board.filled(),
            judgement
                .get()
                .map_or(board.clashes(), |preview| preview.marked),
        )
    };
    let write = move |digit: Option<Digit>| {
        let cell = selection.get_untracked().cursor;
        let was_empty = givens.get_untracked().get(cell).is_none();
        givens.write().set(cell, digit);
        // Rubbing out a digit stays on its cell, ready for the right one.
        if let Some(next) = Cell::all()
            .nth(cell.index() + 1)
            .filter(|_| digit.is_some() || was_empty)
        {
            selection.set(Selection::only(next));
            page::focus(&cell_id(PICKER, next));
        }
    };
    let told = move || match preview.get() {
        None => ().into_any(),
        Some(preview) if is_early(&preview) => {
            say!(clues_so_far, count = givens.get().clue_count())
                .text()
                .into_any()
        }
        Some(preview) => {
            let unique = matches!(preview.verdict, Verdict::Playable(_))
                .then(|| say!(one_solution).text() + " ");
            view! {
                {unique}
                <VerdictText preview=Some(preview) />
            }
            .into_any()
        }
    };
    page::focus_soon(cell_id(PICKER, Cell::at(0, 0)));
    view! {
        <div class="stack">
            <Picker looks selection on_key=write has_erase=true />
            <p class="verdict" role="status">
                {live(told)}
            </p>
            <Problem of=failure />
            <div class="actions">
                <Button label=say!(back) on_press=move || importer.app.send(Navigate::Back) />
                {live(move || {
                    judgement
                        .get()
                        .map(|preview| view! { <MainAction importer preview /> }.into_any())
                })}
            </div>
        </div>
    }
}
