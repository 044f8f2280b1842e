//! A game's moves as one short text, since a long game is saved after each of them.
//!
//! A move is `<second>:<change>,<change>` and then a space, with no second if that is not known. A change is, in hex, the
//! bits of its cell's state that flip and then the cell's number. If bits of [`Kept`] flip, `/` and those follow.
//!
//! ```text
//! bits 52..50     49..32   31..29   28..20   19..11   10..7   6..0          28..11   10..9     8..0
//!      colour 2   tints    colour   centre   notes    digit   cell     /    tints    is_list   struck
//! ```

use std::fmt::Write;
use std::sync::Arc;

use crate::engine::grid::{Cell, Digit, DigitSet};
use crate::game::{CellState, Colour, Colours, History, Kept, Move, Tints};

const CELL_BITS: u32 = 7;

/// Writes only the moves that are new since it last did.
#[derive(Default)]
pub struct MoveEncoder {
    text: String,
    /// Each with where it ends in `text`.
    written: Vec<(Arc<Move>, usize)>,
}

impl MoveEncoder {
    pub fn encode(&mut self, moves: &[Arc<Move>]) -> &str {
        // Histories that share a move share all those before it.
        let mut pairs = self.written.iter().zip(moves);
        let last_shared = pairs.rposition(|((known, _), made)| Arc::ptr_eq(known, made));
        self.written
            .truncate(last_shared.map_or(0, |place| place + 1));
        self.text
            .truncate(self.written.last().map_or(0, |&(_, end)| end));
        for made in &moves[self.written.len()..] {
            write_move(&mut self.text, made);
            self.written.push((Arc::clone(made), self.text.len()));
        }
        &self.text
    }
}

fn write_move(text: &mut String, made: &Move) {
    if let Some(second) = made.second {
        let _ = write!(text, "{second}");
    }
    for (place, change) in made.changes.iter().enumerate() {
        let (before, after) = (to_bits(change.before), to_bits(change.after));
        let flips = (before.0 ^ after.0) << CELL_BITS | change.cell.index() as u64;
        let _ = write!(text, "{}{flips:x}", if place == 0 { ':' } else { ',' });
        if before.1 != after.1 {
            let _ = write!(text, "/{:x}", before.1 ^ after.1);
        }
    }
    text.push(' ');
}

/// The moves up to the first that is damaged, all on the board, and whether that is all of them.
pub fn decode(text: &str) -> (History, bool) {
    let mut history = History::default();
    let is_whole = (text.split_inclusive(' ')).all(|made| read_move(made, &mut history).is_some());
    (history, is_whole)
}

fn read_move(text: &str, history: &mut History) -> Option<()> {
    let (second, changes) = text.strip_suffix(' ')?.split_once(':')?;
    let read_change = |text: &str| {
        let (flips, kept_flips) = text.split_once('/').unwrap_or((text, "0"));
        let flips = u64::from_str_radix(flips, 16).ok()?;
        let kept_flips = u64::from_str_radix(kept_flips, 16).ok()?;
        let cell = Cell::try_from((flips % (1 << CELL_BITS)) as u8).ok()?;
        let (bits, kept_bits) = to_bits(history.cell_state(cell));
        let bits = (bits ^ flips >> CELL_BITS, kept_bits ^ kept_flips);
        // Bits that make no sense do not come back.
        let state = from_bits(bits);
        (to_bits(state) == bits).then_some((cell, state))
    };
    let edited: Option<Vec<_>> = changes.split(',').map(read_change).collect();
    history.push(edited?, second.parse().ok()).then_some(())
}

fn to_bits(state: CellState) -> (u64, u64) {
    let colour = |place| u64::from(state.colours.iter().nth(place).map_or(0, Colour::number));
    let written = u64::from(state.digit.map_or(0, Digit::get))
        | u64::from(state.notes.bits()) << 4
        | u64::from(state.centre.bits()) << 13
        | colour(0) << 22
        | u64::from(state.tints.0) << 25
        | colour(1) << 43;
    let kept = u64::from(state.kept.struck.bits())
        | u64::from(state.kept.is_list[0]) << 9
        | u64::from(state.kept.is_list[1]) << 10
        | u64::from(state.kept.tints.0) << 11;
    (written, kept)
}

fn from_bits((written, kept): (u64, u64)) -> CellState {
    let colours = [22, 43].map(|shift| Colour::new((written >> shift) as u8 & 7));
    let mut state = CellState {
        digit: Digit::new(written as u8 & 0xF),
        notes: DigitSet::from_bits((written >> 4) as u16),
        centre: DigitSet::from_bits((written >> 13) as u16),
        colours: colours
            .into_iter()
            .flatten()
            .fold(Colours::default(), Colours::with),
        tints: Tints((written >> 25) as u32),
        kept: Kept {
            struck: DigitSet::from_bits(kept as u16),
            is_list: [kept >> 9 & 1 == 1, kept >> 10 & 1 == 1],
            tints: Tints((kept >> 11) as u32).only(DigitSet::ALL),
        },
    };
    state.tints = state.tints.only(state.candidates());
    state
}
