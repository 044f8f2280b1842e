use rand::seq::SliceRandom;

use super::Random;
use crate::engine::grid::{Cell, Digit, Grid};
use crate::engine::solve::Board;

/// A solved grid, by backtracking over the cells with the digits in random order.
pub fn random_solution(random: &mut Random) -> Grid {
    // The empty grid has solutions, so the search cannot fail.
    fill_from(0, Board::new(&Grid::EMPTY), random).unwrap_or(Grid::EMPTY)
}

/// One of the solutions of `givens`. Each digit is checked before it is kept, so nothing is ever taken back.
pub fn random_completion(givens: &Grid, random: &mut Random) -> Option<Grid> {
    let mut board = Board::new(givens);
    for cell in Cell::all() {
        let mut digits: Vec<Digit> = Digit::all()
            .filter(|&digit| board.places(digit).contains(cell))
            .collect();
        digits.shuffle(random);
        board = digits
            .into_iter()
            .map(|digit| board.with(cell, digit))
            .find(|trial| trial.is_solvable())?;
    }
    Some(board.to_grid())
}

fn fill_from(index: usize, mut board: Board, random: &mut Random) -> Option<Grid> {
    if !board.propagate() {
        return None;
    }
    for cell in Cell::all().skip(index) {
        let mut digits: Vec<Digit> = Digit::all()
            .filter(|&digit| board.places(digit).contains(cell))
            .collect();
        if digits.len() > 1 {
            digits.shuffle(random);
            return digits
                .into_iter()
                .find_map(|digit| fill_from(cell.index() + 1, board.with(cell, digit), random));
        }
    }
    Some(board.to_grid())
}
