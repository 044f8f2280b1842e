use leptos::prelude::*;

/// Each key of an entry stands between spaces.
const GROUPS: [(&str, &[(&str, &str)]); 4] = [
    (
        "Moving",
        &[
            ("Arrows WASD", "Move"),
            (
                "Home End",
                "Start or end of the row; with Ctrl, of the board",
            ),
            ("E", "Next empty cell"),
            (
                "Shift+arrows Ctrl+click",
                "Select several cells; so does dragging",
            ),
            ("Esc", "Close a hint, or clear the selection"),
        ],
    ),
    (
        "Writing",
        &[
            ("1–9", "Write a digit; in several cells, a note"),
            ("N", "Notes on or off"),
            (
                "Shift+1–9",
                "Write a note; so does a long press on the keypad",
            ),
            ("Backspace Delete 0", "Erase"),
            ("F", "Fill all candidates"),
            ("Ctrl+Z Ctrl+Y", "Undo, redo"),
            ("Enter Space", "With digit first: write the chosen digit"),
            (
                "Z X C V T",
                "With extra marks: digit, corner, centre, colour a cell, tint a candidate",
            ),
        ],
    ),
    (
        "Help",
        &[
            ("H G", "Hint, nudge"),
            (", .", "Previous or next page of a hint"),
            ("K", "Check, in relaxed play"),
            ("P", "Pause or resume"),
            ("?", "This list"),
        ],
    ),
    (
        "For screen readers",
        &[
            (
                "R L B",
                "Read the row, column or box, and its missing digits",
            ),
            ("I", "Read the cells left, mistakes, hints and time"),
        ],
    ),
];

pub fn key_list() -> AnyView {
    let row = |&(keys, action): &(&'static str, &'static str)| {
        let keys = keys
            .split(' ')
            .map(|key| view! { <kbd>{key}</kbd>" " })
            .collect_view();
        view! { <tr><th scope="row">{keys}</th><td>{action}</td></tr> }
    };
    let table = |(title, rows): (&'static str, &'static [_])| {
        view! { <table class="keys"><caption>{title}</caption><tbody>{rows.iter().map(row).collect_view()}</tbody></table> }
    };
    // Nothing in here takes the focus, and a keyboard must be able to scroll it.
    view! { <div class="stack" tabindex="0" role="group" aria-label="Keys">{GROUPS.map(table)}</div> }.into_any()
}
