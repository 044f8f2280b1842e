//! The way from a position to its next digit.

use super::{Candidates, Step, Tier};
use crate::engine::grid::{Grid, Puzzle};

/// The bound on a hint: steps beyond Expert's tier cost tens of milliseconds each.
const MOST_EXTREME_STEPS: usize = 16;

impl Candidates {
    /// The position with the correct digits of `board` filled in. The player's notes play no part.
    pub(crate) fn of_game(puzzle: &Puzzle, board: &Grid) -> Self {
        let mut position = Self::new(puzzle.givens());
        for (cell, digit) in board
            .clues()
            .filter(|&(cell, digit)| puzzle.answer(cell) == digit)
        {
            position.place(cell, digit);
        }
        position
    }
}

/// The step that places the next digit, after just those eliminations that it depends on. `None` if logic runs out
/// or reaches its bound.
pub fn steps_to_next_digit(start: &Candidates, tier: Tier) -> Option<Vec<Step>> {
    let mut position = start.clone();
    let mut steps: Vec<Step> = Vec::new();
    while steps.last().is_none_or(|step| step.placement.is_none()) {
        let extreme_steps = steps
            .iter()
            .filter(|step| step.technique.tier() == Tier::Extreme)
            .count();
        let tier = if extreme_steps < MOST_EXTREME_STEPS {
            tier
        } else {
            tier.min(Tier::Expert)
        };
        let step = tier.next_step(&position)?;
        position.apply(&step);
        steps.push(step);
    }
    let mut needed = vec![steps.pop()?];
    for step in steps.into_iter().rev() {
        if step
            .eliminations
            .iter()
            .any(|&gone| needed.iter().any(|later| later.rests_on(gone)))
        {
            needed.push(step);
        }
    }
    needed.reverse();
    Some(needed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::generate::Order;
    use crate::engine::logic::Grade;

    #[test]
    fn the_steps_that_are_kept_stand_without_those_dropped() {
        let (mut kept, mut taken) = (0, 0);
        for seed in 0..60 {
            let puzzle = Order::new(Grade::Expert).generate(seed).unwrap();
            let mut board = *puzzle.givens();
            while board != *puzzle.solution() {
                let mut position = Candidates::of_game(&puzzle, &board);
                taken += 1 + Tier::Expert
                    .steps(&mut position.clone())
                    .take_while(|step| step.placement.is_none())
                    .count();
                for step in steps_to_next_digit(&position, Tier::Expert)
                    .expect("a hint stays within the grade")
                {
                    let found = step.technique.find_all(&position);
                    assert!(
                        step.eliminations.iter().all(|gone| found
                            .iter()
                            .any(|other| other.eliminations.contains(gone))),
                        "{step:?}"
                    );
                    assert!(
                        found.iter().any(|other| other.placement == step.placement),
                        "{step:?}"
                    );
                    position.apply(&step);
                    kept += 1;
                }
                board = *position.grid();
            }
        }
        assert!(kept < taken);
    }
}
