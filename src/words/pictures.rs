//! Why a file is no picture that can be read, or a picture gives no puzzle.

use super::{Message, say};
use crate::scan::{MOST_BYTES, MOST_PIXELS, PictureError, Unread};

const MILLION: usize = 1_000_000;

/// A clause.
pub fn picture_error(error: PictureError) -> Message {
    match error {
        PictureError::NotAPicture => say!(picture_unknown),
        PictureError::Damaged => say!(picture_damaged),
        PictureError::TooManyPixels => {
            say!(picture_too_many_pixels, megapixels = MOST_PIXELS / MILLION)
        }
        PictureError::TooManyBytes => {
            say!(picture_too_many_bytes, megabytes = MOST_BYTES / MILLION)
        }
    }
}

pub fn unread(reason: Unread) -> Message {
    match reason {
        Unread::NoGrid => say!(no_grid_found),
        Unread::Size(side) => say!(unread_size, side),
        Unread::Drawings => say!(unread_drawings),
        Unread::Regions => say!(unread_regions),
        Unread::CutOff => say!(unread_cut_off),
        Unread::Killer(_) => say!(unread_killer),
    }
}
