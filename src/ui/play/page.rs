use leptos::prelude::*;

use super::state::App;
use super::{board, dialogs, guide, keypad, notice, print, result, solution, status_bar};
use crate::ui::bridge::Screen;
use crate::ui::parts::button::button;
use crate::ui::parts::icon::Icon;

/// What stands under or beside the board.
#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Keypad,
    Result,
    Solution,
}

pub fn page(app: App) -> AnyView {
    let kind = Memo::new(move |_| match (app.shows_solution.get(), app.is_over()) {
        (true, _) => Panel::Solution,
        (_, true) => Panel::Result,
        _ => Panel::Keypad,
    });
    let panel = move || match kind.get() {
        Panel::Keypad => keypad::keypad(app),
        Panel::Result => result::result(app),
        Panel::Solution => solution::solution(app),
    };
    let is_guided = Memo::new(move |_| app.guide.read().is_some());
    let class = move || {
        // The clock stops behind a dialog, so the digits are put away too.
        let veiled = if app.screen.get().is_some() && app.is_playing() {
            " veiled"
        } else {
            ""
        };
        let mode = if kind.get() == Panel::Keypad {
            app.mode.get().class()
        } else {
            "over"
        };
        [
            "app ",
            mode,
            if is_guided.get() { " guided" } else { "" },
            veiled,
        ]
        .concat()
    };
    view! {
        <div class=class>
            <header class="masthead">
                <h1>"Ninefold"</h1>
                {button("quiet", Some(Icon::PLUS), "New game", move || app.show(Some(Screen::NewGame)))}
                {button("icon-only", Some(Icon::MENU), "Menu", move || app.show(Some(Screen::Menu)))}
            </header>
            <main>
                {status_bar::status_bar(app)}
                {board::board(app)}
                <div class="panel">{move || is_guided.get().then(|| guide::guide(app))} {panel}</div>
                <div class="unseen" role="status" aria-live="polite">{app.announcement}</div>
                <p id="board-help" hidden>"Press question mark for the keys."</p>
                {notice::notice(app)}
            </main>
        </div>
        {dialogs::dialog(app)}
        {print::paper(app)}
    }
    .into_any()
}
