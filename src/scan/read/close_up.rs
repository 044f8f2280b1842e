//! A cell at twice the network's size: its paper, and each separate mark on it.

use std::array;

use super::network::{Glance, glance};
use super::patch::{CELL, Colour, SIDE, mean};
use crate::engine::grid::Cell;
use crate::scan::Picture;
use crate::scan::find::{Mesh, Point, middle_of, point};
use crate::scan::ranks::{greatest_by, median, sort_falling, sorted};

const SIZE: usize = 2 * CELL;
/// In pixels from the middle. So much of a cell lies within a disc, and so much clear of the lines.
const CORE: f32 = 18.0;
const INSIDE: f32 = 24.0;
/// Ink is as strong as its eighth strongest pixel.
const RANK: usize = 8;
/// As a distance between colours. Compression alone makes fainter marks.
const LEAST_CONTRAST: f32 = 36.0;
/// Of the ink's contrast.
const EDGE: f32 = 0.33;
/// A row or a column of pixels that is inked for this share of its length is a line of the grid.
const LINE: f32 = 0.65;
/// In cells.
const SMALLEST_MARK: f32 = 0.08;
/// The height in cells at which a mark is shown to the network.
const SHOWN_HEIGHT: f32 = 0.55;

pub struct CloseUp {
    pub paper: Colour,
    pub marks: Vec<Mark>,
    /// Some ink runs from its edge to where a note may be, and could hide one.
    pub is_blotted: bool,
    /// How far each pixel is from the paper's colour.
    contrasts: Vec<f32>,
}

pub struct Mark {
    /// In cells, from the middle of its own.
    pub middle: Point,
    /// Its width and height, in cells.
    pub size: Point,
    /// The colour of its firmest pixels.
    pub ink: Colour,
    /// The width of its strokes, in cells.
    pub weight: f32,
    /// Each of its pixels and those beside them, from its middle, with how far it is inked.
    pixels: Vec<(Point, f32)>,
}

pub fn distance(one: Colour, other: Colour) -> f32 {
    (0..3)
        .map(|channel| (one[channel] - other[channel]).powi(2))
        .sum::<f32>()
        .sqrt()
}

pub fn of_cells(picture: &Picture, mesh: &Mesh) -> Vec<(Cell, CloseUp)> {
    mesh.cells()
        .iter()
        .map(|cell| (cell, CloseUp::of(picture, mesh, cell)))
        .collect()
}

impl CloseUp {
    fn of(picture: &Picture, mesh: &Mesh, cell: Cell) -> Self {
        let cut = mesh.cut_about(picture, middle_of(cell), SIZE as f32, SIZE);
        let colours: Vec<Colour> = cut
            .rgb()
            .as_chunks()
            .0
            .iter()
            .map(|pixel| pixel.map(f32::from))
            .collect();
        let paper = paper(&colours);
        let contrasts: Vec<f32> = colours
            .iter()
            .map(|&colour| distance(colour, paper))
            .collect();
        let strongest = |is_in: fn(Point) -> bool| {
            let inked = (0..SIZE * SIZE)
                .filter(|&index| contrasts[index] > LEAST_CONTRAST && is_in(place(index)));
            sorted(inked.map(|index| contrasts[index]))
                .into_iter()
                .nth_back(RANK)
        };
        let Some(contrast) = strongest(|at| at.length() < CORE)
            .or_else(|| strongest(|at| at.x.abs().max(at.y.abs()) < INSIDE))
        else {
            return Self {
                paper,
                marks: Vec::new(),
                is_blotted: false,
                contrasts,
            };
        };
        let mut inked: Vec<bool> = contrasts.iter().map(|&own| own > EDGE * contrast).collect();
        erase_lines(&mut inked);
        let pieces = (0..SIZE * SIZE).filter_map(|start| take_piece(&mut inked, start));
        let from_middle = |index: &usize| place(*index).x.abs().max(place(*index).y.abs());
        let (outer, inner): (Vec<_>, Vec<_>) = pieces.partition(|piece| {
            piece
                .iter()
                .any(|index| from_middle(index) > (SIZE / 2 - 1) as f32)
        });
        let marks = inner
            .into_iter()
            .map(|piece| Mark::of(piece, &colours, &contrasts));
        Self {
            paper,
            marks: marks
                .filter(|mark| mark.length() >= SMALLEST_MARK)
                .collect(),
            is_blotted: outer
                .iter()
                .flatten()
                .filter(|index| from_middle(index) < INSIDE - 2.0)
                .count()
                > RANK,
            contrasts,
        }
    }

    /// The mean contrast within a box of this size. Unlike a mark, it does not depend on what else is in the cell.
    pub fn ink_at(&self, middle: Point, size: Point) -> f32 {
        let lines_within = |middle: f32, length: f32| {
            let is_within =
                |&line: &usize| (place(line).x / SIZE as f32 - middle).abs() < length / 2.0;
            Vec::from_iter((0..SIZE).filter(is_within))
        };
        let (columns, rows) = (
            lines_within(middle.x, size.x),
            lines_within(middle.y, size.y),
        );
        let pixels = rows
            .iter()
            .flat_map(|row| columns.iter().map(move |column| row * SIZE + column));
        pixels.map(|index| self.contrasts[index]).sum::<f32>()
            / (rows.len() * columns.len()).max(1) as f32
    }

    /// The mark that is its digit, if it has one.
    pub fn main_mark(&self) -> Option<&Mark> {
        let central = self
            .marks
            .iter()
            .filter(|mark| mark.middle.length() < 0.17 && mark.size.x < 0.75);
        greatest_by(central, |mark| mark.length())
    }
}

impl Mark {
    fn of(mut piece: Vec<usize>, colours: &[Colour], contrasts: &[f32]) -> Self {
        let [left, top, right, bottom] = piece.iter().map(|&index| place(index)).fold(
            [f32::MAX, f32::MAX, f32::MIN, f32::MIN],
            |[left, top, right, bottom], at| {
                [
                    left.min(at.x),
                    top.min(at.y),
                    right.max(at.x),
                    bottom.max(at.y),
                ]
            },
        );
        let middle = point(left + right, top + bottom) * 0.5;
        sort_falling(&mut piece, |&index| contrasts[index]);
        let firmest = &piece[..piece.len().div_ceil(4)];
        let contrast = contrasts[firmest[firmest.len() / 2]];
        let ink = mean(&Vec::from_iter(firmest.iter().map(|&index| colours[index])));

        let mut near: Vec<usize> = piece.iter().flat_map(|&index| around(index)).collect();
        near.sort_unstable();
        near.dedup();
        let cover = |index: usize| {
            contrasts
                .get(index)
                .map_or(0.0, |own| (own / contrast).min(1.0))
        };
        let slope = |&index: &usize| {
            point(
                cover(index + 1) - cover(index),
                cover(index + SIZE) - cover(index),
            )
            .length()
        };
        let pixels: Vec<_> = near
            .iter()
            .map(|&index| (place(index) - middle, cover(index)))
            .collect();
        let area: f32 = pixels.iter().map(|(_, cover)| cover).sum();
        let to_cells = 1.0 / SIZE as f32;
        Self {
            middle: middle * to_cells,
            size: point(right - left + 1.0, bottom - top + 1.0) * to_cells,
            ink,
            // Twice its area over the length of its outline.
            weight: 2.0 * area / near.iter().map(slope).sum::<f32>() * to_cells,
            pixels,
        }
    }

    /// Its height, whichever way up it lies.
    pub fn length(&self) -> f32 {
        self.size.x.max(self.size.y)
    }

    /// What the network makes of it, alone and enlarged.
    pub fn glance(&self) -> Glance {
        let scale = SHOWN_HEIGHT * CELL as f32 / (self.size.y * SIZE as f32);
        let (mut values, reach) = ([[0.0; SIDE]; SIDE], scale.max(1.0));
        for &(at, cover) in &self.pixels {
            // Each pixel is spread as a tent, and the tents add up to a level sheet.
            let tent = |middle: f32| {
                let middle = middle * scale + (SIDE - 1) as f32 / 2.0;
                let shares = (0..SIDE).map(move |to| {
                    (
                        to,
                        (1.0 - (to as f32 - middle).abs() / reach) * scale / reach,
                    )
                });
                shares.filter(|&(_, share)| share > 0.0)
            };
            for (y, down) in tent(at.y) {
                tent(at.x).for_each(|(x, across)| values[y][x] += cover * down * across);
            }
        }
        glance(&values)
    }
}

/// The commonest colour of a ring that runs round most of a digit, and within a disc.
fn paper(colours: &[Colour]) -> Colour {
    let is_in_ring = |&index: &usize| (CORE - 3.0..CORE + 3.0).contains(&place(index).length());
    let mut ring = Vec::from_iter(
        (0..SIZE * SIZE)
            .step_by(3)
            .filter(is_in_ring)
            .map(|index| colours[index]),
    );
    let middle = |colours: &[Colour]| {
        array::from_fn(|channel| median(colours.iter().map(|colour| colour[channel])))
    };
    let roughly = middle(&ring);
    sort_falling(&mut ring, |&colour| -distance(colour, roughly));
    middle(&ring[..ring.len() / 2])
}

/// In pixels from the middle.
fn place(index: usize) -> Point {
    let half = (SIZE - 1) as f32 / 2.0;
    point((index % SIZE) as f32 - half, (index / SIZE) as f32 - half)
}

/// A pixel that is not on the edge, and the eight about it.
fn around(index: usize) -> impl Iterator<Item = usize> {
    [index - SIZE, index, index + SIZE]
        .into_iter()
        .flat_map(|middle| middle - 1..=middle + 1)
}

/// So that a note which touches a line is still a mark of its own.
fn erase_lines(inked: &mut [bool]) {
    let outer = (0..SIZE).filter(|&line| place(line).x.abs() > CORE);
    let lines = outer.flat_map(|line| [(line * SIZE, 1), (line, SIZE)]);
    let pixels = |(start, step)| (start..).step_by(step).take(SIZE);
    let is_line = |&line: &(usize, usize)| {
        pixels(line).filter(|&index| inked[index]).count() as f32 > LINE * SIZE as f32
    };
    for index in Vec::from_iter(lines.filter(is_line))
        .into_iter()
        .flat_map(pixels)
    {
        inked[index] = false;
    }
}

/// Removes the ink that is joined to `start`, and gives it.
fn take_piece(inked: &mut [bool], start: usize) -> Option<Vec<usize>> {
    if !std::mem::take(&mut inked[start]) {
        return None;
    }
    let (mut piece, mut next) = (vec![start], 0);
    while let Some(&index) = piece.get(next) {
        next += 1;
        let (x, y) = (index % SIZE, index / SIZE);
        for row in y.saturating_sub(1)..(y + 2).min(SIZE) {
            let beside = (x.saturating_sub(1)..(x + 2).min(SIZE)).map(|column| row * SIZE + column);
            piece.extend(beside.filter(|&other| std::mem::take(&mut inked[other])));
        }
    }
    Some(piece)
}
