//! Grows a seed into a square of cells, a row or a column at a time, each where its lines are clearest.
//!
//! A perspective says where the next line should be, and the misses of the lines nearby say how the page bends.

use std::ops::Range;

use super::grey::Grey;
use super::mesh::Mesh;
use super::perspective::{Axis, Perspective, Sighting};
use super::point::{Point, Quad, point};
use super::ridge::{Lines, Ridge, ridge};
use crate::scan::ranks::{greatest_by, median, sorted};

/// The mean support below which a strip of cells is not part of any grid.
const LEAST_SUPPORT: f32 = 0.3;
/// A board is taken to go on only by a strip that has this share of the support of the rest.
const FIRM_SHARE: f32 = 0.5;
const LARGEST_BOARD: usize = 26;
/// Many apps draw no frame, and a rule or a heading may lie where one would be.
const FRAME_WEIGHT: f32 = 0.4;
/// A seed's corners only tide over until its lines are found.
const CORNER_WEIGHT: f32 = 0.05;
/// A cell that is more skewed or stretched than this is in no picture that can be read.
const LEAST_CORNER_SINE: f32 = 0.55;
const MOST_ELONGATION: f32 = 2.5;
/// A line that was seen off its place bends the page around it, further along itself than across.
const FADING_ACROSS: f32 = 1.5;
const FADING_ALONG: f32 = 0.7;
/// What a flat page weighs against those lines.
const FLAT_WEIGHT: f32 = 0.004;

/// Box lines that differ this much are plain to see, and a grid loses this much merit on an axis with none.
const BOXY: f32 = 0.2;
const NO_BOXES: f32 = 0.12;

/// One side of a cell: on line `line` of `axis`, from `along` to the next crossing.
#[derive(Clone, Copy)]
struct Side {
    axis: Axis,
    line: i32,
    along: i32,
}

#[derive(Clone, Copy)]
struct Measured {
    side: Side,
    ridge: Ridge,
    /// How far from its line the perspective puts it, in cells.
    miss: f32,
}

#[derive(Clone)]
pub struct Lattice<'a> {
    grey: &'a Grey,
    lines: Lines,
    seed: Quad,
    seed_cells: i32,
    /// Only one line in so many is drawn.
    drawn: i32,
    /// The cells so far, on each axis.
    spans: [Range<i32>; 2],
    measured: Vec<Measured>,
    perspective: Perspective,
}

impl<'a> Lattice<'a> {
    /// Takes `seed` for so many cells each way.
    pub fn new(grey: &'a Grey, seed: Quad, cells: i32, lines: Lines) -> Option<Self> {
        Self::with_every(1, grey, seed, cells, lines)
    }

    /// Takes `seed` for a box of a grid that has no lines between the cells of a box.
    pub fn of_boxes(grey: &'a Grey, seed: Quad, lines: Lines) -> Option<Self> {
        Self::with_every(3, grey, seed, 3, lines)
    }

    fn with_every(
        drawn: i32,
        grey: &'a Grey,
        seed: Quad,
        cells: i32,
        lines: Lines,
    ) -> Option<Self> {
        let mut lattice = Self {
            grey,
            lines,
            seed,
            seed_cells: cells,
            drawn,
            spans: [0..cells, 0..cells],
            measured: Vec::new(),
            perspective: Perspective::fit(seed, cells, corner_sightings(seed, cells, 1.0))?,
        };
        lattice.measure_again()?;
        Some(lattice)
    }

    /// It may run over the picture's edge, where nothing else will do.
    pub fn grown(mut self, side: usize) -> Option<Self> {
        while self.spans.iter().any(|span| span.len() < side) {
            self.add(self.best_strip(side)?)?;
        }
        self.measure_again()?;
        Some(self)
    }

    /// How many cells its board has each way, as far as the lines plainly go on.
    pub fn extent(&self) -> [usize; 2] {
        let (mut whole, firm) = (self.clone(), FIRM_SHARE * self.support());
        while let Some(strip) = whole.best_strip(LARGEST_BOARD)
            && strip.support > firm
            && whole.add(strip).is_some()
        {}
        whole.spans.map(|span| span.len())
    }

    /// The share of its lines that lie within the picture.
    pub fn share_seen(&self) -> f32 {
        let inner = self.measured.iter().filter(|one| !self.is_frame(one.side));
        inner.clone().filter(|one| one.ridge.is_seen).count() as f32 / inner.count().max(1) as f32
    }

    /// A keypad or a crossword may carry the lines on. Where the box lines say that some of that was taken in, this
    /// slides off it.
    pub fn on_its_boxes(self) -> Self {
        Axis::BOTH.into_iter().fold(self, |lattice, axis| {
            let first_box_line = greatest_by(1..=3, |&line| lattice.boxiness(axis, line));
            let Some(line) = first_box_line
                .filter(|&line| line != 3 && lattice.boxiness(axis, line) > BOXY / 2.0)
            else {
                return lattice;
            };
            let slid = [line, line - 3].map(|cells| lattice.clone().slid(axis, cells));
            greatest_by(slid.into_iter().flatten(), Self::merit)
                .filter(|slid| slid.merit() > lattice.merit())
                .unwrap_or(lattice)
        })
    }

    /// Its support, less a little if it is uneven, or has nine rows and box lines that do not stand out.
    pub fn merit(&self) -> f32 {
        let lack = |axis| match self.span(axis).len() {
            9 => 1.0 - (self.boxiness(axis, 3) / BOXY).min(1.0),
            _ => 0.0,
        };
        // One of the wrong scale finds lines too, but unevenly spaced ones.
        let unevenness = median(self.measured.iter().map(|one| one.miss.abs()));
        (self.support() - unevenness - NO_BOXES * (lack(Axis::X) + lack(Axis::Y)))
            * self.share_seen()
    }

    /// How well the lines bear it out, from 0 to 1.
    pub fn support(&self) -> f32 {
        mean_support(&self.measured, |side| self.is_frame(side)).unwrap_or_default()
    }

    /// That of all its lines together.
    pub fn depth(&self) -> f32 {
        self.measured.iter().map(|one| one.ridge.depth).sum()
    }

    /// Its support without its frame.
    pub fn inner_support(&self) -> f32 {
        let inner = self.measured.iter().filter(|one| !self.is_frame(one.side));
        mean_support(&Vec::from_iter(inner.copied()), |_| false).unwrap_or_default()
    }

    fn is_frame(&self, side: Side) -> bool {
        let span = self.span(side.axis);
        side.line == span.start || side.line == span.end
    }

    pub fn mesh(&self) -> Mesh {
        let [columns, rows] = &self.spans;
        Mesh::from_fn(rows.len(), |column, row| {
            self.to_picture(point(
                columns.start as f32 + column as f32,
                rows.start as f32 + row as f32,
            ))
        })
    }

    fn span(&self, axis: Axis) -> Range<i32> {
        self.spans[axis as usize].clone()
    }

    fn best_strip(&self, side: usize) -> Option<Strip> {
        let open = Axis::BOTH
            .into_iter()
            .filter(|&axis| self.span(axis).len() < side);
        // It ends a box before it goes on at the other end.
        let may_go = |&(axis, direction): &(Axis, i32)| {
            let Range { start, end } = self.span(axis);
            (if direction < 0 { end } else { start }) % self.drawn == 0
        };
        let ways = open.flat_map(|axis| [(axis, -1), (axis, 1)]).filter(may_go);
        let strips = ways.map(|(axis, direction)| self.strip(axis, direction));
        greatest_by(strips, |strip| strip.support)
    }

    /// The next row or column of cells, before the first or after the last.
    fn strip(&self, axis: Axis, direction: i32) -> Strip {
        let (span, length) = (self.span(axis), self.span(axis.other()));
        let (cell, line) = if direction < 0 {
            (span.start - 1, span.start - 1)
        } else {
            (span.end, span.end + 1)
        };
        let far_sides = length.clone().map(|along| Side { axis, line, along });
        let rungs = (length.start..=length.end).map(|line| Side {
            axis: axis.other(),
            line,
            along: cell,
        });
        let measured: Vec<_> = far_sides
            .chain(rungs)
            .filter(|side| side.line % self.drawn == 0)
            .map(|side| self.measure(side))
            .collect();
        let stray = measured
            .iter()
            .map(|one| one.ridge.offset.abs())
            .sum::<f32>()
            / measured.len() as f32;
        let support = mean_support(&measured, |side| side.axis == axis)
            .map_or(LEAST_SUPPORT, |support| support * (1.0 - stray));
        Strip {
            axis,
            cell,
            measured,
            support,
        }
    }

    fn add(
        &mut self,
        Strip {
            axis,
            cell,
            measured,
            support,
        }: Strip,
    ) -> Option<()> {
        // Of the few lines of a grid of boxes, half are its frame, which may not be drawn.
        if support < LEAST_SUPPORT / self.drawn as f32 {
            return None;
        }
        let span = &mut self.spans[axis as usize];
        *span = span.start.min(cell)..span.end.max(cell + 1);
        self.measured.extend(measured);
        self.fit()
    }

    fn slid(mut self, axis: Axis, cells: i32) -> Option<Self> {
        let Range { start, end } = self.span(axis);
        for _ in 0..cells.abs() {
            self.add(self.strip(axis, cells))?;
        }
        self.spans[axis as usize] = start + cells..end + cells;
        self.measure_again()?;
        Some(self)
    }

    /// How far two of every third inner line, from the `first`, differ from the other lines, as a share of the boldest.
    fn boxiness(&self, axis: Axis, first: i32) -> f32 {
        let boldness = |line: i32| {
            let on_line = |one: &&Measured| {
                one.side.axis == axis && one.side.line == self.span(axis).start + line
            };
            median(
                self.measured
                    .iter()
                    .filter(on_line)
                    .map(|one| one.ridge.boldness),
            )
        };
        let lines: Vec<_> = (1..9).map(|line| (line, boldness(line))).collect();
        let boldest = lines
            .iter()
            .map(|(_, boldness)| boldness.abs())
            .fold(1.0, f32::max);
        let (thick, thin): (Vec<_>, Vec<_>) = lines
            .into_iter()
            .partition(|(line, _)| (line - first) % 3 == 0);
        // One thin line may lie under a fold or a highlight.
        let apart = |&(_, thick): &(i32, f32)| {
            sorted(thin.iter().map(|(_, thin)| (thick - thin).abs() / boldest))[1]
        };
        let differences = sorted(thick.iter().map(apart));
        differences[differences.len() - 2]
    }

    fn measure_again(&mut self) -> Option<()> {
        let mut measured = Vec::new();
        for axis in Axis::BOTH {
            let lines = self.span(axis).start..=self.span(axis).end;
            for line in lines.filter(|line| line % self.drawn == 0) {
                measured.extend(
                    self.span(axis.other())
                        .map(|along| self.measure(Side { axis, line, along })),
                );
            }
        }
        self.measured = measured;
        self.fit()
    }

    fn measure(&self, side: Side) -> Measured {
        let at = |line: f32, along: f32| {
            side.axis
                .point(side.line as f32 + line, side.along as f32 + along)
        };
        let ends = [0.0, 1.0].map(|along| self.to_picture(at(0.0, along)));
        let [before, after] = [-0.5, 0.5].map(|line| self.perspective.to_picture(at(line, 0.5)));
        Measured {
            side,
            ridge: ridge(self.grey, ends, after - before, self.lines),
            miss: 0.0,
        }
    }

    /// `None` once the shape is no view of a square grid.
    fn fit(&mut self) -> Option<()> {
        let lines = self
            .measured
            .iter()
            .map(|&Measured { side, ridge, .. }| Sighting {
                place: ridge.middle,
                axis: side.axis,
                line: side.line as f32,
                weight: ridge.support.powi(2),
            });
        let corners = corner_sightings(self.seed, self.seed_cells, CORNER_WEIGHT);
        self.perspective = Perspective::fit(self.seed, self.seed_cells, lines.chain(corners))?;
        for Measured { side, ridge, miss } in &mut self.measured {
            *miss = side.axis.of(self.perspective.to_grid(ridge.middle)) - side.line as f32;
        }
        let [columns, rows] = &self.spans;
        let is_sound = |column: i32, row: i32| {
            let corner = point(column as f32, row as f32);
            let cell = Quad(UNIT_SQUARE.map(|offset| self.perspective.to_picture(corner + offset)));
            cell.is_convex(LEAST_CORNER_SINE) && cell.elongation() < MOST_ELONGATION
        };
        let mut corner_cells = [columns.start, columns.end - 1].into_iter();
        corner_cells
            .all(|column| is_sound(column, rows.start) && is_sound(column, rows.end - 1))
            .then_some(())
    }

    fn to_picture(&self, place: Point) -> Point {
        // Far from any line that was seen, the page is taken as flat.
        let (mut misses, mut weights) = ([0.0; 2], [FLAT_WEIGHT; 2]);
        for &Measured { side, ridge, miss } in &self.measured {
            let across = side.axis.of(place) - side.line as f32;
            let along = side.axis.other().of(place) - side.along as f32 - 0.5;
            let weight = (ridge.support
                / (1.0 + FADING_ACROSS * across * across + FADING_ALONG * along * along))
                .powi(3);
            misses[side.axis as usize] += weight * miss;
            weights[side.axis as usize] += weight;
        }
        self.perspective
            .to_picture(place + point(misses[0] / weights[0], misses[1] / weights[1]))
    }
}

struct Strip {
    axis: Axis,
    cell: i32,
    measured: Vec<Measured>,
    support: f32,
}

const UNIT_SQUARE: [Point; 4] = [
    point(0.0, 0.0),
    point(1.0, 0.0),
    point(1.0, 1.0),
    point(0.0, 1.0),
];

fn corner_sightings(quad: Quad, cells: i32, weight: f32) -> impl Iterator<Item = Sighting> {
    quad.0
        .into_iter()
        .zip(UNIT_SQUARE)
        .flat_map(move |(place, corner)| {
            Axis::BOTH.map(|axis| Sighting {
                place,
                axis,
                line: axis.of(corner) * cells as f32,
                weight,
            })
        })
}

/// Of the sides that lie within the picture, if any do.
fn mean_support(measured: &[Measured], is_frame: impl Fn(Side) -> bool) -> Option<f32> {
    let weight = |one: &Measured| match (one.ridge.is_seen, is_frame(one.side)) {
        (false, _) => 0.0,
        (true, true) => FRAME_WEIGHT,
        (true, false) => 1.0,
    };
    let total: f32 = measured
        .iter()
        .map(|one| weight(one) * one.ridge.support)
        .sum();
    let weights: f32 = measured.iter().map(weight).sum();
    (weights > 0.0).then(|| total / weights)
}
