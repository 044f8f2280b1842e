//! The piece that the second move may need: the workers, the menu, New game, a hint's card and the result.

mod confirm;
mod explained;
mod guide;
mod menu;
mod new_game;
mod result;
mod solution;
mod tutorial;
mod unfinished;
mod workbench;
mod workers;

use leptos::prelude::*;

use self::confirm::{AskSolution, ConfirmRestart};
use self::guide::{GuideCard, GuideOverlay};
use self::menu::Menu;
use self::new_game::NewGame;
use self::result::ResultCard;
use self::solution::SolutionCard;
use self::tutorial::TutorialCard;
pub use self::unfinished::{DiscardButton, GameRow, name_id};
use self::workbench::{WorkbenchOverlay, WorkbenchTools};
use super::app::App;
use super::board::Looks;
use super::pieces::Draw;
use crate::browser::{offline, senses};
use crate::session::today::Today;
use crate::session::{Cue, Deferred, Making, Notify, Request, Session};
use crate::teach::Page;

#[derive(Clone, Copy)]
pub struct Panels {
    /// Runs once, on arrival.
    pub start: fn(App),
    pub ask: fn(App, Request),
    pub send: fn(App, Deferred),
    pub explained: fn(&Session, &Page, Looks) -> Looks,
    pub sound: fn(Cue),
    pub vibrate: fn(Cue),
    pub guide: Draw,
    pub tutorial: Draw,
    pub workbench: Draw,
    pub workbench_overlay: Draw,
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
        sound: senses::sound,
        vibrate: senses::vibrate,
        explained: explained::looks,
        send: |app, msg| app.send(msg),
        tutorial: |app| view! { <TutorialCard app /> }.into_any(),
        workbench: |app| view! { <WorkbenchTools app /> }.into_any(),
        workbench_overlay: |app| view! { <WorkbenchOverlay app /> }.into_any(),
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
    app.send(Today::Check);
    if offline::is_apple_app() {
        app.send(Notify::IsAppApart);
    }
    offline::start(move || app.send(Notify::UpdateIsReady));
}
