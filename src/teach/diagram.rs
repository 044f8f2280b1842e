//! A position and its marks as SVG. A cell is 100 units wide; `styles/diagram.css` gives the colours.

use std::fmt::Write;

use super::marks::{Badge, Marks, Strength};
use crate::engine::grid::{Cell, CellSet, Unit};
use crate::engine::logic::{Candidate, Candidates, Node};
use crate::paper::grid_lines;

type Point = (i32, i32);

pub fn diagram(position: &Candidates, marks: &Marks) -> String {
    let mut svg = String::from(r#"<svg class="diagram" viewBox="0 0 900 900" aria-hidden="true">"#);
    for (class, cells) in [
        ("reach", marks.reach),
        ("pattern", marks.cells),
        (
            "found",
            marks.placement.iter().map(|found| found.0).collect(),
        ),
    ] {
        path(
            &mut svg,
            class,
            &cells
                .iter()
                .map(|cell| outline(cell, cell, 0))
                .collect::<String>(),
        );
    }
    path(&mut svg, "lines", &grid_lines(100));
    path(
        &mut svg,
        "lines heavy",
        &format!("M0 0h900v900H0z{}", grid_lines(300)),
    );
    for number in 1..=9 {
        text(&mut svg, "axis", (number * 100 - 50, -26), number as u8);
        text(&mut svg, "axis", (-24, number * 100 - 50), number as u8);
    }
    marks
        .units
        .iter()
        .for_each(|&unit| unit_outline(&mut svg, unit));
    marks
        .blockers
        .iter()
        .for_each(|&(blocker, blocked)| draw_blocker(&mut svg, blocker, blocked));
    for (x, y) in marks.crossed.iter().map(centre) {
        path(
            &mut svg,
            "cross",
            &format!("M{} {}l30 30m0-30-30 30", x - 15, y - 15),
        );
    }
    marks
        .arrows
        .iter()
        .for_each(|&(from, to, strength)| arrow(&mut svg, from, to, strength));
    for (cell, digit) in position.grid().clues().chain(marks.placement) {
        let class = if position.givens().contains(cell) {
            "big given"
        } else if position.empty().contains(cell) {
            "big new"
        } else {
            "big"
        };
        text(&mut svg, class, centre(cell), digit.get());
    }
    let open = position.empty().iter().filter(|&cell| {
        marks.shows_candidates && marks.placement.is_none_or(|found| found.0 != cell)
    });
    for candidate in
        open.flat_map(|cell| position.digits(cell).iter().map(move |digit| (cell, digit)))
    {
        let badge = marks
            .badges
            .iter()
            .rfind(|(marked, _)| *marked == candidate)
            .map(|(_, badge)| *badge);
        draw_candidate(&mut svg, candidate, badge);
    }
    svg + "</svg>"
}

fn path(svg: &mut String, class: &str, data: &str) {
    if !data.is_empty() {
        let _ = write!(svg, r#"<path class="{class}" d="{data}"/>"#);
    }
}

fn text(svg: &mut String, class: &str, (x, y): Point, digit: u8) {
    let _ = write!(
        svg,
        r#"<text class="{class}" x="{x}" y="{y}" dy=".36em">{digit}</text>"#
    );
}

fn centre(cell: Cell) -> Point {
    (
        cell.column() as i32 * 100 + 50,
        cell.row() as i32 * 100 + 50,
    )
}

fn spot((cell, digit): Candidate) -> Point {
    let ((x, y), index) = (centre(cell), digit.index() as i32);
    (x + (index % 3 - 1) * 31, y + (index / 3 - 1) * 31)
}

fn outline(first: Cell, last: Cell, inset: i32) -> String {
    let ((left, top), (right, bottom), half) = (centre(first), centre(last), 50 - inset);
    format!(
        "M{} {}H{}V{}H{}z",
        left - half,
        top - half,
        right + half,
        bottom + half,
        left - half
    )
}

fn circle((x, y): Point, radius: i32) -> String {
    format!(
        "M{} {y}a{radius} {radius} 0 1 0 {across} 0a{radius} {radius} 0 1 0-{across} 0",
        x - radius,
        across = 2 * radius
    )
}

fn unit_outline(svg: &mut String, unit: Unit) {
    if let Some((first, last)) = unit.cells().first().zip(unit.cells().iter().last()) {
        path(svg, "unit", &outline(first, last, 2));
    }
}

/// Rings the digit, and draws a beam along each line in which it rules something out.
fn draw_blocker(svg: &mut String, blocker: Cell, blocked: CellSet) {
    let (x, y) = centre(blocker);
    for cell in blocked
        .iter()
        .filter(|cell| cell.row() == blocker.row() || cell.column() == blocker.column())
    {
        let (to_x, to_y) = centre(cell);
        path(svg, "beam", &format!("M{x} {y}L{to_x} {to_y}"));
    }
    path(svg, "blocker", &circle((x, y), 41));
}

fn draw_candidate(svg: &mut String, candidate: Candidate, badge: Option<Badge>) {
    let (x, y) = spot(candidate);
    let (class, shape) = match badge {
        None => ("", String::new()),
        Some(Badge::Disc) => ("disc", circle((x, y), 17)),
        Some(Badge::Ring) => ("ring", circle((x, y), 16)),
        Some(Badge::Square) => ("square", format!("M{} {}h31v31h-31z", x - 15, y - 15)),
        Some(Badge::Diamond) => ("diamond", format!("M{x} {}l22 22-22 22-22-22z", y - 22)),
        Some(Badge::Hexagon) => (
            "hexagon",
            format!("M{} {y}l10-17h20l10 17-10 17h-20z", x - 20),
        ),
        Some(Badge::Struck) => (
            "struck",
            format!("{}M{} {}l32-32", circle((x, y), 16), x - 16, y + 16),
        ),
    };
    path(svg, class, &shape);
    text(
        svg,
        if matches!(class, "" | "ring" | "struck") {
            class
        } else {
            "on-badge"
        },
        (x, y),
        candidate.1.get(),
    );
}

/// Joins the nearest members of two nodes. It bows a little, so as to pass beside the candidates in between.
fn arrow(svg: &mut String, from: Node, to: Node, strength: Strength) {
    let spots = |node: Node| node.cells.iter().map(move |cell| spot((cell, node.digit)));
    let squared = |&((x, y), (to_x, to_y)): &(Point, Point)| (to_x - x).pow(2) + (to_y - y).pow(2);
    let Some(ends) = spots(from)
        .flat_map(|start| spots(to).map(move |end| (start, end)))
        .min_by_key(squared)
    else {
        return;
    };
    let (((x, y), (to_x, to_y)), length) = (ends, squared(&ends).isqrt());
    // Neighbouring badges touch, and leave no room.
    if length < 50 {
        return;
    }
    // A point `along` the straight line from the start, and `aside` of it.
    let at = |along: i32, aside: i32| {
        let (dx, dy) = (to_x - x, to_y - y);
        format!(
            "{} {}",
            x + (dx * along - dy * aside) / length,
            y + (dy * along + dx * aside) / length
        )
    };
    let class = if strength == Strength::Strong {
        "strong"
    } else {
        "weak"
    };
    let bow = (length / 7).min(36);
    path(
        svg,
        class,
        &format!(
            "M{}Q{} {}",
            at(16, 4),
            at(length / 2, bow),
            at(length - 28, 6)
        ),
    );
    path(
        svg,
        &format!("{class} head"),
        &format!(
            "M{}L{} {}z",
            at(length - 16, 4),
            at(length - 33, 15),
            at(length - 35, -1)
        ),
    );
}
