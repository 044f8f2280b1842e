//! Puzzles whose clues stand in cells that someone has chosen.
//!
//! No clue can go or move, so only their digits change. The walk keeps to grids that have a solution, and leans toward those
//! in which singles and intersections leave few candidates, as such grids are often puzzles.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::fill::random_solution;
use super::{GenerateError, Random};
use crate::engine::grid::{Cell, CellSet, Digit, FEWEST_CLUES, Grid};
use crate::engine::solve::{Board, for_each_solution};

pub const STEPS_PER_ROUND: u32 = 100;
/// A step for the worse is half as likely to be taken for each so many candidates that it adds.
const TOLERANCE: u32 = 3;
/// After so many steps with no new low, the walk starts afresh.
const PATIENCE: u32 = 3000;

/// Refuses cells in which no digits have just one solution.
pub fn check(pattern: CellSet) -> Result<(), GenerateError> {
    // Two empty lines of one band could change places in any solution.
    let empty_pair = |line: fn(usize) -> CellSet| {
        let mut pairs = [0, 3, 6]
            .into_iter()
            .flat_map(|top| [[top, top + 1], [top, top + 2], [top + 1, top + 2]]);
        let pair = pairs.find(|pair| !pattern.intersects(line(pair[0]) | line(pair[1])))?;
        Some(pair.map(|number| number as u8 + 1))
    };
    if pattern.len() < FEWEST_CLUES {
        Err(GenerateError::ClueCount)
    } else if let Some(rows) = empty_pair(|row| CellSet::rectangle(row, 0, 1, 9)) {
        Err(GenerateError::EmptyRows { rows })
    } else if let Some(columns) = empty_pair(|column| CellSet::rectangle(0, column, 9, 1)) {
        Err(GenerateError::EmptyColumns { columns })
    } else {
        Ok(())
    }
}

pub struct PatternWalk {
    cells: Vec<Cell>,
    clues: Grid,
    /// How many candidates singles and intersections leave, besides the solution's.
    looseness: u32,
    lowest: u32,
    idle_steps: u32,
}

impl PatternWalk {
    pub fn new(pattern: CellSet, random: &mut Random) -> Self {
        Self {
            cells: pattern.iter().collect(),
            clues: random_solution(random).without(CellSet::ALL - pattern),
            looseness: u32::MAX,
            lowest: u32::MAX,
            idle_steps: 0,
        }
    }

    /// Gives the clues, if it has come to some with one solution.
    pub fn step(&mut self, random: &mut Random) -> Option<Grid> {
        self.idle_steps += 1;
        if self.idle_steps > PATIENCE {
            *self = Self::new(self.clues.filled(), random);
        }
        let (clues, mut board) = self.neighbour(random)?;
        board.propagate();
        let looseness = Digit::all()
            .map(|digit| board.places(digit).len() as u32)
            .sum::<u32>()
            - 81;
        let allowance = random.random::<u32>().leading_zeros() * TOLERANCE;
        if looseness <= self.looseness.saturating_add(allowance) {
            (self.clues, self.looseness) = (clues, looseness);
        }
        if looseness < self.lowest {
            (self.lowest, self.idle_steps) = (looseness, 0);
        }
        for_each_solution(board, 2, |_| ()).then_some(clues)
    }

    /// With another digit in one cell, and perhaps in a few more. The more clues there are, the more must give way for one to change.
    fn neighbour(&mut self, random: &mut Random) -> Option<(Grid, Board)> {
        let most = 2 + self.cells.len().saturating_sub(24) as u32;
        let count = random.random_range(1..=most) as usize;
        let (freed, _) = self.cells.partial_shuffle(random, count);
        let mut clues = self.clues.without(freed.iter().copied().collect());
        let mut board = Board::new(&clues);
        board.forbid(freed[0], self.clues.get(freed[0])?);
        for &cell in &*freed {
            let mut digits =
                Vec::from_iter(Digit::all().filter(|&digit| board.places(digit).contains(cell)));
            digits.shuffle(random);
            let digit = digits
                .into_iter()
                .find(|&digit| board.with(cell, digit).is_solvable())?;
            clues.set(cell, Some(digit));
            board = board.with(cell, digit);
        }
        Some((clues, board))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::generate::{Order, Search, Symmetry};
    use crate::engine::grid::Kind;
    use crate::engine::logic::Grade;

    fn cells_of_a_puzzle(count: usize, seed: u64) -> CellSet {
        let order = Order::new(Grade::Medium)
            .symmetry(Symmetry::Rotational)
            .clues(count);
        order.generate(seed).unwrap().givens().filled()
    }

    #[test]
    fn a_puzzle_has_just_the_cells_and_the_grade_that_were_ordered() {
        for (grade, seed) in Grade::ALL.into_iter().zip(1..) {
            let cells = cells_of_a_puzzle(26, seed);
            let puzzle = Order::new(grade).on_pattern(cells).generate(seed).unwrap();
            assert_eq!(
                (puzzle.givens().filled(), puzzle.assess().grade),
                (cells, grade)
            );
        }
    }

    #[test]
    fn a_pattern_that_cannot_be_unique_is_refused_at_once() {
        let refusal = |cells| {
            Order::new(Grade::Medium)
                .on_pattern(cells)
                .check()
                .unwrap_err()
        };
        let all_but = |lines: CellSet| CellSet::rectangle(0, 0, 9, 7) - lines;
        assert_eq!(
            refusal(CellSet::rectangle(0, 0, 4, 4)),
            GenerateError::ClueCount
        );
        assert_eq!(
            refusal(all_but(CellSet::rectangle(4, 0, 2, 9))),
            GenerateError::EmptyRows { rows: [5, 6] }
        );
        assert_eq!(
            refusal(all_but(CellSet::EMPTY)),
            GenerateError::EmptyColumns { columns: [8, 9] }
        );
        // These two rows lie in different bands.
        assert_eq!(check(CellSet::ALL - CellSet::rectangle(2, 0, 2, 9)), Ok(()));
        let jigsaw = Order::new(Grade::Easy)
            .kind(Kind::Jigsaw)
            .on_pattern(cells_of_a_puzzle(30, 1));
        assert_eq!(jigsaw.check(), Err(GenerateError::PatternKind));
    }

    #[test]
    fn a_pattern_too_full_for_its_grade_offers_the_nearest() {
        let cells: CellSet = Cell::all()
            .filter(|cell| (cell.row() + 3 * cell.column()) % 4 > 0)
            .collect();
        let mut search = Search::new(Order::new(Grade::Hard).on_pattern(cells), 1).unwrap();
        assert_eq!(search.run_round(), Ok(None));
        let nearest = search.progress().nearest.unwrap();
        assert_eq!(
            (
                nearest.puzzle.givens().filled(),
                nearest.puzzle.assess().grade
            ),
            (cells, nearest.grade)
        );
        assert!(nearest.grade < Grade::Hard);
    }
}
