use std::fmt::Write;

use serde::{Deserialize, Serialize};

use crate::engine::grid::{Grid, Puzzle};
use crate::engine::logic::{Grade, Level};
use crate::words::{self, Language, Message, say};

/// A page that fits both A4 and Letter inside any browser's usual margins.
pub const PAGE: (u32, u32) = (180, 244);
/// Lines are thinner, for its size, in a grid that is wider than this.
const LARGE_GRID: u32 = 120;

/// The grid of one puzzle with its caption: what the browser prints by default.
pub fn single_page(
    puzzle: &Puzzle,
    grade: Grade,
    level: Option<Level>,
    with_solution: bool,
) -> Drawing {
    const CAPTION_TENTHS: u32 = 35;
    let mut drawing = Drawing::new((PAGE.0, 200));
    drawing.grid(
        (5, 12),
        170,
        puzzle.givens(),
        with_solution.then_some(puzzle.solution()),
    );
    let summary = words::summary(grade, level, puzzle.givens());
    let caption = if with_solution {
        say!(printed_solution, summary)
    } else {
        summary
    };
    drawing.label((5, 190), CAPTION_TENTHS, Anchor::Start, caption);
    drawing.label((175, 190), CAPTION_TENTHS, Anchor::End, say!(product_name));
    drawing
}

/// The inner lines of a grid 900 units wide, as path data.
fn grid_lines(step: usize) -> String {
    (step..900).step_by(step).fold(String::new(), |path, at| {
        format!("{path}M{at} 0v900M0 {at}h900")
    })
}

/// A picture whose words are in no language yet, so that a worker can draw it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    size: (u32, u32),
    /// SVG elements.
    shapes: String,
    labels: Vec<Label>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Label {
    at: (u32, u32),
    /// The font's size, in tenths of a millimetre.
    tenths: u32,
    anchor: Anchor,
    text: Message,
}

/// Which point of a label lies at its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Drawing {
    pub(super) const fn new(size: (u32, u32)) -> Self {
        Self {
            size,
            shapes: String::new(),
            labels: Vec::new(),
        }
    }

    /// A square picture for a screen, which may be dark.
    pub(super) fn on_white(size: u32) -> Self {
        Self {
            shapes: format!(r#"<path d="M0 0h{size}v{size}H0z" fill="white"/>"#),
            ..Self::new((size, size))
        }
    }

    pub fn svg(&self, language: &Language) -> String {
        let labels = self.labels.iter().map(|label| label.svg(language));
        self.svg_with(&labels.collect::<String>())
    }

    pub(super) fn svg_with(&self, labels: &str) -> String {
        let ((width, height), shapes) = (self.size, &self.shapes);
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif">{shapes}{labels}</svg>"#
        )
    }

    pub(super) fn label(&mut self, at: (u32, u32), tenths: u32, anchor: Anchor, text: Message) {
        self.labels.push(Label {
            at,
            tenths,
            anchor,
            text,
        });
    }

    /// Fits `content`, drawn in a square of `units`, into a square of `size`.
    pub(super) fn square(&mut self, (x, y): (u32, u32), size: u32, units: u32, content: &str) {
        let _ = write!(
            self.shapes,
            r#"<svg x="{x}" y="{y}" width="{size}" height="{size}" viewBox="0 0 {units} {units}" overflow="visible">{content}</svg>"#
        );
    }

    pub(super) fn grid(
        &mut self,
        corner: (u32, u32),
        size: u32,
        givens: &Grid,
        entries: Option<&Grid>,
    ) {
        let (thin, heavy) = if size > LARGE_GRID {
            ("1.3", 6)
        } else {
            ("2", 8)
        };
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
            let (x, y) = (cell.column() * 100 + 50, cell.row() * 100 + 73);
            let _ = write!(content, r#"<text x="{x}" y="{y}" {style}>{digit}</text>"#);
        }
        self.square(corner, size, 900, &(content + "</g>"));
    }
}

impl Label {
    fn svg(&self, language: &Language) -> String {
        let ((x, y), whole, tenth) = (self.at, self.tenths / 10, self.tenths % 10);
        let anchor = match self.anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        let mut svg =
            format!(r#"<text x="{x}" y="{y}" font-size="{whole}.{tenth}" text-anchor="{anchor}">"#);
        for character in language.text(&self.text).chars() {
            match character {
                '<' => svg += "&lt;",
                '&' => svg += "&amp;",
                _ => svg.push(character),
            }
        }
        svg + "</text>"
    }
}
