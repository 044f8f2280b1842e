//! The board as a list of moves and a position in that list.
//!
//! The list is kept as the text that is saved, so a save costs one copy however long the game. A space ends each move
//! and a comma each change. A change is, in hex, the bits of a [`Square`] that flip and then 7 bits of cell. A move
//! thus holds its effects, not its cause, and no change of settings or rules can alter a replay.

use std::fmt::Write;

use super::Square;
use crate::engine::grid::{Cell, CellSet};

pub type Squares = [Square; 81];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    bits: [u64; 81],
    moves: String,
    /// How many bytes of `moves` are on the board. The rest can be redone.
    done: usize,
}

impl Default for History {
    fn default() -> Self {
        Self {
            bits: [0; 81],
            moves: String::new(),
            done: 0,
        }
    }
}

fn read_change(text: &str) -> Option<(Cell, u64)> {
    let bits = u64::from_str_radix(text, 16).ok()?;
    Some((Cell::try_from(bits as u8 & 0x7F).ok()?, bits >> 7))
}

fn changes(moves: &str) -> impl Iterator<Item = (Cell, u64)> {
    moves
        .split(' ')
        .flat_map(|text| text.split(','))
        .filter_map(read_change)
}

impl History {
    /// `None` if a move is cut short or unreadable, or leaves nonsense in a cell.
    pub fn from_text(moves: &str, done: usize) -> Option<Self> {
        let is_whole = |moves: &str| moves.is_empty() || moves.ends_with(' ');
        if !is_whole(moves) || !moves.get(..done).is_some_and(is_whole) {
            return None;
        }
        let mut bits = [0; 81];
        for text in moves.split_terminator(' ').flat_map(|text| text.split(',')) {
            let (cell, flips) = read_change(text)?;
            bits[cell.index()] ^= flips;
            if Square::from_bits(bits[cell.index()]).to_bits() != bits[cell.index()] {
                return None;
            }
        }
        let mut history = Self {
            bits,
            done: moves.len(),
            moves: moves.to_owned(),
        };
        history.step_to(done);
        Some(history)
    }

    /// The moves, and how many bytes of them are on the board.
    pub fn as_text(&self) -> (&str, usize) {
        (&self.moves, self.done)
    }

    pub const fn square(&self, cell: Cell) -> Square {
        Square::from_bits(self.bits[cell.index()])
    }

    pub fn squares(&self) -> Squares {
        self.bits.map(Square::from_bits)
    }

    pub const fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub const fn can_redo(&self) -> bool {
        self.done < self.moves.len()
    }

    pub fn move_count(&self) -> usize {
        self.moves.bytes().filter(|&byte| byte == b' ').count()
    }

    /// Every cell in which any move changes what `matters` looks at.
    pub fn touched(&self, matters: fn(Square) -> bool) -> CellSet {
        // Each field of a square that has never been written starts at zero, so its first flip reads as its value.
        changes(&self.moves)
            .filter(|&(_, flips)| matters(Square::from_bits(flips)))
            .map(|(cell, _)| cell)
            .collect()
    }

    /// Makes `edited` the board in one move, and says whether that changed anything. Undo returns to `focus`.
    pub fn record(&mut self, focus: Option<Cell>, edited: &Squares) -> bool {
        let text = self.change_to(focus, edited);
        if !text.is_empty() {
            self.moves.truncate(self.done);
            self.push(&text);
        }
        !text.is_empty()
    }

    /// The same, as part of the move just recorded.
    pub fn amend(&mut self, edited: &Squares) {
        let text = self.change_to(None, edited);
        if !text.is_empty() {
            self.moves.truncate(self.done);
            self.moves
                .pop()
                .into_iter()
                .for_each(|_| self.moves.push(','));
            self.push(&text);
        }
    }

    fn change_to(&mut self, focus: Option<Cell>, edited: &Squares) -> String {
        let mut text = String::new();
        for cell in focus.into_iter().chain(Cell::all()) {
            let bits = edited[cell.index()].to_bits();
            let flips = std::mem::replace(&mut self.bits[cell.index()], bits) ^ bits;
            if flips != 0 {
                let _ = write!(text, "{:x},", flips << 7 | cell.index() as u64);
            }
        }
        text.pop();
        text
    }

    fn push(&mut self, text: &str) {
        self.moves += text;
        self.moves.push(' ');
        self.done = self.moves.len();
    }

    /// Takes back a move, and gives the cell at the heart of it.
    pub fn undo(&mut self) -> Option<Cell> {
        let before = self.moves.get(..self.done.checked_sub(1)?)?;
        self.step_to(before.rfind(' ').map_or(0, |end| end + 1))
    }

    pub fn redo(&mut self) -> Option<Cell> {
        self.step_to(self.done + self.moves.get(self.done..)?.find(' ')? + 1)
    }

    /// A flip is its own inverse, so this works in both directions.
    fn step_to(&mut self, done: usize) -> Option<Cell> {
        let between = self.moves.get(done.min(self.done)..done.max(self.done))?;
        changes(between).for_each(|(cell, flips)| self.bits[cell.index()] ^= flips);
        self.done = done;
        Some(changes(between).next()?.0)
    }
}
