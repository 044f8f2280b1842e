//! Finding and reading, joined.

use super::find::{self, Mesh, Quad, point};
use super::read::SeenGrid;
use super::{Picture, Reading};
use crate::engine::grid::Puzzle;

/// A page may also hold a crossword, a table, or yesterday's solution.
const MOST_GRIDS: usize = 4;
/// In cells between their middles. Grids that lie nearer than this overlap.
const FARTHEST_SLIP: f32 = 7.0;
/// The pixels to a cell of the straightened picture.
const SHOWN_CELL: usize = 60;

/// A grid's corners, clockwise, as fractions of the picture's width and height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corners(pub [[f32; 2]; 4]);

pub struct Scan {
    pub reading: Reading,
    /// From the top left of the grid as it is read.
    pub corners: Corners,
    /// Square and upright, with nine equal cells a side.
    pub straightened: Picture,
}

/// `None` if the picture shows no Sudoku.
pub fn scan(picture: &Picture) -> Option<Scan> {
    let read = |mesh: &Mesh| {
        Some(SeenGrid::of(picture, mesh))
            .filter(SeenGrid::is_of_a_sudoku)
            .map(|seen| finish(picture, &seen))
    };
    let is_puzzle = |scan: &Scan| Puzzle::new(scan.reading.givens).is_ok();
    let grids = find::grids(picture);
    let mut grids = grids.iter().take(MOST_GRIDS);
    let (mesh, first) = grids.find_map(|mesh| Some((mesh, read(mesh)?)))?;
    if is_puzzle(&first) {
        return Some(first);
    }
    // It may have slipped by a box into a crossword. Another grid on the page is no stand-in for a misread one.
    let mut overlapping = grids
        .filter(|other| mesh.is_within(other, FARTHEST_SLIP))
        .filter_map(read);
    overlapping.find(is_puzzle).or(Some(first))
}

/// Reads what lies within corners that a person has placed. `None` if they enclose nothing of a grid's shape.
pub fn scan_within(picture: &Picture, Corners(corners): Corners) -> Option<Scan> {
    let mut quad =
        Quad(corners.map(|[x, y]| point(x * picture.width() as f32, y * picture.height() as f32)));
    if quad.area() < 0.0 {
        quad.0.reverse();
    }
    let mesh = find::grid_within(picture, quad)?;
    Some(finish(picture, &SeenGrid::of(picture, &mesh)))
}

/// For training: the likeliest grid of a file, in whichever turn it lies, as RGB with so many pixels to a cell and
/// around the grid.
pub fn cut_grid(file: &[u8], cell: usize, margin: usize) -> Option<Vec<u8>> {
    let picture = Picture::decode(file).ok()?;
    let grid = find::grids(&picture)
        .first()?
        .straighten(&picture, cell, margin);
    Some(grid.rgb().to_vec())
}

fn finish(picture: &Picture, seen: &SeenGrid) -> Scan {
    let corners = seen.mesh.corners().0;
    Scan {
        reading: seen.reading(),
        corners: Corners(corners.map(|at| {
            [
                at.x / picture.width() as f32,
                at.y / picture.height() as f32,
            ]
        })),
        straightened: seen.mesh.straighten(picture, SHOWN_CELL, 0),
    }
}
