use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::examples::{early_position_for, position_for};
use super::{Diagram, Marks, Page};
use crate::engine::generate::examples::stored;
use crate::engine::generate::{Random, Symmetry, minimal_puzzle, shuffled};

use crate::engine::logic::{Candidate, Candidates, Step, Technique, Tier};
use crate::words::{self, Message, say};

const FRESH_PUZZLES: usize = 120;
/// A shuffle can change the order of earlier steps, and so lose the pattern.
const SHUFFLES: usize = 30;

/// A position to find a step in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    pub task: Message,
    pub diagram: Diagram,
    /// Every right answer, with the index of the step that explains it.
    pub answers: Vec<(Candidate, usize)>,
    pub seed: u64,
}

/// A practice with its steps. A page is made only for the one that is asked for, as all of them can take megabytes.
pub struct Exercise {
    pub practice: Practice,
    position: Candidates,
    steps: Vec<Step>,
}

impl Exercise {
    pub fn explain(&self, index: usize) -> Option<Page> {
        Some(Page::of_step(self.steps.get(index)?, &self.position))
    }
}

pub fn exercise(technique: Technique, seed: u64) -> Option<Exercise> {
    let (mut random, orbits) = (Random::seed_from_u64(seed), Symmetry::None.orbits());
    // No fresh puzzle would need a nested chain.
    let fresh_puzzles = match technique {
        Technique::NestedForcingChain => 0,
        _ => FRESH_PUZZLES,
    };
    let fresh = (0..fresh_puzzles)
        .find_map(|_| early_position_for(technique, minimal_puzzle(&orbits, &mut random).givens()));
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
    // The task asks for one kind of answer, and Templates find both.
    steps.retain(|other| other.placement.is_some() == step.placement.is_some());
    steps.sort_by_key(|step| step.evidence.size());
    let mut answers = Vec::<(Candidate, usize)>::new();
    for (index, step) in steps.iter().enumerate() {
        for &answer in step.placement.iter().chain(&step.eliminations) {
            if answers.iter().all(|(other, _)| *other != answer) {
                answers.push((answer, index));
            }
        }
    }
    let marks = Marks {
        // With candidates showing, a single would be no exercise.
        shows_candidates: technique.tier() > Tier::Singles,
        ..Marks::default()
    };
    let technique = words::technique_name(technique);
    let practice = Practice {
        task: match step.placement {
            Some(_) => say!(practice_placing, technique),
            None => say!(practice_removing, technique),
        },
        diagram: Diagram::new(&position, marks),
        answers,
        seed,
    };
    Some(Exercise {
        practice,
        position,
        steps,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_technique_gives_fresh_practice() {
        for &technique in Technique::ALL {
            let [one, other] = [1, 2].map(|seed| exercise(technique, seed).unwrap());
            let Practice {
                diagram, answers, ..
            } = &one.practice;
            assert_ne!(diagram.board, other.practice.diagram.board, "{technique:?}");
            assert!(!answers.is_empty());
            for &(_, index) in answers {
                assert_eq!(one.explain(index).unwrap().technique, Some(technique));
            }
        }
    }
}
