//! A sketch as SVG. A cell is 10 units wide; `learn.css` gives the colours.

use leptos::prelude::*;

use crate::engine::grid::{Cell, CellSet};
use crate::teach::course::Sketch;

const BOX_LINES: &str = "M0 0h90v90H0zM30 0v90M60 0v90M0 30h90M0 60h90";
// Each is drawn from the middle of a cell. A stroke of no length with round ends is a dot.
const SQUARE: &str = "m-5-5h10v10h-10z";
const DOT: &str = "h0";
const CROSS: &str = "m-3-3 6 6m0-6-6 6";

#[component]
pub fn Thumbnail(sketch: Sketch) -> impl IntoView {
    let layers = [
        ("area", stamps(sketch.area, SQUARE)),
        ("boxes", BOX_LINES.to_owned()),
        ("weak", lines(&sketch.weak)),
        ("strong", lines(&sketch.strong)),
        ("pattern", stamps(sketch.pattern, DOT)),
        ("second", stamps(sketch.second, DOT)),
        ("removed", stamps(sketch.removed, CROSS)),
        ("placed", stamps(sketch.placed, SQUARE)),
    ];
    let path =
        |(class, data): (&'static str, String)| view! { <path class=class d=data /> }.into_any();
    view! {
        <svg class="thumbnail" viewBox="-1 -1 92 92" aria-hidden="true">
            {Vec::from(layers.map(path))}
        </svg>
    }
}

fn middle(cell: Cell) -> String {
    format!("{} {}", cell.column() * 10 + 5, cell.row() * 10 + 5)
}

fn stamps(cells: CellSet, shape: &str) -> String {
    cells
        .iter()
        .map(|cell| ["M", &middle(cell), shape].concat())
        .collect()
}

fn lines(ends: &[(Cell, Cell)]) -> String {
    let line = |&(from, to): &(Cell, Cell)| ["M", &middle(from), "L", &middle(to)].concat();
    ends.iter().map(line).collect()
}
