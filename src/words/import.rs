//! Why givens from elsewhere are no puzzle.

use super::{cell, count, sentence, unit};
use crate::engine::grid::{Cell, Digit, Grid, Unit};

pub const COMPLETE: &str = "This grid is already complete, so there is nothing to solve.";
pub const NO_SOLUTION: &str =
    "No two givens clash, but the grid has no solution. One of them may be miscopied.";

/// Names the first clash, if there is any.
pub fn clash(givens: &Grid) -> Option<String> {
    let pairs = Unit::lines()
        .chain(Unit::blocks())
        .flat_map(|whole| Digit::all().map(move |digit| (whole, digit)));
    let (whole, digit, cells) = pairs
        .map(|(whole, digit)| (whole, digit, givens.cells_with(digit) & whole.cells()))
        .find(|(.., cells)| cells.len() > 1)?;
    let mut text = sentence(&format!(
        "the givens clash: {} has more than one {digit}, at {}",
        unit(whole),
        super::cells_in(whole, cells, "and")
    ));
    let others = (givens.clashes() - cells).len();
    if others > 0 {
        text += &format!(" The clashes take in {} more.", count(others, "cell"));
    }
    Some(text)
}

pub fn several_solutions(at: Cell, both: &[Grid; 2]) -> String {
    let [one, other] = both.map(|solution| solution.get(at).map_or(0, Digit::get));
    format!(
        "It has more than one solution: {} can be {} or {}.",
        cell(at),
        one.min(other),
        one.max(other)
    )
}
