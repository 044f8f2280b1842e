//! Words for a screen reader as a dialog opens or closes. Orca often says nothing when the focus moves just as its old
//! place goes inert, so these come a moment later, from a live region of their own.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::InLanguage;
use crate::words::Message;

const SETTLING_MS: u32 = 250;
/// After that they would only be in the way of someone reading the page.
const LIFE_MS: u32 = 3000;

pub fn late_words(words: &Message) -> AnyView {
    let (text, spoken) = (words.text(), RwSignal::new(String::new()));
    spawn_local(async move {
        TimeoutFuture::new(SETTLING_MS).await;
        spoken.try_set(text);
        TimeoutFuture::new(LIFE_MS).await;
        spoken.try_set(String::new());
    });
    view! {
        <div class="unseen" aria-live="polite">
            {move || spoken.get()}
        </div>
    }
    .into_any()
}
