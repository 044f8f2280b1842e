//! Finding and reading, joined.

use super::find::{Finder, Found, Mesh, Quad, point};
use super::ranks::sort_falling;
use super::read::SeenGrid;
use super::{Picture, Reading, Unread};
use crate::engine::grid::Kind;

/// A page may also hold a crossword, a table, or yesterday's solution.
const MOST_TRIED: usize = 6;
/// No book prints more on a page.
const MOST_CHOICES: usize = 12;
/// A grid that is smaller than this beside the best is not what the picture was taken of.
const LEAST_SIZE: f32 = 0.7;
/// The sides of the other boards that are printed. A crossword or squared paper has any.
const OTHER_SIDES: [usize; 6] = [5, 7, 8, 12, 16, 25];
/// Shares of a grid's cells. Bold dashes draw the mesh off its lines, and then pass for those in many cells.
const CAGED: f32 = 0.5;
const PARTLY_CAGED: f32 = 0.3;
/// The side of the straightened picture, in pixels.
const SHOWN_SIDE: usize = 540;

/// A grid's corners, clockwise, as fractions of the picture's width and height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corners(pub [[f32; 2]; 4]);

pub struct Scan {
    pub reading: Reading,
    /// From the top left of the grid as it is read.
    pub corners: Corners,
    /// Square and upright, with equal cells.
    pub straightened: Picture,
    /// Every puzzle of the picture, this one too, as they would be read on a page.
    pub choices: Vec<Corners>,
}

/// Reads the grid that the picture was most likely taken of.
pub fn scan(picture: &Picture) -> Result<Scan, Unread> {
    let finder = Finder::new(picture);
    let grids = finder.grids();
    let (mesh, reading) = best(picture, &finder, &grids)?;
    let choices = choices(picture, &finder, &grids, &mesh);
    Ok(Scan {
        choices,
        ..finish(picture, &mesh, reading)
    })
}

/// Reads what lies within corners that a person has chosen. `None` if they enclose nothing of a grid's shape.
pub fn scan_within(picture: &Picture, Corners(corners): Corners) -> Option<Scan> {
    let mut quad =
        Quad(corners.map(|[x, y]| point(x * picture.width() as f32, y * picture.height() as f32)));
    if quad.area() < 0.0 {
        quad.0.reverse();
    }
    let finder = Finder::new(picture);
    let grids = finder.grids_within(quad);
    let mut seen = grids
        .iter()
        .map(|found| SeenGrid::of(picture, &finder, found));
    let largest = seen.next()?;
    let reading = largest.reading();
    if reading.is_of_a_puzzle() {
        return Some(finish(picture, &largest.mesh, reading));
    }
    let smaller = seen.filter(SeenGrid::is_of_a_sudoku);
    let puzzle = smaller
        .map(|seen| (seen.reading(), seen.mesh))
        .find(|(reading, _)| reading.is_of_a_puzzle());
    let (reading, mesh) = puzzle.unwrap_or((reading, largest.mesh));
    Some(finish(picture, &mesh, reading))
}

/// For training: the likeliest grid of a file, in whichever turn it lies, as RGB with so many pixels to a cell and
/// around the grid.
pub fn cut_grid(file: &[u8], cell: usize, margin: usize) -> Option<Vec<u8>> {
    let picture = Picture::decode(file).ok()?;
    let found = Finder::new(&picture)
        .grids()
        .into_iter()
        .find(|found| found.mesh.side == 9)?;
    Some(found.mesh.straighten(&picture, cell, margin).rgb().to_vec())
}

/// The first grid may have slipped by a box into a crossword, or be a part of a larger board, so those that overlap it are
/// tried too. Another grid on the page is no stand-in for a misread one.
fn best(picture: &Picture, finder: &Finder, grids: &[Found]) -> Result<(Mesh, Reading), Unread> {
    let (mut best, mut first) = (Err(Unread::NoGrid), None::<&Found>);
    let mut partly_caged = None;
    for found in grids.iter().take(MOST_TRIED) {
        if first.is_some_and(|first| !first.mesh.overlaps(&found.mesh)) {
            continue;
        }
        let is_first_sound = first.is_some_and(|first| first.is_clear() && first.board == 9);
        let seen = SeenGrid::of(picture, finder, found);
        if seen.caged_share() > PARTLY_CAGED {
            partly_caged.get_or_insert(Unread::Killer(found.board));
        }
        best = match (best, read(seen, found)) {
            (_, Ok((mesh, reading))) if reading.is_of_a_puzzle() => return Ok((mesh, reading)),
            (Err(Unread::NoGrid), Err(killer @ Unread::Killer(_))) => return Err(killer),
            (Err(Unread::NoGrid), outcome) => outcome,
            (Err(reason), Err(other)) => Err(reason.max(other)),
            (Ok(_), Err(reason @ (Unread::Size(_) | Unread::CutOff))) if !is_first_sound => {
                Err(reason)
            }
            (best, _) => best,
        };
        if !matches!(best, Err(Unread::NoGrid)) {
            first.get_or_insert(found);
        }
    }
    match best {
        Err(Unread::NoGrid) => Err(partly_caged.unwrap_or(Unread::NoGrid)),
        best => best,
    }
}

/// With the grid's mesh, turned upright.
fn read(seen: SeenGrid, found: &Found) -> Result<(Mesh, Reading), Unread> {
    let is_sudoku = seen.is_of_a_sudoku();
    if seen.caged_share() > CAGED {
        return Err(Unread::Killer(found.board));
    }
    if is_sudoku && seen.is_cut_off() {
        return Err(Unread::CutOff);
    }
    let reading = is_sudoku.then(|| seen.reading());
    let is_of_other_size = found.board > found.mesh.side && OTHER_SIDES.contains(&found.board);
    let is_drawn_on = seen.is_drawn_on() && found.is_clear() && found.board == 9;
    match reading {
        Some(reading)
            if reading.is_of_a_puzzle() && (!is_drawn_on || reading.shape.has(Kind::Diagonal)) =>
        {
            Ok((seen.mesh, reading))
        }
        _ if is_of_other_size && seen.has_digits() => Err(Unread::Size(found.board)),
        Some(_) if seen.has_other_regions() => Err(Unread::Regions),
        _ if is_drawn_on => Err(Unread::Drawings),
        Some(reading) if found.mesh.side == 9 || found.board == found.mesh.side => {
            Ok((seen.mesh, reading))
        }
        _ => Err(Unread::NoGrid),
    }
}

fn choices(picture: &Picture, finder: &Finder, grids: &[Found], best: &Mesh) -> Vec<Corners> {
    let mut meshes = vec![best.clone()];
    let large = grids
        .iter()
        .filter(|found| found.mesh.corners().size() > LEAST_SIZE * best.corners().size());
    for found in large.take(2 * MOST_CHOICES) {
        if meshes.len() < MOST_CHOICES
            && !meshes.iter().any(|mesh| mesh.overlaps(&found.mesh))
            && let Ok((mesh, reading)) = read(SeenGrid::of(picture, finder, found), found)
            && reading.givens.filled() != mesh.cells()
        {
            meshes.push(mesh);
        }
    }
    // A page may lie askew or on its side, so its rows are counted from the best grid, along that one's own sides.
    let [across, down, ..] = best.corners().sides();
    sort_falling(&mut meshes, |mesh| {
        let offset =
            (mesh.corners().centre() - best.corners().centre()) * (1.0 / across.cross(down));
        let (column, row) = (offset.cross(down), across.cross(offset));
        -(row.round() * MOST_CHOICES as f32 + column)
    });
    meshes
        .iter()
        .map(|mesh| corners_of(picture, mesh))
        .collect()
}

fn corners_of(picture: &Picture, mesh: &Mesh) -> Corners {
    Corners(mesh.corners().0.map(|at| {
        [
            at.x / picture.width() as f32,
            at.y / picture.height() as f32,
        ]
    }))
}

fn finish(picture: &Picture, mesh: &Mesh, reading: Reading) -> Scan {
    let corners = corners_of(picture, mesh);
    Scan {
        reading,
        corners,
        straightened: mesh.straighten(picture, SHOWN_SIDE / mesh.side, 0),
        choices: vec![corners],
    }
}
