use leptos::prelude::*;

use crate::engine::grid::{Cell, Digit};
use crate::ui::parts::button::button;
use crate::ui::parts::fields::group;
use crate::ui::parts::icon::Icon;
use crate::ui::parts::look::Look;
use crate::ui::parts::selection::Selection;
use crate::ui::parts::{grid, keys};

pub const PICKER: &str = "picker";

/// A board in a dialog, with keys of its own. `press` hears a digit, or `None` for Erase.
pub fn picker(
    looks: Memo<Vec<Look>>,
    selection: RwSignal<Selection>,
    press: Callback<(Cell, Option<Digit>)>,
) -> AnyView {
    let press = move |digit| press.run((selection.get_untracked().cursor, digit));
    let on_key = move |event: web_sys::KeyboardEvent| {
        let key = keys::name(&event);
        match (
            keys::digit(&event),
            keys::destination(&event, selection.get_untracked()),
        ) {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            (Some(digit), _) => press(Some(digit)),
            _ if keys::is_erase(&key) || key == "." || key == " " => press(None),
            (_, Some(cell)) => keys::move_to(PICKER, selection, Selection::only(cell)),
            _ => return,
        }
        event.prevent_default();
    };
    let mut buttons: Vec<AnyView> = Digit::all()
        .map(|digit| {
            button("plain", None, &digit.to_string(), move || {
                press(Some(digit))
            })
        })
        .collect();
    buttons.push(button(
        "plain icon-only erase",
        Some(Icon::ERASE),
        "Erase",
        move || press(None),
    ));
    view! {
        <div class="board" on:keydown=on_key>{grid::grid(PICKER, "Board", move || looks.get(), selection)}</div>
        {group("digits", buttons)}
    }
    .into_any()
}
