//! What each cell of the game's board shows.

use leptos::prelude::*;

use super::state::{App, Key};
use crate::engine::grid::{Cell, CellSet, Digit};
use crate::game::{Game, Square, Switch};
use crate::ui::parts::look::{self, Look, add_numbered};
use crate::words;

/// Nothing while the board is covered.
pub fn of_board(app: App) -> Vec<Look> {
    match (app.is_covered(), app.shows_solution.get()) {
        (true, _) => Vec::new(),
        (_, true) => app.read(|game| {
            look::of_position(
                game.puzzle().solution(),
                game.puzzle().givens().filled(),
                &[],
                CellSet::EMPTY,
            )
        }),
        _ => app.read(|game| of_game(app, game)),
    }
}

/// The selected cell's row, column and box, as three bands under the grid. Moving those is several times cheaper
/// than repainting twenty cells.
pub fn of_peers(app: App) -> String {
    let focus = app
        .selection
        .get()
        .cells
        .single()
        .filter(|_| app.is_playing() && !app.settings.get().has(Switch::NoPeers));
    let bands = |cell: Cell| {
        format!(
            r#"<i class="across d{}"></i><i class="down d{}"></i><i class="n{}"></i>"#,
            cell.row(),
            cell.column(),
            cell.block() + 1
        )
    };
    focus.map(bands).unwrap_or_default()
}

fn of_game(app: App, game: &Game) -> Vec<Look> {
    let settings = app.settings.get();
    let focus = app
        .selection
        .get()
        .cells
        .single()
        .filter(|_| app.is_playing());
    let chosen = match app.armed.get() {
        Some(Key::Digit(digit)) if app.is_playing() => Some(digit),
        _ => focus.and_then(|cell| game.digit(cell)),
    };
    let (clashing, sweep) = (game.shown_clashes(), app.sweep.get());
    let look = |cell| {
        let (digit, square) = (game.digit(cell), game.square(cell));
        let classes = [
            ("given", game.is_given(cell)),
            (
                "same",
                digit.is_some() && digit == chosen && !settings.has(Switch::NoSame),
            ),
            ("wrong", game.shows_wrong(cell)),
            (
                "clash",
                clashing.contains(cell) && !settings.has(Switch::NoClashes),
            ),
        ];
        let mut look = Look::new(words::cell_name(cell, game), &classes);
        if let Some(colour) = square.colour {
            add_numbered(&mut look.class, " painted c", colour.number().into());
        }
        if sweep.cells.contains(cell) {
            let from = sweep.cursor;
            add_numbered(
                &mut look.class,
                " swept d",
                from.row()
                    .abs_diff(cell.row())
                    .max(from.column().abs_diff(cell.column())),
            );
        }
        match digit {
            Some(digit) => look.write("digit", digit),
            None => {
                let lit = chosen.filter(|_| !settings.has(Switch::NoSameNotes));
                write_marks(
                    &mut look,
                    square,
                    lit,
                    settings.has(Switch::ExtraMarks) || !square.centre.is_empty(),
                );
            }
        }
        look
    };
    Cell::all().map(look).collect()
}

/// Notes have a fixed place each, unless the centre is to stay free: then they fill the corners and sides in turn.
fn write_marks(look: &mut Look, square: Square, lit: Option<Digit>, spares_centre: bool) {
    let write = |look: &mut Look, place: &str, number: usize, digit: Digit| {
        let mut class = String::from(if lit == Some(digit) { "lit " } else { "" });
        add_numbered(&mut class, place, number);
        if let Some(tint) = square.tint(digit) {
            add_numbered(&mut class, " tinted c", tint.number().into());
        }
        look.write(&class, digit);
    };
    for (turn, digit) in square.notes.iter().enumerate() {
        let place = if spares_centre {
            [1, 3, 7, 9, 2, 8, 4, 6, 5][turn]
        } else {
            digit.get().into()
        };
        write(look, "note n", place, digit);
    }
    if !square.centre.is_empty() {
        look.marks += r#"<span class="centre">"#;
        square
            .centre
            .iter()
            .for_each(|digit| write(look, "of", square.centre.len(), digit));
        look.marks += "</span>";
    }
}
