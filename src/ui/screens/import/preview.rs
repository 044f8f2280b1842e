use leptos::prelude::*;

use crate::browser::page;
use crate::engine::grid::{Cell, Grid};
use crate::game::{Game, Origin};
use crate::jobs::{AddClues, Opened, Preview, Verdict};
use crate::ui::bridge::Call;
use crate::ui::parts::button::button;
use crate::ui::parts::fields::problem;
use crate::ui::parts::look;
use crate::ui::screens::host::Host;

/// What can be done with an entry: play it, or have it mended. Mended givens go to `edit`, to be looked over.
pub fn main_action(host: Host, preview: &Preview, edit: Callback<Grid>) -> Option<AnyView> {
    match (preview.verdict.clone(), preview.givens?) {
        (Verdict::Playable(opened), _) => Some(button("primary", None, "Play", move || {
            let Opened {
                puzzle,
                grade,
                position,
            } = &*opened;
            match host.with_library(|library| library.under_way(puzzle, position)) {
                Some(game) => _ = host.call(&Call::Open(game.id())),
                None => host.begin(
                    Game::new(Host::new_id(), Origin::Imported, *puzzle, *grade)
                        .with_position(position),
                ),
            }
        })),
        (Verdict::NeedsClues, givens) => {
            let failure = RwSignal::default();
            let add = move || {
                host.fetch(AddClues(givens, page::random()), failure, move |mended| {
                    edit.run(mended)
                })
            };
            Some(
                vec![
                    button("primary", None, "Add clues for me", add),
                    problem(failure),
                ]
                .into_any(),
            )
        }
        (Verdict::Refused, _) => None,
    }
}

pub fn verdict(preview: &Preview) -> AnyView {
    let is_refused = !matches!(preview.verdict, Verdict::Playable(_));
    view! { <span class="name" class:refused=is_refused>{preview.headline.clone()}</span>" "<span>{preview.detail.clone()}</span> }.into_any()
}

/// The givens as a picture, with the cells that a refusal speaks of marked.
pub fn picture(preview: &Preview) -> Option<AnyView> {
    let givens = preview.givens?;
    let entries = if let Verdict::Playable(opened) = &preview.verdict {
        opened.position.entries
    } else {
        Grid::EMPTY
    };
    let board = Grid::from_fn(|cell| givens.get(cell).or(entries.get(cell)));
    let looks = look::of_position(&board, givens.filled(), &[], preview.marked);
    let cell = |cell: Cell| view! { <div class=format!("cell{}", looks[cell.index()].class) inner_html=looks[cell.index()].marks.clone()></div> };
    let rows = (0..9)
        .map(|row| view! { <div class="row">{(0..9).map(|column| cell(Cell::at(row, column))).collect_view()}</div> })
        .collect_view();
    let name = format!("Preview, with {} givens", givens.clue_count());
    Some(view! { <div class="picker small"><div class="board" role="img" aria-label=name><div class="grid">{rows}</div></div></div> }.into_any())
}
