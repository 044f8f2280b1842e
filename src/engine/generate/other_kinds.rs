//! Puzzles on any board but the classic one: fill it, take out what the grade can do without, and put clues back until the
//! level is met.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rand::seq::SliceRandom;

use super::difficulty::Difficulty;
use super::regions::random_regions;
use super::{Order, Random, killer};
use crate::engine::grid::{CellSet, Geometry, Grid, Kind, Puzzle, Shape};
use crate::engine::logic::Candidates;
use crate::engine::solve::{PlainSolver, count_solutions};

/// A board that is not filled with so many is unlucky, or has regions that allow no solution.
const GUESSES_TO_FILL: usize = 150;

/// One try. Most come to nothing.
pub fn attempt(
    order: Order,
    difficulty: &mut Difficulty,
    clues: &RangeInclusive<usize>,
    orbits: &[CellSet],
    random: &mut Random,
) -> Option<Puzzle> {
    let shape = match order.kind {
        Kind::Jigsaw => random_regions(random)?,
        kind => Shape::of(kind),
    };
    let geometry = Geometry::of(&shape);
    let solver = PlainSolver::within(GUESSES_TO_FILL, &geometry);
    let solution = solver
        .solutions_in_order(&Grid::EMPTY, 1, &mut |guesses| guesses.shuffle(random))?
        .pop()?;
    if shape.has_cages() {
        return killer::attempt(order, solution, *clues.start(), difficulty, random)
            .filter(|puzzle| puzzle.givens().clue_count() <= *clues.end());
    }
    let start = |givens: &Grid| Candidates::on(Arc::clone(&geometry), givens);

    let (mut givens, mut removed) = (solution, Vec::new());
    let mut orbits = orbits.to_vec();
    orbits.shuffle(random);
    for orbit in orbits {
        let fewer = givens.without(orbit);
        if fewer.clue_count() >= *clues.start() && difficulty.is_within_reach(start(&fewer)) {
            givens = fewer;
            removed.push(orbit);
        }
    }
    loop {
        if givens.clue_count() > *clues.end() || difficulty.is_too_easy(&start(&givens)) {
            return None;
        }
        if difficulty.is_met(&start(&givens)) {
            return needs_its_rule(&shape, &givens)
                .then_some(Puzzle::proved(shape, givens, solution));
        }
        removed
            .pop()?
            .iter()
            .for_each(|cell| givens.set(cell, solution.get(cell)));
    }
}

/// Extra units would be mere ornament on a puzzle that has one solution without them.
fn needs_its_rule(shape: &Shape, givens: &Grid) -> bool {
    shape.extra_units().next().is_none() || count_solutions(givens, 2) > 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::generate::{GenerateError, Symmetry};
    use crate::engine::logic::{Grade, Level, Technique, Tier};

    fn others() -> impl Iterator<Item = Kind> {
        Kind::ALL
            .iter()
            .copied()
            .filter(|&kind| kind != Kind::Classic)
    }

    #[test]
    fn the_smallest_board_has_every_level_in_every_symmetry() {
        for (symmetry, level) in Symmetry::ALL
            .into_iter()
            .flat_map(|symmetry| Level::ALL.map(|level| (symmetry, level)))
        {
            let order = Order::new(Grade::Easy)
                .kind(Kind::Four)
                .symmetry(symmetry)
                .level(Some(level));
            let mut search = crate::engine::generate::Search::new(order, 1).unwrap();
            assert!(
                (0..1000).any(|_| search.run_round().unwrap().is_some()),
                "{symmetry:?} {level:?}"
            );
        }
    }

    #[test]
    fn every_kind_fills_each_of_its_grades_and_levels() {
        for (kind, seed) in others().zip(1..) {
            for (&grade, level) in kind
                .grades()
                .iter()
                .flat_map(|grade| Level::ALL.map(|level| (grade, level)))
            {
                let order = Order::new(grade)
                    .kind(kind)
                    .symmetry(Symmetry::Rotational)
                    .level(Some(level));
                let puzzle = order
                    .generate(seed)
                    .unwrap_or_else(|error| panic!("{order:?}: {error}"));
                assert_eq!(Puzzle::of(puzzle.clues()), Ok(puzzle));
                assert_eq!(
                    (
                        puzzle.shape().kind(),
                        Tier::needed_for(&puzzle.start()).grade(),
                        puzzle.effort().0
                    ),
                    (kind, grade, level)
                );
                assert!(
                    order
                        .promised_clues()
                        .contains(&puzzle.givens().clue_count()),
                    "{order:?}"
                );
            }
        }
    }

    #[test]
    fn a_grade_or_a_technique_that_a_kind_lacks_is_refused_at_once() {
        assert_eq!(
            Order::new(Grade::Medium).kind(Kind::Four).check(),
            Err(GenerateError::Grade {
                hardest: Grade::Easy
            })
        );
        assert_eq!(
            Order::new(Grade::Hard)
                .technique(Technique::Leftovers)
                .check(),
            Err(GenerateError::Technique)
        );
    }

    /// Not only the step that a solve takes, as the list of steps shows them all.
    #[test]
    fn no_technique_contradicts_the_solution_on_any_board() {
        let mut have_fired = Vec::new();
        for kind in others() {
            for seed in 0..3 {
                let puzzle = Order::new(kind.hardest_grade())
                    .kind(kind)
                    .generate(seed)
                    .unwrap();
                let mut position = puzzle.start();
                while !Tier::Singles.finish(&mut position) {
                    for step in Tier::Extreme
                        .techniques()
                        .flat_map(|technique| technique.find_all(&position))
                    {
                        let is_true = |&(cell, digit): &_| puzzle.answer(cell) == digit;
                        assert!(
                            step.placement.iter().all(is_true)
                                && !step.eliminations.iter().any(is_true),
                            "{}: {step:?}",
                            puzzle.clues()
                        );
                        have_fired.push(step.technique);
                    }
                    let steps = Tier::Expert.steps(&mut position).take(3).count();
                    assert!(steps > 0);
                }
            }
        }
        for technique in [
            Technique::CommonPeers,
            Technique::HiddenWindow,
            Technique::Leftovers,
            Technique::Aic,
            Technique::ForcingChain,
        ] {
            assert!(have_fired.contains(&technique), "{technique:?}");
        }
        assert!(
            have_fired.iter().all(|technique| !matches!(
                technique,
                Technique::Rectangle1 | Technique::BugPlusOne
            ))
        );
    }

    #[test]
    fn each_jigsaw_has_fresh_regions_that_look_the_same_upside_down() {
        let shapes = Vec::from_iter((0..20).map(|seed| {
            *Order::new(Grade::Easy)
                .kind(Kind::Jigsaw)
                .generate(seed)
                .unwrap()
                .shape()
        }));
        for (place, shape) in shapes.iter().enumerate() {
            assert!(!shapes[..place].contains(shape));
            let turned = shape
                .fields()
                .next()
                .unwrap()
                .chars()
                .rev()
                .collect::<String>();
            assert_eq!(format!("jigsaw:{turned}").parse(), Ok(*shape));
        }
    }

    #[test]
    fn clues_are_added_until_a_small_board_has_one_solution() {
        use rand::SeedableRng;
        let shape = Shape::of(Kind::Six);
        let grid = crate::engine::setting::made_unique(
            &crate::engine::grid::Clues {
                shape,
                grid: Grid::EMPTY,
            },
            1,
            &mut Random::seed_from_u64(1),
        )
        .unwrap();
        assert!(
            Puzzle::of(crate::engine::grid::Clues { shape, grid }).is_ok()
                && grid.clue_count() < 16
        );
    }
}
