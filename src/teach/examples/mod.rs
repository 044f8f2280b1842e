//! Positions in which a given technique is the next step.

mod climb;
mod renew;
mod samples;
#[cfg(test)]
mod soundness;
#[cfg(test)]
mod tests;

pub use renew::find_examples;
pub use samples::sample_hints;

use super::course::puzzle_for;
use crate::engine::generate::examples::{STORED, lines_for, puzzles_in};
use crate::engine::grid::{Cell, Digit, Grid, UnitKind};
use crate::engine::logic::{Candidate, Candidates, Evidence, Slice, Solve, Step, Technique, Tier};

/// A search gives up on a puzzle after this many steps from Expert's tier or beyond. A stored one is worth more.
const MOST_HARD_STEPS: usize = 20;
const MOST_HARD_STEPS_IF_FRESH: usize = 8;

/// Any seed would do whose Hidden Single lies in a box.
const LESSON_SEED: u64 = 2;

/// The position that a lesson shows, and the step in it.
pub fn for_lesson(technique: Technique) -> Option<(Candidates, Step)> {
    for_beginner(technique, LESSON_SEED).or_else(|| example_in(STORED, technique))
}

/// For a single, a well-filled position from a puzzle like its stop's, in which no plainer single is left.
pub fn for_beginner(technique: Technique, seed: u64) -> Option<(Candidates, Step)> {
    if technique.tier() > Tier::Singles {
        return None;
    }
    let puzzle = puzzle_for(technique).generate(seed).ok()?;
    let mut position = Candidates::new(puzzle.givens());
    let plainer = [Technique::FullHouse, Technique::NakedSingle];
    let plainer = plainer.into_iter().take_while(|&other| other != technique);
    // Each turn fills a cell.
    while let Some(step) = plainer.clone().find_map(|other| other.find(&position)) {
        position.apply(&step);
    }
    let step = plainest(technique, &position).into_iter().next()?;
    Some((position, step))
}

/// Every step of a technique, the smallest first. A single is easier to see in a box than in a line.
pub fn plainest(technique: Technique, position: &Candidates) -> Vec<Step> {
    let mut steps = technique.find_all(position);
    steps.sort_by_key(|step| {
        let is_in_line =
            matches!(step.evidence, Evidence::OnlyPlace(unit) if unit.kind() != UnitKind::Block);
        let is_hard_to_see = is_in_line && technique == Technique::HiddenSingle;
        (is_hard_to_see, step.evidence.size())
    });
    steps
}

fn example_in(text: &str, technique: Technique) -> Option<(Candidates, Step)> {
    let picked = lines_for(text, technique).find_map(|line| {
        let position = read_position(line)?;
        let step = technique.find(&position)?;
        Some((position, step))
    });
    picked
        .or_else(|| puzzles_in(text, technique).find_map(|givens| position_for(technique, &givens)))
}

/// Givens, entries, and then any struck candidates.
fn read_position(line: &str) -> Option<Candidates> {
    let mut fields = line.split_whitespace();
    let givens: Grid = fields.next()?.parse().ok()?;
    let entries: Grid = fields.next()?.parse().ok()?;
    if givens.filled().intersects(entries.filled()) {
        return None;
    }
    let mut position = Candidates::new(&givens);
    for (cell, digit) in entries.clues() {
        position.place(cell, digit);
    }
    for field in fields {
        let (cell, digit) = read_struck(field)?;
        position.eliminate(cell, digit);
    }
    Some(position)
}

/// `r4c7-2` is the 2 of row 4, column 7.
fn read_struck(field: &str) -> Option<Candidate> {
    let [b'r', row, b'c', column, b'-', digit] = *field.as_bytes() else {
        return None;
    };
    let figure = |byte| Digit::from_char(char::from(byte));
    let cell = Cell::at(figure(row)?.index(), figure(column)?.index());
    Some((cell, figure(digit)?))
}

/// Each step of a solve within `tier`, with the position before it.
fn solve(
    givens: &Grid,
    tier: Tier,
    most_hard_steps: usize,
) -> impl Iterator<Item = (Candidates, Step)> {
    let mut solve = Solve::new(Candidates::new(givens), tier);
    let mut hard_steps = 0;
    std::iter::from_fn(move || {
        let before = solve.position().clone();
        let next = || Slice::run_all(|slice| solve.step(slice));
        let step = (hard_steps < most_hard_steps).then(next)??;
        hard_steps += usize::from(step.technique.tier() >= Tier::Expert);
        Some((before, step))
    })
}

/// The first point in the solve of `givens` at which nothing simpler than `technique` works, and it does.
pub fn position_for(technique: Technique, givens: &Grid) -> Option<(Candidates, Step)> {
    position_within(MOST_HARD_STEPS, technique, givens)
}

/// The same, for a puzzle that is one of many to try.
pub fn early_position_for(technique: Technique, givens: &Grid) -> Option<(Candidates, Step)> {
    position_within(MOST_HARD_STEPS_IF_FRESH, technique, givens)
}

fn position_within(
    hard_steps: usize,
    technique: Technique,
    givens: &Grid,
) -> Option<(Candidates, Step)> {
    let tier = technique.tier().max(Tier::Singles);
    solve(givens, tier, hard_steps).find(|(_, step)| step.technique == technique)
}
