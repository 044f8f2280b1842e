//! A printed puzzle has one solution, so the rules may choose among the likely readings of its givens.
//! The player's digits may really be wrong: the rules never change one, and at most ask for a second look.

use super::rules::{Rules, puzzle_on};
use super::{CLEAR, Seen};
use crate::engine::grid::{Cell, CellSet, Digit, Grid, Puzzle, Shape};
use crate::scan::ranks::sort_falling;

/// A reading that is less likely is never tried.
const LEAST_CHANCE: f32 = 0.001;
/// A digit that is more surely the player's never becomes a given.
const SURELY_PLAYERS: f32 = 0.9;
/// Up to three of so many other readings are tried together: some 1,350 solves at most.
const MOST_OTHERS: usize = 20;
/// The solver of the other kinds is slower.
const MOST_OTHERS_ELSEWHERE: usize = 5;
/// Before a digit is called a mistake, its reading must be this sure.
const BEYOND_DOUBT: f32 = 0.997;
/// When no reading makes a puzzle, the cells of so many next likeliest ones are marked.
const LEAST_SUSPECTS: usize = 3;

/// One way to read a cell, as far as the givens go.
#[derive(Clone, Copy)]
struct Choice {
    cell: Cell,
    given: Option<Digit>,
    chance: f32,
}

pub struct Settled {
    pub shape: Shape,
    pub givens: Grid,
    pub entries: Grid,
    pub doubtful: CellSet,
    /// If the givens make one.
    pub puzzle: Option<Puzzle>,
}

/// `players` has each cell's chance that its digit is the player's.
pub fn settle(cells: &[Seen], players: &[f32], rules: &Rules) -> Settled {
    let choices: Vec<_> = Cell::all()
        .map(|cell| choices(cell, &cells[cell.index()], players[cell.index()]))
        .collect();
    let likeliest = Grid::from_fn(|cell| choices[cell.index()][0].given);
    let shape = rules
        .puzzle(&likeliest)
        .map_or(*rules.as_drawn(), |puzzle| *puzzle.shape());
    let puzzle_with = |givens, changes: &[Choice]| puzzle_with(&shape, givens, changes);
    let cost = |other: &Choice| (choices[other.cell.index()][0].chance / other.chance).ln();
    let mut others: Vec<Choice> = choices
        .iter()
        .flat_map(|choices| &choices[1..])
        .copied()
        .collect();
    sort_falling(&mut others, |other| -cost(other));
    others.truncate(if shape.is_classic() {
        MOST_OTHERS
    } else {
        MOST_OTHERS_ELSEWHERE
    });

    let mut changes = few_of(&others);
    sort_falling(&mut changes, |changes| {
        -changes.iter().map(cost).sum::<f32>()
    });
    let puzzle = changes
        .iter()
        .find_map(|changes| puzzle_with(likeliest, changes));
    let givens = puzzle.map_or(likeliest, |puzzle| *puzzle.givens());
    let entries = Grid::from_fn(|cell| {
        cells[cell.index()]
            .digit()
            .filter(|_| givens.get(cell).is_none())
    });

    let unsure = others.iter().filter(|other| other.chance > 1.0 - CLEAR);
    let doubtful_givens: CellSet = match puzzle {
        Some(_) => {
            let changed = Cell::all().filter(|&cell| givens.get(cell) != likeliest.get(cell));
            let open = unsure.filter(|&&other| puzzle_with(givens, &[other]).is_some());
            changed.chain(open.map(|other| other.cell)).collect()
        }
        None => {
            shape.clashes(&givens)
                | unsure
                    .chain(others.iter().take(LEAST_SUSPECTS))
                    .map(|other| other.cell)
                    .collect()
        }
    };
    let is_doubtful_entry = |&cell: &Cell| {
        let (digit, chance) = cells[cell.index()].likeliest();
        let looks_wrong = digit
            .zip(puzzle)
            .is_some_and(|(digit, puzzle)| digit != puzzle.answer(cell));
        chance < if looks_wrong { BEYOND_DOUBT } else { CLEAR }
    };
    let doubtful_entries = (CellSet::ALL - givens.filled())
        .iter()
        .filter(is_doubtful_entry)
        .collect();
    Settled {
        shape,
        givens,
        entries,
        doubtful: doubtful_givens | doubtful_entries,
        puzzle,
    }
}

/// At least one, the likeliest first.
fn choices(cell: Cell, seen: &Seen, players: f32) -> Vec<Choice> {
    let [blank, digits @ ..] = seen.glance.chances;
    let printed = if players > SURELY_PLAYERS && seen.digit().is_some() {
        0.0
    } else {
        1.0 - players
    };
    let givens = Digit::all()
        .zip(digits)
        .map(|(digit, chance)| (Some(digit), chance * printed));
    let all = givens.chain([(None, blank + (1.0 - blank) * (1.0 - printed))]);
    let mut choices: Vec<_> = all
        .map(|(given, chance)| Choice {
            cell,
            given,
            chance,
        })
        .collect();
    sort_falling(&mut choices, |choice| choice.chance);
    choices.truncate(
        choices
            .iter()
            .filter(|choice| choice.chance > LEAST_CHANCE)
            .count()
            .max(1),
    );
    choices
}

/// Every set of up to three.
fn few_of(others: &[Choice]) -> Vec<Vec<Choice>> {
    let mut sets: Vec<Vec<Choice>> = vec![Vec::new()];
    for other in others {
        let open = sets
            .iter()
            .filter(|set| set.len() < 3 && set.iter().all(|choice| choice.cell != other.cell));
        sets.extend(
            open.map(|set| [set.as_slice(), &[*other]].concat())
                .collect::<Vec<_>>(),
        );
    }
    sets
}

fn puzzle_with(shape: &Shape, mut givens: Grid, changes: &[Choice]) -> Option<Puzzle> {
    changes
        .iter()
        .for_each(|change| givens.set(change.cell, change.given));
    puzzle_on(shape, &givens)
}

#[cfg(test)]
mod tests {
    use super::super::network::Glance;
    use super::*;

    const GIVENS: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// A given 5, and an empty cell whose answer is 4.
    const GIVEN: Cell = Cell::at(0, 0);
    const EMPTY: Cell = Cell::at(0, 2);

    fn seen(chances: &[(usize, f32)]) -> Seen {
        let chance = |value| {
            chances
                .iter()
                .find(|&&(own, _)| own == value)
                .map_or(0.0, |&(_, chance)| chance)
        };
        Seen {
            glance: Glance {
                chances: std::array::from_fn(chance),
                ..Glance::BLANK
            },
            ..Seen::blank()
        }
    }

    /// The puzzle, seen without doubt but for one cell.
    fn reading_with(cell: Cell, chances: &[(usize, f32)], players: f32) -> Settled {
        let givens: Grid = GIVENS.parse().unwrap();
        let mut cells = givens.values().map(|value| seen(&[(value.into(), 1.0)]));
        cells[cell.index()] = seen(chances);
        settle(
            &cells,
            &Cell::all()
                .map(|other| if other == cell { players } else { 0.0 })
                .collect::<Vec<_>>(),
            &Rules::of(9, None, givens),
        )
    }

    #[test]
    fn the_rules_overturn_a_given_and_mark_it() {
        let reading = reading_with(GIVEN, &[(6, 0.8), (5, 0.2)], 0.0);
        assert_eq!(
            (reading.givens.to_string(), reading.doubtful),
            (GIVENS.into(), CellSet::only(GIVEN))
        );
    }

    #[test]
    fn the_rules_end_a_doubt_that_only_one_reading_survives() {
        let reading = reading_with(GIVEN, &[(5, 0.6), (6, 0.4)], 0.0);
        assert_eq!(
            (reading.givens.to_string(), reading.doubtful),
            (GIVENS.into(), CellSet::EMPTY)
        );
    }

    #[test]
    fn an_entry_is_never_corrected() {
        for (chance, is_doubtful) in [(0.51, true), (0.95, true), (0.9999, false)] {
            let reading = reading_with(EMPTY, &[(9, chance), (4, 1.0 - chance)], 0.99);
            assert_eq!(reading.givens.to_string(), GIVENS);
            assert_eq!(
                (reading.entries.get(EMPTY), reading.doubtful.contains(EMPTY)),
                (Digit::new(9), is_doubtful)
            );
        }
    }

    #[test]
    fn a_digit_that_could_be_in_either_layer_is_marked() {
        assert_eq!(
            reading_with(EMPTY, &[(4, 1.0)], 0.4).doubtful,
            CellSet::only(EMPTY)
        );
    }

    #[test]
    fn givens_that_nothing_mends_stay_as_seen_and_are_marked() {
        let reading = reading_with(GIVEN, &[(3, 1.0)], 0.0);
        assert_eq!(reading.givens.get(GIVEN), Digit::new(3));
        assert_eq!(reading.doubtful, CellSet::only(GIVEN).with(Cell::at(0, 1)));
    }
}
