//! Easy puzzles, with no solver but naked singles. That keeps the worker that makes a visitor's first puzzle tiny.

use std::ops::RangeInclusive;

use rand::SeedableRng;

use super::carve::{clue_orbits, without};
use super::fill::random_solution;
use super::{Order, Random};
use crate::engine::grid::{CellSet, DigitSet, Grid, Puzzle};
use crate::engine::logic::Grade;

/// With fewer clues than this, carving rarely gets there and a search does better.
pub const FEWEST_CLUES: usize = 32;

/// The puzzle that `Order::new(Grade::Easy)` makes from this seed.
pub fn first_puzzle(seed: u64) -> Option<Puzzle> {
    let (order, mut random) = (Order::new(Grade::Easy), Random::seed_from_u64(seed));
    let (clues, orbits) = (order.draw_clues(&mut random), order.symmetry.orbits());
    (0..100).find_map(|_| easy_puzzle(&clues, &orbits, &mut random))
}

/// Naked singles are forced, so whatever they solve has one solution.
pub fn easy_puzzle(
    clues: &RangeInclusive<usize>,
    orbits: &[CellSet],
    random: &mut Random,
) -> Option<Puzzle> {
    let solution = random_solution(random);
    let mut givens = solution;
    for orbit in clue_orbits(&solution, orbits, random) {
        let fewer = without(&givens, orbit);
        if fewer.clue_count() >= *clues.start() && naked_singles_solve(&fewer) {
            givens = fewer;
        }
    }
    clues
        .contains(&givens.clue_count())
        .then_some(Puzzle::proved(givens, solution))
}

pub fn naked_singles_solve(givens: &Grid) -> bool {
    let mut placed = [DigitSet::EMPTY; 27];
    for (cell, digit) in givens.clues() {
        cell.units()
            .iter()
            .for_each(|unit| placed[unit.index()] |= DigitSet::only(digit));
    }
    let mut empty = CellSet::ALL - givens.filled();
    loop {
        let before = empty;
        for cell in before.iter() {
            let units = cell.units();
            if let Some(digit) = units
                .iter()
                .fold(DigitSet::ALL, |free, unit| free - placed[unit.index()])
                .single()
            {
                units
                    .iter()
                    .for_each(|unit| placed[unit.index()] |= DigitSet::only(digit));
                empty = empty.without(cell);
            }
        }
        if empty == before {
            return empty.is_empty();
        }
    }
}
