//! What one cell shows.

use crate::engine::grid::{Cell, CellSet, Digit, DigitSet, Grid};
use crate::words;

#[derive(Clone, Default, PartialEq)]
pub struct Look {
    pub class: String,
    pub name: String,
    /// HTML, made of nothing but digits and fixed markup.
    pub marks: String,
}

/// Adds a class such as `c3`.
pub fn add_numbered(classes: &mut String, prefix: &str, number: usize) {
    *classes += prefix;
    classes.push(char::from(b'0' + number as u8));
}

impl Look {
    pub fn new(name: String, classes: &[(&str, bool)]) -> Self {
        let class = classes
            .iter()
            .filter(|(_, applies)| *applies)
            .flat_map(|(class, _)| [" ", class])
            .collect();
        Self {
            class,
            name,
            marks: String::new(),
        }
    }

    pub fn write(&mut self, class: &str, digit: Digit) {
        self.marks
            .extend([r#"<span aria-hidden="true" class=""#, class, r#"">"#]);
        self.marks.push(digit.to_char());
        self.marks += "</span>";
    }
}

/// A board that is no game. `candidates` may be empty, and `flagged` cells are marked as a problem.
pub fn of_position(
    board: &Grid,
    givens: CellSet,
    candidates: &[DigitSet],
    flagged: CellSet,
) -> Vec<Look> {
    let look = |cell: Cell| {
        let (digit, notes) = (
            board.get(cell),
            candidates.get(cell.index()).copied().unwrap_or_default(),
        );
        let (is_given, is_flagged) = (givens.contains(cell), flagged.contains(cell));
        let remark = match (is_flagged, is_given) {
            (true, _) => ", marked",
            (_, true) => ", given",
            _ => "",
        };
        let classes = [
            ("given", is_given),
            ("shown", !is_given),
            ("wrong", is_flagged),
        ];
        let mut look = Look::new(words::described_cell(cell, digit, remark, notes), &classes);
        match digit {
            Some(digit) => look.write("digit", digit),
            None => notes
                .iter()
                .for_each(|note| look.write(&format!("note n{note}"), note)),
        }
        look
    };
    Cell::all().map(look).collect()
}
