//! Which digits are the player's own: those in handwriting, and those set in other type than the givens.
//!
//! Each cue says something in log-odds, and they are added up.

use super::ink::Ink;
use super::patch::Inking;
use super::{Seen, those, type_styles};
use crate::engine::grid::{Cell, CellSet};
use crate::scan::ranks::median;

/// The most that a digit's shape says, and its ink if that is unlike the givens'.
const SHAPE_SAYS: f32 = 7.0;
const OTHER_INK_SAYS: f32 = 14.0;
/// Each measure, and the most that it says. A neat hand has the height of print, but seldom its darkness and weight.
const MEASURES: [(Measure, f32); 3] = [
    (|inking| inking.strength, 3.5),
    (|inking| inking.weight, 3.5),
    (|inking| inking.height, 1.5),
];
/// What the givens' own ink says, where the handwriting is in another.
const SAME_INK_SAYS: f32 = -5.0;
/// What it says that no other digit looks handwritten, and that many do. Print seldom leaves the network unsure.
const UNTOUCHED_SAYS: f32 = -2.5;
const WRITTEN_ON_SAYS: f32 = 2.0;
/// Ink at this distance from the givens' says nothing, and each unit further says so much.
const NEUTRAL_INK: f32 = 1.1;
const INK_SLOPE: f32 = 9.0;
/// These log-odds leave no doubt, about a digit's shape or its layer.
const PLAIN: f32 = 3.0;
/// Leans one way, and leaves the cell doubtful.
const UNCLEAR: f32 = 0.5;
/// So many handwritten digits show what the player's pen is like.
const ENOUGH_WRITTEN: usize = 4;
/// From a median deviation to about a standard one.
const DEVIATION_TO_SPREAD: f32 = 1.5;
/// As a share of the middle, since a screenshot's digits may all measure the same.
const LEAST_SPREAD: f32 = 0.04;

type Measure = fn(Inking) -> f32;

/// For each cell, the chance that its digit, if it has one, is the player's.
pub fn chances_of_players(cells: &[Seen]) -> Vec<f32> {
    let digits = those(cells, CellSet::ALL, |seen| seen.digit().is_some());
    let typeset = those(cells, digits, |seen| seen.glance.handwritten < 0.0);
    let written = those(cells, digits, |seen| seen.glance.handwritten > PLAIN);
    let ink = Ink::of_givens(cells, typeset);
    let in_other_ink = those(cells, written, |seen| ink.distance(seen.inking) > 1.0);
    let same_ink_says = if 4 * in_other_ink.len() > 3 * written.len() {
        SAME_INK_SAYS
    } else {
        0.0
    };
    let contrasts = MEASURES
        .map(|(measure, most)| Some((Contrast::between(cells, typeset, written, measure)?, most)));

    let odds_of = |(cell, seen): (Cell, &Seen)| {
        let shape = seen.glance.handwritten.clamp(-SHAPE_SAYS, SHAPE_SAYS);
        let colour = ((ink.distance(seen.inking) - NEUTRAL_INK) * INK_SLOPE)
            .clamp(same_ink_says, OTHER_INK_SAYS);
        let measured: f32 = contrasts
            .iter()
            .flatten()
            .map(|(contrast, most)| contrast.says(seen.inking).clamp(-most, *most))
            .sum();
        let others = match written.without(cell).len() {
            0 => UNTOUCHED_SAYS,
            1..ENOUGH_WRITTEN => 0.0,
            _ => WRITTEN_ON_SAYS,
        };
        shape + colour + measured + others
    };
    let mut odds: Vec<f32> = Cell::all().zip(cells).map(odds_of).collect();

    let givens: CellSet = digits
        .iter()
        .filter(|cell| odds[cell.index()] < 0.0)
        .collect();
    let is_one_colour = (digits - givens).len() < ENOUGH_WRITTEN;
    let split = is_one_colour
        .then(|| type_styles::split(cells, typeset))
        .flatten()
        .unwrap_or_default();
    // A selection hides the colour that would tell.
    let has_typed_entries = !((typeset - givens) | split.players).is_empty();
    let selected = those(cells, typeset, |seen| {
        has_typed_entries && seen.inking.is_inverted
    });
    for cell in (split.players | split.unclear | selected).iter() {
        let lean = if (split.players | selected).contains(cell) {
            1.0
        } else {
            -1.0
        };
        odds[cell.index()] = lean
            * if (split.unclear | selected).contains(cell) {
                UNCLEAR
            } else {
                PLAIN
            };
    }
    odds.into_iter()
        .map(|odds| 1.0 / (1.0 + (-odds).exp()))
        .collect()
}

/// How this picture's print and handwriting differ in one measure.
struct Contrast {
    measure: Measure,
    /// Each a middle and a spread.
    printed: (f32, f32),
    written: (f32, f32),
}

impl Contrast {
    fn between(
        cells: &[Seen],
        printed: CellSet,
        written: CellSet,
        measure: Measure,
    ) -> Option<Self> {
        let middle_and_spread = |group: CellSet| {
            let values = group.iter().map(|cell| measure(cells[cell.index()].inking));
            let middle = median(values.clone());
            (
                middle,
                DEVIATION_TO_SPREAD * median(values.map(|value| (value - middle).abs()))
                    + LEAST_SPREAD * middle
                    + f32::EPSILON,
            )
        };
        (printed.len().min(written.len()) >= ENOUGH_WRITTEN).then(|| Self {
            measure,
            printed: middle_and_spread(printed),
            written: middle_and_spread(written),
        })
    }

    fn says(&self, inking: Inking) -> f32 {
        // With heavy tails, as a shadow or a crease may put any digit far out.
        let likelihood = |(middle, spread): (f32, f32)| {
            let distance = ((self.measure)(inking) - middle) / spread;
            (1.0 + distance * distance / 3.0).powi(-2) / spread
        };
        (likelihood(self.written) / likelihood(self.printed)).ln()
    }
}
