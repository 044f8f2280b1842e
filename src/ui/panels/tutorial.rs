use leptos::prelude::*;

use crate::browser::InLanguage;
use crate::session::course::Studying;
use crate::session::{Navigate, Session};
use crate::ui::app::App;
use crate::ui::parts::{Button, Icon, Text};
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
    let leave = move || app.send(Navigate::Back);
    let skip = move || {
        (!is_done.get()).then(|| view! { <Button id="leave-tutorial" kind="quiet" label=say!(tutorial_skip) on_press=leave /> }.into_any())
    };
    // They take the place of the keys, which have nothing more to do.
    let ways_on = move || {
        is_done.get().then(|| {
            view! {
                <div class="tutorial-end">
                    <Button
                        id="leave-tutorial"
                        kind="primary"
                        icon=Icon::LEARN
                        label=say!(on_to_the_course)
                        on_press=move || app.send(Studying::Open(None))
                    />
                    <Button label=say!(play) on_press=leave />
                </div>
            }
            .into_any()
        })
    };
    view! {
        <section class="tutorial" aria-label=say!(tutorial).text()>
            <p>
                <span class="aside">
                    <Text of=place />
                </span>
                " "
                <Text of=text />
            </p>
            {skip}
        </section>
        {ways_on}
    }
}
