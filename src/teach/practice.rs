use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::examples::{early_position_for, position_for};
use super::{Diagram, Marks, Page};
use crate::engine::generate::examples::stored;
use crate::engine::generate::{Random, Symmetry, minimal_puzzle, shuffled};

use crate::engine::logic::{Candidate, Technique, Tier};
use crate::words::{self, Message, say};

const FRESH_PUZZLES: usize = 120;
/// A shuffle can change the order of earlier steps, and so lose the pattern.
const SHUFFLES: usize = 30;

/// A position to find a step in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    pub task: Message,
    pub diagram: Diagram,
    /// Every right answer, with the index of the page that explains it.
    pub answers: Vec<(Candidate, usize)>,
    pub pages: Vec<Page>,
}

pub fn practice(technique: Technique, seed: u64) -> Option<Practice> {
    let (mut random, orbits) = (Random::seed_from_u64(seed), Symmetry::None.orbits());
    let fresh = (0..FRESH_PUZZLES)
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
    let marks = Marks {
        // With candidates showing, a single would be no exercise.
        shows_candidates: technique.tier() > Tier::Singles,
        ..Marks::default()
    };
    let technique = words::technique_name(technique);
    Some(Practice {
        task: match step.placement {
            Some(_) => say!(practice_placing, technique),
            None => say!(practice_removing, technique),
        },
        diagram: Diagram::new(&position, marks),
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
            assert_ne!(one.diagram.board, other.diagram.board, "{technique:?}");
            assert!(
                !one.answers.is_empty()
                    && one
                        .pages
                        .iter()
                        .all(|page| page.technique == Some(technique))
            );
        }
    }
}
