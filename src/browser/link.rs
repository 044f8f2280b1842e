//! Puzzles in the address bar.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// What follows `#p=`, if anything. It then leaves the address bar, so that a reload does not open it again.
pub fn take() -> Option<String> {
    let location = window().location();
    let text = location.hash().ok()?.strip_prefix("#p=")?.to_owned();
    let plain = location.pathname().ok()? + &location.search().ok()?;
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&plain)));
    Some(js_sys::decode_uri_component(&text).map_or(text, String::from))
}

/// The address of the game, for links to build on.
pub fn site() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}
