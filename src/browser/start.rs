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

/// Replaces the page with the message for a damaged download.
pub fn report_damage() {
    call(&script(), "reportDamage", &JsValue::UNDEFINED);
}

/// Shows the style sheets the theme and the switches.
pub fn apply_appearance(settings: &Settings) {
    let switches = settings
        .switch_codes()
        .fold(String::new(), |codes, code| codes + code + " ");
    call(
        &script(),
        "applyAppearance",
        &Array::of2(&settings.theme_code().into(), &switches.into()),
    );
}

/// Has a key of localStorage copied to where a killed browser does not lose it.
pub(super) fn mirror(key: &str) {
    call(&script(), "mirror", &key.into());
}

/// Whether the server has gone on to another release, and so no longer has this page's files.
pub async fn is_outdated() -> bool {
    settle(call(&script(), "isOutdated", &JsValue::UNDEFINED))
        .await
        .is_some_and(|answer| answer.is_truthy())
}

pub(super) fn first_words() -> Option<String> {
    property(&script(), "firstWords")?.as_string()
}

pub(super) fn later_words() -> impl Future<Output = Option<String>> {
    let fetched = call(&script(), "fetchLaterWords", &JsValue::UNDEFINED);
    async { settle(fetched).await?.as_string() }
}

/// The Easy puzzle that a small worker makes on a first visit, while this module is still on its way.
pub async fn take_first_puzzle() -> Option<Puzzle> {
    let made = settle(call(&script(), "takeFirstPuzzle", &JsValue::UNDEFINED))
        .await?
        .as_string()?;
    let (givens, solution) = made.split_once(' ')?;
    Puzzle::stored(givens.parse().ok()?, solution.parse().ok()?)
}
