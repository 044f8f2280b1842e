use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::Page;
use super::examples::{position_for, stored};
use crate::engine::generate::{Random, Symmetry, minimal_puzzle, shuffled};
use crate::engine::grid::{Cell, CellSet, DigitSet, Grid};
use crate::engine::logic::{Candidate, Technique};
use crate::words::guidance;

const FRESH_PUZZLES: usize = 120;
/// A shuffle can change the order of earlier steps, and so lose the pattern.
const SHUFFLES: usize = 30;

/// A position to find a step in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    pub task: String,
    pub board: Grid,
    pub givens: CellSet,
    /// For each cell.
    pub candidates: Vec<DigitSet>,
    /// Every right answer, with the index of the page that explains it.
    pub answers: Vec<(Candidate, usize)>,
    pub pages: Vec<Page>,
}

pub fn practice(technique: Technique, seed: u64) -> Option<Practice> {
    let (mut random, orbits) = (Random::seed_from_u64(seed), Symmetry::None.orbits());
    let fresh = (0..FRESH_PUZZLES)
        .find_map(|_| position_for(technique, minimal_puzzle(&orbits, &mut random).givens()));
    let (position, step) = fresh.or_else(|| {
        let examples = stored(technique);
        let turns = examples
            .iter()
            .cycle()
            .skip(seed as usize % 6)
            .take(SHUFFLES);
        let shuffles = turns.map(|givens| shuffled(givens, Symmetry::None, &mut random));
        shuffles
            .chain(examples.iter().copied())
            .find_map(|givens| position_for(technique, &givens))
    })?;

    let mut steps = technique.find_all(&position);
    steps.sort_by_key(|step| step.evidence.size());
    let (mut answers, mut pages) = (Vec::<(Candidate, usize)>::new(), Vec::new());
    for step in &steps {
        let known = answers.len();
        for &answer in step.placement.iter().chain(&step.eliminations) {
            if answers.iter().all(|(other, _)| *other != answer) {
                answers.push((answer, pages.len()));
            }
        }
        pages.extend((answers.len() > known).then(|| Page::of_step(step, &position)));
    }
    // With candidates showing, a single would be no exercise.
    let shows_candidates = !matches!(
        technique,
        Technique::FullHouse | Technique::HiddenSingle | Technique::NakedSingle
    );
    Some(Practice {
        task: guidance::practice_task(technique, step.placement.is_some()),
        board: *position.grid(),
        givens: position.givens(),
        candidates: Cell::all()
            .map(|cell| {
                if shows_candidates {
                    position.digits(cell)
                } else {
                    DigitSet::EMPTY
                }
            })
            .collect(),
        answers,
        pages,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_technique_gives_fresh_practice() {
        for &technique in Technique::ALL {
            let [one, other] = [1, 2].map(|seed| practice(technique, seed).unwrap());
            assert_ne!(one.board, other.board, "{technique:?}");
            assert!(
                !one.answers.is_empty()
                    && one.pages.iter().all(|page| page.title == technique.name())
            );
        }
    }
}
