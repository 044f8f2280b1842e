//! What `start.js` offers: things that must happen before this module has arrived, or that only a script can do.

use js_sys::Array;
use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::page::{call, property, settle};
use crate::engine::grid::Puzzle;
use crate::game::Settings;

pub(super) fn script() -> JsValue {
    property(&window(), "ninefold").unwrap_or_default()
}

/// True after a panic, when timers still run but nothing in memory can be trusted.
pub fn has_failed() -> bool {
    property(&script(), "hasFailed").is_some()
}

/// Shows the style sheets the theme and the switches.
pub fn dress(settings: &Settings) {
    call(
        &script(),
        "dress",
        &Array::of2(
            &settings.theme_code().into(),
            &settings.switch_codes().collect::<Vec<_>>().join(" ").into(),
        ),
    );
}

/// The module of the screens behind the menu.
pub async fn load_screens() -> Option<JsValue> {
    settle(call(&script(), "loadScreens", &JsValue::UNDEFINED)).await
}

/// The Easy puzzle that a small worker makes on a first visit, while this module is still on its way.
pub async fn take_first_puzzle() -> Option<Puzzle> {
    serde_json::from_str(
        &settle(call(&script(), "takeFirstPuzzle", &JsValue::UNDEFINED))
            .await?
            .as_string()?,
    )
    .ok()
}
