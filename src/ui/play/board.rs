use leptos::prelude::*;

use super::looks;
use super::state::{App, BOARD};
use crate::ui::parts::button::button;
use crate::ui::parts::grid;
use crate::ui::parts::icon::Icon;

pub fn board(app: App) -> AnyView {
    let is_covered = Memo::new(move |_| app.is_covered());
    let page = Memo::new(move |_| {
        app.guide
            .read()
            .as_ref()
            .and_then(|guide| guide.pages.get(guide.index).cloned())
            .unwrap_or_default()
    });
    let class = move || {
        match (
            is_covered.get(),
            page.read().picture.is_empty(),
            page.read().keeps_notes,
        ) {
            (true, ..) => "board covered",
            (_, true, _) => "board",
            (.., true) => "board explained with-notes",
            _ => "board explained",
        }
        .to_owned()
    };
    view! {
        <div class=class id=BOARD>
            <div class="peers" inner_html=move || looks::of_peers(app)></div>
            <div class="overlay" inner_html=move || page.read().picture.clone()></div>
            {grid::grid(BOARD, "Sudoku board", move || looks::of_board(app), app.selection).attr("aria-describedby", "board-help")}
            {move || is_covered.get().then(|| cover(app))}
        </div>
    }
    .into_any()
}

fn cover(app: App) -> AnyView {
    view! {
        <div class="cover">
            <p>{move || if app.is_elsewhere.get() { "This game is open in another tab" } else { "Paused" }}</p>
            {button("primary", Some(Icon::PLAY), "Resume", move || app.toggle_pause()).attr("id", "resume")}
        </div>
    }
    .into_any()
}
