//! Keeps the screen awake. A browser that lacks or refuses the lock just does without.

use std::cell::{Cell, RefCell};

use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;

use super::page::{call, ignore, property, settle};

thread_local! {
    static IS_WANTED: Cell<bool> = const { Cell::new(false) };
    static IS_ASKING: Cell<bool> = const { Cell::new(false) };
    static LOCK: RefCell<Option<JsValue>> = const { RefCell::new(None) };
}

pub fn want(is_wanted: bool) {
    IS_WANTED.set(is_wanted);
    follow();
}

/// Asks for the lock or lets go of it. Safari refuses one unless a tap or a key has just come, so this follows each of those.
pub fn follow() {
    if !IS_WANTED.get() {
        ignore(
            LOCK.take()
                .and_then(|lock| call(&lock, "release", &JsValue::UNDEFINED)),
        );
        return;
    }
    let is_held = |lock: &JsValue| property(lock, "released") != Some(JsValue::TRUE);
    if LOCK.with_borrow(|lock| lock.as_ref().is_some_and(is_held)) || IS_ASKING.replace(true) {
        return;
    }
    let request = property(&window().navigator(), "wakeLock")
        .and_then(|locks| call(&locks, "request", &"screen".into()));
    spawn_local(async {
        LOCK.set(settle(request).await);
        IS_ASKING.set(false);
        if !IS_WANTED.get() {
            follow();
        }
    });
}
