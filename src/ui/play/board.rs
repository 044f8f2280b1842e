use leptos::prelude::*;

use super::looks;
use crate::browser::InLanguage;
use crate::engine::grid::Cell;
use crate::game::Switch;
use crate::session::{Input, Phase, Playing, Session};
use crate::ui::app::App;
use crate::ui::board::{Board, Cursor};
use crate::ui::parts::{Button, Icon, Text, live};
use crate::ui::pieces::Later;
use crate::words::say;

/// Tells the game's own board from those in dialogs.
pub const BOARD: &str = "board";

#[component]
pub fn GameBoard(app: App) -> impl IntoView {
    let is_covered = app.watch(|session| session.phase().is_covered());
    let is_explained = app.watch(|session| session.diagram().is_some());
    let kind = move || match (is_covered.get(), is_explained.get()) {
        (true, _) => "covered",
        (_, true) => "explained",
        _ => "",
    };
    let cursor = Cursor {
        board_id: BOARD,
        selection: app.watch(|session| session.input().selection).into(),
        on_focus: (move |selection| app.send(Input::Select(selection))).into(),
    };
    let layer = move || match (is_covered.get(), is_explained.get()) {
        (true, _) => view! { <Cover app /> }.into_any(),
        (_, true) => {
            view! { <Later app piece=&app.pieces.panels pick=|panels| panels.overlay /> }.into_any()
        }
        _ => view! { <Peers app /> }.into_any(),
    };
    view! {
        <Board
            label=say!(board)
            looks=app.watch(looks::of_board)
            cursor
            kind
            described_by="board-help"
        >
            {live(layer)}
        </Board>
        <p id="board-help" hidden>
            {say!(board_help).text()}
        </p>
    }
}

/// The selected cell's row, column and box, as three bands under the grid. Moving those is several times cheaper than
/// repainting twenty cells.
#[component]
fn Peers(app: App) -> impl IntoView {
    let band = |prefix: &'static str, number: fn(Cell) -> usize| {
        let class = app.watch(move |session| match lit_cell(session) {
            Some(cell) => format!("band {prefix}{}", number(cell)),
            None => String::new(),
        });
        view! { <span class=move || class.get()></span> }
    };
    view! {
        <div class="peers">
            {band("across d", Cell::row)} {band("down d", Cell::column)}
            {band("n", |cell| cell.block() + 1)}
        </div>
    }
}

fn lit_cell(session: &Session) -> Option<Cell> {
    looks::focused_cell(session).filter(|_| !session.settings().has(Switch::NoPeers))
}

#[component]
fn Cover(app: App) -> impl IntoView {
    let reason = app.watch(|session| match session.phase() {
        Phase::Elsewhere => say!(cover_elsewhere),
        _ => say!(cover_paused),
    });
    view! {
        <div class="cover">
            <p>
                <Text of=reason />
            </p>
            <Button
                id="resume"
                kind="primary"
                icon=Icon::PLAY
                label=say!(resume)
                on_press=move || app.send(Playing::TogglePause)
            />
        </div>
    }
}
