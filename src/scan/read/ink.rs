//! The colour that the givens are printed in.

use super::patch::Inking;
use super::{Seen, those};
use crate::engine::grid::{Cell, CellSet, FEWEST_CLUES};
use crate::scan::ranks::{greatest_by, median};

/// How far the tint of black ink may vary from digit to digit. A colour's varies by this share of itself besides.
const BLACK_VARIES: f32 = 0.16;
const COLOUR_VARIES: f32 = 0.35;
/// Where the givens agree more closely than that, as in a screenshot, so much of it is still allowed.
const LEAST_SHARE: f32 = 0.6;
const PLAINLY_COLOURED: f32 = 0.25;

type Tint = [f32; 2];

#[derive(Clone, Copy)]
pub struct Ink {
    tint: Tint,
    tolerance: f32,
}

impl Ink {
    /// The greyest ink that enough digits share, or else the commonest.
    pub fn of_givens(cells: &[Seen], typeset: CellSet) -> Self {
        let inking = |cell: Cell| cells[cell.index()].inking;
        let sharing = |tint: Tint| {
            those(cells, typeset, |seen| {
                Self::about(tint).distance(seen.inking) < 1.0
            })
        };
        let merit = |&tint: &Tint| {
            sharing(tint).len().min(FEWEST_CLUES) as f32 + 1.0 / (1.0 + colourfulness(tint))
        };
        // That one lies at the edge of its kind.
        let kind = sharing(
            greatest_by(typeset.iter().map(|cell| inking(cell).tint), merit).unwrap_or_default(),
        );
        let ink = Self::about(
            [0, 1].map(|channel| median(kind.iter().map(|cell| inking(cell).tint[channel]))),
        );
        let spread = median(kind.iter().map(|cell| ink.distance(inking(cell))));
        Self {
            tolerance: ink.tolerance * (4.0 * spread).clamp(LEAST_SHARE, 1.0),
            ..ink
        }
    }

    fn about(tint: Tint) -> Self {
        Self {
            tint,
            tolerance: BLACK_VARIES + COLOUR_VARIES * colourfulness(tint),
        }
    }

    /// Below 1 for the same ink.
    pub fn distance(self, inking: Inking) -> f32 {
        let [red, blue] = [0, 1].map(|channel| inking.tint[channel] - self.tint[channel]);
        let own = colourfulness(self.tint);
        if own < PLAINLY_COLOURED {
            return colourfulness([red, blue]) / self.tolerance;
        }
        // Shadow and glare change how deep a colour is more than they change its hue.
        let [own_red, own_blue] = self.tint.map(|channel| channel / own);
        let (depth, hue) = (
            red * own_red + blue * own_blue,
            red * own_blue - blue * own_red,
        );
        colourfulness([depth / 2.0, hue]) / self.tolerance
    }
}

fn colourfulness([red, blue]: Tint) -> f32 {
    (red * red + blue * blue).sqrt()
}
