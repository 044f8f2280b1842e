use leptos::prelude::*;

use crate::browser::InLanguage;
use crate::session::{Navigate, Session};
use crate::ui::app::App;
use crate::ui::parts::Text;
use crate::words::say;

/// Stands where the masthead and the status bar do, so that the board and every key stay as they are in a game.
#[component]
pub fn TutorialCard(app: App) -> impl IntoView {
    let place = app.watch(|session| {
        session
            .tutorial()
            .map(|page| page.title.clone())
            .unwrap_or_default()
    });
    let text = app.watch(|session| {
        session
            .tutorial()
            .map(|page| page.text.clone())
            .unwrap_or_default()
    });
    let is_done = app.watch(Session::is_tutorial_done);
    view! {
        <section class="tutorial" aria-label=say!(tutorial).text()>
            <p>
                <span class="aside">
                    <Text of=place />
                </span>
                " "
                <Text of=text />
            </p>
            <button
                type="button"
                id="leave-tutorial"
                class=move || if is_done.get() { "primary" } else { "quiet" }.to_owned()
                on:click=move |_| app.send(Navigate::Back)
            >
                <Text of=move || if is_done.get() { say!(play) } else { say!(tutorial_skip) } />
            </button>
        </section>
    }
}
