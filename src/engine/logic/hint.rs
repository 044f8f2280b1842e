//! The way from a position to its next digit.

use std::task::{Poll, ready};

use super::{Candidates, Slice, Solve, Step, Tier};
use crate::engine::grid::{Grid, Puzzle};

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

/// The search for the next digit.
pub struct NextDigit {
    solve: Solve,
    steps: Vec<Step>,
}

impl NextDigit {
    pub fn new(start: &Candidates, tier: Tier) -> Self {
        Self {
            solve: Solve::new(start.clone(), tier),
            steps: Vec::new(),
        }
    }

    pub const fn steps_taken(&self) -> usize {
        self.steps.len()
    }

    /// The step that places the digit, after just those eliminations that it depends on. `None` if logic runs out.
    pub fn advance(&mut self, slice: &mut Slice) -> Poll<Option<Vec<Step>>> {
        while let Some(step) = ready!(self.solve.step(slice)) {
            if step.placement.is_some() {
                return Poll::Ready(Some(leading_to(step, std::mem::take(&mut self.steps))));
            }
            self.steps.push(step);
        }
        Poll::Ready(None)
    }
}

fn leading_to(last: Step, steps: Vec<Step>) -> Vec<Step> {
    let mut needed = vec![last];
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
    needed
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
                let mut search = NextDigit::new(&position, Tier::Expert);
                for step in Slice::run_all(|slice| search.advance(slice))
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
