use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::{Board, Cursor, Looks, cell_id, keys};
use crate::browser::page;
use crate::engine::grid::Digit;
use crate::session::Selection;
use crate::ui::parts::{Button, Icon};
use crate::words::say;

pub const PICKER: &str = "picker";

#[derive(Clone, Copy, PartialEq)]
pub enum PickerKey {
    Digit(Digit),
    Blank,
    Erase,
    Undo,
}

/// A board in a dialog, with keys of its own.
#[component]
pub fn Picker(
    #[prop(into)] looks: Signal<Looks>,
    selection: RwSignal<Selection>,
    #[prop(into)] on_key: Callback<PickerKey>,
    /// It has more keys than the digits.
    #[prop(optional)]
    is_editor: bool,
    /// An overlay, for whose row and column numbers the board makes room.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let press = |key: PickerKey| move || on_key.run(key);
    let digits = Digit::all()
        .map(
            |digit| view! { <Button label=digit.into() on_press=press(PickerKey::Digit(digit)) /> },
        )
        .collect_view();
    let editing = is_editor.then(|| {
        view! {
            <Button kind="plain blank" label=say!(blank) on_press=press(PickerKey::Blank) />
            <Button
                kind="plain icon-only"
                icon=Icon::ERASE
                label=say!(erase)
                on_press=press(PickerKey::Erase)
            />
            <Button
                kind="plain icon-only"
                icon=Icon::UNDO
                label=say!(undo)
                on_press=press(PickerKey::Undo)
            />
        }
    });
    let on_keydown = move |event: KeyboardEvent| {
        match (
            picker_key(&event),
            keys::destination(&event, selection.get_untracked()),
        ) {
            _ if event.alt_key() => return,
            (Some(key), _) => on_key.run(key),
            (_, Some(cell)) => {
                selection.set(Selection::only(cell));
                page::focus(&cell_id(PICKER, cell));
            }
            _ => return,
        }
        event.prevent_default();
    };
    let cursor = Cursor {
        board_id: PICKER,
        selection: selection.into(),
        selects_several: false,
        on_focus: Callback::new(move |focused| selection.set(focused)),
    };
    let kind = if children.is_some() { "explained" } else { "" };
    view! {
        <div class="picker">
            <div on:keydown=on_keydown>
                <Board label=say!(picker_board) looks cursor kind=move || kind>
                    {children.map(|children| children())}
                </Board>
            </div>
            <div class=if is_editor { "digits editing" } else { "digits" }>{digits} {editing}</div>
        </div>
    }
}

fn picker_key(event: &KeyboardEvent) -> Option<PickerKey> {
    match (
        keys::name(event).as_str(),
        event.ctrl_key() || event.meta_key(),
    ) {
        ("z", true) => Some(PickerKey::Undo),
        (_, true) => None,
        ("0" | "." | " ", _) => Some(PickerKey::Blank),
        ("backspace" | "delete", _) => Some(PickerKey::Erase),
        _ => keys::digit(event).map(PickerKey::Digit),
    }
}
