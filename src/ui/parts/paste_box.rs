use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::Event;

use crate::browser::{InLanguage, transfer};
use crate::words::Message;

/// A text box holding more than this would make the page stutter, so longer text is treated as a file.
const MOST_SHOWN_BYTES: f64 = 20_000.0;

/// A box for the text of a puzzle.
#[component]
pub fn PasteBox(
    id: &'static str,
    label: Message,
    #[prop(into)] text: Signal<String>,
    #[prop(into)] on_input: Callback<Event>,
) -> impl IntoView {
    view! {
        <label class="field">
            {label.text()}
            <textarea
                id=id
                rows="3"
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                prop:value=move || text.get()
                on:input=move |event| on_input.run(event)
            ></textarea>
        </label>
    }
}

pub fn is_too_long_to_show(text: &JsValue) -> bool {
    transfer::blob(text, "text/plain").is_some_and(|blob| blob.size() > MOST_SHOWN_BYTES)
}
