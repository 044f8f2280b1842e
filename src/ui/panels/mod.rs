//! The piece that the second move may need: the workers, the menu, New game, a hint's card and the result.

mod confirm;
mod guide;
mod menu;
mod new_game;
mod result;
mod solution;
mod unfinished;
mod workers;

use leptos::prelude::*;

use self::confirm::{AskSolution, ConfirmRestart};
use self::guide::{GuideCard, GuideOverlay};
use self::menu::Menu;
use self::new_game::NewGame;
use self::result::ResultCard;
use self::solution::SolutionCard;
pub use self::unfinished::GameRow;
use super::app::App;
use super::pieces::Draw;
use crate::browser::offline;
use crate::session::{Making, Notify, Request};

#[derive(Clone, Copy)]
pub struct Panels {
    /// Runs once, on arrival.
    pub start: fn(App),
    pub ask: fn(App, Request),
    pub guide: Draw,
    pub overlay: Draw,
    pub result: Draw,
    pub solution: Draw,
    pub menu: Draw,
    pub new_game: Draw,
    pub restart: Draw,
    pub ask_solution: Draw,
}

pub fn table() -> Panels {
    Panels {
        start,
        ask: workers::ask,
        guide: |app| view! { <GuideCard app /> }.into_any(),
        overlay: |app| view! { <GuideOverlay app /> }.into_any(),
        result: |app| view! { <ResultCard app /> }.into_any(),
        solution: |app| view! { <SolutionCard app /> }.into_any(),
        menu: |app| view! { <Menu app /> }.into_any(),
        new_game: |app| view! { <NewGame app /> }.into_any(),
        restart: |app| view! { <ConfirmRestart app /> }.into_any(),
        ask_solution: |app| view! { <AskSolution app /> }.into_any(),
    }
}

fn start(app: App) {
    app.send(Making::StockUp);
    if offline::is_ios_app() {
        app.send(Notify::IsAppApart);
    }
    offline::start(move || app.send(Notify::UpdateIsReady));
}
