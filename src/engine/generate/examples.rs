//! Stored puzzles for each technique. The comment at the top of `examples.txt` gives the format.

use crate::engine::grid::Grid;
use crate::engine::logic::Technique;

pub const STORED: &str = include_str!("examples.txt");

pub fn stored(technique: Technique) -> Vec<Grid> {
    puzzles_in(STORED, technique).collect()
}

/// What follows the id on each of a technique's lines.
pub fn lines_for(text: &str, technique: Technique) -> impl Iterator<Item = &str> {
    text.lines()
        .filter_map(move |line| line.strip_prefix(technique.slug())?.strip_prefix(' '))
}

pub fn puzzles_in(text: &str, technique: Technique) -> impl Iterator<Item = Grid> {
    lines_for(text, technique).filter_map(|line| line.parse().ok())
}
