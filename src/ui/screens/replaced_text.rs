//! What stood in a text box until a paste or a drop elsewhere took its place. The box's own undo knows nothing of that.

use leptos::prelude::*;

use crate::ui::parts::{Button, Handler, live};
use crate::words::say;

#[derive(Clone, Copy, Default)]
pub struct ReplacedText(RwSignal<Option<String>>);

impl ReplacedText {
    /// Puts `new` in the box, and keeps what that would lose.
    pub fn replace(self, in_box: &mut String, new: String) {
        let old = std::mem::replace(in_box, new);
        if !old.trim().is_empty() && old != *in_box {
            self.0.set(Some(old));
        }
    }
}

/// A button, once there is something to bring back.
#[component]
pub fn BringBack(text: ReplacedText, #[prop(into)] on_press: Handler<String>) -> impl IntoView {
    let is_kept = Memo::new(move |_| text.0.read().is_some());
    live(move || {
        let on_press = on_press.clone();
        let on_press = move || on_press.run(text.0.get_untracked().unwrap_or_default());
        is_kept
            .get()
            .then(|| view! { <Button label=say!(bring_back_text) is_costly=true on_press /> })
            .into_any()
    })
}
