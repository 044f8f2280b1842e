//! The way from a position to its next digit.

use std::task::{Poll, ready};

use super::{Candidates, Evidence, Slice, Solve, Step, Technique, Tier};
use crate::engine::grid::{Cell, CellSet, UnitKind};

// How hard a single is to see, in about the cells that must be read.
const IN_A_LIST: usize = 2;
const ALONG_A_LINE: usize = 4;
const AFTER_REMOVALS: usize = 6;
const AMONG_ALL_PEERS: usize = 20;

/// What makes one single easier for the player than another.
#[derive(Clone, Copy, Default)]
pub struct Sight {
    /// The cells whose candidates are written down.
    pub listed: CellSet,
    pub favoured: Option<Cell>,
}

impl Sight {
    fn plainest_single(self, position: &Candidates) -> Option<Step> {
        let singles = Tier::Singles
            .techniques()
            .flat_map(|technique| technique.find_all(position));
        singles.min_by_key(|step| self.obscurity(step, position))
    }

    fn obscurity(self, step: &Step, position: &Candidates) -> Option<(bool, usize)> {
        let (cell, digit) = step.placement?;
        let reading = match step.evidence {
            Evidence::OnlyPlace(unit) if step.technique == Technique::FullHouse => {
                usize::from(unit.kind() != UnitKind::Block)
            }
            Evidence::OnlyPlace(unit) => {
                let others = (unit.cells() & position.empty()).without(cell);
                let (blockers, unblocked) = position.blockers(others, digit);
                let along = ALONG_A_LINE * usize::from(unit.kind() != UnitKind::Block);
                2 * blockers.len()
                    + others.len() / 2
                    + along
                    + AFTER_REMOVALS * usize::from(!unblocked.is_empty())
            }
            _ if self.listed.contains(cell) => IN_A_LIST,
            _ => AMONG_ALL_PEERS,
        };
        Some((self.favoured != Some(cell), reading))
    }
}

/// The search for the next digit.
pub struct NextDigit {
    solve: Solve,
    sight: Sight,
    steps: Vec<Step>,
}

impl NextDigit {
    /// Any single will do, whatever the tier.
    pub fn new(start: &Candidates, tier: Tier, sight: Sight) -> Self {
        Self {
            solve: Solve::new(start.clone(), tier),
            sight,
            steps: Vec::new(),
        }
    }

    pub const fn steps_taken(&self) -> usize {
        self.steps.len()
    }

    /// Every step up to the one that places the digit, each the plainest there was. `None` if logic runs out.
    pub fn advance(&mut self, slice: &mut Slice) -> Poll<Option<Vec<Step>>> {
        loop {
            let step = match self.sight.plainest_single(self.solve.position()) {
                None => ready!(self.solve.step(slice)),
                single => single,
            };
            match step {
                Some(step) if step.placement.is_none() => self.steps.push(step),
                last => {
                    let mut steps = std::mem::take(&mut self.steps);
                    return Poll::Ready(last.map(|last| {
                        steps.push(last);
                        steps
                    }));
                }
            }
        }
    }
}

/// The last step, after just those that it depends on.
pub fn needed_for_last(mut steps: Vec<Step>) -> Vec<Step> {
    let mut needed = Vec::from_iter(steps.pop());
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
                let mut position = Candidates::new(&board);
                taken += 1 + Tier::Expert
                    .steps(&mut position.clone())
                    .take_while(|step| step.placement.is_none())
                    .count();
                let mut search = NextDigit::new(&position, Tier::Expert, Sight::default());
                let steps = Slice::run_all(|slice| search.advance(slice));
                for step in needed_for_last(steps.expect("a hint stays within the grade")) {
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
