//! Taps and drags on the board.

use std::cell::Cell as Slot;

use leptos::prelude::{event_target, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use crate::browser::page;
use crate::engine::grid::{Cell, CellSet};
use crate::library::Switch;
use crate::session::{Press, Selection, Session, stroke};
use crate::ui::app::App;
use crate::ui::board;
use crate::ui::board::BOARD;

/// A finger that moves less than this many pixels has only wobbled, even if it crosses a line.
const WOBBLE: i32 = 16;
const TOOLS: &str = ".masthead button, .keypad button, .workbench button";

#[derive(Clone, Copy)]
struct Contact {
    start: (i32, i32),
    last: Cell,
    is_tap: bool,
}

/// A press then counts only where it lands, however long it lasts and wherever it slides.
pub fn has_steady_hand(app: App) -> bool {
    app.read(Session::settings).has(Switch::SteadyHand)
}

fn selection(app: App) -> Selection {
    app.read(|session| session.input().selection)
}

fn board_cell(event: &PointerEvent) -> Option<Cell> {
    let target = event.target()?;
    target
        .dyn_ref::<Element>()?
        .closest(&["#", BOARD].concat())
        .ok()??;
    board::cell_at(Some(target))
}

pub fn listen(app: App) {
    let contact: &Slot<Option<Contact>> = Box::leak(Box::default());
    let is_mouse: &Slot<bool> = Box::leak(Box::default());
    // A second finger or a scroll ends the contact, so a pinch never enters anything.
    page::listen_to_pointer("pointerdown", move |event| {
        is_mouse.set(event.pointer_type() == "mouse");
        contact.set(begin(app, event));
    });
    // The focus stays on the board, or Space would press again whichever tool was clicked last.
    page::listen(&window(), "mousedown", |event| {
        if matches!(event_target::<Element>(&event).closest(TOOLS), Ok(Some(_))) {
            event.prevent_default();
        }
    });
    // A finger taps twice without meaning to.
    page::listen_to_pointer("dblclick", move |event| {
        let is_meant = is_mouse.get() && !has_steady_hand(app) && !is_adding(event);
        if let Some(cell) = board_cell(event).filter(|_| is_meant) {
            app.send(Press::SelectMatching(cell));
        }
    });
    page::listen_to_pointer("pointercancel", |_| contact.set(None));
    page::listen_to_pointer("pointermove", move |event| {
        contact.set(contact.get().and_then(|contact| drag(app, contact, event)))
    });
    page::listen_to_pointer("pointerup", move |_| match contact.take() {
        Some(Contact { is_tap: true, .. }) => app.send(Press::UseArmedKey),
        Some(_) => app.send(Press::EndDrag),
        None => {}
    });
}

fn is_adding(event: &PointerEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.shift_key()
}

fn begin(app: App, event: &PointerEvent) -> Option<Contact> {
    let cell = board_cell(event).filter(|_| event.is_primary() && event.button() == 0)?;
    // A touch would otherwise report its first cell all the way.
    let _ = event
        .target()?
        .unchecked_ref::<Element>()
        .release_pointer_capture(event.pointer_id());
    let is_adding = is_adding(event);
    let others = if is_adding {
        selection(app).cells
    } else {
        CellSet::EMPTY
    };
    app.send(Press::Select(Selection {
        cursor: cell,
        cells: others ^ CellSet::only(cell),
    }));
    Some(Contact {
        start: (event.client_x(), event.client_y()),
        last: cell,
        is_tap: !is_adding,
    })
}

fn drag(app: App, contact: Contact, event: &PointerEvent) -> Option<Contact> {
    if event.buttons() == 0 {
        return None;
    }
    let distance = (event.client_x() - contact.start.0)
        .abs()
        .max((event.client_y() - contact.start.1).abs());
    match board_cell(event) {
        cell if distance < WOBBLE || has_steady_hand(app) || cell == Some(contact.last) => {
            Some(contact)
        }
        Some(cell) => {
            let Selection { cursor, cells } = selection(app);
            app.send(Press::Select(Selection {
                cursor,
                cells: cells | stroke(contact.last, cell),
            }));
            Some(Contact {
                last: cell,
                is_tap: false,
                ..contact
            })
        }
        None => Some(Contact {
            is_tap: false,
            ..contact
        }),
    }
}
