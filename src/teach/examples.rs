//! Positions in which a given technique is the next step.

use std::collections::BTreeMap;
use std::fmt::Write;

use rand::SeedableRng;

use crate::engine::generate::examples::{STORED, lines_for, puzzles_in};
use crate::engine::generate::{Random, Symmetry, minimal_puzzle};
use crate::engine::grid::{Cell, Digit, Grid};
use crate::engine::logic::{Candidate, Candidates, Step, Technique, Tier};

const STORED_EACH: usize = 3;
/// A search gives up on a puzzle after this many steps from Expert's tier or beyond.
const MOST_HARD_STEPS: usize = 8;

/// The position that a lesson shows, and the step in it.
pub fn for_lesson(technique: Technique) -> Option<(Candidates, Step)> {
    example_in(STORED, technique)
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

/// Searches up to `puzzles` fresh puzzles, and gives the text of `examples.txt`. Its comments and picked positions
/// stay.
pub fn find_examples(puzzles: usize) -> String {
    without_puzzles(STORED) + &found_puzzles(puzzles)
}

/// The lines that no search made. Even a mistyped one stays, for a test to point out.
fn without_puzzles(text: &str) -> String {
    let is_puzzle = |line: &str| {
        line.split_once(' ')
            .is_some_and(|(id, rest)| id != "#" && rest.parse::<Grid>().is_ok())
    };
    text.lines()
        .filter(|line| !is_puzzle(line))
        .flat_map(|line| [line, "\n"])
        .collect()
}

fn found_puzzles(puzzles: usize) -> String {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::generate::examples::stored;
    use crate::engine::grid::{DigitSet, Puzzle};

    /// The line that picks this position for `technique`.
    fn picked_line(technique: Technique, position: &Candidates) -> String {
        let board = position.grid();
        let is_given = |cell| position.givens().contains(cell);
        let givens = Grid::from_fn(|cell| board.get(cell).filter(|_| is_given(cell)));
        let entries = Grid::from_fn(|cell| board.get(cell).filter(|_| !is_given(cell)));
        let mut line = format!("{} {givens} {entries}", technique.slug());
        for (cell, digit) in Candidates::new(board).among(position.empty(), DigitSet::ALL) {
            if !position.digits(cell).contains(digit) {
                line += &format!(" r{}c{}-{digit}", cell.row() + 1, cell.column() + 1);
            }
        }
        line
    }

    /// A position with entries and struck candidates, other than the one that the lesson shows.
    fn other_example() -> (Technique, Candidates, Step) {
        let technique = Technique::Swordfish;
        let (position, step) = position_for(technique, &stored(technique)[1]).unwrap();
        (technique, position, step)
    }

    /// Whether a line holds a puzzle, or a true position in which its technique works.
    fn is_valid(line: &str) -> bool {
        let check = || {
            let (id, rest) = line.split_once(' ')?;
            let technique = Technique::from_slug(id)?;
            let puzzle = Puzzle::new(rest.split(' ').next()?.parse().ok()?).ok()?;
            if !rest.contains(' ') {
                return Some(true);
            }
            let (position, _) = example_in(line, technique)?;
            Some(puzzle.solution().clues().all(|(cell, digit)| {
                position.grid().get(cell) == Some(digit) || position.digits(cell).contains(digit)
            }))
        };
        check() == Some(true)
    }

    #[test]
    fn every_line_of_the_file_is_an_example() {
        for line in STORED.lines() {
            assert!(
                line.is_empty() || line.starts_with('#') || is_valid(line),
                "{line}"
            );
        }
        for &technique in Technique::ALL {
            assert_eq!(for_lesson(technique).unwrap().1.technique, technique);
        }
    }

    #[test]
    fn a_picked_position_comes_first_and_is_used_as_it_is() {
        let (technique, position, step) = other_example();
        let line = picked_line(technique, &position);
        assert!(line.contains(" r") && is_valid(&line), "{line}");

        let givens = stored(technique)[0];
        let puzzle_line = format!("{} {givens}", technique.slug());
        assert_eq!(
            example_in(&puzzle_line, technique),
            position_for(technique, &givens)
        );
        let text = format!("{puzzle_line}\n{line}\n");
        assert_eq!(example_in(&text, technique), Some((position, step)));
        assert!(puzzles_in(&text, technique).eq([givens]));
    }

    #[test]
    fn a_struck_candidate_is_named_by_row_column_and_digit() {
        let two = Digit::new(2).unwrap();
        assert_eq!(read_struck("r4c7-2"), Some((Cell::at(3, 6), two)));
        for field in ["r0c7-2", "r4c7-0", "r4c7-23", "r4c7", "472"] {
            assert_eq!(read_struck(field), None, "{field}");
        }
    }

    #[test]
    fn a_faulty_picked_position_is_caught() {
        let (technique, position, _) = other_example();
        let (line, givens) = (picked_line(technique, &position), stored(technique)[1]);
        let mut untrue = position.clone();
        let cell = position.empty().first().unwrap();
        untrue.eliminate(cell, Puzzle::new(givens).unwrap().answer(cell));
        for faulty in [
            picked_line(technique, &untrue),
            picked_line(Technique::FullHouse, &position),
            format!("{line} r1c1"),
            format!("{} {givens} {givens}", technique.slug()),
        ] {
            assert!(!is_valid(&faulty), "{faulty}");
        }
    }

    #[test]
    fn renewing_keeps_comments_and_picked_positions() {
        let (technique, position, _) = other_example();
        let kept = format!("# Why this one.\n{}\n", picked_line(technique, &position));
        let text = format!("{} {}\n{kept}", technique.slug(), stored(technique)[0]);
        assert_eq!(without_puzzles(&text), kept);

        let renewed = find_examples(1);
        assert!(renewed.starts_with('#'));
        assert_eq!(without_puzzles(&renewed), without_puzzles(STORED));
        assert_eq!(puzzles_in(&renewed, Technique::HiddenSingle).count(), 1);
    }
}

/// Every technique against the solution, on the examples, since random puzzles seldom reach the rare ones.
#[cfg(test)]
mod soundness {
    use super::*;
    use crate::engine::generate::examples::stored;
    use crate::engine::generate::shuffled;
    use crate::engine::grid::Puzzle;

    const SHUFFLES: usize = 2;
    /// In how many positions each technique must find a step.
    const FEWEST_FIRINGS: usize = 5;

    /// Checks every step that the technique finds, and says whether there was one.
    fn fires_soundly(technique: Technique, position: &Candidates, puzzle: &Puzzle) -> bool {
        let is_true = |&(cell, digit): &Candidate| puzzle.answer(cell) == digit;
        let steps = technique.find_all(position);
        for step in &steps {
            let has_effect = step.placement.is_some() || !step.eliminations.is_empty();
            let is_sound =
                step.placement.iter().all(is_true) && !step.eliminations.iter().any(is_true);
            assert!(has_effect && is_sound, "{}: {step:?}", puzzle.givens());
        }
        !steps.is_empty()
    }

    #[test]
    fn every_technique_fires_and_never_contradicts_the_solution() {
        let mut random = Random::seed_from_u64(1);
        let mut firings = vec![0; Technique::ALL.len()];
        let mut try_out = |technique: Technique, position: &Candidates, puzzle: &Puzzle| {
            firings[technique as usize] += usize::from(fires_soundly(technique, position, puzzle));
        };
        for &own in Technique::ALL {
            for givens in stored(own) {
                // Every technique where this one comes up.
                let puzzle = Puzzle::new(givens).unwrap();
                let mut steps = solve(&givens, own.tier().max(Tier::Expert));
                let (example, _) = steps.find(|(_, step)| step.technique == own).unwrap();
                for &technique in Technique::ALL {
                    try_out(technique, &example, &puzzle);
                }
                // This one all through the solve, turned other ways.
                for _ in 0..SHUFFLES {
                    let givens = shuffled(&givens, Symmetry::None, &mut random);
                    let puzzle = Puzzle::new(givens).unwrap();
                    for (position, _) in solve(&givens, own.tier().max(Tier::Singles)) {
                        try_out(own, &position, &puzzle);
                    }
                }
            }
        }
        for (technique, count) in Technique::ALL.iter().zip(firings) {
            assert!(count >= FEWEST_FIRINGS, "{technique:?} fired {count} times");
        }
    }
}
