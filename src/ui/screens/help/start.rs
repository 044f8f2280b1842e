//! The first step: the ways to bring a puzzle in.

use leptos::prelude::*;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event};

use super::picture::{Pictures, WaysIn};
use crate::browser::{InLanguage, page, transfer};
use crate::session::screens::help::{Help, Helping};
use crate::session::{Navigate, Route};
use crate::ui::app::Handle;
use crate::ui::board::{Layer, Miniature};
use crate::ui::parts::{Button, Icon, Problem};
use crate::ui::screens::text_box::{BringBack, PasteBox, fits_box};
use crate::words::say;

const TEXT_BOX: &str = "help-text";

#[component]
pub fn Start(help: Handle<Help>, pictures: Pictures) -> impl IntoView {
    let is_begun = help.read(|help| help.editor().is_begun());
    let on_input = move |event: Event| {
        help.send(Helping::Type(event_target_value(&event)));
        if page::property(&event, "inputType").is_some_and(|kind| kind == "insertFromPaste") {
            help.send(Helping::ReadBox);
        }
    };
    view! {
        <div class="stack help-start">
            <p>{say!(help_intro).text()}</p>
            {is_begun.then(|| view! { <LeftOff help /> }.into_any())}
            <WaysIn pictures />
            <div class="actions">
                <Button
                    icon=Icon::KEYS
                    label=if is_begun { say!(help_type_new) } else { say!(type_it_in) }
                    on_press=move || help.send(Helping::TypeNew)
                />
            </div>
            <PasteBox
                id=TEXT_BOX
                label=say!(help_paste_here)
                text=help.watch(|help| help.text_box().text().to_owned())
                on_input
            />
            <BringBack
                is_possible=help.watch(|help| help.text_box().can_bring_back())
                text_box=TEXT_BOX
                on_press=move || help.send(Helping::BringBackText)
            />
            <Button label=say!(help_read_text) on_press=move || help.send(Helping::ReadBox) />
            <Problem of=help.watch(|help| help.refusal().cloned()) />
        </div>
    }
}

/// The puzzle that is on the board already.
#[component]
fn LeftOff(help: Handle<Help>) -> impl IntoView {
    let transcript = help.read(|help| help.editor().transcript());
    let layers = vec![
        Layer::boxes(),
        Layer::dots("givens", transcript.givens().filled()),
        Layer::dots("entries", transcript.entries().filled()),
    ];
    view! {
        <div class="left-off">
            <Miniature layers />
            <Button
                label=say!(help_go_on)
                on_press=move || help.app.send(Navigate::To(Route::HelpBoard))
            />
        </div>
    }
}

/// What is pasted or dropped anywhere in Help is read at once.
pub fn listen_for_content(pictures: Pictures) {
    let take = move |event: &Event, data: Option<DataTransfer>, is_in_box: bool| {
        let content = transfer::content(data);
        if content.is_truthy() && !(is_in_box && fits_box(&content)) {
            event.prevent_default();
            pictures.take_any(&content);
        }
    };
    let listeners = [
        window_event_listener(leptos::ev::paste, move |event: ClipboardEvent| {
            take(
                &event,
                event.clipboard_data(),
                page::is_focus_within(TEXT_BOX),
            )
        }),
        window_event_listener(leptos::ev::drop, move |event: DragEvent| {
            take(&event, event.data_transfer(), false)
        }),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
}
