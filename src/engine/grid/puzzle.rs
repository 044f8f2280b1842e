use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Cell, Digit, Grid};

/// No grid with fewer clues has just one solution.
pub const FEWEST_CLUES: usize = 17;

/// Givens that have exactly one solution, together with that solution.
///
/// A puzzle comes from the generator or from [`Puzzle::new`], which proves the solution unique. So do
/// `TryFrom` and `Deserialize`.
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

    /// Reads back a pair that this program proved earlier: a save, or a worker's answer. It checks that the solution
    /// is one, but not that it is the only one, so it needs no solver.
    pub(crate) fn stored(givens: Grid, solution: Grid) -> Option<Self> {
        Self::check_solution(&givens, &solution).ok()?;
        Some(Self { givens, solution })
    }

    /// [`Self::stored`], for a field's `#[serde(deserialize_with)]`.
    pub(crate) fn deserialize_stored<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Self, D::Error> {
        let (givens, solution) = Deserialize::deserialize(deserializer)?;
        Self::stored(givens, solution)
            .ok_or_else(|| D::Error::custom("the solution does not solve the givens"))
    }

    pub(in crate::engine) fn check_solution(
        givens: &Grid,
        solution: &Grid,
    ) -> Result<(), &'static str> {
        if !solution.is_full() || !solution.clashes().is_empty() {
            return Err("the solution is not a solved grid");
        }
        if givens
            .clues()
            .any(|(cell, digit)| solution.get(cell) != Some(digit))
        {
            return Err("the solution does not fit the givens");
        }
        Ok(())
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

impl From<Puzzle> for (Grid, Grid) {
    fn from(puzzle: Puzzle) -> Self {
        (puzzle.givens, puzzle.solution)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn solved(shift: usize) -> Grid {
        Grid::from_fn(|cell| {
            let index = cell.row() * 3 + cell.row() / 3 + cell.column() + shift;
            Some(Digit::from_index(index % 9))
        })
    }

    #[test]
    fn a_stored_pair_is_checked_without_a_search() {
        let all_ones = Grid::from_fn(|_| Digit::new(1));
        for (givens, solution, is_taken) in [
            (Grid::EMPTY, solved(0), true),
            (solved(1), solved(0), false),
            (Grid::EMPTY, Grid::EMPTY, false),
            (Grid::EMPTY, all_ones, false),
        ] {
            let stored = Puzzle::stored(givens, solution);
            assert_eq!(
                stored.map(Into::into),
                is_taken.then_some((givens, solution))
            );
            let json = serde_json::json!([givens, solution]);
            assert_eq!(Puzzle::deserialize_stored(json).ok(), stored);
        }
    }
}
