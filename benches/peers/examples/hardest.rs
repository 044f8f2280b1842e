//! Rating and solving by logic, on every 50th puzzle of a file. A second argument says which of each 50, from 0.

use std::time::Instant;

use ninefold::{Puzzle, Technique};
use ninefold_peers::median_and_p95;

const STRIDE: usize = 50;

fn report(name: &str, samples: &mut [f64]) {
    let (median, p95) = median_and_p95(samples);
    let least = samples.iter().copied().fold(f64::MAX, f64::min);
    let most = samples.iter().copied().fold(0.0, f64::max);
    println!("{name}: median {median:.2}, p95 {p95:.2}, from {least:.2} to {most:.2}");
}

fn main() {
    let mut arguments = std::env::args().skip(1);
    let text = std::fs::read_to_string(arguments.next().expect("a file of puzzles")).unwrap();
    let offset = arguments.next().map_or(0, |offset| offset.parse().unwrap());
    let mut samples: [Vec<f64>; 5] = Default::default();
    for line in text.lines().skip(offset).step_by(STRIDE) {
        let puzzle = Puzzle::new(line[..81].parse().unwrap()).unwrap();
        let start = Instant::now();
        let rating = puzzle.assess().rating;
        let rated = Instant::now();
        let steps = puzzle.steps();
        let solved = Instant::now();

        let is_true = |&(cell, digit): &_| puzzle.solution().get(cell) == Some(digit);
        let placed = steps.iter().filter_map(|step| step.placement());
        assert_eq!(
            placed.filter(is_true).count() + puzzle.givens().clue_count(),
            81,
            "{line}"
        );
        assert!(
            !steps
                .iter()
                .flat_map(|step| step.eliminations())
                .any(is_true),
            "{line}"
        );
        let nested =
            (steps.iter()).filter(|step| step.technique() == Technique::NestedForcingChain);
        let figures = [
            (rated - start).as_secs_f64(),
            (solved - rated).as_secs_f64(),
            f64::from(rating.tenths()) / 10.0,
            steps.len() as f64,
            nested.count() as f64,
        ];
        for (sample, figure) in samples.iter_mut().zip(figures) {
            sample.push(figure);
        }
    }
    println!(
        "{} puzzles, each solved with no unsound step",
        samples[0].len()
    );
    let names = [
        "seconds to rate",
        "seconds to solve",
        "rating",
        "steps",
        "nested chains",
    ];
    for (name, sample) in names.into_iter().zip(&mut samples) {
        report(name, sample);
    }
}
