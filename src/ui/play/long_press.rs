//! A long press or a right click on a digit key writes a note.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use super::pointer::has_steady_hand;
use crate::browser::page;
use crate::engine::grid::Digit;
use crate::session::{Key, Press};
use crate::ui::app::App;

const LONG_MS: u32 = 420;
const RIGHT_BUTTON: i16 = 2;

#[derive(Default)]
struct Hold {
    timer: RefCell<Option<Timeout>>,
    /// The note is written, so the menu or the click that follows must do nothing.
    is_spent: Cell<bool>,
    is_right_click: Cell<bool>,
}

fn digit_at(event: &Event) -> Option<Digit> {
    let key = event
        .target()?
        .dyn_ref::<Element>()?
        .closest("[data-digit]")
        .ok()??;
    Digit::from_char(key.get_attribute("data-digit")?.chars().next()?)
}

/// Handles the plain clicks on digit keys too, as only it knows which of them end a long press.
pub fn listen(app: App) {
    let hold: &Hold = Box::leak(Box::default());
    let note = move |digit| {
        if !hold.is_spent.replace(true) {
            app.send(Press::Note(digit));
        }
    };
    page::listen_to_pointer("pointerdown", move |event| {
        hold.is_spent.set(false);
        hold.is_right_click.set(event.button() == RIGHT_BUTTON);
        let digit = digit_at(event)
            .filter(|_| event.is_primary() && event.button() == 0 && !has_steady_hand(app));
        hold.timer
            .replace(digit.map(|digit| Timeout::new(LONG_MS, move || note(digit))));
    });
    for name in ["pointerup", "pointercancel", "pointerout"] {
        page::listen_to_pointer(name, |_| drop(hold.timer.take()));
    }
    page::listen_to_pointer("contextmenu", move |event| {
        if let Some(digit) = digit_at(event) {
            event.prevent_default();
            // A phone sends this for a long press too.
            if hold.is_right_click.get() || !has_steady_hand(app) {
                note(digit);
            }
        }
    });
    page::listen(&window(), "keydown", |_| hold.is_spent.set(false));
    page::listen_to_pointer("click", move |event| {
        // A click with no count comes from assistive technology, which sends no pointer events first.
        if let Some(digit) = digit_at(event).filter(|_| !hold.is_spent.get() || event.detail() == 0)
        {
            app.send(Press::Key(Key::Digit(digit)));
        }
    });
}
