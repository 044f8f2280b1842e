use leptos::prelude::*;

use super::Importer;
use crate::browser::{InLanguage, page};
use crate::engine::grid::Grid;
use crate::jobs::{AddClues, Preview, Verdict};

use crate::ui::board::{Board, look};
use crate::ui::parts::{Button, Failure, Problem};
use crate::words::say;

/// What can be done with an entry: play it, or have it mended.
#[component]
pub fn MainAction(importer: Importer, preview: Preview) -> impl IntoView {
    match (preview.verdict, preview.givens) {
        (Verdict::Playable(opened), _) => {
            let play = move || importer.play(opened.clone());
            view! { <Button kind="primary" label=say!(play) on_press=play /> }.into_any()
        }
        (Verdict::NeedsClues, Some(givens)) => view! { <Mend importer givens /> }.into_any(),
        (Verdict::NeedsClues | Verdict::Unsolvable | Verdict::Refused, _) => ().into_any(),
    }
}

#[component]
fn Mend(importer: Importer, givens: Grid) -> impl IntoView {
    let failure = Failure::default();
    let add = move || {
        importer
            .worker
            .fetch(AddClues(givens, page::random()), failure, move |mended| {
                importer.edit(mended)
            })
    };
    view! {
        <Button kind="primary" label=say!(add_clues) on_press=add />
        <Problem of=failure />
    }
}

#[component]
pub fn VerdictText(
    /// `None` while it is being graded.
    preview: Option<Preview>,
    /// The detail follows on the headline's own line.
    #[prop(optional)]
    runs_on: bool,
) -> impl IntoView {
    let Some(Preview {
        headline,
        detail,
        verdict,
        ..
    }) = preview
    else {
        return say!(grading).text().into_any();
    };
    let kind = if matches!(verdict, Verdict::Playable(_)) {
        "name"
    } else {
        "name refused"
    };
    let headline = match runs_on {
        true => say!(as_sentence, clause = headline),
        false => headline,
    };
    view! {
        <span class=kind>{headline.text()}</span>
        " "
        <span>{detail.text()}</span>
    }
    .into_any()
}

/// The givens as a picture, with the cells that a refusal speaks of marked.
#[component]
pub fn PreviewBoard(preview: Preview) -> impl IntoView {
    let givens = preview.givens?;
    let entries = match &preview.verdict {
        Verdict::Playable(opened) => opened.position.entries,
        Verdict::NeedsClues | Verdict::Unsolvable | Verdict::Refused => Grid::EMPTY,
    };
    let board = Grid::from_fn(|cell| givens.get(cell).or(entries.get(cell)));
    Some(view! {
        <div class="picker small pictured">
            <Board
                label=say!(preview_board, count = givens.clue_count())
                looks=move || look::of_grid(&board, givens.filled(), preview.marked)
            />
        </div>
    })
}
