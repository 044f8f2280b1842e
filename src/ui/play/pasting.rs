//! Anything pasted or dropped on the game opens Enter a puzzle.

use std::cell::Cell;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent};

use crate::browser::{page, transfer};
use crate::session::{Navigate, Notify, Screen, Session};
use crate::ui::app::App;

pub fn listen(app: App) {
    let import = move |data: Option<DataTransfer>| {
        let files = data
            .as_ref()
            .and_then(DataTransfer::files)
            .map_or(0, |files| files.length());
        let content = transfer::content(data);
        if app.read(Session::screen).is_none() && content.is_truthy() {
            app.pasted.set(content);
            app.send(Navigate::from(Screen::Enter));
        }
        app.send(Notify::BroughtIn { files });
    };
    page::listen(&window(), "paste", move |event| {
        import(event.unchecked_ref::<ClipboardEvent>().clipboard_data())
    });
    leave_own_drags_alone();
    // Left to itself, the browser would replace the game with the file.
    page::listen(&window(), "dragover", |event| event.prevent_default());
    page::listen(&window(), "drop", move |event| {
        event.prevent_default();
        import(event.unchecked_ref::<DragEvent>().data_transfer());
    });
}

/// Text that is moved within a text box is nothing new to read. No listener for drops hears of it.
fn leave_own_drags_alone() {
    let is_own: &Cell<bool> = Box::leak(Box::default());
    page::intercept("dragstart", |_| is_own.set(true));
    for name in ["dragend", "pointerdown"] {
        page::intercept(name, |_| is_own.set(false));
    }
    for name in ["dragover", "drop"] {
        page::intercept(name, |event| {
            if is_own.get() {
                event.stop_propagation();
            }
        });
    }
}
