//! Finding the miscopied digit among givens that have no solution.
//!
//! Each given in turn is dropped, changed to every other digit, and moved to each empty cell beside it. That is at most
//! 14 searches a given, each of which stops at a second solution.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use super::grid::{Cell, CellSet, Digit, Grid, Puzzle};
use super::solve::Board;

/// More marks than this are no quicker to check than the whole grid.
const MOST_SUSPECTS: usize = 6;
/// A solution that fits this many fewer of the player's digits than another is not the one that they were working to.
const DECISIVE_LEAD: usize = 4;

/// The givens whose change would give a grid a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suspects {
    /// The likeliest of those where one change leaves exactly one solution.
    Mending(CellSet),
    /// No change leaves just one. Without any of these there are several, so something else is amiss too.
    Loosening(CellSet),
    /// No one change gives a solution, or so many do that they tell nothing.
    Unknown,
}

/// What speaks for a mended puzzle being the one on the page. The greater is the likelier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Likelihood {
    agreeing_entries: usize,
    /// Most printed puzzles look the same after a half turn.
    is_symmetric: bool,
    /// Most also yield to simple steps, which a puzzle that arises by chance seldom does.
    candidates_left: Reverse<usize>,
}

/// For `givens` that have no solution. `entries` are the player's own digits, most of which are taken to be right.
pub fn suspects(givens: &Grid, entries: &Grid) -> Suspects {
    let loosening: CellSet = givens
        .filled()
        .iter()
        .filter(|&cell| Board::new(&changed(givens, cell, None)).is_solvable())
        .collect();
    let likeliest = |cell| {
        let puzzles = changes(givens, cell).filter_map(|grid| Puzzle::new(grid).ok());
        let best = puzzles.map(|puzzle| likelihood(&puzzle, entries)).max()?;
        Some((Reverse(best), cell))
    };
    let mut ranked: Vec<_> = loosening.iter().filter_map(likeliest).collect();
    ranked.sort();
    let Some(&(Reverse(best), _)) = ranked.first() else {
        return match loosening.len() {
            1..=MOST_SUSPECTS => Suspects::Loosening(loosening),
            _ => Suspects::Unknown,
        };
    };
    ranked.retain(|(Reverse(one), _)| one.agreeing_entries + DECISIVE_LEAD > best.agreeing_entries);
    ranked.truncate(MOST_SUSPECTS);
    Suspects::Mending(ranked.iter().map(|&(_, cell)| cell).collect())
}

fn changed(givens: &Grid, cell: Cell, digit: Option<Digit>) -> Grid {
    let mut grid = *givens;
    grid.set(cell, digit);
    grid
}

/// What the givens may have been before a slip in this cell.
fn changes(givens: &Grid, cell: Cell) -> impl Iterator<Item = Grid> {
    let (copied, rest) = (givens.get(cell), changed(givens, cell, None));
    let others = Digit::all().filter(move |&digit| Some(digit) != copied);
    let is_beside = move |other: &Cell| {
        cell.row().abs_diff(other.row()) + cell.column().abs_diff(other.column()) == 1
    };
    let places = (CellSet::ALL - givens.filled()).iter().filter(is_beside);
    std::iter::once(rest)
        .chain(others.map(move |digit| changed(&rest, cell, Some(digit))))
        .chain(places.map(move |place| changed(&rest, place, copied)))
}

fn likelihood(puzzle: &Puzzle, entries: &Grid) -> Likelihood {
    let filled = puzzle.givens().filled();
    let opposite = |cell: Cell| Cell::at(8 - cell.row(), 8 - cell.column());
    let mut board = Board::new(puzzle.givens());
    board.propagate();
    Likelihood {
        agreeing_entries: entries
            .clues()
            .filter(|&(cell, digit)| puzzle.answer(cell) == digit)
            .count(),
        is_symmetric: filled.iter().all(|cell| filled.contains(opposite(cell))),
        candidates_left: Reverse(Digit::all().map(|digit| board.places(digit).len()).sum()),
    }
}
