use leptos::prelude::*;

use crate::browser::InLanguage;
use crate::jobs::{Preview, Verdict};
use crate::session::screens::import::{Import, Importing};
use crate::ui::app::Handle;
use crate::ui::board::{Board, look};
use crate::ui::parts::Button;
use crate::words::say;

/// What can be done with an entry: play it, or have it mended.
#[component]
pub fn MainAction(import: Handle<Import>, verdict: Verdict) -> impl IntoView {
    let (label, action) = match verdict {
        Verdict::Playable(_) => (say!(play), Importing::Play),
        Verdict::NeedsClues => (say!(add_clues), Importing::AddClues),
        Verdict::Unsolvable | Verdict::Refused => return None,
    };
    Some(view! { <Button kind="primary" label on_press=move || import.send(action.clone()) /> })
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
    let board = givens.with_entries(&preview.position.entries);
    Some(view! {
        <div class="picker small pictured">
            <Board
                label=say!(preview_board, count = givens.clue_count())
                looks=move || look::of_grid(&board, givens.filled(), preview.marked)
            />
        </div>
    })
}
