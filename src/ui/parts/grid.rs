//! An ARIA grid of 81 cells with one tab stop, for the game and for dialogs alike.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::look::Look;
use super::selection::Selection;
use crate::engine::grid::Cell;

/// What was last written to a cell: its class, name, selection, tab stop and content.
type Drawn = [String; 5];
const ATTRIBUTES: [&str; 4] = ["class", "aria-label", "aria-selected", "tabindex"];

pub fn cell_id(grid: &str, cell: Cell) -> String {
    format!("{grid}-{}", cell.index())
}

/// One effect draws all the cells and touches only what has changed. With an effect for each attribute of each cell,
/// keeping track of them took longer than a frame on a slow phone.
pub fn grid(
    id: &'static str,
    name: &'static str,
    looks: impl Fn() -> Vec<Look> + 'static,
    selection: RwSignal<Selection>,
) -> AnyView {
    let node = NodeRef::<Div>::new();
    Effect::new(move |cells: Option<Vec<(Element, Drawn)>>| {
        let mut cells = cells
            .filter(|cells| !cells.is_empty())
            .or_else(|| add_cells(id, &*node.get()?))
            .unwrap_or_default();
        let (
            mut looks,
            Selection {
                cursor,
                cells: selected,
            },
        ) = (looks().into_iter(), selection.get());
        for (cell, (element, drawn)) in Cell::all().zip(&mut cells) {
            let Look { class, name, marks } = looks.next().unwrap_or_default();
            let is_selected = if selected.contains(cell) {
                "true"
            } else {
                "false"
            };
            draw(
                element,
                drawn,
                [
                    &["cell", &class].concat(),
                    &name,
                    is_selected,
                    if cursor == cell { "0" } else { "-1" },
                    &marks,
                ],
            );
        }
        cells
    });
    let follow_focus = move |event: web_sys::FocusEvent| {
        let Selection { cursor, cells } = selection.get_untracked();
        if let Some(cell) =
            cell_at(event.target()).filter(|&cell| cell != cursor || cells.is_empty())
        {
            selection.set(Selection::only(cell));
        }
    };
    view! { <div node_ref=node class="grid" role="grid" aria-label=name aria-multiselectable="true" on:focusin=follow_focus></div> }.into_any()
}

fn add_cells(id: &str, grid: &Element) -> Option<Vec<(Element, Drawn)>> {
    let add = |parent: &Element, attributes: [(&str, &str); 2]| {
        let child = document().create_element("div").ok()?;
        attributes
            .into_iter()
            .try_for_each(|(name, value)| child.set_attribute(name, value))
            .ok()?;
        parent.append_child(&child).ok().map(|_| child)
    };
    // Leptos may hand over the element of the grid that this one replaces.
    grid.set_inner_html("");
    let mut cells = Vec::new();
    for row in 0..9 {
        let parent = add(grid, [("role", "row"), ("class", "row")])?;
        for column in 0..9 {
            cells.push((
                add(
                    &parent,
                    [
                        ("role", "gridcell"),
                        ("id", &cell_id(id, Cell::at(row, column))),
                    ],
                )?,
                Drawn::default(),
            ));
        }
    }
    Some(cells)
}

fn draw(element: &Element, drawn: &mut Drawn, wanted: [&str; 5]) {
    for (index, (old, new)) in drawn
        .iter_mut()
        .zip(wanted)
        .enumerate()
        .filter(|(_, (old, new))| old != new)
    {
        match ATTRIBUTES.get(index) {
            Some(name) => _ = element.set_attribute(name, new),
            None => element.set_inner_html(new),
        }
        new.clone_into(old);
    }
}

/// The cell that an element is, or lies in.
pub fn cell_at(target: Option<web_sys::EventTarget>) -> Option<Cell> {
    let id = target?.dyn_ref::<Element>()?.closest(".cell").ok()??.id();
    Cell::try_from(id.rsplit('-').next()?.parse::<u8>().ok()?).ok()
}
