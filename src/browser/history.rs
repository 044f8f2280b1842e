//! The address bar, Back and Forward. `session/routes/history.rs` describes the entries.
//!
//! The entry's own state is read before each step, since a browser may ignore steps that come too fast.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use leptos::prelude::window;

use super::page;
use crate::session::history::{HistoryStep, next_step};
use crate::session::{LINK, Navigate, is_link};

/// An entry's state is this and then its addresses, with spaces between.
const STAMP: &str = "ninefold";
/// A step back that has not happened after two such waits never will. One alone could pass behind a print dialog.
const PATIENCE_MS: u32 = 1000;

#[derive(Default)]
pub struct AddressBar {
    wanted: RefCell<Vec<String>>,
    /// A link stays in the address until it has been dealt with, so that a reload does not lose it.
    is_link_pending: Cell<bool>,
    /// Set while the browser is going back for us, which takes it a moment.
    going_back: RefCell<Option<Timeout>>,
}

impl AddressBar {
    /// Tells `handler` of each move that the player makes.
    pub fn watch(&'static self, handler: impl Fn(Navigate) + 'static) {
        page::listen(&window(), "popstate", move |_| {
            let is_ours = self.going_back.take().is_some();
            match entry() {
                Some(_) if is_ours => self.catch_up(),
                Some(addresses) => handler(self.arrive(addresses)),
                None => handler(self.follow_from_here()),
            }
        });
    }

    /// Where the page has been opened. An entry that is new to us becomes the bare board's.
    pub fn address(&self) -> Navigate {
        match entry() {
            addresses if is_link(&fragment()) => self.follow_link(&addresses.unwrap_or_default()),
            Some(addresses) => self.arrive(addresses),
            None => {
                let fragment = fragment();
                write_entry(&[], Write::Replace);
                Navigate::Followed(fragment)
            }
        }
    }

    fn arrive(&self, addresses: Vec<String>) -> Navigate {
        self.drop_spent_link();
        self.wanted.replace(addresses.clone());
        Navigate::Arrived(addresses)
    }

    /// An address has been typed or followed in the open page. Its entry lies on top of the one before, unless it is
    /// the same address, which takes that one's place.
    fn follow_from_here(&self) -> Navigate {
        let (mut addresses, fragment) = (self.wanted.take(), fragment());
        let is_link = is_link(&fragment);
        let address = if is_link {
            LINK.to_owned()
        } else {
            fragment.replace(' ', "_")
        };
        let is_repeated = if is_link {
            self.is_link_pending.get()
        } else {
            addresses.last() == Some(&address)
        };
        if !is_repeated {
            addresses.push(address);
        }
        if is_link {
            return self.follow_link(&addresses);
        }
        write_entry(&addresses, Write::Stamp);
        self.arrive(addresses)
    }

    fn follow_link(&self, addresses: &[String]) -> Navigate {
        self.is_link_pending.set(true);
        write_entry(addresses, Write::Stamp);
        Navigate::Followed(fragment())
    }

    pub fn clear_link(&'static self) {
        self.is_link_pending.set(false);
        self.show(self.wanted.take());
    }

    fn drop_spent_link(&self) {
        if !self.is_link_pending.get() && is_link(&fragment()) {
            let _ = window().history().and_then(|history| {
                history.replace_state_with_url(&history.state()?, "", Some(&url_with("")))
            });
        }
    }

    pub fn show(&'static self, wanted: Vec<String>) {
        *self.wanted.borrow_mut() = wanted;
        if self.going_back.borrow().is_none() {
            self.catch_up();
        }
    }

    fn catch_up(&'static self) {
        self.drop_spent_link();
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

fn fragment() -> String {
    let fragment = window().location().hash().unwrap_or_default();
    js_sys::decode_uri_component(&fragment).map_or(fragment, String::from)
}

fn url_with(fragment: &str) -> String {
    site() + &window().location().search().unwrap_or_default() + fragment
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
    /// Leaves the address as it is.
    Stamp,
}

fn write_entry(addresses: &[String], write: Write) {
    let Ok(history) = window().history() else {
        return;
    };
    let state = addresses
        .iter()
        .fold(STAMP.to_owned(), |state, address| state + " " + address)
        .into();
    let url = url_with(addresses.last().map_or("", String::as_str));
    let _ = match write {
        Write::Stamp => history.replace_state(&state, ""),
        Write::Push => history.push_state_with_url(&state, "", Some(&url)),
        Write::Replace => history.replace_state_with_url(&state, "", Some(&url)),
    };
}

/// The address of the game, for links to build on.
pub fn site() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}
