use std::collections::BTreeSet;

use super::fingerprint::fingerprint;
use crate::engine::grid::Grid;

/// Keeps a search's memory to a few megabytes; past it, the search starts afresh.
const MOST_PUZZLES: usize = 200_000;

/// The puzzles whose neighbours are still to be listed.
#[derive(Default)]
pub struct Frontier {
    by_clue_count: Vec<Vec<Grid>>,
    seen: BTreeSet<u64>,
}

impl Frontier {
    /// Adds a puzzle, and says whether it was new up to isomorphism.
    pub fn add(&mut self, clues: Grid) -> bool {
        let is_new = self.seen.insert(fingerprint(&clues));
        if is_new {
            let count = clues.clue_count();
            self.by_clue_count
                .resize(self.by_clue_count.len().max(count + 1), Vec::new());
            self.by_clue_count[count].push(clues);
        }
        is_new
    }

    /// The newest of the puzzles with the fewest clues.
    pub fn take_best(&mut self) -> Option<Grid> {
        if self.seen.len() > MOST_PUZZLES {
            return None;
        }
        self.by_clue_count.iter_mut().find_map(Vec::pop)
    }
}
