//! Leptos components. They read the session and send it messages, and decide no rule.
//!
//! `play` is all that the first move needs. `panels`, `screens` and `coach` arrive afterwards, as chunks of the same app.

mod app;
mod board;
mod coach;
mod panels;
mod parts;
mod play;
mod screens;
mod split;

use leptos::prelude::*;

use self::app::AppState;
use self::play::Page;
use crate::browser::{language, start};

/// Replaces the static frame in `index.html` with the game.
pub fn run() {
    if !language::take_first_part() {
        return start::report_damage();
    }
    mount_to_body(|| {
        let app = AppState::start(split::chunks());
        play::listen(app);
        move || {
            app.language_switched.track();
            untrack(|| view! { <Page app /> }.into_any())
        }
    });
    for id in ["frame", "unstarted"] {
        if let Some(placeholder) = document().get_element_by_id(id) {
            placeholder.remove();
        }
    }
}
