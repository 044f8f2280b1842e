//! `ninefold solve`.

use std::fmt::Write;

use crate::engine::grid::Puzzle;
use crate::engine::notation::Found;
use crate::engine::solve::NotUnique;

/// The puzzle, or the word that stands for it.
pub fn prove(found: &Found) -> Result<Puzzle, &'static str> {
    Puzzle::new(found.givens).map_err(|error| match error {
        NotUnique::NoSolution => "none",
        NotUnique::Several(_) => "multiple",
    })
}

pub fn solve(found: &Found, text: &mut String) {
    let _ = match prove(found) {
        Ok(puzzle) => writeln!(text, "{}", puzzle.solution()),
        Err(word) => writeln!(text, "{word}"),
    };
}
