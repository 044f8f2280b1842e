//! A page in a dialog: its picture, and then its words.

use std::sync::Arc;

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::browser::InLanguage;
use crate::teach::{Diagram, Page};
use crate::ui::board::{Board, Overlay, look};
use crate::ui::parts::{Button, Icon, PageText, Reading, live};
use crate::words::say;

#[component]
pub fn Figure(page: Page) -> impl IntoView {
    if !page.lines.is_empty() {
        return view! { <CaseFigure page /> }.into_any();
    }
    view! {
        <figure>
            {page.diagram.map(|diagram| view! { <Picture diagram /> })} <figcaption>
                <strong>{page.lead.unwrap_or_default().text()}</strong>
                " "
                {page.text.text()}
            </figcaption>
        </figure>
    }
    .into_any()
}

/// The words beside it say all that it shows.
#[component]
pub fn Picture(diagram: Diagram) -> impl IntoView {
    let looks = look::of_diagram(&diagram);
    view! {
        <div class="picker pictured">
            <Board label=say!(diagram) looks=move || looks.clone() kind=|| "explained">
                <Overlay diagram />
            </Board>
        </div>
    }
}

/// A page with inner cases. Each opens in its place, with its own picture and words.
#[component]
fn CaseFigure(page: Page) -> impl IntoView {
    let reading = RwSignal::new(Reading::of(&page, &[]));
    let page = Arc::new(page);
    let [for_picture, for_title] = [page.clone(), page.clone()];
    // Into the case on a line, or with none back out. False if there is no way out.
    let go = move |line: Option<usize>| {
        let mut path = reading.get_untracked().path;
        match line {
            Some(line) => path.push(line),
            None if path.pop().is_none() => return false,
            None => {}
        }
        reading.set(Reading::of(&page, &path));
        true
    };
    let [open, close, escape] = [go.clone(), go.clone(), go];
    // Only from the outermost case does Escape reach the dialog, and close that.
    let close_on_escape = move |event: KeyboardEvent| {
        if event.key() == "Escape" && escape(None) {
            event.prevent_default();
            event.stop_propagation();
        }
    };
    let picture = move || {
        let diagram = for_picture.inner(&reading.get().path).diagram.clone();
        diagram.map(|diagram| view! { <Picture diagram /> }.into_any())
    };
    let title = move || for_title.inner(&reading.get().path).title.text();
    view! {
        <figure class="cases" on:keydown=close_on_escape>
            {live(picture)}
            <div class="guide-head">
                <h4 aria-live="polite">{live(title)}</h4>
                <Button
                    icon=Icon::UNDO
                    label=say!(outer_case)
                    is_disabled=move || reading.get().path.is_empty()
                    on_press=move || _ = close(None)
                />
            </div>
            <PageText id="case-text" of=reading on_open=move |line| _ = open(Some(line)) />
        </figure>
    }
}
