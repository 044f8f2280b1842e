//! Bringing a puzzle in: pasted, from a file, or typed on an empty board.

mod collection;
mod preview;
mod typing;

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Element, File, HtmlInputElement};

use self::collection::Collection;
use self::typing::Typing;
use super::text_box::{BringBack, PasteBox, bring, fits_box};
use crate::browser::{InLanguage, page, transfer};
use crate::session::screens::import::{Import, Importing};
use crate::session::screens::listing::Listing;
use crate::session::{Navigate, Route};
use crate::ui::app::{App, Handle};
use crate::ui::parts::{Button, FileField};
use crate::words::say;

const TEXT_BOX: &str = "import-text";

#[component]
pub fn ImportPuzzles(app: App) -> impl IntoView {
    let pasted = Cell::take(&app.pasted);
    let brought = pasted.is_truthy().then(|| bring(app, &pasted));
    let import = Handle::open(app, |cx| Import::new(brought, cx));
    // A file or a long text is too bulky for the draft, and lasts only as long as the page.
    let is_bulky = import.watch(|import| import.listing().is_some_and(Listing::is_bulky));
    on_cleanup(move || {
        if is_bulky.get_untracked() {
            app.pasted.set(RefCell::take(&app.file));
        }
    });
    listen_for_content(import);
    let is_typing = app.watch(|session| session.route() == Some(Route::Typing));
    move || match is_typing.get() {
        true => view! { <Typing import /> }.into_any(),
        false => view! { <Form import /> }.into_any(),
    }
}

fn listen_for_content(import: Handle<Import>) {
    let app = import.app;
    let on_paste = move |event: ClipboardEvent| {
        // A title or a number is pasted into its own field.
        let field = event
            .target()
            .and_then(|target| target.dyn_into::<HtmlInputElement>().ok());
        let pasted = transfer::content(event.clipboard_data());
        let is_for_box = page::is_focus_within(TEXT_BOX) && fits_box(&pasted);
        if field.is_some_and(|field| field.type_() == "text") || is_for_box || !pasted.is_truthy() {
            return;
        }
        event.prevent_default();
        if !app.pass_on_picture(&pasted) {
            import.send(Importing::Bring(bring(app, &pasted)));
        }
    };
    let on_drop = move |event: DragEvent| {
        event.prevent_default();
        let dropped = transfer::content(event.data_transfer());
        if dropped.is_truthy() && !app.pass_on_picture(&dropped) {
            import.send(match event_target::<Element>(&event).id() == TEXT_BOX {
                true => Importing::Add(bring(app, &dropped)),
                false => Importing::Bring(bring(app, &dropped)),
            });
        }
    };
    let listeners = [
        window_event_listener(leptos::ev::paste, on_paste),
        window_event_listener(leptos::ev::drop, on_drop),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
}

#[component]
fn Form(import: Handle<Import>) -> impl IntoView {
    let app = import.app;
    let listing = import.watch(|import| import.listing().map(Listing::id));
    let outcome = move || match listing.get() {
        Some(_) => view! { <Collection import /> }.into_any(),
        None => view! { <p class="aside">{say!(import_help).text()}</p> }.into_any(),
    };
    let on_choose = move |file: File| {
        if !app.pass_on_picture(&file) {
            import.send(Importing::Bring(bring(app, &file)));
        }
    };
    let typing = match import.read(|import| import.editor().is_begun()) {
        true => say!(go_on_typing),
        false => say!(type_it_in),
    };
    view! {
        <div class="stack import">
            <div class="stack">
                <PasteBox
                    id=TEXT_BOX
                    label=say!(paste_here)
                    text=import.watch(|import| import.text_box().text().to_owned())
                    on_input=move |event: web_sys::Event| {
                        import.send(Importing::Type(event_target_value(&event)))
                    }
                />
                <div class="actions">
                    <FileField label=say!(choose_a_file) on_choose />
                    <Button label=typing on_press=move || app.send(Navigate::To(Route::Typing)) />
                </div>
                <BringBack
                    is_possible=import.watch(|import| import.text_box().can_bring_back())
                    text_box=TEXT_BOX
                    on_press=move || import.send(Importing::BringBackText)
                />
            </div>
            {outcome}
        </div>
    }
}
