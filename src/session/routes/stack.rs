use super::route::Route;
use super::screens::Screen;

#[derive(Default)]
pub struct RouteStack {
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

    /// What was opened last.
    pub fn top(&self) -> Option<Route> {
        self.routes.last().copied()
    }

    pub fn below_top(&self) -> Option<Route> {
        self.routes.iter().rev().nth(1).copied()
    }

    /// What the dialog shows.
    pub fn screen(&self) -> Option<Screen> {
        self.top()?.screen()
    }

    pub(super) fn close_top(&mut self) {
        self.routes.pop();
    }

    pub(super) fn take_all(&mut self) -> Vec<Route> {
        std::mem::take(&mut self.routes)
    }

    /// The browser is at an entry that lists these `addresses`.
    pub(super) fn arrive(&mut self, routes: Vec<Route>, addresses: Vec<String>) {
        *self = Self { routes, addresses };
    }

    /// Those that the browser's history is to hold, unless it does.
    pub fn take_new_addresses(&mut self) -> Option<Vec<String>> {
        let addresses: Vec<String> = self.routes.iter().map(|route| route.address()).collect();
        (std::mem::replace(&mut self.addresses, addresses.clone()) != addresses)
            .then_some(addresses)
    }
}
