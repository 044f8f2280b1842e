//! The network's view of a grid's cells.

use super::network::{Glance, glance};
use super::patch::{self, CELL, Inking, Lighting, Patch, SIDE};
use crate::engine::grid::{Cell, Digit};
use crate::scan::Picture;
use crate::scan::find::{Mesh, middle_of, point};
use crate::scan::ranks::{greatest_by, median, sort_falling, sorted};

/// Digits are asked which way up they stand until one turn leads by these log-odds. A 6, 8 or 9 can hardly say.
const CLEAR_LEAD: f32 = 25.0;
/// Of 81 cells.
const WITNESSES: usize = 22;
/// No one digit counts for more log-odds than this.
const MOST_SAY: f32 = 5.0;
/// With such mean log-odds of being turned, the other turns are not tried.
const PLAINLY_UPRIGHT: f32 = -3.5;
/// A digit that is less sure gets a second look, centred, and enlarged to this share of a cell.
const SURE: f32 = 0.995;
const BEST_HEIGHT: f32 = 0.6;
const MOST_ZOOM: f32 = 2.0;
/// A cell may hold faint pencil if, by that one's measure, it has less than this chance of being blank.
const FAINT_BLANK: f32 = 0.9;
const FAINT_HANDWRITTEN: f32 = 7.0;
const FAINT_DOUBT: f32 = 0.15;

/// All that was seen of one cell.
#[derive(Clone, Copy, Debug)]
pub struct Seen {
    pub glance: Glance,
    pub inking: Inking,
    /// It showed only by the measure of faint pencil, and so is never clear.
    pub is_faint: bool,
}

impl Seen {
    pub fn blank() -> Self {
        Self {
            glance: Glance::BLANK,
            inking: Inking::default(),
            is_faint: false,
        }
    }

    /// The likeliest content, and its chance.
    pub fn likeliest(&self) -> (Option<Digit>, f32) {
        let contents = (0..)
            .zip(self.glance.chances)
            .map(|(value, chance)| (Digit::new(value), chance));
        greatest_by(contents, |&(_, chance)| chance).unwrap_or_default()
    }

    pub fn digit(&self) -> Option<Digit> {
        self.likeliest().0
    }
}

pub struct View {
    cells: Vec<(Patch, Seen)>,
    lighting: Lighting,
}

impl View {
    pub fn of(picture: &Picture, mesh: &Mesh) -> Self {
        let cut = |cell| mesh.cut_about(picture, middle_of(cell), CELL as f32, SIDE);
        let (patches, lighting) = patch::patches(mesh.cells().iter().map(cut));
        let see = |patch: Patch| {
            let seen = Seen {
                glance: glance(&patch.values),
                inking: patch.inking,
                is_faint: false,
            };
            (patch, seen)
        };
        Self {
            cells: patches.into_iter().map(see).collect(),
            lighting,
        }
    }

    /// How many turns make the digits stand upright.
    pub fn upright_turn(&self) -> usize {
        let say = |glance: &Glance| glance.turned.clamp(-MOST_SAY, MOST_SAY);
        // A digit on its side may be taken for none, so these go by their ink. Notes have less, and say little.
        let mut witnesses: Vec<_> = self.cells.iter().collect();
        sort_falling(&mut witnesses, |(_, Seen { inking, .. })| {
            inking.strength * inking.height * inking.weight
        });
        witnesses.truncate(WITNESSES * self.cells.len() / 81);
        let as_it_lies = witnesses
            .iter()
            .map(|(_, seen)| say(&seen.glance))
            .sum::<f32>()
            / witnesses.len() as f32;
        if as_it_lies < PLAINLY_UPRIGHT {
            return 0;
        }
        let mut doubts = [0.0; 4];
        for (patch, seen) in witnesses {
            if matches!(sorted(doubts)[..], [least, next, ..] if next - least > CLEAR_LEAD) {
                break;
            }
            doubts[0] += say(&seen.glance);
            let mut values = patch.values;
            for doubt in &mut doubts[1..] {
                values = patch::turned(&values);
                *doubt += say(&glance(&values));
            }
        }
        greatest_by(0..4, |&turn| -doubts[turn]).unwrap_or_default()
    }

    /// Where the handwriting is much fainter than the print, the faintest of it shows only by its own measure.
    fn pencil_lighting(&self) -> Option<Lighting> {
        let written = self
            .cells
            .iter()
            .filter(|(_, seen)| seen.digit().is_some() && seen.glance.handwritten > 0.0);
        let lighting = self
            .lighting
            .for_ink(median(written.clone().map(|(patch, _)| patch.contrast)));
        (written.count() > self.cells.len() / 10 && lighting.is_much_fainter_than(self.lighting))
            .then_some(lighting)
    }

    /// All 81 cells, of which those beyond a small board are blank. A second look says which digit it is, never whether
    /// there is one: enlarged, a note would pass for a digit.
    pub fn with_second_looks(&self, picture: &Picture, mesh: &Mesh) -> Vec<Seen> {
        let look_again = |cell: Cell, patch: &Patch| {
            let (centre, height) = patch::extent(&patch.values);
            let pixels = CELL as f32 * (BEST_HEIGHT / height).clamp(1.0, MOST_ZOOM);
            let middle = middle_of(cell) + centre - point(0.5, 0.5);
            glance(
                &self
                    .lighting
                    .patch(&mesh.cut_about(picture, middle, pixels, SIDE))
                    .values,
            )
        };
        let pencil = self.pencil_lighting();
        let is_nearly_full = self
            .cells
            .iter()
            .filter(|(_, seen)| seen.digit().is_none())
            .count()
            <= self.cells.len() / 6;
        let faint_digit = |cell: Cell, lighting: Lighting| {
            let patch =
                lighting.patch(&mesh.cut_about(picture, middle_of(cell), CELL as f32, SIDE));
            let glance = glance(&patch.values);
            // It may have been rubbed out, so it is never sure. Nor is a gap in a page that is nearly full.
            (is_nearly_full || glance.chances[0] < FAINT_BLANK).then(|| Seen {
                glance: Glance {
                    handwritten: FAINT_HANDWRITTEN,
                    ..glance.with_blank_within(FAINT_DOUBT)
                },
                inking: patch.inking,
                is_faint: true,
            })
        };
        let mut cells = vec![Seen::blank(); 81];
        for (cell, (patch, seen)) in mesh.cells().iter().zip(&self.cells) {
            cells[cell.index()] = match seen.likeliest() {
                (Some(_), ..SURE) => Seen {
                    glance: seen.glance.with_digits_of(&look_again(cell, patch)),
                    ..*seen
                },
                (None, _) => pencil
                    .and_then(|lighting| faint_digit(cell, lighting))
                    .unwrap_or(*seen),
                _ => *seen,
            };
        }
        cells
    }
}
