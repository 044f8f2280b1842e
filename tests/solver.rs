mod support;

use ninefold::{Grade, Grid, NotUnique, Order, Puzzle, count_solutions};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    /// Blanks and stray digits turn puzzles into grids with no, one and many solutions.
    #[test]
    fn counts_match_the_reference(seed: u64, edits in prop::collection::vec((0..81_usize, "[.]|[.]|[.]|[.]|[1-9]"), 0..12)) {
        let mut text = Order::new(Grade::Medium).generate(seed).unwrap().givens().to_string();
        edits.iter().for_each(|(cell, value)| text.replace_range(cell..=cell, value));
        let grid: Grid = text.parse().unwrap();
        prop_assert_eq!(count_solutions(&grid, 50), support::reference_count(&grid, 50));
    }
}

#[test]
fn a_limit_of_zero_counts_nothing() {
    assert_eq!(count_solutions(&".".repeat(81).parse().unwrap(), 0), 0);
}

#[test]
fn a_grid_that_is_no_puzzle_says_why() {
    let puzzle = |start: &str| Puzzle::new(format!("{start:.<81}").parse().unwrap());
    assert_eq!(puzzle("11"), Err(NotUnique::NoSolution));
    assert_eq!(puzzle("12345678.........9"), Err(NotUnique::NoSolution));
    assert!(matches!(puzzle(""), Err(NotUnique::Several(both)) if both[0] != both[1]));
}

/// A search for the solver's worst cases found these.
#[test]
fn sparse_grids_with_a_hidden_contradiction_have_no_solution() {
    for text in [
        "1..3.....3.............1......1..9524.3.......8................5.................",
        ".............4.......7........5...1.............2.........84............25......7",
        "........9....4.......7.......35.................2.........84............25......7",
    ] {
        assert_eq!(count_solutions(&text.parse().unwrap(), 2), 0);
    }
}

#[test]
fn a_pair_of_grids_is_a_puzzle_only_if_the_solution_is_the_only_one() {
    let [puzzle, other] = [1, 2].map(|seed| Order::new(Grade::Hard).generate(seed).unwrap());
    let (givens, solution) = puzzle.into();
    let empty: Grid = ".".repeat(81).parse().unwrap();
    for (pair, expected) in [
        ((givens, solution), Ok(puzzle)),
        (
            (empty, solution),
            Err("the givens have more than one solution"),
        ),
        ((givens, givens), Err("the solution is not a solved grid")),
        (
            (givens, *other.solution()),
            Err("the solution does not fit the givens"),
        ),
    ] {
        assert_eq!(Puzzle::try_from(pair), expected);
        let json = serde_json::to_string(&pair).unwrap();
        assert_eq!(serde_json::from_str(&json).ok(), expected.ok());
    }
}
