use leptos::prelude::*;

use super::preview::{main_action, verdict};
use crate::browser::page;
use crate::engine::grid::{Cell, Digit, Grid};
use crate::jobs::{Examine, Preview, Verdict};
use crate::ui::parts::fields::{group, live, problem};
use crate::ui::parts::grid::cell_id;
use crate::ui::parts::selection::Selection;
use crate::ui::parts::{keys, look};
use crate::ui::screens::host::Host;
use crate::ui::screens::picker::{PICKER, picker};
use crate::words;

/// The fewest clues that a puzzle can have.
const FEWEST: usize = 17;

/// A board to copy givens on to. The cursor moves on after each key, so a puzzle can be typed straight through.
pub fn typing(host: Host, givens: RwSignal<Grid>, back: AnyView) -> AnyView {
    let selection = RwSignal::new(Selection::only(Cell::at(0, 0)));
    let (preview, failure) = (RwSignal::new(None::<Preview>), RwSignal::default());
    Effect::new(move || {
        host.fetch(Examine(givens.get()), failure, move |found| {
            preview.set(Some(found))
        })
    });
    let current = Memo::new(move |_| {
        preview
            .get()
            .filter(|preview| preview.givens == Some(givens.get()))
    });
    let is_early = move |preview: &Preview| {
        preview.verdict == Verdict::NeedsClues && givens.get().clue_count() < FEWEST
    };
    let looks = Memo::new(move |_| {
        let board = givens.get();
        let marked = current
            .get()
            .filter(|preview| !is_early(preview))
            .map_or(board.clashes(), |preview| preview.marked);
        look::of_position(&board, board.filled(), &[], marked)
    });
    let press = Callback::new(move |(cell, digit): (Cell, Option<Digit>)| {
        let was_empty = givens.get_untracked().get(cell).is_none();
        givens.write().set(cell, digit);
        // Rubbing out a digit stays on its cell, ready for the right one.
        if digit.is_some() || was_empty {
            keys::move_to(
                PICKER,
                selection,
                Selection::only(Cell::from_index((cell.index() + 1).min(80))),
            );
        }
    });
    let told = move || match preview.get() {
        Some(preview) if is_early(&preview) => format!(
            "{} so far. Type row by row. Erase, 0 or Space leaves a blank.",
            words::count(givens.get().clue_count(), "clue")
        )
        .into_any(),
        Some(preview) if matches!(preview.verdict, Verdict::Playable(_)) => {
            ("One solution. ", verdict(&preview)).into_any()
        }
        preview => preview.as_ref().map(verdict).into_any(),
    };
    let mend = Callback::new(move |mended| givens.set(mended));
    let action = live(move || {
        current
            .get()
            .filter(|preview| !is_early(preview))
            .and_then(|preview| main_action(host, &preview, mend))
            .into_any()
    });
    page::focus_soon(cell_id(PICKER, Cell::at(0, 0)));
    let parts = vec![
        group("picker", vec![picker(looks, selection, press)]),
        view! { <p class="verdict" role="status">{told}</p> }.into_any(),
        problem(failure),
        group("actions", vec![back, action]),
    ];
    group("stack", parts)
}
