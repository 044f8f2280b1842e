//! The first step: the ways to bring a puzzle in.

use leptos::prelude::*;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event};

use super::helper::Helper;
use super::picture::{Pictures, WaysIn};
use crate::browser::{InLanguage, page, transfer};
use crate::engine::grid::{CellSet, Grid};
use crate::game::Transcript;
use crate::ui::board::{Layer, Miniature};
use crate::ui::parts::{Button, Icon, PasteBox, Problem, is_too_long_to_show};
use crate::ui::screens::replaced_text::BringBack;
use crate::words::say;

const TEXT_BOX: &str = "help-text";

#[component]
pub fn Start(helper: Helper, pictures: Pictures) -> impl IntoView {
    let transcript = helper.draft.read_untracked().transcript;
    let is_begun = transcript != Transcript::default();
    let read = move || pictures.take_any(&helper.draft.get_untracked().0.text.into());
    let withdraw_verdict = move || {
        helper.failure.set(None);
        pictures.cancel();
    };
    let bring_back = move |text| {
        helper.replace_text(text);
        withdraw_verdict();
    };
    let on_input = move |event: Event| {
        helper.draft.write().text = event_target_value(&event);
        withdraw_verdict();
        if page::property(&event, "inputType").is_some_and(|kind| kind == "insertFromPaste") {
            read();
        }
    };
    view! {
        <div class="stack help-start">
            <p>{say!(help_intro).text()}</p>
            {is_begun.then(|| view! { <LeftOff helper transcript /> }.into_any())}
            <WaysIn pictures />
            <div class="actions">
                <Button
                    icon=Icon::KEYS
                    label=if is_begun { say!(help_type_new) } else { say!(type_it_in) }
                    on_press=move || helper.take(Grid::EMPTY, Grid::EMPTY, CellSet::EMPTY)
                />
            </div>
            <PasteBox
                id=TEXT_BOX
                label=say!(help_paste_here)
                text=move || helper.draft.read().text.clone()
                on_input
            />
            <BringBack texts=helper.replaced text_box=TEXT_BOX on_press=bring_back />
            <Button label=say!(help_read_text) on_press=read />
            <Problem of=helper.failure />
        </div>
    }
}

/// The puzzle that is on the board already.
#[component]
fn LeftOff(helper: Helper, transcript: Transcript) -> impl IntoView {
    let layers = vec![
        Layer::boxes(),
        Layer::dots("givens", transcript.givens().filled()),
        Layer::dots("entries", transcript.entries().filled()),
    ];
    view! {
        <div class="left-off">
            <Miniature layers />
            <Button label=say!(help_go_on) on_press=move || helper.open_board() />
        </div>
    }
}

/// What is pasted or dropped anywhere in Help is read at once.
pub fn listen_for_content(pictures: Pictures) {
    let take = move |event: &Event, data: Option<DataTransfer>, is_in_box: bool| {
        let content = transfer::content(data);
        let fits_box = content.is_string() && !is_too_long_to_show(&content);
        if content.is_truthy() && !(is_in_box && fits_box) {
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
