//! Pixels to a grid. The page needs only the types here; the rest is behind the feature `scan`.

#[cfg(feature = "scan")]
mod find;
#[cfg(feature = "scan")]
mod picture;
#[cfg(feature = "scan")]
mod ranks;
#[cfg(feature = "scan")]
mod read;
#[cfg(feature = "scan")]
mod scanning;
#[cfg(all(test, feature = "scan"))]
mod tests;

use serde::{Deserialize, Serialize};

#[cfg(feature = "scan")]
pub use self::{picture::Picture, scanning::*};
use crate::engine::grid::{CellSet, Grid, Position, Shape};

/// A little over the largest picture that browsers decode, which is 16,384 pixels square.
pub const MOST_PIXELS: usize = 270_000_000;
pub const MOST_BYTES: usize = 120_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub shape: Shape,
    pub givens: Grid,
    /// The player's own digits, as they stand, right or wrong, and a screenshot's notes.
    pub position: Position,
    /// The cells that a person should compare with the picture.
    pub doubtful: CellSet,
    /// The picture does not show which digits are the givens.
    pub are_layers_in_doubt: bool,
}

/// Why a picture gives no puzzle. Of two reasons for one grid, the later is the surer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Unread {
    NoGrid,
    /// It has thermometers, arrows, dots or the like.
    Drawings,
    /// A jigsaw's regions cannot be made out.
    Regions,
    /// Its board has this side.
    Size(usize),
    /// Some of its rows or columns lie beyond the picture's edge.
    CutOff,
    /// Its board has cages, and this side.
    Killer(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PictureError {
    NotAPicture,
    Damaged,
    TooManyPixels,
    TooManyBytes,
}
