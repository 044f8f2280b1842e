use leptos::prelude::*;

use super::{Board, Cursor, Looks, cell_id, keys};
use crate::browser::page;
use crate::engine::grid::Digit;
use crate::session::Selection;
use crate::ui::parts::{Button, Handler, Icon, Live};
use crate::words::say;

pub const PICKER: &str = "picker";

/// A board in a dialog, with keys of its own.
#[component]
pub fn Picker(
    #[prop(into)] looks: Live<Looks>,
    selection: RwSignal<Selection>,
    /// Hears a digit, or `None` for Erase.
    #[prop(into)]
    on_key: Handler<Option<Digit>>,
    #[prop(optional)] has_erase: bool,
) -> impl IntoView {
    let press = |digit: Option<Digit>| {
        let on_key = on_key.clone();
        move || on_key.run(digit)
    };
    let digits = Digit::all()
        .map(|digit| view! { <Button label=digit.into() on_press=press(Some(digit)) /> })
        .collect_view();
    let erase = has_erase.then(|| {
        view! { <Button kind="plain icon-only" icon=Icon::ERASE label=say!(erase) on_press=press(None) /> }
    });
    let on_keydown = move |event: web_sys::KeyboardEvent| {
        let key = keys::name(&event);
        match (
            keys::digit(&event),
            keys::destination(&event, selection.get_untracked()),
        ) {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            (Some(digit), _) => on_key.run(Some(digit)),
            _ if keys::is_erase(&key) || key == "." || key == " " => on_key.run(None),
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
        on_focus: (move |focused| selection.set(focused)).into(),
    };
    view! {
        <div class="picker">
            <div on:keydown=on_keydown>
                <Board label=say!(picker_board) looks cursor />
            </div>
            <div class="digits">{digits} {erase}</div>
        </div>
    }
}
