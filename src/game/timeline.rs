//! When each move was made, and each mistake. It lies beside the history, which forgets whatever is undone and played
//! over. Both lists are kept as the text that is saved, and only a review reads them.

use std::fmt::Write;

use crate::engine::grid::{Cell, Digit};

/// Room for about 200 mistakes.
const MOST_SLIP_BYTES: usize = 2000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timeline {
    /// For each move, the second of play at which it was made, or `-` if that is not known, and then a space.
    pub(super) times: String,
    /// `<second>:<cell>:<digit>` for each wrong digit, and then a space.
    pub(super) slips: String,
}

/// A wrong digit, and the second of play at which it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    pub second: u64,
    pub cell: Cell,
    pub digit: Digit,
}

impl Timeline {
    /// For the move that follows so many others. The first release makes moves with no time.
    pub(super) fn stamp(&mut self, moves_before: usize, second: u64) {
        let (mut bytes, mut known) = (0, 0);
        for time in self.times.split_inclusive(' ').take(moves_before) {
            (bytes, known) = (bytes + time.len(), known + 1);
        }
        self.times.truncate(bytes);
        (known..moves_before).for_each(|_| self.times += "- ");
        let _ = write!(self.times, "{second} ");
    }

    pub(super) fn note_slip(
        &mut self,
        Slip {
            second,
            cell,
            digit,
        }: Slip,
    ) {
        if self.slips.len() < MOST_SLIP_BYTES {
            let _ = write!(self.slips, "{second}:{}:{digit} ", cell.index());
        }
    }

    /// For each move in turn, without end.
    pub fn times(&self) -> impl Iterator<Item = Option<u64>> {
        let known = self
            .times
            .split_terminator(' ')
            .map(|time| time.parse().ok());
        known.chain(std::iter::repeat(None))
    }

    pub fn slips(&self) -> impl Iterator<Item = Slip> {
        self.slips.split(' ').filter_map(|text| {
            let mut numbers = text.split(':').map(|number| number.parse::<u64>().ok());
            let second = numbers.next()??;
            let mut small = || u8::try_from(numbers.next()??).ok();
            let (cell, digit) = (Cell::try_from(small()?).ok()?, Digit::new(small()?)?);
            Some(Slip {
                second,
                cell,
                digit,
            })
        })
    }
}
