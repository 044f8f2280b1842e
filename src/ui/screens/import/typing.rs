use leptos::prelude::*;

use super::Importer;
use super::preview::{MainAction, VerdictText};
use crate::browser::{InLanguage, page};
use crate::engine::grid::{Cell, CellSet, FEWEST_CLUES, Grid};
use crate::game::{Author, Transcript};
use crate::jobs::{Examine, Preview, Verdict};
use crate::session::{Navigate, Selection};
use crate::ui::board::{PICKER, Picker, PickerKey, cell_id, look};
use crate::ui::parts::{Button, Failure, Problem};
use crate::words::say;

/// A board to copy givens on to. The cursor moves on after each key, so a puzzle can be typed straight through.
#[component]
pub fn Typing(importer: Importer) -> impl IntoView {
    let givens = Memo::new(move |_| importer.inbox.draft.read().transcript.givens().to_owned());
    let last_clue = givens.get_untracked().filled().iter().last();
    let after_last = |last: Cell| Cell::all().nth(last.index() + 1).unwrap_or(last);
    let start = last_clue.map_or(Cell::at(0, 0), after_last);
    let selection = RwSignal::new(Selection::only(start));
    let (preview, failure) = (RwSignal::new(None::<Preview>), Failure::default());
    Effect::new(move || {
        importer
            .worker
            .fetch(Examine(givens.get()), failure, move |found| {
                preview.set(Some(found))
            })
    });
    let is_early = move |preview: &Preview| {
        preview.verdict == Verdict::NeedsClues && givens.get().clue_count() < FEWEST_CLUES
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
    let press = move |key: PickerKey| {
        let now = (givens.get_untracked(), selection.get_untracked().cursor);
        let write = |digit| {
            edited(now, &|board, cell| {
                board.write(cell, digit, Author::Printer)
            })
        };
        let rub_out = || edited(now, &|board, cell| board.rub_out(cell, Author::Printer));
        let (board, cursor) = match key {
            PickerKey::Undo => importer.earlier.write_value().pop().unwrap_or(now),
            PickerKey::Digit(digit) => importer.after(now, write(Some(digit))),
            PickerKey::Blank => importer.after(now, write(None)),
            PickerKey::Erase => importer.after(now, rub_out()),
        };
        importer.inbox.draft.write().transcript =
            crate::game::Transcript::new(board, Grid::EMPTY, Default::default());
        selection.set(Selection::only(cursor));
        page::focus(&cell_id(PICKER, cursor));
    };
    let clear = move || {
        importer.edit(Grid::EMPTY);
        selection.set(Selection::only(Cell::at(0, 0)));
    };
    let told = move || match preview.get() {
        None => ().into_any(),
        Some(preview) if is_early(&preview) => {
            say!(clues_so_far, count = givens.get().clue_count())
                .text()
                .into_any()
        }
        Some(preview) => {
            let unique =
                matches!(preview.verdict, Verdict::Playable(_)).then(|| say!(one_solution).text());
            view! {
                {unique}
                " "
                <VerdictText preview=Some(preview) runs_on=true />
            }
            .into_any()
        }
    };
    page::focus_soon(cell_id(PICKER, start));
    view! {
        <div class="stack beside-board">
            <Picker looks selection on_key=press is_editor=true />
            <p class="verdict" role="status">
                {told}
            </p>
            <Problem of=failure />
            <div class="actions">
                <Button label=say!(back) on_press=move || importer.app.send(Navigate::Back) />
                <Button label=say!(clear) on_press=clear />
                {move || {
                    judgement
                        .get()
                        .map(|preview| view! { <MainAction importer preview /> }.into_any())
                }}
            </div>
        </div>
    }
}

/// A typed board, and where its cursor is.
pub type Typed = (Grid, Cell);

/// `edit` is given the cursor, and says where that goes next.
fn edited((givens, cursor): Typed, edit: &dyn Fn(&mut Transcript, Cell) -> Cell) -> Typed {
    let mut transcript = Transcript::new(givens, Grid::EMPTY, CellSet::EMPTY);
    let cursor = edit(&mut transcript, cursor);
    (*transcript.givens(), cursor)
}
