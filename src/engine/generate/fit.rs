//! Turning a minimal puzzle into one with the clue count and the techniques that were ordered.

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;

use super::Random;
use crate::engine::grid::{CellSet, Grid, Puzzle};
use crate::engine::logic::{Candidates, Grade, Technique, Tier};
use crate::engine::solve::Board;

/// How hard a puzzle has to be.
#[derive(Clone, Copy)]
pub struct Difficulty {
    tier: Tier,
    hardest: Option<Technique>,
    /// This and the easier techniques must not solve it.
    too_little: Option<Technique>,
    /// This and the easier techniques must.
    enough: Technique,
}

impl Difficulty {
    pub fn new(grade: Grade, hardest: Option<Technique>) -> Self {
        let tier = Tier::of(grade);
        let too_little = tier.below().map(|below| {
            hardest
                .and_then(Technique::easier)
                .unwrap_or(below.hardest())
        });
        Self {
            tier,
            hardest,
            too_little,
            enough: hardest.unwrap_or(tier.hardest()),
        }
    }

    pub fn is_too_easy(self, givens: &Grid) -> bool {
        // The fast solver knows singles and intersections, and so turns most puzzles away in a microsecond.
        let falls_at_once = || {
            let mut board = Board::new(givens);
            board.propagate() && board.is_solved()
        };
        self.tier == Tier::Expert && falls_at_once()
            || self
                .too_little
                .is_some_and(|technique| technique.finish(&mut Candidates::new(givens)))
    }

    pub fn is_met(self, givens: &Grid) -> bool {
        self.enough.finish(&mut Candidates::new(givens))
            && (self.hardest.is_none() || self.tier.hardest_step(givens) == self.hardest)
    }
}

/// Adds clues that leave the puzzle hard enough until their count is in range, or no more can be added. Then it
/// checks that the puzzle is easy enough.
pub fn fit(
    puzzle: &Puzzle,
    difficulty: Difficulty,
    clues: &RangeInclusive<usize>,
    orbits: &[CellSet],
    random: &mut Random,
) -> Option<Puzzle> {
    let mut givens = *puzzle.givens();
    if difficulty.is_too_easy(&givens) {
        return None;
    }
    let filled = givens.filled();
    let mut spare: Vec<CellSet> = orbits
        .iter()
        .copied()
        .filter(|orbit| !orbit.intersects(filled))
        .collect();
    spare.shuffle(random);
    while let Some(orbit) = spare.pop().filter(|_| givens.clue_count() < *clues.start()) {
        let mut fuller = givens;
        orbit
            .iter()
            .for_each(|cell| fuller.set(cell, puzzle.solution().get(cell)));
        if fuller.clue_count() <= *clues.end() && !difficulty.is_too_easy(&fuller) {
            givens = fuller;
        }
    }
    difficulty
        .is_met(&givens)
        .then(|| Puzzle::proved(givens, *puzzle.solution()))
}
