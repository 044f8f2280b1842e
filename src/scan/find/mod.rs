//! Finds where a grid lies, by its lines alone.

mod grey;
mod lattice;
mod mesh;
mod perspective;
mod point;
mod regions;
mod ridge;
mod seeds;

use self::grey::Grey;
pub use self::grey::brightness;
use self::lattice::Lattice;
pub use self::mesh::{Mesh, middle_of};
pub use self::point::{Point, Quad, point};
use self::ridge::Lines;
use self::seeds::Seed;
use super::Picture;
use super::ranks::{greatest_by, sort_falling};
use crate::engine::grid::CellSet;

/// Seeds are looked for in sizes up to this, and in larger ones only if that finds no clear grid.
const QUICK_PIXELS: usize = 500_000;
/// Bounds on a picture that is all squares.
const MOST_SEEDS: usize = 300;
const MOST_GROWN: usize = 24;
/// Columns of text come near the first, and most grids pass the second.
const LEAST_SUPPORT: f32 = 0.5;
const CLEAR_MERIT: f32 = 0.9;
const WHOLE_MERIT: f32 = 0.96;
/// A grid moves to deeper lines only if it keeps this share of its merit.
const NEARLY_AS_GOOD: f32 = 0.9;
/// With less of a grid in the picture, nothing shows that it is one.
const LEAST_SEEN: f32 = 0.4;
/// Keypads and tables are small grids too, so one of those has less merit than its lines would give it.
const SMALL_SHARE: f32 = 0.85;
/// An unclear grid is grown from so many seeds of each kind of line, as one may have strayed into the print beside it.
const TRIES: usize = 4;
const LEAST_CELL: f32 = 9.0;
const SMALL_SIDES: [usize; 2] = [6, 4];

pub struct Found {
    pub mesh: Mesh,
    /// The side of the board that it is part of, which may be larger.
    pub board: usize,
    lines: Lines,
    merit: f32,
}

impl Found {
    fn of(lattice: &Lattice, lines: Lines) -> Self {
        let (mesh, [across, down]) = (lattice.mesh(), lattice.extent());
        // A keypad or a heading adds a row or two to a board. More are what is left of a board that is cut off.
        Self {
            board: if mesh.side < 9 && across.max(down) >= 9 {
                across.max(down)
            } else {
                across.min(down)
            },
            merit: lattice.merit() * if mesh.side < 9 { SMALL_SHARE } else { 1.0 },
            mesh,
            lines,
        }
    }

    /// Every line was seen, its frame too.
    pub fn is_whole(&self) -> bool {
        self.merit > WHOLE_MERIT
    }

    pub fn is_clear(&self) -> bool {
        self.merit > CLEAR_MERIT
    }

    /// Whether `quad`, of so many cells each way, is part of this grid or of what is written in it.
    fn covers(&self, quad: Quad, cells: i32) -> bool {
        let ratio = (quad.size() / cells as f32) / self.mesh.cell_size();
        // An unclear grid may be of the wrong scale, so it covers only seeds of its own.
        let ratios = if self.is_clear() { 0.0..1.5 } else { 0.8..1.15 };
        self.mesh.corners().contains(quad.centre()) && ratios.contains(&ratio)
    }
}

pub struct Finder<'a> {
    picture: &'a Picture,
    pyramid: Vec<Grey>,
}

impl<'a> Finder<'a> {
    pub fn new(picture: &'a Picture) -> Self {
        Self {
            picture,
            pyramid: Grey::pyramid(picture),
        }
    }

    /// Each grid, with the one that the picture was most likely taken of first.
    pub fn grids(&self) -> Vec<Found> {
        let (quick, slow): (Vec<_>, Vec<_>) = self
            .pyramid
            .iter()
            .partition(|grey| grey.values.len() <= QUICK_PIXELS);
        let mut grown: Vec<Found> = Vec::new();
        for sizes in [quick, slow] {
            let mut seeds: Vec<_> = sizes.into_iter().flat_map(seeds::seeds).collect();
            sort_falling(&mut seeds, |seed| prominence(self.picture, seed.quad));
            self.grow(&seeds, &mut grown);
            if grown.iter().any(Found::is_clear) {
                break;
            }
            grown.extend(
                seeds
                    .iter()
                    .take(MOST_GROWN)
                    .filter_map(|seed| self.by_boxes_alone(seed)),
            );
        }

        for grid in &mut grown {
            if let Some(truer) = self.on_deeper_lines(grid) {
                *grid = truer;
            }
        }
        sort_falling(&mut grown, |grid| grid.merit);
        let mut apart: Vec<Found> = Vec::new();
        for grid in grown {
            let is_same = |better: &Found| {
                better.mesh.side == grid.mesh.side && better.mesh.is_within(&grid.mesh, 0.5)
            };
            if !apart.iter().any(is_same) {
                apart.push(grid);
            }
        }
        sort_falling(&mut apart, |grid| {
            grid.merit.powi(2) * prominence(self.picture, grid.mesh.corners())
        });
        apart
    }

    /// A grid of each size with about these corners, drawn to whatever lines are near. The largest is first.
    pub fn grids_within(&self, corners: Quad) -> Vec<Found> {
        let of_side = |side: usize| {
            let (lattice, lines) =
                greatest_by(self.lattices_within(corners, side), |(lattice, _)| {
                    lattice.support()
                })?;
            Some(Found {
                mesh: lattice.mesh(),
                board: side,
                lines,
                merit: lattice.support(),
            })
        };
        let is_grid = corners.is_convex(0.0) && corners.size() >= 9.0 * LEAST_CELL;
        [9].into_iter()
            .chain(SMALL_SIDES)
            .filter(|_| is_grid)
            .filter_map(of_side)
            .collect()
    }

    /// The regions of a grid, as they lie in this turn of its mesh.
    pub fn regions(&self, found: &Found, turned: &Mesh) -> Option<Vec<CellSet>> {
        regions::regions(
            Grey::for_cell(&self.pyramid, turned.cell_size())?,
            turned,
            found.lines,
        )
    }

    fn lattice(&self, quad: Quad, cells: i32, lines: Lines) -> Option<Lattice<'_>> {
        Lattice::new(
            Grey::for_cell(&self.pyramid, quad.size() / cells as f32)?,
            quad,
            cells,
            lines,
        )
    }

    /// One for each kind of line.
    fn lattices_within(
        &self,
        corners: Quad,
        side: usize,
    ) -> impl Iterator<Item = (Lattice<'_>, Lines)> {
        [Lines::Dark, Lines::Light]
            .into_iter()
            .filter_map(move |lines| {
                let lattice = self.lattice(corners, side as i32, lines)?.grown(side)?;
                Some((lattice, lines))
            })
    }

    /// The paper between a line and a row of notes passes for a line of the other kind, but the true lines are deeper.
    fn on_deeper_lines(&self, grid: &Found) -> Option<Found> {
        let both = self.lattices_within(grid.mesh.corners(), grid.mesh.side);
        let (lattice, lines) = greatest_by(both, |(lattice, _)| lattice.depth())?;
        (lines != grid.lines)
            .then(|| Found::of(&lattice, lines))
            .filter(|deeper| deeper.merit > NEARLY_AS_GOOD * grid.merit)
    }

    fn grow(&self, seeds: &[Seed], grown: &mut Vec<Found>) {
        let (mut tried, most_grown) = (0, grown.len() + MOST_GROWN);
        // Where the thin lines are too faint to enclose a cell, a seed is a box.
        for (seed, cells) in seeds.iter().flat_map(|seed| [(seed, 1), (seed, 3)]) {
            let earlier = grown
                .iter()
                .filter(|grid| grid.covers(seed.quad, cells) || grid.covers(seed.quad, 1));
            let tries = earlier.clone().filter(|grid| grid.lines == seed.lines);
            let is_known = tries.count() >= TRIES || earlier.clone().any(Found::is_clear);
            if is_known || seed.quad.size() < cells as f32 * LEAST_CELL {
                continue;
            }
            let start = self.lattice(seed.quad, cells, seed.lines);
            let Some(start) = start.filter(|start| start.support() > LEAST_SUPPORT) else {
                continue;
            };
            grown.extend(boards(&start, seed.lines));
            tried += 1;
            if tried == MOST_SEEDS || grown.len() >= most_grown {
                return;
            }
        }
    }

    /// Some apps draw only the lines between the boxes, and the strokes of digits would pass for the others.
    fn by_boxes_alone(&self, seed: &Seed) -> Option<Found> {
        let cell = Some(seed.quad.size() / 3.0).filter(|&cell| cell >= LEAST_CELL)?;
        let boxes = Lattice::of_boxes(Grey::for_cell(&self.pyramid, cell)?, seed.quad, seed.lines)?
            .grown(9)?;
        let merit = CLEAR_MERIT * boxes.inner_support() * boxes.share_seen().powi(2);
        let found = (merit > LEAST_SUPPORT).then(|| Found {
            merit,
            ..Found::of(&boxes, seed.lines)
        })?;
        (found.board == 9).then_some(found)
    }
}

/// What a seed grows into. A small board that fills the picture may also be a large one that is cut off.
fn boards(start: &Lattice, lines: Lines) -> Vec<Found> {
    let grown = |side, least_seen| {
        let is_sound =
            |whole: &Lattice| whole.support() > LEAST_SUPPORT && whole.share_seen() >= least_seen;
        start.clone().grown(side).filter(is_sound)
    };
    let large = grown(9, LEAST_SEEN).map(Lattice::on_its_boxes);
    let mut found = Vec::from_iter(large.as_ref().map(|large| Found::of(large, lines)));
    if !found
        .iter()
        .any(|large| large.is_clear() || large.board > 9)
    {
        let small = SMALL_SIDES.into_iter().filter_map(|side| grown(side, 1.0));
        found.extend(
            small
                .map(|small| Found::of(&small, lines))
                .filter(|small| small.board < 9),
        );
    }
    found
}

/// People aim at what they want, and come close to it.
fn prominence(picture: &Picture, quad: Quad) -> f32 {
    let middle = point(picture.width() as f32, picture.height() as f32) * 0.5;
    quad.size() / (1.0 + (quad.centre() - middle).length() / middle.length())
}
