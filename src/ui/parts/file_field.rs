use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use super::Handler;
use crate::browser::InLanguage;
use crate::words::Message;

/// A button that opens the system's file chooser.
#[component]
pub fn FileField(label: Message, #[prop(into)] on_choose: Handler<File>) -> impl IntoView {
    let on_change = move |event: web_sys::Event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_choose.run(file);
        }
        // Otherwise choosing the same file again, once mended, would go unheard.
        input.set_value("");
    };
    view! { <label class="plain file">{label.text()}<input type="file" on:change=on_change /></label> }
}
