//! Enter a puzzle: the ways in, the editor, and the list of a text that holds several puzzles.

mod board;
mod list;
mod picture;
mod start;
mod text_box;

use std::cell::RefCell;

use leptos::prelude::*;

use self::board::{BoardInPrint, EditorBoard};
use self::list::{Entries, EntriesInPrint};
use self::picture::{Comparison, Corners, PictureFiles};
use self::start::Start;
use self::text_box::bring;
use crate::session::screens::enter::Enter;
use crate::session::screens::enter::listing::Listing;
use crate::session::{Route, Session};
use crate::ui::app::{App, Handle};

#[component]
pub fn EnterPuzzle(app: App) -> impl IntoView {
    // A file or a long text is too bulky for the draft, so its list lasts only as long as the page.
    let file = RefCell::take(&app.file);
    let bulky = file.is_truthy().then(|| bring(app, &file));
    let enter = Handle::open(app, |cx| Enter::new(bulky, cx));
    let is_listed = enter.watch(|enter| enter.listing().is_some_and(Listing::is_bulky));
    on_cleanup(move || {
        if !is_listed.get_untracked() {
            RefCell::take(&app.file);
        }
    });
    let pictures = PictureFiles::new(enter);
    start::listen_for_content(enter, pictures);
    let route = app.watch(Session::route);
    move || match route.get() {
        Some(Route::Editor) => view! {
            <Comparison pictures>
                <EditorBoard enter />
            </Comparison>
        }
        .into_any(),
        Some(Route::EditorInPrint) => view! { <BoardInPrint enter /> }.into_any(),
        Some(Route::Corners) => view! { <Corners pictures /> }.into_any(),
        Some(Route::Entries) => view! { <Entries enter /> }.into_any(),
        Some(Route::EntriesInPrint) => view! { <EntriesInPrint enter /> }.into_any(),
        _ => view! { <Start enter pictures /> }.into_any(),
    }
}
