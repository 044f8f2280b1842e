//! Taps and drags on the board.

use std::cell::Cell as Slot;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use super::state::{App, BOARD};
use crate::browser::page;
use crate::engine::grid::{Cell, CellSet};
use crate::ui::parts::grid;
use crate::ui::parts::selection::{Selection, stroke};

/// A finger that moves less than this many pixels has only wobbled, even if it crosses a line.
const WOBBLE: i32 = 16;

#[derive(Clone, Copy)]
struct Press {
    start: (i32, i32),
    last: Cell,
    is_tap: bool,
}

fn board_cell(event: &PointerEvent) -> Option<Cell> {
    let target = event.target()?;
    target
        .dyn_ref::<Element>()?
        .closest(&["#", BOARD].concat())
        .ok()??;
    grid::cell_at(Some(target))
}

pub fn listen(app: App) {
    let press: &Slot<Option<Press>> = Box::leak(Box::default());
    // A second finger or a scroll ends the press, so a pinch never enters anything.
    page::listen_to_pointer("pointerdown", move |event| press.set(begin(app, event)));
    page::listen_to_pointer("pointercancel", |_| press.set(None));
    page::listen_to_pointer("pointermove", move |event| {
        press.set(press.get().and_then(|press| drag(app, press, event)))
    });
    page::listen_to_pointer("pointerup", move |_| match press.take() {
        Some(Press { is_tap: true, .. }) => app.use_armed_key(),
        Some(_) => app.announce_selection(),
        None => {}
    });
}

fn begin(app: App, event: &PointerEvent) -> Option<Press> {
    let cell = board_cell(event).filter(|_| event.is_primary() && event.button() == 0)?;
    // A touch would otherwise report its first cell all the way.
    let _ = event
        .target()?
        .unchecked_ref::<Element>()
        .release_pointer_capture(event.pointer_id());
    let is_adding = event.ctrl_key() || event.meta_key() || event.shift_key();
    let others = if is_adding {
        app.selection.get_untracked().cells
    } else {
        CellSet::EMPTY
    };
    app.selection.set(Selection {
        cursor: cell,
        cells: others ^ CellSet::only(cell),
    });
    Some(Press {
        start: (event.client_x(), event.client_y()),
        last: cell,
        is_tap: !is_adding,
    })
}

fn drag(app: App, press: Press, event: &PointerEvent) -> Option<Press> {
    if event.buttons() == 0 {
        return None;
    }
    let distance = (event.client_x() - press.start.0)
        .abs()
        .max((event.client_y() - press.start.1).abs());
    match board_cell(event) {
        cell if distance < WOBBLE || cell == Some(press.last) => Some(press),
        Some(cell) => {
            app.selection.write().cells |= stroke(press.last, cell);
            Some(Press {
                last: cell,
                is_tap: false,
                ..press
            })
        }
        None => Some(Press {
            is_tap: false,
            ..press
        }),
    }
}
