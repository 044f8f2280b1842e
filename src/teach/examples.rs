//! Positions in which a given technique is the next step.

use std::collections::BTreeMap;
use std::fmt::Write;

use rand::SeedableRng;

use crate::engine::generate::{Random, Symmetry, minimal_puzzle};
use crate::engine::grid::Grid;
use crate::engine::logic::{Candidates, Step, Technique, Tier};

/// Lines of a technique's slug and a puzzle from our generator. `examples/find_examples.rs` makes them.
const STORED: &str = include_str!("examples.txt");
const STORED_EACH: usize = 3;
/// A search gives up on a puzzle after this many steps from Expert's tier or beyond.
const MOST_HARD_STEPS: usize = 8;

pub fn stored(technique: Technique) -> Vec<Grid> {
    let prefix = format!("{} ", technique.slug());
    STORED
        .lines()
        .filter_map(|line| line.strip_prefix(&prefix)?.parse().ok())
        .collect()
}

/// Each step of a solve within `tier`, with the position before it.
fn solve(givens: &Grid, tier: Tier) -> impl Iterator<Item = (Candidates, Step)> {
    let mut position = Candidates::new(givens);
    let mut hard_steps = 0;
    std::iter::from_fn(move || {
        let before = position.clone();
        let step = (hard_steps < MOST_HARD_STEPS).then(|| tier.steps(&mut position).next())??;
        hard_steps += usize::from(step.technique.tier() >= Tier::Expert);
        Some((before, step))
    })
}

/// The first point in the solve of `givens` at which nothing simpler than `technique` works, and it does.
pub fn position_for(technique: Technique, givens: &Grid) -> Option<(Candidates, Step)> {
    solve(givens, technique.tier().max(Tier::Singles)).find(|(_, step)| step.technique == technique)
}

/// Searches up to `puzzles` fresh puzzles, and gives the text of `examples.txt`.
pub fn find_examples(puzzles: usize) -> String {
    let (mut random, orbits) = (Random::seed_from_u64(9), Symmetry::None.orbits());
    let mut found: BTreeMap<usize, Vec<(usize, Grid)>> = BTreeMap::new();
    for number in 0..puzzles {
        let givens = *minimal_puzzle(&orbits, &mut random).givens();
        // Early on, clearer examples may still replace those found. After that only the missing ones are worth the time.
        let is_wanted = |technique: Technique| {
            number < 5000
                || found
                    .get(&(technique as usize))
                    .is_none_or(|examples| examples.len() < STORED_EACH)
        };
        let wanted: Vec<Technique> = Technique::ALL
            .iter()
            .copied()
            .filter(|&technique| is_wanted(technique))
            .collect();
        for tier in [Tier::Expert, Tier::Extreme] {
            let mut wanted: Vec<Technique> = wanted
                .iter()
                .copied()
                .filter(|technique| technique.tier().max(Tier::Expert) == tier)
                .collect();
            for (position, step) in
                solve(&givens, tier).take(if wanted.is_empty() { 0 } else { usize::MAX })
            {
                if let Some(index) = wanted
                    .iter()
                    .position(|&technique| technique == step.technique)
                {
                    let examples = found.entry(wanted.swap_remove(index) as usize).or_default();
                    examples.push((clutter(&position, &step), givens));
                    examples.sort_unstable();
                    examples.truncate(STORED_EACH);
                }
            }
        }
        if wanted.is_empty() {
            break;
        }
    }
    let mut text = String::new();
    for (index, examples) in found {
        examples.iter().for_each(|(_, givens)| {
            _ = writeln!(text, "{} {givens}", Technique::ALL[index].slug())
        });
    }
    text
}

/// Lower for a short step on a board that is about half full.
fn clutter(position: &Candidates, step: &Step) -> usize {
    step.evidence.size() * 4 + position.empty().len().abs_diff(38)
}
