//! Rows that no text parts. They are judged together, so a long run is cut into windows, each at the end of a grid.

use super::{Part, is_puzzle};
use crate::engine::notation::read::line::row::Numbered;

/// In rows. Whole grids fill it whether they take 9, 10 or 11, so the first cut that is tried is usually right.
const WINDOW: usize = 990;
/// A grid takes at most this many rows, with its rules and a title.
const TALLEST_GRID: usize = 14;
/// So many rows stay after a cut, to show how the run is written.
const RESERVE: usize = 90;

#[derive(Default)]
pub struct RowRun {
    rows: Vec<Numbered>,
    /// The rows that have an empty line above them.
    breaks: Vec<usize>,
}

impl RowRun {
    pub const fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub const fn is_within_grid(&self) -> bool {
        !self.rows.len().is_multiple_of(9)
    }

    pub fn add_break(&mut self) {
        if !self.is_empty() && self.breaks.last() != Some(&self.rows.len()) {
            self.breaks.push(self.rows.len());
        }
    }

    /// Gives what the first window holds, if this fills it.
    pub fn add(&mut self, row: Numbered) -> Vec<Part> {
        self.rows.push(row);
        if self.rows.len() < WINDOW + RESERVE {
            return Vec::new();
        }
        let (cut, parts) = self.best_cut();
        self.rows.drain(..cut);
        self.breaks.retain(|&row| row > cut);
        self.breaks.iter_mut().for_each(|row| *row -= cut);
        parts
    }

    pub fn end(&mut self) -> Vec<Part> {
        let ended = std::mem::take(self);
        ended.parts(ended.rows.len())
    }

    fn parts(&self, end: usize) -> Vec<Part> {
        let mut paragraphs = Vec::new();
        let mut from = 0;
        for &to in self.breaks.iter().filter(|&&row| row < end).chain([&end]) {
            paragraphs.push(self.rows[from..to].to_vec());
            from = to;
        }
        super::parts(paragraphs)
    }

    fn best_cut(&self) -> (usize, Vec<Part>) {
        let near = || (WINDOW - TALLEST_GRID..=WINDOW).rev();
        let mut cuts: Vec<usize> = near().filter(|row| self.breaks.contains(row)).collect();
        if cuts.is_empty() {
            cuts = near().collect();
        }
        let mut whole_grids = None;
        for &cut in &cuts {
            let parts = self.parts(cut);
            match parts.last() {
                Some(Part::Grid(_, cells)) if is_puzzle(cells) => return (cut, parts),
                Some(Part::Grid(..)) => _ = whole_grids.get_or_insert((cut, parts)),
                _ => {}
            }
        }
        whole_grids.unwrap_or_else(|| (cuts[0], self.parts(cuts[0])))
    }
}
