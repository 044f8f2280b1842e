//! Which digits are the player's own: those in handwriting, and those set in other type than the givens.
//!
//! Each cue says something in log-odds, and they are added up.

use super::close_up::CloseUp;
use super::cues::Typesetting;
use super::ink::Ink;
use super::patch::Inking;
use super::rules::Rules;
use super::type_styles::{Split, Styles};
use super::{Seen, those};
use crate::engine::grid::{Cell, CellSet, Grid};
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
const DISPUTED: f32 = 2.0;
/// So many handwritten digits show what the player's pen is like.
const ENOUGH_WRITTEN: usize = 4;
/// From a median deviation to about a standard one.
const DEVIATION_TO_SPREAD: f32 = 1.5;
/// As a share of the middle, since a screenshot's digits may all measure the same.
const LEAST_SPREAD: f32 = 0.04;

type Measure = fn(Inking) -> f32;

pub struct Layers {
    /// For each cell, the chance that its digit, if it has one, is the player's.
    pub players: Vec<f32>,
    /// The digits whose layer the picture hides.
    pub unclear: CellSet,
    pub are_in_doubt: bool,
}

pub fn layers(
    cells: &[Seen],
    close_ups: &[(Cell, CloseUp)],
    is_screen: bool,
    rules: &Rules,
) -> Layers {
    let mut odds = odds_on_paper(cells);
    let written = those(cells, CellSet::ALL, |seen| {
        seen.digit().is_some() && seen.glance.handwritten > PLAIN
    });
    let digits = Grid::from_fn(|cell| cells[cell.index()].digit());
    let (setting, styles) = (
        Typesetting::new(rules.as_drawn(), &digits, close_ups),
        Styles {
            digits: &digits,
            rules,
        },
    );
    let players: CellSet = digits
        .filled()
        .iter()
        .filter(|cell| odds[cell.index()] > 0.0)
        .collect();
    let split = if written.len() >= ENOUGH_WRITTEN {
        None
    } else if is_screen {
        // It may be a scan, or have been written on with a stylus.
        Some(styles.of_screen(&setting).with_players(written))
    } else if players.len() < ENOUGH_WRITTEN {
        styles
            .of_photo(&setting)
            .map(|split| split.with_players(players))
    } else {
        // A selection hides the colour that would tell.
        let selected = those(cells, digits.filled(), |seen| seen.inking.is_inverted);
        (!selected.is_empty())
            .then(|| styles.leaning(digits.filled() - players - selected, players - selected))
    };
    for (split, cell) in split
        .iter()
        .flat_map(|split| digits.filled().iter().map(move |cell| (split, cell)))
    {
        let lean = if split.players.contains(cell) {
            1.0
        } else {
            -1.0
        };
        odds[cell.index()] = lean
            * if split.unclear.contains(cell) {
                UNCLEAR
            } else {
                PLAIN
            };
    }
    let Split {
        unclear,
        is_in_doubt,
        ..
    } = split.unwrap_or_default();
    let givens = (digits.filled().iter()).filter(|cell| odds[cell.index()] < 0.0);
    let are_in_doubt = is_in_doubt || styles.are_too_many(givens.collect());
    Layers {
        players: odds
            .into_iter()
            .map(|odds| 1.0 / (1.0 + (-odds).exp()))
            .collect(),
        unclear,
        are_in_doubt,
    }
}

/// The log-odds that each cell's digit is the player's, by its shape and its ink.
fn odds_on_paper(cells: &[Seen]) -> Vec<f32> {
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
        // Where the shape plainly says one thing and the ink another, the rules and the player may decide.
        let is_disputed =
            shape * measured < 0.0 && shape.abs().min(measured.abs()) > PLAIN && colour <= 0.0;
        let most = if is_disputed { DISPUTED } else { f32::MAX };
        (shape + colour + measured + others).clamp(-most, most)
    };
    Cell::all().zip(cells).map(odds_of).collect()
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
