//! Where a grid's lines cross, and the picture seen through that.

use std::array;

use super::grey::neighbours;
use super::point::{Point, Quad, point};
use crate::engine::grid::{Cell, CellSet};
use crate::scan::Picture;
use crate::scan::ranks::{greatest_by, median};

/// In cells: how far the crossings of a level grid may seem to lie from their places.
const LEVEL: f32 = 0.08;
const EXACTLY_LEVEL: f32 = 0.012;

#[derive(Clone)]
pub struct Mesh {
    /// In cells.
    pub side: usize,
    /// Row by row.
    crossings: Vec<Vec<Point>>,
}

impl Mesh {
    pub fn from_fn(side: usize, crossing: impl Fn(usize, usize) -> Point) -> Self {
        let row = |row| (0..=side).map(|column| crossing(column, row)).collect();
        Self {
            side,
            crossings: (0..=side).map(row).collect(),
        }
    }

    pub fn corners(&self) -> Quad {
        let last = self.side;
        Quad(
            [(0, 0), (0, last), (last, last), (last, 0)]
                .map(|(row, column)| self.crossings[row][column]),
        )
    }

    /// In the picture's pixels.
    pub fn cell_size(&self) -> f32 {
        self.corners().size() / self.side as f32
    }

    pub fn cells(&self) -> CellSet {
        CellSet::rectangle(0, 0, self.side, self.side)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let (own, other) = (self.corners(), other.corners());
        (own.centre() - other.centre()).length() < 0.45 * (own.size() + other.size())
    }

    /// The even grid along the picture's own sides that it nearly is, as in a screenshot. Where an app's lines are faint
    /// or missing, digits and highlights lead a share of the crossings astray.
    pub fn levelled(&self, most_astray: f32) -> Option<Self> {
        let inner = || 1..self.side;
        let even = |place: &dyn Fn(usize, usize) -> f32| {
            let at = |line: usize| median(inner().map(|along| place(line, along)));
            let pairs = inner().flat_map(|line| (1..line).map(move |before| (before, line)));
            let step = median(
                pairs.map(|(before, line)| (at(line) - at(before)) / (line - before) as f32),
            );
            (
                median(inner().map(|line| at(line) - step * line as f32)),
                step,
            )
        };
        let (left, width) = even(&|column, row| self.crossings[row][column].x);
        let (top, height) = even(&|row, column| self.crossings[row][column].y);
        let level = Self::from_fn(self.side, |column, row| {
            point(left + width * column as f32, top + height * row as f32)
        });
        let crossings = inner().flat_map(|row| inner().map(move |column| (row, column)));
        let misses = crossings.map(|(row, column)| {
            (level.crossings[row][column] - self.crossings[row][column]).length()
        });
        let far = misses
            .filter(|&miss| miss > LEVEL * self.cell_size())
            .count();
        (far as f32 <= most_astray * (self.side - 1).pow(2) as f32).then_some(level)
    }

    /// With each line where most of it lies, if that is exactly level. Rows of notes bend a faint one.
    pub fn with_straight_lines(&self) -> Self {
        let along = || 0..=self.side;
        let straight = Self::from_fn(self.side, |column, row| {
            point(
                median(along().map(|row| self.crossings[row][column].x)),
                median(along().map(|column| self.crossings[row][column].y)),
            )
        });
        let misses = along().flat_map(|row| {
            let straight = &straight;
            along().map(move |column| {
                (straight.crossings[row][column] - self.crossings[row][column]).length()
            })
        });
        match median(misses) < EXACTLY_LEVEL * self.cell_size() {
            true => straight,
            false => self.clone(),
        }
    }

    /// Whether the other is of a like size, with its middle within so many cells of this one's.
    pub fn is_within(&self, other: &Self, cells: f32) -> bool {
        let (own, other) = (self.corners(), other.corners());
        let distance = (own.centre() - other.centre()).length();
        (0.8..1.25).contains(&(other.size() / own.size())) && distance < cells * self.cell_size()
    }

    /// The same grid, taking its top right corner for the top left.
    pub fn turned(&self) -> Self {
        Self::from_fn(self.side, |column, row| {
            self.crossings[column][self.side - row]
        })
    }

    /// Its four turns, from the one whose rows run most nearly to the right.
    pub fn turns(&self) -> [Self; 4] {
        let mut mesh = self.clone();
        let mut turns = array::from_fn(|_| {
            mesh = mesh.turned();
            mesh.clone()
        });
        let first = greatest_by(0..4, |&index| turns[index].corners().sides()[0].x);
        turns.rotate_left(first.unwrap_or_default());
        turns
    }

    /// `place` is in cells, and may lie a little outside the grid.
    pub fn to_picture(&self, place: Point) -> Point {
        let (column, row) = [place.x, place.y]
            .map(|at| (at as usize).min(self.side - 1))
            .into();
        let across = |row: usize| {
            self.crossings[row][column]
                .towards(self.crossings[row][column + 1], place.x - column as f32)
        };
        across(row).towards(across(row + 1), place.y - row as f32)
    }

    /// The grid as a square, with so many pixels to a cell and so many more around it.
    pub fn straighten(&self, picture: &Picture, cell: usize, margin: usize) -> Picture {
        let start = -(margin as f32) / cell as f32;
        self.cut(
            picture,
            point(start, start),
            cell as f32,
            self.side * cell + 2 * margin,
        )
    }

    /// A square of so many pixels a side, from a place in the grid, with `cell` pixels to a cell.
    fn cut(&self, picture: &Picture, start: Point, cell: f32, side: usize) -> Picture {
        // Enough samples to a pixel that no thin line falls between two.
        let samples = (self.cell_size() / cell).round().clamp(1.0, 6.0) as usize;
        let to_grid = |pixel: usize, sample: usize| {
            (pixel as f32 + (sample as f32 + 0.5) / samples as f32) / cell
        };
        let (pixels, _) = picture.rgb().as_chunks::<3>();
        Picture::from_fn(side, side, |x, y| {
            let mut sum = [0.0; 3];
            for sample in 0..samples * samples {
                let place = self.to_picture(
                    start + point(to_grid(x, sample % samples), to_grid(y, sample / samples)),
                );
                for (index, share) in neighbours(place, picture.width(), picture.height()) {
                    sum = array::from_fn(|channel| {
                        sum[channel] + share * f32::from(pixels[index][channel])
                    });
                }
            }
            sum.map(|total| (total / (samples * samples) as f32 + 0.5) as u8)
        })
    }

    /// The same about a place in the grid.
    pub fn cut_about(&self, picture: &Picture, middle: Point, cell: f32, side: usize) -> Picture {
        let half = side as f32 / 2.0 / cell;
        self.cut(picture, middle - point(half, half), cell, side)
    }
}

/// In cells, from the grid's top left corner.
pub fn middle_of(cell: Cell) -> Point {
    point(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5)
}
