//! Moving between the things that can be open.

use super::route::{LINK, Route, is_link};
use super::screens::Screen;
use crate::game::Status;
use crate::library::Discardable;
use crate::session::{Cause, Context, Effect, Focus, Msg, Session};
use crate::words::say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Navigate {
    /// Opens this on top, or goes back to it if it is open already.
    To(Route),
    /// Opens this in place of what was opened last, as a tab does.
    Replace(Route),
    /// Closes what was opened last.
    Back,
    CloseDialog,
    /// The browser has moved to an entry of ours, which lists these addresses.
    Arrived(Vec<String>),
    /// The page was opened at this fragment, or it is a link that has been followed. Nothing else is open.
    Followed(String),
}

impl From<Screen> for Navigate {
    fn from(screen: Screen) -> Self {
        Self::To(Route::Screen(screen))
    }
}

impl Msg for Navigate {
    fn handle(self, session: &mut Session) {
        session.turn_away();
        let cx = &mut session.cx;
        let had_solution = cx.routes.has(Route::Solution);
        match self {
            Self::To(route) => cx.routes.open(route),
            Self::Replace(route) => {
                cx.routes.close_top();
                cx.routes.open(route);
            }
            Self::Back => cx.routes.close_top(),
            Self::CloseDialog => cx.routes.close_dialog(),
            Self::Arrived(addresses) => {
                check_address(addresses.last().map_or("", String::as_str), cx);
                let routes = addresses.iter().filter_map(|address| Route::at(address));
                cx.routes.arrive(routes.collect(), addresses);
                // What opens beside the board may have been typed over a dialog.
                if cx.routes.screen().is_none() {
                    cx.routes.close_dialog();
                }
            }
            Self::Followed(fragment) => {
                check_address(&fragment, cx);
                cx.routes.arrive(
                    Route::at(&fragment)
                        .map(Route::way_here)
                        .unwrap_or_default(),
                    Vec::new(),
                );
                if is_link(&fragment) {
                    session
                        .maker
                        .open_link(fragment.strip_prefix(LINK).unwrap_or(&fragment), cx);
                }
            }
        }
        if had_solution && !cx.routes.has(Route::Solution) {
            leave_solution(cx);
        }
    }
}

pub(in crate::session) fn leave_solution(cx: &mut Context) {
    cx.routes.close(Route::Solution);
    cx.announce(say!(solution_hidden));
    cx.emit(Effect::Focus(Focus::Board));
}

/// A fragment that does not start like ours is someone else's, and is dropped without a word.
fn check_address(address: &str, cx: &mut Context) {
    let is_like_ours = address
        .strip_prefix("#/")
        .is_some_and(|path| !path.is_empty());
    if is_like_ours && Route::at(address).is_none() {
        cx.notify(say!(no_such_address), Cause::Failure);
    }
}

impl Session {
    /// What was opened last.
    pub fn route(&self) -> Option<Route> {
        self.cx.routes.top()
    }

    /// What Back leads to.
    pub fn route_before(&self) -> Option<Route> {
        self.cx.routes.below_top()
    }

    /// What the dialog shows.
    pub fn screen(&self) -> Option<Screen> {
        self.cx.routes.screen()
    }

    /// The player turns to something else, and no longer cares how the last thing goes.
    pub(in crate::session) fn turn_away(&mut self) {
        self.maker.stop_waiting();
        self.rating.forget_failure();
        self.cx.notices.forget_failures();
    }

    pub(in crate::session) fn close_what_may_not_be_open(&mut self) {
        for route in self.cx.routes.take_all() {
            if self.may_open(route) {
                self.cx.routes.open(route);
            }
        }
    }

    /// Over what is open so far. No address gives away more than the player has paid for.
    fn may_open(&self, route: Route) -> bool {
        if let Route::Collection(id) | Route::CollectionInPrint(id, _) = route {
            return self.cx.library.has(Discardable::Collection(id));
        }
        let Some(game) = self.game() else {
            return route
                .screen()
                .is_some_and(|screen| screen != Screen::Challenge)
                || route == Route::Tutorial;
        };
        match route {
            Route::Hint | Route::Case(_) => self.guidance.has_page_for(route, &self.cx.routes),
            Route::Walkthrough(None) => game.is_over() || self.cx.routes.has(Route::Solution),
            Route::Solution => game.solution_seen() || game.status() == Status::Won,
            Route::PastGame(id) | Route::Walkthrough(Some(id)) => {
                self.cx.library.has(Discardable::Game(id))
            }
            Route::Screen(Screen::Challenge) => game.status() == Status::Won,
            Route::Screen(Screen::Review) => game.is_over(),
            Route::Screen(Screen::Steps) => game.may_list_steps() && !self.phase().is_covered(),
            _ => true,
        }
    }
}
