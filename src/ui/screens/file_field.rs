use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

/// A button that opens the system's file chooser.
pub fn file_field(label: &'static str, receive: impl Fn(File) + 'static) -> AnyView {
    let on_change = move |event: web_sys::Event| {
        let input = event_target::<HtmlInputElement>(&event);
        input
            .files()
            .and_then(|files| files.get(0))
            .into_iter()
            .for_each(&receive);
        // Otherwise choosing the same file again, once mended, would go unheard.
        input.set_value("");
    };
    view! { <label class="plain file">{label}<input type="file" on:change=on_change /></label> }
        .into_any()
}
