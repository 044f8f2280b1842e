//! A number on the Sudoku Explainer scale: always take the step that it rates lowest, and keep the highest rating.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::findings::{Finder, Findings};
use super::techniques::{chains, forcing, sets};
use super::{Candidates, Evidence, Step, Technique};
use crate::engine::grid::{Grid, UnitKind};

/// How hard a puzzle's hardest step is, on the Sudoku Explainer scale. It displays with one decimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating(u8);

impl Rating {
    const LOWEST: Self = Self(12);
    /// Given when logic runs out. The true rating may be higher.
    const BEYOND: Self = Self(100);

    /// The rating times ten.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    pub(super) fn of(givens: &Grid) -> Self {
        let mut position = Candidates::new(givens);
        let ladder = ladder();
        let mut highest = Self::LOWEST.0;
        while !position.is_solved() {
            let Some((tenths, step)) = cheapest_step(&ladder, &position, highest) else {
                return Self::BEYOND;
            };
            highest = highest.max(tenths);
            position.apply(&step);
        }
        Self(highest)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// What a step costs, with the least that it can be, in tenths.
#[derive(Clone, Copy)]
pub enum Cost {
    Flat(u8),
    /// Counts only where the step leaves a hidden single at once.
    Direct(u8),
    /// More in a line than in a box.
    ByUnit(u8),
    /// More as the chain grows longer.
    ByLength(u8),
}

/// What `Cost::ByUnit` adds in a line.
const LINE_SURCHARGE: u8 = 3;
/// `Cost::ByLength` adds a tenth for each of these that the length exceeds.
const LENGTH_THRESHOLDS: [usize; 11] = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128];

impl Cost {
    const fn least(self) -> u8 {
        let (Self::Flat(least) | Self::Direct(least) | Self::ByUnit(least) | Self::ByLength(least)) =
            self;
        least
    }

    fn of(self, evidence: &Evidence) -> u8 {
        match self {
            Self::Flat(least) | Self::Direct(least) => least,
            Self::ByUnit(least) if is_in_line(evidence) => least + LINE_SURCHARGE,
            Self::ByUnit(least) => least,
            Self::ByLength(least) => least + length_surcharge(evidence),
        }
    }
}

fn is_in_line(evidence: &Evidence) -> bool {
    matches!(evidence, Evidence::OnlyPlace(unit) if unit.kind() != UnitKind::Block)
}

fn length_surcharge(evidence: &Evidence) -> u8 {
    // The scale counts a chain's nodes, and each strong link has two.
    let is_chain = matches!(evidence, Evidence::Chain(_));
    let length = evidence.size() * if is_chain { 2 } else { 1 };
    LENGTH_THRESHOLDS
        .iter()
        .filter(|&&threshold| length > threshold)
        .count() as u8
}

/// Searches that the scale rates and no technique of ours matches exactly. The other rungs are in the table of
/// techniques.
const EXTRA_RUNGS: [(Cost, Finder); 6] = [
    (Cost::Flat(43), chains::grouped_on_one_digit::<2>),
    (Cost::Flat(55), chains::grouped_on_one_digit::<3>),
    (Cost::Flat(59), chains::grouped_on_one_digit::<4>),
    (Cost::Flat(63), sets::wing::<4>),
    (Cost::Flat(66), sets::wing::<5>),
    (Cost::ByLength(75), forcing::nishio),
];

struct Rung {
    cost: Cost,
    finder: Finder,
}

impl Rung {
    fn step(&self, position: &Candidates) -> Option<Step> {
        // A rating's steps are never shown, so any label will do.
        let label = Technique::Aic;
        match self.cost {
            Cost::Direct(_) => Findings::all(label)
                .run(self.finder, position)
                .iter()
                .find_map(|step| single_after(step, position)),
            Cost::Flat(_) | Cost::ByUnit(_) | Cost::ByLength(_) => {
                Findings::first(label).run(self.finder, position).pop()
            }
        }
    }
}

/// Every rung, cheapest first. Among equals the extra rungs come first, and then the table's order holds.
fn ladder() -> Vec<Rung> {
    let mut rungs = Vec::from(EXTRA_RUNGS.map(|(cost, finder)| Rung { cost, finder }));
    for technique in Technique::ALL {
        let finder = technique.finder();
        rungs.extend(technique.costs().iter().map(|&cost| Rung { cost, finder }));
    }
    rungs.sort_by_key(|rung| rung.cost.least());
    rungs
}

/// Any step that costs no more than `highest` will do, as it cannot change the rating.
fn cheapest_step(ladder: &[Rung], position: &Candidates, highest: u8) -> Option<(u8, Step)> {
    let mut best: Option<(u8, Step)> = None;
    for rung in ladder {
        let enough = rung.cost.least().max(highest);
        if best.as_ref().is_some_and(|(cost, _)| *cost <= enough) {
            break;
        }
        let rated = rung
            .step(position)
            .map(|step| (rung.cost.of(&step.evidence), step));
        best = best.into_iter().chain(rated).min_by_key(|(cost, _)| *cost);
    }
    best
}

/// The hidden single that an elimination leaves at once.
fn single_after(step: &Step, position: &Candidates) -> Option<Step> {
    let mut after = position.clone();
    after.apply(step);
    Technique::HiddenSingle
        .find_all(&after)
        .into_iter()
        .find(|single| matches!(single.evidence, Evidence::OnlyPlace(unit) if step.evidence.is_direct_in(unit)))
}
