//! The address bar, Back and Forward. `session/history.rs` describes the entries.
//!
//! The entry's own state is read before each step, since a browser may ignore steps that come too fast.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use leptos::prelude::window;

use super::page;
use crate::session::Navigate;
use crate::session::history::{HistoryStep, next_step};

/// An entry's state is this and then its addresses, with spaces between.
const STAMP: &str = "ninefold";
/// A step back that has not happened after two such waits never will. One alone could pass behind a print dialog.
const PATIENCE_MS: u32 = 1000;

#[derive(Default)]
pub struct AddressBar {
    wanted: RefCell<Vec<String>>,
    /// Set while the browser is going back for us, which takes it a moment.
    going_back: RefCell<Option<Timeout>>,
}

impl AddressBar {
    /// Tells `handler` of each move that the player makes.
    pub fn watch(&'static self, handler: impl Fn(Navigate) + 'static) {
        page::listen(&window(), "popstate", move |_| {
            let is_ours = self.going_back.take().is_some();
            match self.arrival() {
                (_, Some(wanted)) if is_ours => self.show(wanted),
                (arrival, _) => handler(arrival),
            }
        });
    }

    /// Where the page is now.
    pub fn address(&self) -> Navigate {
        self.arrival().0
    }

    /// With what was wanted before, if the entry is one of ours. Any other becomes the bare board's.
    fn arrival(&self) -> (Navigate, Option<Vec<String>>) {
        if let Some(addresses) = entry() {
            let wanted = self.wanted.replace(addresses.clone());
            return (Navigate::Arrived(addresses), Some(wanted));
        }
        let fragment = window().location().hash().unwrap_or_default();
        self.wanted.take();
        write_entry(&[], Write::Replace);
        let fragment = js_sys::decode_uri_component(&fragment).map_or(fragment, String::from);
        (Navigate::Followed(fragment), None)
    }

    pub fn show(&'static self, wanted: Vec<String>) {
        *self.wanted.borrow_mut() = wanted;
        if self.going_back.borrow().is_none() {
            self.catch_up();
        }
    }

    fn catch_up(&'static self) {
        let wanted = self.wanted.borrow();
        for _ in 0..=wanted.len() {
            let mut entry = entry().unwrap_or_default();
            match next_step(&entry, &wanted) {
                Some(HistoryStep::Push(addresses)) => write_entry(addresses, Write::Push),
                Some(HistoryStep::Back(steps)) => {
                    entry.truncate(entry.len() - steps);
                    return self.go_back(steps, entry);
                }
                None => return,
            }
        }
    }

    fn go_back(&'static self, steps: usize, destination: Vec<String>) {
        let stay = move || {
            self.going_back.take();
            write_entry(&destination, Write::Replace);
            self.catch_up();
        };
        let wait_again = move || {
            _ = self
                .going_back
                .replace(Some(Timeout::new(PATIENCE_MS, stay)))
        };
        self.going_back
            .replace(Some(Timeout::new(PATIENCE_MS, wait_again)));
        let _ = window()
            .history()
            .and_then(|history| history.go_with_delta(-(steps as i32)));
    }
}

/// `None` on an entry that Ninefold has not made.
fn entry() -> Option<Vec<String>> {
    let state = window().history().ok()?.state().ok()?.as_string()?;
    Some(
        state
            .strip_prefix(STAMP)?
            .split(' ')
            .skip(1)
            .map(str::to_owned)
            .collect(),
    )
}

enum Write {
    Push,
    Replace,
}

fn write_entry(addresses: &[String], write: Write) {
    let Ok(history) = window().history() else {
        return;
    };
    let state = addresses
        .iter()
        .fold(STAMP.to_owned(), |state, address| state + " " + address)
        .into();
    let query = window().location().search().unwrap_or_default();
    let url = site() + &query + addresses.last().map_or("", String::as_str);
    let _ = match write {
        Write::Push => history.push_state_with_url(&state, "", Some(&url)),
        Write::Replace => history.replace_state_with_url(&state, "", Some(&url)),
    };
}

/// The address of the game, for links to build on.
pub fn site() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}
