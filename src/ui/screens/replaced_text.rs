//! What stood in a text box until a paste or a drop elsewhere took its place. The box's own undo knows nothing of that.

use leptos::prelude::*;

use crate::browser::page;
use crate::ui::parts::Button;
use crate::words::say;

/// The latest is last.
#[derive(Clone, Copy, Default)]
pub struct ReplacedTexts(RwSignal<Vec<String>>);

impl ReplacedTexts {
    /// Puts `new` in the box, and keeps what that would lose. A text that comes back sends the box's own to the far
    /// end, so that asking again and again goes round them all.
    pub fn replace(self, in_box: &mut String, new: String) {
        let old = std::mem::replace(in_box, new);
        let mut kept = self.0.write();
        let is_coming_back = kept.last() == Some(in_box);
        kept.retain(|text| text != in_box && *text != old);
        if !old.trim().is_empty() && old != *in_box {
            let place = if is_coming_back { 0 } else { kept.len() };
            kept.insert(place, old);
        }
    }
}

/// A button, while there is something to bring back.
#[component]
pub fn BringBack(
    texts: ReplacedTexts,
    text_box: &'static str,
    #[prop(into)] on_press: Callback<String>,
) -> impl IntoView {
    let is_any_kept = Memo::new(move |_| !texts.0.read().is_empty());
    move || {
        let on_press = move || {
            if let Some(latest) = texts.0.get_untracked().pop() {
                on_press.run(latest);
            }
            if !is_any_kept.get_untracked() {
                page::focus(text_box);
            }
        };
        is_any_kept
            .get()
            .then(|| view! { <Button label=say!(bring_back_text) is_costly=true on_press /> })
            .into_any()
    }
}
