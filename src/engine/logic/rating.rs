//! A number on the Sudoku Explainer scale: always take the step that it rates lowest, and keep the highest rating.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::findings::{Finder, Findings};
use super::techniques::{chains, forcing, sets};
use super::{Candidates, Evidence, Step, Technique};
use crate::engine::grid::{Grid, Unit, UnitKind};

/// How hard a puzzle's hardest step is, on the Sudoku Explainer scale. It displays with one decimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating(u8);

impl Rating {
    /// Given when logic runs out. The true rating may be higher.
    const BEYOND: Self = Self(100);

    /// The rating times ten.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    pub(super) fn of(givens: &Grid) -> Self {
        let mut position = Candidates::new(givens);
        let mut highest = 12;
        while !position.is_solved() {
            let Some((tenths, step)) = cheapest_step(&position, highest) else {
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

#[derive(Clone, Copy)]
enum Rung {
    Plain(Technique),
    /// The technique, where it leaves a hidden single at once.
    Direct(Technique),
    /// A search that no technique of ours matches exactly.
    Other(Finder),
    /// Costs more as it grows longer.
    Chain(Finder, Technique),
}

/// Each rung with the least that it costs, in tenths.
const LADDER: &[(u8, Rung)] = {
    use Rung::{Chain, Direct, Other, Plain};
    use Technique::*;
    &[
        (12, Plain(FullHouse)),
        (12, Plain(HiddenSingle)),
        (17, Direct(Pointing)),
        (19, Direct(BoxLine)),
        (20, Direct(HiddenPair)),
        (23, Plain(NakedSingle)),
        (25, Direct(HiddenTriple)),
        (26, Plain(Pointing)),
        (28, Plain(BoxLine)),
        (30, Plain(NakedPair)),
        (32, Plain(XWing)),
        (34, Plain(HiddenPair)),
        (36, Plain(NakedTriple)),
        (38, Plain(Swordfish)),
        (40, Plain(HiddenTriple)),
        (40, Plain(Skyscraper)),
        (41, Plain(Kite)),
        (42, Plain(TurbotFish)),
        (42, Plain(XyWing)),
        (43, Other(chains::grouped_on_one_digit::<2>)),
        (44, Plain(XyzWing)),
        (45, Plain(Rectangle1)),
        (45, Plain(Rectangle2)),
        (45, Plain(Rectangle4)),
        (46, Plain(Rectangle3)),
        (50, Plain(NakedQuad)),
        (52, Plain(Jellyfish)),
        (54, Plain(HiddenQuad)),
        (55, Other(chains::grouped_on_one_digit::<3>)),
        (55, Other(sets::wing::<3>)),
        (56, Plain(BugPlusOne)),
        (59, Other(chains::grouped_on_one_digit::<4>)),
        (63, Other(sets::wing::<4>)),
        (66, Other(sets::wing::<5>)),
        (66, Chain(chains::x, XChain)),
        (70, Chain(chains::alternating, Aic)),
        (75, Chain(forcing::nishio, ForcingChain)),
        (80, Chain(forcing::chain, ForcingChain)),
        (85, Chain(forcing::dynamic, DynamicForcingChain)),
    ]
};

/// Any step that costs no more than `highest` will do, as it cannot change the rating.
fn cheapest_step(position: &Candidates, highest: u8) -> Option<(u8, Step)> {
    let mut best: Option<(u8, Step)> = None;
    for &(base, rung) in LADDER {
        if best
            .as_ref()
            .is_some_and(|(cost, _)| *cost <= base.max(highest))
        {
            break;
        }
        let step = match rung {
            Rung::Plain(technique) => technique.find(position),
            Rung::Direct(technique) => technique
                .find_all(position)
                .iter()
                .find_map(|step| single_after(step, position)),
            Rung::Other(finder) => Findings::first(Technique::Aic).run(finder, position).pop(),
            Rung::Chain(finder, technique) => {
                Findings::first(technique).run(finder, position).pop()
            }
        };
        let rated = step.map(|step| (base + surcharge(rung, &step), step));
        best = best.into_iter().chain(rated).min_by_key(|(cost, _)| *cost);
    }
    best
}

fn surcharge(rung: Rung, step: &Step) -> u8 {
    const LENGTHS: [usize; 11] = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128];
    let length = match (rung, &step.evidence) {
        (Rung::Plain(Technique::HiddenSingle), Evidence::OnlyPlace(unit))
            if unit.kind() != UnitKind::Block =>
        {
            return 3;
        }
        (Rung::Chain(..), Evidence::Chain(chain)) => 2 * chain.links.len(),
        (Rung::Chain(..), evidence) => evidence.size(),
        _ => 0,
    };
    LENGTHS
        .iter()
        .filter(|&&threshold| length > threshold)
        .count() as u8
}

/// The hidden single that an elimination leaves: in the subset's unit, or in a unit of the kind that locked the digit.
fn single_after(step: &Step, position: &Candidates) -> Option<Step> {
    let mut after = position.clone();
    after.apply(step);
    let counts = |unit: Unit| match step.evidence {
        Evidence::Locked { base, .. } => unit.kind() == base.kind(),
        Evidence::HiddenSubset { unit: own, .. } => unit == own,
        _ => false,
    };
    Technique::HiddenSingle
        .find_all(&after)
        .into_iter()
        .find(|single| matches!(single.evidence, Evidence::OnlyPlace(unit) if counts(unit)))
}
