use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use super::Icon;
use crate::browser::InLanguage;
use crate::words::Message;

#[derive(Clone, Copy, Default)]
pub enum FileKind {
    #[default]
    Any,
    /// A picture or a text.
    Puzzle,
    /// A phone opens its camera.
    Photo,
}

/// A button that opens the system's file chooser.
#[component]
pub fn FileField(
    label: Message,
    #[prop(optional)] kind: FileKind,
    #[prop(into)] on_choose: Callback<File>,
) -> impl IntoView {
    let on_change = move |event: web_sys::Event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_choose.run(file);
        }
        // Otherwise choosing the same file again, once mended, would go unheard.
        input.set_value("");
    };
    let (class, icon, capture) = match kind {
        FileKind::Any => ("plain file", None, None),
        FileKind::Puzzle => ("plain file", Some(Icon::PICTURE), None),
        FileKind::Photo => ("file photo", Some(Icon::CAMERA), Some("environment")),
    };
    view! {
        <label class=class>
            {icon.map(Icon::view).into_any()} {label.text()}
            <input
                type="file"
                accept=capture.map(|_| "image/*".to_owned())
                capture=capture.map(str::to_owned)
                on:change=on_change
            />
        </label>
    }
}
