//! Puzzles of each level, as the command line makes and rates them, judged by their steps and by a plain solver.

#![cfg(feature = "cli")]

mod support;

use std::process::Command;

use ninefold::{Grade, Puzzle, Technique};
use serde_json::Value;
use support::checked_solve;

const GRADES: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];
/// What New game tells a player, in seconds.
const TYPICAL: [[f64; 3]; 4] = [
    [150., 180., 210.],
    [270., 300., 420.],
    [600., 720., 900.],
    [1080., 1320., 1680.],
];

struct Made {
    seconds: u64,
    /// The steps beyond subsets.
    patterns: Vec<Technique>,
}

fn ninefold(arguments: &[&str]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_ninefold"))
        .args(arguments)
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn checked_level(grade: Grade, level: u64, symmetry: &str, count: usize) -> Vec<Made> {
    let name = grade.name().to_lowercase();
    let order = format!(
        "generate --grade {name} --level {level} --symmetry {symmetry} --count {count} --seed 1"
    );
    let file = format!("{}/{}", env!("CARGO_TARGET_TMPDIR"), order.replace(' ', ""));
    std::fs::write(&file, ninefold(&order.split(' ').collect::<Vec<_>>())).unwrap();
    let check = |line: &str| {
        let report: Value = serde_json::from_str(line).unwrap();
        assert!(
            report["grade"] == name && report["level"] == level,
            "{order}: {line}"
        );
        let puzzle = Puzzle::new(report["puzzle"].as_str().unwrap().parse().unwrap()).unwrap();
        support::assert_holds_to_the_table(&puzzle, grade, symmetry == "full");
        let patterns = beyond_subsets(&puzzle);
        assert!(
            grade != Grade::Expert || expert_level(&patterns) == level,
            "{line}: {patterns:?}"
        );
        Made {
            seconds: report["seconds"].as_u64().unwrap(),
            patterns,
        }
    };
    let made: Vec<Made> = ninefold(&["rate", "--json", &file])
        .lines()
        .map(check)
        .collect();
    assert_eq!(made.len(), count);
    made
}

fn beyond_subsets(puzzle: &Puzzle) -> Vec<Technique> {
    let is_basic = |technique: &Technique| {
        ["Full", "Naked", "Hidden", "Pointing", "Box/Line"]
            .iter()
            .any(|word| technique.name().starts_with(word))
    };
    let mut steps = checked_solve(puzzle).unwrap();
    steps.retain(|technique| !is_basic(technique));
    steps
}

fn expert_level(patterns: &[Technique]) -> u64 {
    use Technique::*;
    let is_plain = |pattern| [XWing, Swordfish, Skyscraper, Kite, XyWing].contains(pattern);
    let is_chain = |pattern| [XChain, XyChain, NiceLoop, Aic].contains(pattern);
    if patterns.iter().any(is_chain) {
        3
    } else if patterns.len() <= 2 && patterns.iter().all(is_plain) {
        1
    } else {
        2
    }
}

#[test]
fn a_few_of_each_level_hold_to_it() {
    for grade in GRADES {
        for (level, symmetry) in [(1, "rotational"), (2, "full"), (3, "none")] {
            checked_level(grade, level, symmetry, 3);
        }
    }
}

#[test]
#[ignore = "takes minutes"]
fn five_hundred_of_each_level_hold_to_it_and_effort_rises_at_every_step() {
    let count = (500 / support::stride()).max(100);
    let mut last_median = 0;
    for (grade, typical) in GRADES.into_iter().zip(TYPICAL) {
        for (level, typical) in (1..).zip(typical) {
            let mut made = checked_level(grade, level, "none", count);
            made.sort_by_key(|made| made.seconds);
            let [low, median, high] =
                [5, 50, 95].map(|percent| made[count * percent / 100].seconds);
            println!("{grade:?} {level}: {median} s, from {low} to {high}");
            assert!(median * 10 > last_median * 11 && (median as f64 / typical - 1.0).abs() < 0.15);
            last_median = median;
            if (grade, level) == (Grade::Expert, 1) {
                let share = |fish| {
                    100 * made
                        .iter()
                        .filter(|made| made.patterns.contains(&fish))
                        .count()
                        / count
                };
                let (x_wings, swordfish) = (share(Technique::XWing), share(Technique::Swordfish));
                println!("  {x_wings}% with an X-Wing, and {swordfish}% with a Swordfish");
                assert!(x_wings >= 25 && swordfish >= 8);
            }
        }
    }
}
