use leptos::prelude::*;

use super::looks;
use crate::browser::InLanguage;
use crate::engine::grid::UnitKind;
use crate::library::Switch;
use crate::session::{Phase, Playing, Press, Session};
use crate::ui::app::{App, Panel};
use crate::ui::board::{BOARD, Board, Cursor};
use crate::ui::parts::{Button, Icon, Text};
use crate::words::say;

#[component]
pub fn GameBoard(app: App) -> impl IntoView {
    let is_covered = app.watch(|session| session.phase().is_covered());
    let is_explained = app.watch(|session| session.diagram().is_some());
    let has_workbench = app.watch(Session::has_workbench);
    let is_challenged = app.watch(|session| session.challenger().is_some());
    let is_racing = app.watch(|session| session.game().is_some_and(|game| game.rival().is_some()));
    let kind = move || match (is_covered.get(), is_explained.get()) {
        (true, _) => "covered",
        (_, true) => "explained",
        _ => "",
    };
    let cursor = Cursor {
        board_id: BOARD,
        selection: app.watch(|session| session.input().selection).into(),
        selects_several: true,
        on_focus: Callback::new(move |selection| {
            // Whoever has closed a dialog with a pointer has chosen no cell.
            if app.uses_keyboard.get() || !app.is_focus_returning.get() {
                app.send(Press::Select(selection));
            }
        }),
    };
    let layer = move || match (is_covered.get(), is_explained.get()) {
        (true, _) if is_challenged.get() => Panel::ChallengeCover.view(app),
        (true, _) => view! { <Cover app /> }.into_any(),
        (_, true) => Panel::GuideOverlay.view(app),
        _ if has_workbench.get() => vec![
            view! { <Highlights app /> }.into_any(),
            Panel::WorkbenchOverlay.view(app),
        ]
        .into_any(),
        _ => view! { <Highlights app /> }.into_any(),
    };
    view! {
        <Board
            label=say!(board)
            looks=app.watch(move |session| looks::of_board(session, app.chunks.panels.get()))
            shape=app.watch(Session::shape)
            cursor
            kind
            described_by="board-help"
        >
            {layer}
            {move || is_racing.get().then(|| Panel::RivalLine.view(app))}
        </Board>
        <p id="board-help" hidden>
            {say!(board_help).text()}
        </p>
    }
}

#[component]
fn Highlights(app: App) -> impl IntoView {
    let is_classic = app.watch(|session| session.shape().is_classic());
    move || match is_classic.get() {
        true => view! { <Bands app /> }.into_any(),
        false => Panel::Peers.view(app),
    }
}

/// On the classic board, the selected cell's row, column and box, as three bands under the grid. Moving those is several times cheaper than
/// repainting twenty cells.
#[component]
fn Bands(app: App) -> impl IntoView {
    let band = |kind: UnitKind| {
        let class = app.watch(move |session| band_classes(session, kind).unwrap_or_default());
        view! { <span class=move || class.get()></span> }
    };
    view! {
        <div class="peers">
            {band(UnitKind::Row)} {band(UnitKind::Column)} {band(UnitKind::Block)}
        </div>
    }
}

fn band_classes(session: &Session, kind: UnitKind) -> Option<String> {
    let (cell, settings) = (session.focused_cell()?, session.settings());
    let is_at_fault = session
        .unit_at_fault(cell)
        .is_some_and(|unit| unit.kind() == kind);
    let (place, number) = match kind {
        UnitKind::Row => ("across d", cell.row()),
        UnitKind::Column => ("down d", cell.column()),
        _ => ("n", cell.block() + 1),
    };
    let fault = if is_at_fault { " at-fault" } else { "" };
    (is_at_fault || settings.has(Switch::ShowPeers)).then(|| format!("band {place}{number}{fault}"))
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
