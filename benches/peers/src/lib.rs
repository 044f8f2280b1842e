//! Both solvers behind one interface, natively and in wasm.

use std::hint::black_box;

use ninefold::{Grid, count_solutions};
use sudoku::Sudoku;
use wasm_bindgen::prelude::*;

/// A set of puzzles, parsed beforehand for each solver.
#[wasm_bindgen]
pub struct Set {
    ours: Vec<Grid>,
    theirs: Vec<Sudoku>,
}

/// Each method counts every puzzle's solutions up to two and gives the sum, for the caller to check.
#[wasm_bindgen]
impl Set {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Self {
        let lines = || text.lines().map(|line| &line[..81]);
        Self {
            ours: lines().map(|line| line.parse().unwrap()).collect(),
            theirs: lines()
                .map(|line| Sudoku::from_str_line(line).unwrap())
                .collect(),
        }
    }

    pub fn size(&self) -> usize {
        self.ours.len()
    }

    pub fn ninefold(&self) -> usize {
        self.ours
            .iter()
            .map(|grid| count_solutions(black_box(grid), 2))
            .sum()
    }

    pub fn peer(&self) -> usize {
        self.theirs
            .iter()
            .map(|grid| black_box(*grid).solutions_count_up_to(2))
            .sum()
    }
}

pub fn median_and_p95(samples: &mut [f64]) -> (f64, f64) {
    samples.sort_by(f64::total_cmp);
    (
        samples[samples.len() / 2],
        samples[(samples.len() * 95).div_ceil(100) - 1],
    )
}
