//! Help with my puzzle: copying in a half-done puzzle, to have it checked and to go on with nudges.

mod editor;
mod findings;
mod helper;
mod picture;
mod start;

use leptos::prelude::*;

use self::editor::Editor;
use self::helper::Helper;
use self::picture::{Comparison, Corners, Pictures};
use self::start::Start;
use crate::session::{Route, Session};
use crate::ui::app::App;

#[component]
pub fn HelpWithPuzzle(app: App) -> impl IntoView {
    let helper = Helper::new(app);
    let pictures = Pictures::new(helper);
    start::listen_for_content(pictures);
    let route = app.watch(Session::route);
    move || match route.get() {
        Some(Route::HelpBoard) => view! {
            <Comparison pictures>
                <Editor helper />
            </Comparison>
        }
        .into_any(),
        Some(Route::HelpCorners) => view! { <Corners pictures /> }.into_any(),
        _ => view! { <Start helper pictures /> }.into_any(),
    }
}
