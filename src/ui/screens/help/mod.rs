//! Help with my puzzle: copying in a half-done puzzle, to have it checked and to go on with nudges.

mod board;
mod picture;
mod start;

use leptos::prelude::*;

use self::board::HelpBoard;
use self::picture::{Comparison, Corners, Pictures};
use self::start::Start;
use crate::session::screens::help::Help;
use crate::session::{Route, Session};
use crate::ui::app::{App, Handle};

#[component]
pub fn HelpWithPuzzle(app: App) -> impl IntoView {
    let help = Handle::open(app, |cx| Help::new(cx));
    let pictures = Pictures::new(help);
    start::listen_for_content(pictures);
    let route = app.watch(Session::route);
    move || match route.get() {
        Some(Route::HelpBoard) => view! {
            <Comparison pictures>
                <HelpBoard help />
            </Comparison>
        }
        .into_any(),
        Some(Route::HelpCorners) => view! { <Corners pictures /> }.into_any(),
        _ => view! { <Start help pictures /> }.into_any(),
    }
}
