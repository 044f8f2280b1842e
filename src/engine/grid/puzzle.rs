use serde::{Deserialize, Serialize};

use super::{Cell, Digit, Grid};

/// Givens that have exactly one solution, together with that solution.
///
/// A puzzle comes from the generator or from [`Puzzle::new`], which proves the solution unique.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(Grid, Grid)", into = "(Grid, Grid)")]
pub struct Puzzle {
    givens: Grid,
    solution: Grid,
}

impl Puzzle {
    /// For callers that have proved `solution` to be the only one.
    pub(crate) const fn proved(givens: Grid, solution: Grid) -> Self {
        Self { givens, solution }
    }

    /// The clues.
    pub const fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The only way to complete the clues.
    pub const fn solution(&self) -> &Grid {
        &self.solution
    }

    pub(crate) fn answer(&self, cell: Cell) -> Digit {
        // A solution is full, so the fallback is never taken; it keeps a panic out of the page.
        self.solution.get(cell).unwrap_or(Digit::from_index(0))
    }
}

/// Reads back a puzzle that was proved before it was stored, so it checks the pair without searching.
impl TryFrom<(Grid, Grid)> for Puzzle {
    type Error = &'static str;

    fn try_from((givens, solution): (Grid, Grid)) -> Result<Self, Self::Error> {
        if solution.clue_count() != 81 || !solution.clashes().is_empty() {
            return Err("the solution is not a solved grid");
        }
        if givens
            .clues()
            .any(|(cell, digit)| solution.get(cell) != Some(digit))
        {
            return Err("the solution does not fit the givens");
        }
        Ok(Self { givens, solution })
    }
}

impl From<Puzzle> for (Grid, Grid) {
    fn from(puzzle: Puzzle) -> Self {
        (puzzle.givens, puzzle.solution)
    }
}
