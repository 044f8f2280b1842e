//! The box for a puzzle's text, and what is pasted or dropped instead.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, Event, File};

use crate::browser::{InLanguage, page, transfer};
use crate::session::screens::enter::text_box::Brought;
use crate::ui::app::App;
use crate::ui::parts::Button;
use crate::words::say;

pub const TEXT_BOX: &str = "puzzle-text";
/// A text box holding more than this would make the page stutter, so longer text is treated as a file.
const MOST_SHOWN_BYTES: f64 = 20_000.0;

/// A string, a file or a blob. What is too bulky for the box stays outside wasm, where workers find it.
pub fn bring(app: App, content: &JsValue) -> Brought {
    match as_file(content) {
        Some(file) => {
            let brought = Brought::Bulky {
                name: file.dyn_ref::<File>().map(File::name),
                bytes: file.size() as u64,
            };
            app.file.replace(file.into());
            brought
        }
        None => Brought::Text(content.as_string().unwrap_or_default()),
    }
}

pub fn fits_box(content: &JsValue) -> bool {
    as_file(content).is_none()
}

fn as_file(content: &JsValue) -> Option<Blob> {
    let long_text =
        || transfer::blob(content, "text/plain").filter(|text| text.size() > MOST_SHOWN_BYTES);
    content.dyn_ref().cloned().or_else(long_text)
}

#[component]
pub fn PasteBox(
    #[prop(into)] text: Signal<String>,
    #[prop(into)] on_input: Callback<Event>,
) -> impl IntoView {
    view! {
        <label class="field">
            {say!(paste_here).text()}
            <textarea
                id=TEXT_BOX
                rows="2"
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                prop:value=move || text.get()
                on:input=move |event| on_input.run(event)
            ></textarea>
        </label>
    }
}

/// A button, while a paste or a drop has replaced some text of the box.
#[component]
pub fn BringBack(
    is_possible: RwSignal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let on_press = move || {
        on_press.run(());
        if !is_possible.get_untracked() {
            page::focus(TEXT_BOX);
        }
    };
    move || {
        is_possible.get().then(|| {
            view! { <Button label=say!(bring_back_text) is_costly=true on_press /> }.into_any()
        })
    }
}
