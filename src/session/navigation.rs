//! What is open over the board, and moving between those things.

use super::{Cause, Deferred, Effect, Focus, LINK, Msg, Paging, Route, Screen, Session, is_link};
use crate::game::Status;
use crate::library::Discardable;
use crate::words::say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Navigate {
    /// Opens this on top, or goes back to it if it is open already.
    To(Route),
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

#[derive(Default)]
pub(super) struct RouteStack {
    /// In the order of opening. What opens beside the board comes before the dialog's screens.
    routes: Vec<Route>,
    /// What the browser's history holds, or has last been told to.
    addresses: Vec<String>,
}

impl RouteStack {
    pub fn has(&self, route: Route) -> bool {
        self.routes.contains(&route)
    }

    pub fn open(&mut self, route: Route) {
        let place = self.routes.iter().position(|&open| open == route);
        let dialog = self.routes.iter().position(|open| open.screen().is_some());
        match (place, route.screen()) {
            (Some(place), Some(_)) => self.routes.truncate(place + 1),
            (None, Some(_)) => self.routes.push(route),
            (Some(_), None) => {}
            (None, None) => self
                .routes
                .insert(dialog.unwrap_or(self.routes.len()), route),
        }
    }

    /// With whatever has been opened over it.
    pub fn close(&mut self, route: Route) {
        if let Some(place) = self.routes.iter().position(|&open| open == route) {
            self.routes.truncate(place);
        }
    }

    pub fn remove(&mut self, route: Route) {
        self.routes.retain(|&open| open != route);
    }

    pub fn close_dialog(&mut self) {
        self.routes.retain(|route| route.screen().is_none());
    }

    pub fn close_all(&mut self) {
        self.routes.clear();
    }
}

impl Msg for Navigate {
    fn handle(self, session: &mut Session) {
        session.navigate(|session| match self {
            Self::To(route) => session.trail.open(route),
            Self::Back => _ = session.trail.routes.pop(),
            Self::CloseDialog => session.trail.close_dialog(),
            Self::Arrived(addresses) => {
                session.trail.routes = addresses
                    .iter()
                    .filter_map(|address| Route::at(address))
                    .collect();
                session.check_address(addresses.last().map_or("", String::as_str));
                session.trail.addresses = addresses;
            }
            Self::Followed(fragment) => session.follow(&fragment),
        });
    }
}

impl Session {
    /// What was opened last.
    pub fn route(&self) -> Option<Route> {
        self.trail.routes.last().copied()
    }

    /// What the dialog shows.
    pub fn screen(&self) -> Option<Screen> {
        self.route()?.screen()
    }

    pub(super) fn show(&mut self, screen: Screen) {
        Navigate::from(screen).handle(self);
    }

    /// Lets the player turn to something else.
    pub(super) fn navigate(&mut self, change: impl FnOnce(&mut Self)) {
        let had_guide = self.guide().is_some();
        let had_solution = self.trail.has(Route::Solution);
        self.stop_waiting();
        self.forget_failed_rating();
        self.notices.outcome = None;
        self.withdraw(Cause::Failure);
        change(self);

        if self.screen() == Some(Screen::NewGame) {
            self.stock_up();
        }
        if self.guide().is_some() {
            self.defer(Deferred::Paging(Paging::FollowHistory {
                was_open: had_guide,
            }));
        }
        if had_solution && !self.trail.has(Route::Solution) {
            self.announce(say!(solution_hidden));
            self.emit(Effect::Focus(Focus::Board));
        }
    }

    fn follow(&mut self, fragment: &str) {
        self.trail = RouteStack::default();
        if is_link(fragment) {
            self.open_link(fragment.strip_prefix(LINK).unwrap_or(fragment));
        } else if let Some(route) = Route::at(fragment) {
            self.trail.routes = route.way_here();
        }
        self.check_address(fragment);
    }

    /// A fragment that does not start like ours is someone else's, and is dropped without a word.
    fn check_address(&mut self, address: &str) {
        let is_like_ours = address
            .strip_prefix("#/")
            .is_some_and(|path| !path.is_empty());
        if is_like_ours && Route::at(address).is_none() {
            self.notify(say!(no_such_address), Cause::Failure);
        }
    }

    /// Closes what may not be open, however it came to be, and keeps the browser's history in step.
    pub(super) fn settle_trail(&mut self) {
        for route in std::mem::take(&mut self.trail.routes) {
            if self.may_open(route) {
                self.trail.open(route);
            }
        }
        let addresses: Vec<String> = self
            .trail
            .routes
            .iter()
            .map(|route| route.address())
            .collect();
        if addresses != self.trail.addresses {
            self.trail.addresses.clone_from(&addresses);
            self.emit(Effect::ShowAddresses(addresses));
        }
    }

    /// Over what is open so far. No address gives away more than the player has paid for.
    fn may_open(&self, route: Route) -> bool {
        let Some(play) = &self.play else {
            return route.screen().is_some() || route == Route::Tutorial;
        };
        match route {
            Route::Hint => play
                .guide
                .as_ref()
                .is_some_and(|guide| guide.route() == Route::Hint),
            Route::Walkthrough => play.game.is_over() || self.trail.has(Route::Solution),
            Route::Case(depth) => play.guide.as_ref().is_some_and(|guide| {
                self.trail.has(guide.route()) && guide.open_cases.len() >= depth
            }),
            Route::Solution => play.game.solution_seen() || play.game.status() == Status::Won,
            Route::PastGame(id) => self.library.has(Discardable::Game(id)),
            Route::Screen(Screen::Review) => play.game.is_over(),
            Route::Screen(Screen::Steps) => {
                play.game.may_list_steps() && !self.phase().is_covered()
            }
            _ => true,
        }
    }
}
