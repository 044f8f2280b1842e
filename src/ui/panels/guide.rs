//! A hint or a walkthrough: its words on a card, and its shapes on the board.

use leptos::prelude::*;

use crate::browser::InLanguage;
use crate::session::{Guidance, Guide, InnerCase, Navigate, Route, Screen, Session};
use crate::teach::Page;
use crate::ui::app::App;
use crate::ui::board::Overlay;
use crate::ui::parts::{Button, Icon, PageText, ProgressBar, Reading, Text, live};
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
    let title = app.watch(|session| session.guide().map(title).unwrap_or_default());
    let reading = app.watch(|session| session.guide().and_then(reading).unwrap_or_default());
    let progress = app.watch(|session| session.guide().map(progress).unwrap_or_default());
    let classes = app.watch(|session| session.guide().map(classes).unwrap_or_default());
    let place = app.watch(|session| {
        session
            .guide()
            .map_or((1, 1), |guide| (guide.index + 1, guide.pages.len().max(1)))
    });
    let learn = move || {
        let technique = app.read(|session| page_of(session)?.technique);
        app.send(Navigate::To(
            technique.map_or(Route::Screen(Screen::Learn), Route::Lesson),
        ));
    };
    let send = move |msg: Guidance| move || app.send(msg);
    let is_waiting =
        app.watch(|session| session.guide().is_some_and(|guide| guide.pages.is_empty()));
    let body = move || match is_waiting.get() {
        true => view! {
            <ProgressBar label=progress>
                <Button label=say!(cancel) on_press=send(Guidance::Close) />
            </ProgressBar>
        }
        .into_any(),
        false => view! {
            <PageText
                id="guide-text"
                of=reading
                on_open=move |line| app.send(InnerCase::Open(line))
            />
        }
        .into_any(),
    };
    view! {
        <section id="guide" class=move || classes.get() tabindex="-1" aria-labelledby="guide-title">
            <div class="guide-head">
                <h2 id="guide-title">
                    <Text of=title />
                </h2>
                <Button kind="icon-only learn" icon=Icon::LEARN label=say!(learn) on_press=learn />
                <Button
                    kind="icon-only outward"
                    icon=Icon::UNDO
                    label=say!(outer_case)
                    on_press=move || app.send(InnerCase::Close)
                />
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
            {live(body)}
            <progress class="more" aria-label=say!(walkthrough_search_progress).text() />
        </section>
    }
}

fn title(guide: &Guide) -> Message {
    match guide.page() {
        Some(page) => page.title.clone(),
        None if guide.has_pages_to_come() => say!(walkthrough_search_title),
        None => say!(hint_search_title),
    }
}

fn reading(guide: &Guide) -> Option<Reading> {
    Some(Reading::of(
        guide.pages.get(guide.index)?,
        &guide.open_cases,
    ))
}

/// What stands in for the pages until there is one.
fn progress(guide: &Guide) -> Message {
    let of_hint = guide.progress().cloned();
    of_hint.unwrap_or_else(|| say!(walkthrough_search_progress))
}

fn classes(guide: &Guide) -> String {
    let class = |name, applies| if applies { name } else { "" };
    [
        "guide",
        class(" single", guide.pages.len() <= 1),
        class(" inner", !guide.open_cases.is_empty()),
        class(
            " arriving",
            guide.has_pages_to_come() && !guide.pages.is_empty(),
        ),
    ]
    .concat()
}

fn page_of(session: &Session) -> Option<&Page> {
    session.guide().and_then(Guide::page)
}
