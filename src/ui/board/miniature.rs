//! A board too small for digits, as SVG. A cell is 10 units wide; the style sheets give the colours.

use leptos::prelude::*;

use crate::engine::grid::{Cell, CellSet};

/// One path, and the class that colours it.
pub struct Layer(&'static str, String);

impl Layer {
    pub fn boxes() -> Self {
        let lines = "M0 0h90v90H0zM30 0v90M60 0v90M0 30h90M0 60h90";
        Self("boxes", lines.to_owned())
    }

    pub fn squares(class: &'static str, cells: CellSet) -> Self {
        Self::stamps(class, cells, "m-5-5h10v10h-10z")
    }

    /// A stroke of no length with round ends is a dot.
    pub fn dots(class: &'static str, cells: CellSet) -> Self {
        Self::stamps(class, cells, "h0")
    }

    pub fn crosses(class: &'static str, cells: CellSet) -> Self {
        Self::stamps(class, cells, "m-3-3 6 6m0-6-6 6")
    }

    pub fn lines(class: &'static str, ends: &[(Cell, Cell)]) -> Self {
        let line = |&(from, to): &(Cell, Cell)| ["M", &middle(from), "L", &middle(to)].concat();
        Self(class, ends.iter().map(line).collect())
    }

    /// The shape is drawn from the middle of each cell.
    fn stamps(class: &'static str, cells: CellSet, shape: &str) -> Self {
        let stamp = |cell| ["M", &middle(cell), shape].concat();
        Self(class, cells.iter().map(stamp).collect())
    }
}

fn middle(cell: Cell) -> String {
    format!("{} {}", cell.column() * 10 + 5, cell.row() * 10 + 5)
}

/// The words beside it say all that it shows.
#[component]
pub fn Miniature(layers: Vec<Layer>) -> impl IntoView {
    let path = |Layer(class, data)| view! { <path class=class d=data /> }.into_any();
    view! {
        <svg class="thumbnail" viewBox="-1 -1 92 92" aria-hidden="true">
            {layers.into_iter().map(path).collect::<Vec<_>>()}
        </svg>
    }
}
