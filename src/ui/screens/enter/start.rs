//! The first step: the ways to bring a puzzle in.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Element, Event, HtmlInputElement};

use super::picture::{PictureFiles, WaysIn};
use super::text_box::{BringBack, PasteBox, TEXT_BOX, bring, fits_box};
use crate::browser::{InLanguage, page, transfer};
use crate::engine::grid::Kind;
use crate::session::screens::enter::{Enter, Entering};
use crate::session::{Navigate, Route};
use crate::ui::app::Handle;
use crate::ui::board::{Layer, Miniature};
use crate::ui::parts::{Button, Icon};
use crate::words::say;

/// A phone's keyboard pastes as if it typed, but nobody types so many characters at once.
const SHORTEST_PASTE: usize = 9;

#[component]
pub fn Start(enter: Handle<Enter>, pictures: PictureFiles) -> impl IntoView {
    let is_begun = enter.read(|enter| enter.editor().is_begun());
    let on_input = move |event: Event| {
        // A text of several lines may come one line at a time.
        let was_reading = enter.read(Enter::is_reading);
        enter.send(Entering::Type(event_target_value(&event)));
        let text_of = |name| {
            page::property(&event, name)
                .and_then(|text| text.as_string())
                .unwrap_or_default()
        };
        if was_reading
            || text_of("inputType") == "insertFromPaste"
            || text_of("data").len() >= SHORTEST_PASTE
        {
            enter.send(Entering::ReadBox);
        }
    };
    let has_text = enter.watch(|enter| !enter.text_box().text().trim().is_empty());
    view! {
        <div class="stack enter-start">
            <p>{say!(help_intro).text()}</p>
            {is_begun.then(|| view! { <LeftOff enter /> }.into_any())}
            <WaysIn pictures>
                <Button
                    icon=Icon::KEYS
                    label=if is_begun { say!(help_type_new) } else { say!(type_it_in) }
                    on_press=move || enter.send(Entering::TypeNew(Kind::Classic))
                />
            </WaysIn>
            <PasteBox text=enter.watch(|enter| enter.text_box().text().to_owned()) on_input />
            <div class="actions">
                <BringBack
                    is_possible=enter.watch(|enter| enter.text_box().can_bring_back())
                    on_press=move || enter.send(Entering::BringBackText)
                />
                <Button
                    label=say!(help_read_text)
                    is_disabled=move || !has_text.get()
                    on_press=move || enter.send(Entering::ReadBox)
                />
            </div>
            <p class="aside">{say!(import_help).text()}</p>
        </div>
    }
}

/// The puzzle that is on the board already.
#[component]
fn LeftOff(enter: Handle<Enter>) -> impl IntoView {
    let transcript = enter.read(|enter| enter.editor().transcript());
    let layers = vec![
        Layer::dots("givens", transcript.givens().filled()),
        Layer::dots("entries", transcript.entries().filled()),
    ];
    view! {
        <div class="left-off">
            <Miniature shape=*transcript.shape() layers />
            <Button
                label=say!(help_go_on)
                on_press=move || enter.app.send(Navigate::To(Route::Editor))
            />
        </div>
    }
}

/// What is pasted or dropped anywhere on the screen is read at once.
pub fn listen_for_content(enter: Handle<Enter>, pictures: PictureFiles) {
    let on_paste = move |event: ClipboardEvent| {
        // A title or a number is pasted into its own field.
        let field = event
            .target()
            .and_then(|target| target.dyn_into::<HtmlInputElement>().ok());
        let pasted = transfer::content(event.clipboard_data());
        let is_for_box = page::is_focus_within(TEXT_BOX) && fits_box(&pasted);
        if pasted.is_truthy() && !is_for_box && field.is_none_or(|field| field.type_() != "text") {
            event.prevent_default();
            pictures.take_any(&pasted);
        }
    };
    let on_drop = move |event: DragEvent| {
        let dropped = transfer::content(event.data_transfer());
        if dropped.is_string() && event_target::<Element>(&event).id() == TEXT_BOX {
            enter.send(Entering::Add(bring(enter.app, &dropped)));
        } else if dropped.is_truthy() {
            pictures.take_any(&dropped);
        }
    };
    let listeners = [
        window_event_listener(leptos::ev::paste, on_paste),
        window_event_listener(leptos::ev::drop, on_drop),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
}
