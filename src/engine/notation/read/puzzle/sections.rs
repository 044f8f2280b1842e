//! The sections of an `.sdk` file, such as `[Puzzle]`.

use crate::engine::notation::read::line::{self, Line};

/// A section whose name has one of these holds no puzzle.
const EXTRAS: [&str; 6] = ["colour", "color", "mark", "note", "candidate", "solution"];

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Puzzle,
    State,
    /// Colours or notes, which look like puzzles too.
    Extras,
    Other,
}

pub fn section(line: &str) -> Option<Section> {
    let name = line.trim().strip_prefix('[')?.strip_suffix(']')?;
    if name.len() < 2 || !name.chars().all(|letter| letter.is_ascii_alphabetic()) {
        return None;
    }
    Some(match name.to_ascii_lowercase().as_str() {
        "code" => return None,
        "puzzle" => Section::Puzzle,
        "state" => Section::State,
        name if EXTRAS.iter().any(|word| name.contains(word)) => Section::Extras,
        _ => Section::Other,
    })
}

/// Passes over the one grid that a section of extras holds. Whatever follows that is read again.
#[derive(Default)]
pub struct Skipping {
    rows_left: usize,
}

impl Skipping {
    pub fn of(section: Section) -> Self {
        let rows_left = if section == Section::Extras { 9 } else { 0 };
        Self { rows_left }
    }

    pub const fn is_over(&self) -> bool {
        self.rows_left == 0
    }

    pub fn takes(&mut self, text: &str) -> bool {
        if self.is_over() {
            return false;
        }
        let rows = match line::classify(text) {
            // Notes between commas are no row to the reader.
            Line::Puzzles(_) | Line::Text if text.matches(',').count() >= 8 => 1,
            Line::Puzzles(_) if text.contains('#') || self.rows_left < 9 => {
                self.rows_left = 0;
                return false;
            }
            Line::Puzzles(_) => 9,
            Line::Rows(rows) => rows.len(),
            Line::Text | Line::Empty | Line::Ignored => 0,
        };
        self.rows_left = self.rows_left.saturating_sub(rows);
        true
    }
}
