use std::fmt::Write;

use crate::engine::grid::{Grid, Puzzle};
use crate::engine::logic::Grade;
use crate::words;

/// A page that fits both A4 and Letter inside any browser's usual margins.
pub const PAGE: (u32, u32) = (180, 244);

/// The grid of one puzzle with its caption: what the browser prints by default.
pub fn single_page(puzzle: &Puzzle, grade: Grade, with_solution: bool) -> String {
    let mut drawing = Drawing::new((PAGE.0, 200));
    drawing.grid(
        (5, 12),
        170,
        puzzle.givens(),
        with_solution.then_some(puzzle.solution()),
    );
    let kind = if with_solution { " · Solution" } else { "" };
    drawing.text(
        (5, 190),
        "3.5",
        "start",
        &(words::summary(grade, puzzle.givens()) + kind),
    );
    drawing.text((175, 190), "3.5", "end", "Ninefold");
    drawing.finish()
}

/// The inner lines of a grid 900 units wide, as path data.
pub fn grid_lines(step: usize) -> String {
    (step..900).step_by(step).fold(String::new(), |path, at| {
        format!("{path}M{at} 0v900M0 {at}h900")
    })
}

pub struct Drawing(String);

impl Drawing {
    pub fn new((width, height): (u32, u32)) -> Self {
        Self(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif">"#
        ))
    }

    /// A square picture for a screen, which may be dark.
    pub fn on_white(size: u32) -> Self {
        Self(format!(
            r#"{}<path d="M0 0h{size}v{size}H0z" fill="white"/>"#,
            Self::new((size, size)).0
        ))
    }

    pub fn finish(self) -> String {
        self.0 + "</svg>"
    }

    pub fn text(&mut self, (x, y): (u32, u32), size: &str, anchor: &str, text: &str) {
        let _ = write!(
            self.0,
            r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}">"#
        );
        for character in text.chars() {
            match character {
                '<' => self.0 += "&lt;",
                '&' => self.0 += "&amp;",
                _ => self.0.push(character),
            }
        }
        self.0 += "</text>";
    }

    /// Fits `content`, drawn in a square of `units`, into a square of `size`.
    pub fn square(&mut self, (x, y): (u32, u32), size: u32, units: u32, content: &str) {
        let _ = write!(
            self.0,
            r#"<svg x="{x}" y="{y}" width="{size}" height="{size}" viewBox="0 0 {units} {units}" overflow="visible">{content}</svg>"#
        );
    }

    pub fn grid(&mut self, corner: (u32, u32), size: u32, givens: &Grid, entries: Option<&Grid>) {
        let (thin, heavy) = if size > 120 { ("1.3", 6) } else { ("2", 8) };
        let mut content = format!(
            r#"<g fill="none" stroke="black"><path d="{}" stroke-width="{thin}"/><path d="M0 0h900v900H0z{}" stroke-width="{heavy}"/></g><g font-size="64" text-anchor="middle">"#,
            grid_lines(100),
            grid_lines(300)
        );
        for (cell, digit) in entries.unwrap_or(givens).clues() {
            let style = if givens.get(cell).is_some() {
                r#"font-weight="bold""#
            } else {
                r##"fill="#555""##
            };
            let _ = write!(
                content,
                r#"<text x="{}" y="{}" {style}>{digit}</text>"#,
                cell.column() * 100 + 50,
                cell.row() * 100 + 73
            );
        }
        self.square(corner, size, 900, &(content + "</g>"));
    }
}
