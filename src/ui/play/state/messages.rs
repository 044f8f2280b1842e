//! The three ways in which the page speaks: a line under the board, a live region, and a notice that stays.

use leptos::prelude::*;

use super::State;
use crate::browser::offline;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub remedy: Option<Remedy>,
}

/// The button on a notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    BackUp,
    TryAgain,
    Update,
}

impl State {
    pub fn say(&self, text: &str) {
        if !text.is_empty() {
            self.message.set(text.to_owned());
            self.announce(text);
        }
    }

    pub fn announce(&self, text: &str) {
        // A live region stays silent unless its text changes.
        self.announcement.update(|last| {
            *last = if last == text {
                format!("{text}\u{a0}")
            } else {
                text.to_owned()
            }
        });
    }

    pub fn notify(&self, text: &str, remedy: Option<Remedy>) {
        self.notice.set(Some(Notice {
            text: text.to_owned(),
            remedy,
        }));
    }

    pub fn accept_update(&'static self) {
        self.save_time();
        if self.with_library(|library| library.has_unsaved()) {
            self.notify(
                "Your game cannot be saved just now, so the update will wait until you next open Ninefold.",
                None,
            );
        } else {
            offline::accept_update();
        }
    }
}
