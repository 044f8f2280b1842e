//! Generated puzzles against the table of grades, judged by solvers other than the engine's.

mod support;

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::process::{Command, Stdio};

use ninefold::{Cell, GenerateError, Grade, Order, Puzzle, Symmetry, Technique};
use support::{Level, cells, checked_solve, solved_by};

const GRADES: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];
const SYMMETRIES: [Symmetry; 3] = [Symmetry::Rotational, Symmetry::Diagonal, Symmetry::Full];

fn checked_puzzles(grade: Grade, symmetry: Symmetry, count: u64) -> Vec<Puzzle> {
    let image = |cell: Cell| match symmetry {
        Symmetry::Rotational => Cell::new(8 - cell.row(), 8 - cell.column()),
        Symmetry::Diagonal => Cell::new(cell.column(), cell.row()),
        Symmetry::Full => Cell::new(cell.column(), 8 - cell.row()),
        _ => Some(cell),
    };
    let puzzles: Vec<Puzzle> = (0..count)
        .map(|seed| Order::new(grade).symmetry(symmetry).generate(seed).unwrap())
        .collect();
    for puzzle in &puzzles {
        let givens = puzzle.givens();
        support::assert_holds_to_the_table(puzzle, grade, symmetry == Symmetry::Full);
        assert!(
            cells().all(
                |cell| givens.get(cell).is_some() == givens.get(image(cell).unwrap()).is_some()
            ),
            "{givens}"
        );
        assert!(checked_solve(puzzle).is_some(), "{givens}");
        assert_eq!(puzzle.assess().grade, grade, "{givens}");
    }
    assert_all_differ(&puzzles);
    puzzles
}

fn assert_qqwing_finds_unique(puzzles: &[Puzzle]) {
    let arguments = ["--solve", "--count-solutions", "--nosolution"];
    let mut qqwing = Command::new("qqwing")
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("qqwing is installed");
    let text: String = puzzles
        .iter()
        .map(|puzzle| puzzle.givens().to_string() + "\n")
        .collect();
    let mut input = qqwing.stdin.take().unwrap();
    std::thread::spawn(move || input.write_all(text.as_bytes()));
    let report = String::from_utf8(qqwing.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(
        report
            .matches("The solution to the puzzle is unique.")
            .count(),
        puzzles.len()
    );
}

fn assert_all_differ(puzzles: &[Puzzle]) {
    let distinct: BTreeSet<_> = puzzles.iter().map(Puzzle::givens).collect();
    assert_eq!(distinct.len(), puzzles.len());
}

#[test]
fn a_few_of_each_grade_and_symmetry_hold_to_the_table() {
    for grade in GRADES {
        checked_puzzles(grade, Symmetry::None, 40);
        SYMMETRIES
            .into_iter()
            .for_each(|symmetry| drop(checked_puzzles(grade, symmetry, 3)));
    }
}

#[test]
#[ignore = "needs qqwing"]
fn a_thousand_of_each_grade_hold_to_the_table() {
    for (grade, different_counts) in GRADES.into_iter().zip([10, 9, 5, 3]) {
        let puzzles = checked_puzzles(grade, Symmetry::None, 1000);
        assert_qqwing_finds_unique(&puzzles);
        let mut counts = BTreeMap::new();
        puzzles
            .iter()
            .for_each(|puzzle| *counts.entry(puzzle.givens().clue_count()).or_insert(0) += 1);
        assert_eq!(counts.len(), different_counts, "{counts:?}");
        if grade == Grade::Expert {
            assert!(
                (650..750).contains(&counts[&21])
                    && (220..320).contains(&counts[&20])
                    && (15..50).contains(&counts[&19]),
                "{counts:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs qqwing"]
fn fifty_of_each_symmetry_hold_to_the_table() {
    for grade in GRADES {
        SYMMETRIES
            .into_iter()
            .for_each(|symmetry| assert_qqwing_finds_unique(&checked_puzzles(grade, symmetry, 50)));
    }
}

#[test]
#[ignore = "slow"]
fn every_step_on_generated_puzzles_is_sound() {
    for seed in (0..2500).step_by(support::stride()) {
        for grade in GRADES {
            assert!(
                checked_solve(&Order::new(grade).generate(1_000_000 + seed).unwrap()).is_some()
            );
        }
    }
}

#[test]
fn a_custom_order_gets_its_exact_clue_count() {
    let orders = [
        (Grade::Easy, 25),
        (Grade::Easy, 80),
        (Grade::Medium, 19),
        (Grade::Medium, 50),
        (Grade::Hard, 40),
        (Grade::Expert, 18),
        (Grade::Expert, 45),
    ];
    for (grade, clues) in orders {
        let puzzle = Order::new(grade).clues(clues).generate(1).unwrap();
        assert_eq!(
            (puzzle.assess().grade, puzzle.givens().clue_count()),
            (grade, clues)
        );
        assert_eq!(Puzzle::new(*puzzle.givens()), Ok(puzzle));
    }
}

#[test]
fn an_impossible_order_is_refused() {
    let expert = Order::new(Grade::Expert);
    let orders = [
        expert.clues(16),
        expert.clues(81),
        expert.clues(256 + 20),
        expert.symmetry(Symmetry::Full).clues(22),
    ];
    let errors = [
        GenerateError::ClueCount,
        GenerateError::ClueCount,
        GenerateError::ClueCount,
        GenerateError::NotInFours,
    ];
    assert_eq!(orders.map(|order| order.generate(1).unwrap_err()), errors);
}

#[test]
fn a_clue_count_that_the_grade_cannot_have_is_refused() {
    let easy = Order::new(Grade::Easy);
    assert_eq!(
        easy.clues(17).generate(1),
        Err(GenerateError::EasySeventeen)
    );
    assert_eq!(
        easy.technique(Technique::NakedSingle).clues(78).generate(1),
        Err(GenerateError::TooManyClues { most: 77 })
    );
    for grade in [Grade::Medium, Grade::Hard, Grade::Expert] {
        assert_eq!(
            Order::new(grade).clues(71).generate(1),
            Err(GenerateError::TooManyClues { most: 70 })
        );
    }
    let fullest = Order::new(Grade::Medium).clues(70).generate(1).unwrap();
    assert_eq!(
        (fullest.assess().grade, fullest.givens().clue_count()),
        (Grade::Medium, 70)
    );
}

#[test]
fn an_ordered_naked_single_is_the_hardest_step_however_many_clues() {
    let order = Order::new(Grade::Easy).technique(Technique::NakedSingle);
    for (clues, seed) in [30, 45, 60, 70, 77].into_iter().zip(1..) {
        let puzzle = order.clues(clues).generate(seed).unwrap();
        assert_eq!(
            (puzzle.assess().hardest, puzzle.givens().clue_count()),
            (Some(Technique::NakedSingle), clues)
        );
    }
}

#[test]
#[ignore = "needs qqwing"]
fn seventeens_are_unique_and_differ_from_seed_to_seed() {
    let puzzles: Vec<Puzzle> = (0..5)
        .map(|seed| Order::new(Grade::Expert).clues(17).generate(seed).unwrap())
        .collect();
    assert_qqwing_finds_unique(&puzzles);
    assert!(
        puzzles
            .iter()
            .all(|puzzle| puzzle.givens().clue_count() == 17
                && !solved_by(puzzle.givens(), Level::AllSubsets))
    );
    assert_all_differ(&puzzles);
}
