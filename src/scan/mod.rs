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
use crate::engine::grid::{CellSet, Grid};

/// A little over the 64 megapixels of a phone's largest usual photo.
pub const MOST_PIXELS: usize = 65_000_000;
pub const MOST_BYTES: usize = 60_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub givens: Grid,
    /// The player's own digits, as they stand, right or wrong.
    pub entries: Grid,
    /// The cells that a person should compare with the picture.
    pub doubtful: CellSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PictureError {
    NotAPicture,
    Damaged,
    TooManyPixels,
    TooManyBytes,
}
