//! Review's two tabs: the player's own game, and the walkthrough.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::browser::{InLanguage, page};
use crate::session::{Navigate, Route, Screen, Session};
use crate::ui::app::App;
use crate::words::{Message, say};

const TAB_IDS: [&str; 2] = ["tab-review", "tab-walkthrough"];

#[component]
pub fn Tabs(app: App) -> impl IntoView {
    let route = app.watch(Session::route);
    let routes = move || {
        let past = match route.get() {
            Some(Route::PastGame(id) | Route::Walkthrough(Some(id))) => Some(id),
            _ => None,
        };
        [
            past.map_or(Route::Screen(Screen::Review), Route::PastGame),
            Route::Walkthrough(past),
        ]
    };
    let tab = move |place: usize, label: Message| {
        let on_keydown = move |event: KeyboardEvent| {
            if matches!(event.key().as_str(), "ArrowLeft" | "ArrowRight") {
                page::focus(TAB_IDS[1 - place]);
                app.send(Navigate::Replace(routes()[1 - place]));
            }
        };
        view! {
            <button
                type="button"
                role="tab"
                id=TAB_IDS[place]
                aria-selected=move || Some((route.get() == Some(routes()[place])).to_string())
                on:click=move |_| app.send(Navigate::Replace(routes()[place]))
                on:keydown=on_keydown
            >
                {label.text()}
            </button>
        }
        .into_any()
    };
    view! {
        <div class="tabs" role="tablist">
            {tab(0, say!(my_game))}
            {tab(1, say!(walkthrough))}
        </div>
    }
}
