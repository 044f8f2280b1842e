//! Cutting rows into grids where nothing parts them. A row too many or too few must never shift the grids that follow.
//!
//! Nine rows with exactly one solution show where a grid starts, since the rows of two puzzles all but never have one.

use super::{Part, cells, is_puzzle};
use crate::engine::notation::read::line::row::Numbered;
use crate::engine::notation::read::line::rows::check;

/// For the next grid: in step, or out by one row. These come first, since in a sorted list the bands of two neighbours
/// may well make a puzzle.
const LIKELIEST_STARTS: [usize; 7] = [9, 8, 1, 10, 18, 17, 19];
/// So many rows are more likely a grid that has lost some than strays.
const HALF_A_GRID: usize = 5;

pub fn into_grids(mut rows: &[Numbered], parts: &mut Vec<Part>) {
    while !rows.is_empty() {
        let mut starts = LIKELIEST_STARTS.into_iter().chain(1..rows.len());
        let next =
            starts.find(|&start| start == rows.len() || starts_with_puzzle(rows.get(start..)));
        let next = next.unwrap_or(rows.len());
        let (sure, end) = match next % 9 {
            0 => (next, next),
            1 if !rows[next - 1].1.is_whole() => (next, next),
            // A stray row may belong to the grid before it or after it.
            spare if spare < HALF_A_GRID => (0, rows.len().min(next + 9)),
            _ if !starts_with_puzzle(Some(rows)) => (0, next),
            _ if next > 9 => (9, next),
            // Both grids need the rows that they share.
            _ => (0, next + 9),
        };
        let grids = rows[..sure].chunks(9).chain([&rows[sure..end]]);
        parts.extend(grids.filter_map(part));
        rows = &rows[end..];
    }
}

fn starts_with_puzzle(rows: Option<&[Numbered]>) -> bool {
    let grid = rows.and_then(|rows| rows.get(..9));
    grid.is_some_and(|rows| check(rows).is_ok() && is_puzzle(&cells(rows)))
}

fn part(rows: &[Numbered]) -> Option<Part> {
    let (first_line, _) = *rows.first()?;
    Some(match check(rows) {
        Ok(()) => Part::Grid(first_line, Box::new(cells(rows))),
        Err((line, flaw)) => Part::Flawed(line, flaw),
    })
}
