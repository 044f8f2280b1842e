//! A hint or a walkthrough: its words on a card, and its shapes on the board.

use leptos::prelude::*;

use crate::browser::page;
use crate::session::{Guidance, Guide, Navigate, Route, Screen, Session};
use crate::teach::Page;
use crate::ui::app::App;
use crate::ui::board::Overlay;
use crate::ui::parts::{Button, Icon, Text, live};
use crate::words::{Message, say};

#[component]
pub fn GuideOverlay(app: App) -> impl IntoView {
    let diagram = app.watch(|session| session.diagram().cloned());
    live(move || {
        diagram
            .get()
            .map(|diagram| view! { <Overlay diagram /> }.into_any())
    })
}

#[component]
pub fn GuideCard(app: App) -> impl IntoView {
    let of_page = |part: fn(&Page) -> &Message| {
        app.watch(move |session| page_of(session).map(part).cloned().unwrap_or_default())
    };
    let (title, text) = (of_page(|page| &page.title), of_page(|page| &page.text));
    let place = app.watch(|session| {
        session
            .guide()
            .map_or((1, 1), |guide| (guide.index + 1, guide.pages.len().max(1)))
    });
    Effect::new(move || {
        text.track();
        page::scroll_to_top("guide-text");
    });
    let learn = move || {
        let technique = app.read(|session| page_of(session)?.technique);
        app.send(Navigate::To(
            technique.map_or(Route::Screen(Screen::Learn), Route::Lesson),
        ));
    };
    let send = move |msg: Guidance| move || app.send(msg);
    view! {
        <section
            id="guide"
            class=move || if place.get().1 == 1 { "guide single" } else { "guide" }.to_owned()
            tabindex="-1"
            aria-labelledby="guide-title"
        >
            <div class="guide-head">
                <h2 id="guide-title">
                    <Text of=title />
                </h2>
                <Button kind="icon-only" icon=Icon::LEARN label=say!(learn) on_press=learn />
                <Button
                    kind="icon-only turn"
                    icon=Icon::BACK
                    label=say!(previous)
                    is_disabled=move || place.get().0 == 1
                    on_press=send(Guidance::PreviousPage)
                />
                <span class="turn aside">
                    <Text of=move || {
                        say!(guide_place, number = place.get().0, total = place.get().1)
                    } />
                </span>
                <Button
                    kind="icon-only turn"
                    icon=Icon::NEXT
                    label=say!(next)
                    is_disabled=move || place.with(|(number, total)| number == total)
                    on_press=send(Guidance::NextPage)
                />
                <Button
                    kind="icon-only skip"
                    icon=Icon::SKIP
                    label=say!(skip_singles)
                    on_press=send(Guidance::SkipSingles)
                />
                <Button
                    kind="icon-only"
                    icon=Icon::CLOSE
                    label=say!(close)
                    on_press=send(Guidance::Close)
                />
            </div>
            <p id="guide-text" tabindex="0">
                <Text of=text />
            </p>
        </section>
    }
}

fn page_of(session: &Session) -> Option<&Page> {
    session.guide().and_then(Guide::page)
}
