//! Keeps the second tap of a double tap off whatever the first has put under the finger.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use crate::browser::page;

/// From one release to the next press.
const DOUBLE_TAP_MS: f64 = 500.0;
/// How far apart its two presses may land, in pixels.
const FINGER_REACH: i32 = 32;
const MOUSE_REACH: i32 = 4;

/// A control with this attribute spends something, so even it takes only the first tap of two.
const COSTLY: &str = "data-costly";

/// All that a press goes on to send.
const AFTER_THE_PRESS: [&str; 6] = [
    "mousedown",
    "pointerup",
    "mouseup",
    "click",
    "dblclick",
    "contextmenu",
];

struct Tap {
    place: (i32, i32),
    control: Option<Control>,
    released_ms: f64,
}

/// Leptos may use one element for two buttons in turn, so a control is known by its name.
#[derive(PartialEq)]
struct Control {
    name: String,
    is_costly: bool,
}

#[derive(Default)]
struct Guard {
    last: RefCell<Option<Tap>>,
    is_swallowing: Cell<bool>,
}

pub fn listen() {
    let guard: &Guard = Box::leak(Box::default());
    page::intercept("pointerdown", |event| {
        guard.press(event.unchecked_ref());
        guard.swallow(&event);
    });
    page::intercept("pointerup", |event| {
        // A tap that is ignored starts no new wait, or steady tapping would never get through.
        if let Some(last) = guard.last.borrow_mut().as_mut()
            && !guard.is_swallowing.get()
        {
            last.released_ms = event.time_stamp();
        }
    });
    for name in AFTER_THE_PRESS {
        page::intercept(name, |event| guard.swallow(&event));
    }
}

impl Guard {
    fn press(&self, event: &PointerEvent) {
        let place = (event.client_x(), event.client_y());
        let is_stray = self
            .last
            .borrow()
            .as_ref()
            .is_some_and(|last| last.is_repeated_by(event) && last.is_spent());
        self.is_swallowing.set(is_stray);
        if !is_stray {
            self.last.replace(Some(Tap {
                place,
                control: control_at(place),
                released_ms: f64::MIN,
            }));
        }
    }

    fn swallow(&self, event: &Event) {
        // A click with no count comes from the keyboard or from assistive technology.
        let is_unpointed =
            event.type_() == "click" && event.unchecked_ref::<PointerEvent>().detail() == 0;
        if self.is_swallowing.get() && !is_unpointed {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    }
}

impl Tap {
    fn is_repeated_by(&self, event: &PointerEvent) -> bool {
        let reach = if event.pointer_type() == "mouse" {
            MOUSE_REACH
        } else {
            FINGER_REACH
        };
        let distance = (event.client_x() - self.place.0)
            .abs()
            .max((event.client_y() - self.place.1).abs());
        distance <= reach && event.time_stamp() - self.released_ms < DOUBLE_TAP_MS
    }

    /// Whether its control has gone from under the finger, or is one to press only once.
    fn is_spent(&self) -> bool {
        self.control != control_at(self.place)
            || self
                .control
                .as_ref()
                .is_some_and(|control| control.is_costly)
    }
}

fn control_at((x, y): (i32, i32)) -> Option<Control> {
    let element = document().element_from_point(x as f32, y as f32)?;
    let control = element.closest("button, label, .cell, dialog").ok()??;
    let id = control.id();
    Some(Control {
        name: if id.is_empty() {
            control.text_content()?
        } else {
            id
        },
        is_costly: control.has_attribute(COSTLY),
    })
}
