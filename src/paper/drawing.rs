//! A page as plain data, which `svg` and `pdf` both draw.

use crate::engine::grid::{Cell, Digit, Grid, Puzzle};
use crate::engine::logic::{Grade, Level};
use crate::words::{self, Language, say};

/// A page that fits both A4 and Letter inside any browser's usual margins.
pub const PAGE: (u32, u32) = (180, 244);
/// The side of a grid, in the units of its lines and figures.
pub const GRID_UNITS: u32 = 900;
/// Lines are thinner, for its size, in a grid that is wider than this.
const LARGE_GRID: u32 = 120;

/// The grid of one puzzle with its caption: what the browser prints by default.
pub fn single_page(
    puzzle: &Puzzle,
    grade: Grade,
    level: Option<Level>,
    with_solution: bool,
    language: &Language,
) -> String {
    const CAPTION_TENTHS: u32 = 35;
    let mut drawing = Drawing::new((PAGE.0, 200), language.is_right_to_left());
    drawing.grid(
        (5, 12),
        170,
        figures(puzzle.givens(), with_solution.then_some(puzzle.solution())),
    );
    let summary = words::summary(grade, level, puzzle.givens());
    let caption = if with_solution {
        say!(printed_solution, summary)
    } else {
        summary
    };
    drawing.label(
        (5, 190),
        CAPTION_TENTHS,
        Anchor::Start,
        language.text(&caption),
    );
    drawing.label(
        (175, 190),
        CAPTION_TENTHS,
        Anchor::End,
        language.text(&say!(product_name)),
    );
    drawing.svg()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub(super) size: (u32, u32),
    /// What is added is then placed from the right. Nothing within a square turns round.
    is_mirrored: bool,
    pub(super) shapes: Vec<Shape>,
    pub(super) labels: Vec<Label>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    Grid(Square, Vec<Figure>),
    /// So many modules a side, and each dark run in them as its column, row and length.
    Code(Square, u32, Vec<[u8; 3]>),
    /// With no height it is a line to write on.
    Frame {
        corner: (u32, u32),
        size: (u32, u32),
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub corner: (u32, u32),
    pub size: u32,
}

impl Square {
    /// The lines of a grid's cells and of its boxes: how far apart they lie, and their width in tenths of a unit.
    pub const fn lines(&self) -> [(u32, u32); 2] {
        match self.size > LARGE_GRID {
            true => [(100, 13), (300, 60)],
            false => [(100, 20), (300, 80)],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    /// The middle of its baseline.
    pub at: (u32, u32),
    pub digit: Digit,
    pub weight: Weight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Given,
    Entry,
    Candidate,
}

impl Weight {
    /// Of all but givens: `#555`.
    pub const GREY: f32 = 0.333;

    pub const fn size(self) -> u32 {
        match self {
            Self::Given | Self::Entry => 64,
            Self::Candidate => 26,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub at: (u32, u32),
    /// The font's size, in tenths of a millimetre.
    pub tenths: u32,
    pub anchor: Anchor,
    pub text: String,
    pub is_right_to_left: bool,
    /// The user's own text, in any mix of scripts.
    pub is_title: bool,
}

/// Which point of a label lies at its place, in the order of reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// The givens, or every digit of `entries` with the givens among them.
pub fn figures(givens: &Grid, entries: Option<&Grid>) -> Vec<Figure> {
    let figure = |(cell, digit): (Cell, Digit)| Figure {
        at: (
            cell.column() as u32 * 100 + 50,
            cell.row() as u32 * 100 + 73,
        ),
        digit,
        weight: givens.get(cell).map_or(Weight::Entry, |_| Weight::Given),
    };
    entries.unwrap_or(givens).clues().map(figure).collect()
}

/// Goes by its first letter.
pub fn is_right_to_left(text: &str) -> bool {
    text.chars().find_map(runs_right_to_left) == Some(true)
}

/// `None` for digits, spaces and signs, which go the way of the letters about them.
pub const fn runs_right_to_left(letter: char) -> Option<bool> {
    match letter {
        '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' => Some(true),
        'A'..='Z' | 'a'..='z' | 'À'..='\u{1fff}' | '\u{3040}'.. => Some(false),
        _ => None,
    }
}

impl Drawing {
    pub(super) const fn new(size: (u32, u32), is_mirrored: bool) -> Self {
        Self {
            size,
            is_mirrored,
            shapes: Vec::new(),
            labels: Vec::new(),
        }
    }

    const fn place(&self, (x, y): (u32, u32), width: u32) -> (u32, u32) {
        (
            if self.is_mirrored {
                self.size.0 - x - width
            } else {
                x
            },
            y,
        )
    }

    pub(super) const fn square(&self, corner: (u32, u32), size: u32) -> Square {
        Square {
            corner: self.place(corner, size),
            size,
        }
    }

    pub(super) fn label(&mut self, at: (u32, u32), tenths: u32, anchor: Anchor, text: String) {
        let at = self.place(at, 0);
        self.labels.push(Label {
            at,
            tenths,
            anchor,
            text,
            is_right_to_left: self.is_mirrored,
            is_title: false,
        });
    }

    pub(super) fn title(&mut self, middle: (u32, u32), tenths: u32, text: String) {
        let (at, is_right_to_left) = (self.place(middle, 0), is_right_to_left(&text));
        self.labels.push(Label {
            at,
            tenths,
            anchor: Anchor::Middle,
            text,
            is_right_to_left,
            is_title: true,
        });
    }

    pub(super) fn grid(&mut self, corner: (u32, u32), size: u32, figures: Vec<Figure>) {
        self.shapes
            .push(Shape::Grid(self.square(corner, size), figures));
    }

    pub(super) fn frame(&mut self, corner: (u32, u32), size: (u32, u32)) {
        self.shapes.push(Shape::Frame {
            corner: self.place(corner, size.0),
            size,
        });
    }
}
