//! What follows for each digit from the places left to it, for the whole grid at once and without a branch.
//!
//! A lane holds a band: three rows, 27 bits. In octal each figure is a triad, the three cells that a row shares
//! with a box, so `0o777` is the first row and `0o007_007_007` the first box.
//!
//! ```text
//!  0  1  2 |  3  4  5 |  6  7  8
//!  9 10 11 | 12 13 14 | 15 16 17
//! 18 19 20 | 21 22 23 | 24 25 26
//! ```

use super::lanes::Lanes;
use super::planes::Planes;
use crate::engine::grid::{Cell, CellSet};

pub const ALL: Lanes = Lanes::splat(0o777_777_777);
const ROW_STARTS: Planes = Planes::splat(0o001_001_001);
const ROW_ENDS: Planes = Planes::splat(0o400_400_400);
const TRIAD_STARTS: Planes = Planes::splat(0o111_111_111);

pub const fn from_cells(cells: CellSet) -> Lanes {
    const BAND: u32 = 0o777_777_777;
    let bits = cells.bits();
    Lanes::new([
        bits as u32 & BAND,
        (bits >> 27) as u32 & BAND,
        (bits >> 54) as u32,
    ])
}

#[inline(always)]
pub fn to_cells(lanes: Lanes) -> CellSet {
    let [top, middle, bottom] = lanes.bands();
    CellSet::from_bits(u128::from(top) | u128::from(middle) << 27 | u128::from(bottom) << 54)
}

pub static CELL: [Lanes; 81] = {
    let mut table = [Lanes::ZERO; 81];
    let mut index = 0;
    while index < 81 {
        table[index] = from_cells(CellSet::only(Cell::from_index(index)));
        index += 1;
    }
    table
};

pub static PEERS: [Lanes; 81] = {
    let mut table = [Lanes::ZERO; 81];
    let mut index = 0;
    while index < 81 {
        table[index] = from_cells(Cell::from_index(index).peers());
        index += 1;
    }
    table
};

/// In a band a digit takes three triads, one in each row and each box. Keeps the triads that such a choice can use,
/// which leaves an impossible band empty.
#[inline(always)]
pub fn fit_bands(places: Planes) -> Planes {
    let triads = (places | places.down::<1>() | places.down::<2>()) & TRIAD_STARTS;
    let next_row = triads.down::<9>() | triads.up::<18>();
    let last_row = triads.down::<18>() | triads.up::<9>();
    let usable = next_box(next_row & next_box(last_row)) | next_box(last_row & next_box(next_row));
    places & (usable.up::<3>() - usable)
}

/// Gives each triad the flag of the triad to its right, wrapping round within the row.
#[inline(always)]
fn next_box(triads: Planes) -> Planes {
    (triads.down::<3>() & Planes::splat(0o011_011_011))
        | (triads.up::<6>() & Planes::splat(0o100_100_100))
}

/// The same as [`fit_bands`], for the upright triads of each stack.
#[inline(always)]
pub fn fit_stacks(places: Planes) -> Planes {
    let triads = places | places.down::<9>() | places.down::<18>();
    let next =
        (triads.down::<1>() & Planes::splat(0o333)) | (triads.up::<2>() & Planes::splat(0o444));
    let last =
        (triads.down::<2>() & Planes::splat(0o111)) | (triads.up::<1>() & Planes::splat(0o666));
    let usable =
        (next.next_band() & last.previous_band()) | (last.next_band() & next.previous_band());
    places & (usable | usable.up::<9>() | usable.up::<18>())
}

/// The last bit of each row that holds any of `cells`.
#[inline(always)]
fn occupied_row_ends(cells: Planes) -> Planes {
    const REST: Planes = Planes::splat(0o377_377_377);
    (((cells & REST) + REST) | cells) & ROW_ENDS
}

/// Every row that holds any of `cells`, whole.
#[inline(always)]
pub fn occupied_rows(cells: Planes) -> Planes {
    let ends = occupied_row_ends(cells);
    ends.up::<1>() - ends.down::<8>()
}

/// The places that are alone in their row. Meaningless if a row is empty, which ends the branch anyway.
#[inline(always)]
pub fn alone_in_row(places: Planes) -> Planes {
    places.without(occupied_rows(places & (places - ROW_STARTS)))
}

/// Non-zero if a row has no place left.
#[inline(always)]
pub fn empty_rows(places: Planes) -> Planes {
    ROW_ENDS.without(occupied_row_ends(places))
}
