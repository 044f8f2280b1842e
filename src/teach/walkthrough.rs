use super::Page;
use super::hint::{from_solution, way_out};
use crate::engine::grid::Puzzle;
use crate::engine::logic::{Candidates, Tier};

/// The whole solve, a page a step. Where logic runs out it takes a square from the solution and goes on.
pub struct Walkthrough {
    puzzle: Puzzle,
    tier: Tier,
    position: Candidates,
}

impl Walkthrough {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            tier: Tier::needed_for(puzzle.givens()),
            position: Candidates::new(puzzle.givens()),
        }
    }

    pub const fn is_finished(&self) -> bool {
        self.position.is_solved()
    }
}

impl Iterator for Walkthrough {
    type Item = Page;

    fn next(&mut self) -> Option<Page> {
        let found = way_out(&self.puzzle, &self.position)?;
        let before = self.position.clone();
        let Some(step) = self.tier.next_step(&before) else {
            self.position.place(found.0, found.1);
            return Some(from_solution(found, &before));
        };
        self.position.apply(&step);
        Some(Page::of_step(&step, &before))
    }
}
