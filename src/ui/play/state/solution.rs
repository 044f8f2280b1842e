use leptos::prelude::*;

use super::State;
use crate::browser::page;
use crate::game::{Action, Game};
use crate::ui::bridge::Screen;

impl State {
    /// In an unfinished game it asks first, once.
    pub fn toggle_solution(&'static self) {
        if self.shows_solution.get_untracked() {
            self.shows_solution.set(false);
            self.close_guide();
            self.show(None);
            self.announce("The solution is hidden.");
            self.focus_board();
        } else if self.is_over() || self.read(Game::solution_seen) {
            self.show_solution();
        } else {
            self.show(Some(Screen::AskSolution));
        }
    }

    pub fn show_solution(&'static self) {
        self.is_elsewhere.set(false);
        self.shows_solution
            .set(self.act(Action::SeeSolution).is_some());
        self.show(None);
        page::focus_soon("solution".into());
    }
}
