//! An app with one colour sets the givens darker, bolder or on a shade.
//!
//! Such a split is believed only if it is sharp, and the givens that it leaves make a puzzle.

use super::patch::Inking;
use super::{Seen, those};
use crate::engine::grid::{CellSet, Digit, FEWEST_CLUES, Grid};
use crate::engine::solve::count_solutions;
use crate::scan::ranks::{greatest_by, median, sorted};

/// Two styles differ by this ratio, and by so many times the spread within each.
const LEAST_RATIO: f32 = 1.15;
const LEAST_SEPARATION: f32 = 3.8;
/// In levels of any channel: papers that differ by less are the same.
const SHADE_GAP: f32 = 8.0;
/// So few digits may stand apart by chance.
const FEW: usize = 2;

#[derive(Clone, Copy, Default)]
pub struct Split {
    pub players: CellSet,
    /// These could be of either style.
    pub unclear: CellSet,
}

pub fn split(cells: &[Seen], digits: CellSet) -> Option<Split> {
    let splits = [
        by_paper(cells, digits),
        by_measure(cells, digits, |inking| inking.strength),
        by_measure(cells, digits, |inking| inking.weight),
    ];
    let is_puzzle = |givens: CellSet| {
        let grid = Grid::from_fn(|cell| {
            cells[cell.index()]
                .digit()
                .filter(|_| givens.contains(cell))
        });
        givens.len() >= FEWEST_CLUES && count_solutions(&grid, 2) == 1
    };
    let leaves_puzzle = |&Split { players, unclear }: &Split| {
        !players.is_empty()
            && (is_puzzle(digits - players) || is_puzzle(digits - (players - unclear)))
    };
    let split = splits.into_iter().flatten().find(leaves_puzzle)?;
    Some(if split.players.len() > FEW {
        split
    } else {
        Split {
            unclear: split.unclear | split.players,
            ..split
        }
    })
}

/// Most givens share a shade that no empty cell has. A digit on a third paper is under a highlight.
fn by_paper(cells: &[Seen], digits: CellSet) -> Option<Split> {
    let on_paper_of = |among: CellSet, one: &Seen| {
        let papers = |other: &Seen| one.inking.paper.into_iter().zip(other.inking.paper);
        those(cells, among, |other| {
            papers(other).all(|(one, other)| (one - other).abs() < SHADE_GAP)
        })
    };
    let blanks = those(cells, CellSet::ALL, |seen| seen.digit().is_none());
    let commonest = |among: CellSet| {
        let kinds = among
            .iter()
            .map(|cell| on_paper_of(CellSet::ALL, &cells[cell.index()]));
        kinds
            .max_by_key(|&kind| (kind & among).len())
            .unwrap_or_default()
    };
    let shaded = commonest(those(cells, digits, |seen| {
        on_paper_of(blanks, seen).is_empty()
    })) & digits;
    let plain = commonest(CellSet::ALL - shaded);
    (shaded.len() + FEW >= FEWEST_CLUES).then_some(Split {
        players: digits - shaded,
        unclear: digits - shaded - plain,
    })
}

/// The givens are the digits with more of a measure, where it falls into two groups.
fn by_measure(cells: &[Seen], digits: CellSet, measure: fn(Inking) -> f32) -> Option<Split> {
    // A 1 measures otherwise than an 8, so each digit is held against the fullest of its kind, if that is a given.
    let fullest = |digit: Option<Digit>| {
        let alike = those(cells, digits, |seen| seen.digit() == digit);
        alike
            .iter()
            .map(|cell| measure(cells[cell.index()].inking))
            .fold(0.0, f32::max)
    };
    let least_given = median(Digit::all().map(Some).map(fullest)) / LEAST_RATIO;
    let share = |seen: &Seen| measure(seen.inking) / fullest(seen.digit()).max(least_given);
    let values = sorted(digits.iter().map(|cell| share(&cells[cell.index()])));
    let mean = |group: &[f32]| group.iter().sum::<f32>() / group.len() as f32;
    let scatter = |group: &[f32]| {
        group
            .iter()
            .map(|value| (value - mean(group)).powi(2))
            .sum::<f32>()
    };
    let groups = (1..=values.len().checked_sub(FEWEST_CLUES)?).map(|count| values.split_at(count));
    let (lower, upper) = greatest_by(groups, |(lower, upper)| -scatter(lower) - scatter(upper))?;

    let spread = ((scatter(lower) + scatter(upper)) / values.len() as f32).sqrt();
    let (middle, gap) = ((mean(lower) + mean(upper)) / 2.0, mean(upper) - mean(lower));
    (mean(upper) > LEAST_RATIO * mean(lower) && gap > LEAST_SEPARATION * spread).then(|| Split {
        players: those(cells, digits, |seen| share(seen) < middle),
        unclear: those(cells, digits, |seen| {
            (share(seen) - middle).abs() < gap / 6.0
        }),
    })
}
