//! The board as a list of moves and a position in that list.
//!
//! The list is kept as the text that is saved, so a save costs one copy however long the game. A space ends each move
//! and a comma each change. A change is, in hex, the bits of a [`Square`] that flip and then 7 bits of cell. A move
//! thus holds its effects, not its cause, and no change of settings or rules can alter a replay.
//!
//! A change that flips none of those bits flips bits of the cell's [`Kept`] instead: the next in a list of their own.
//! The first release takes such a change for an idle one and never writes any, so whatever it undoes or adds, those
//! that remain still match the start of that list.

use std::fmt::Write;

use super::Square;
use super::square::Kept;
use crate::engine::grid::{Cell, CellSet};

pub type Squares = [Square; 81];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    bits: [u64; 81],
    moves: String,
    /// How many bytes of `moves` are on the board. The rest can be redone.
    done: usize,
    kept_bits: [u32; 81],
    kept_flips: Vec<u32>,
    /// How many of `kept_flips` are on the board.
    kept_done: usize,
}

impl Default for History {
    fn default() -> Self {
        Self {
            bits: [0; 81],
            moves: String::new(),
            done: 0,
            kept_bits: [0; 81],
            kept_flips: Vec::new(),
            kept_done: 0,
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

fn count(moves: &str) -> usize {
    moves.bytes().filter(|&byte| byte == b' ').count()
}

impl History {
    /// `None` if a move is cut short or unreadable, or leaves nonsense in a cell.
    pub fn from_text(moves: &str, done: usize, kept_flips: &[u32]) -> Option<Self> {
        let is_whole = |moves: &str| moves.is_empty() || moves.ends_with(' ');
        if !is_whole(moves) || !moves.get(..done).is_some_and(is_whole) {
            return None;
        }
        let mut history = Self {
            done: moves.len(),
            moves: moves.to_owned(),
            ..Self::default()
        };
        for text in moves.split_terminator(' ').flat_map(|text| text.split(',')) {
            let (cell, flips) = read_change(text)?;
            let bits = &mut history.bits[cell.index()];
            *bits ^= flips;
            if Square::from_bits(*bits).to_bits() != *bits {
                return None;
            }
            if flips == 0 {
                // The first release drops the list if it has to write the whole game afresh.
                let flips = kept_flips.get(history.kept_done).copied().unwrap_or(0);
                history.kept_bits[cell.index()] ^= flips;
                history.kept_flips.push(flips);
                history.kept_done += 1;
            }
        }
        history.step_to(done);
        Some(history)
    }

    /// The moves, and how many bytes of them are on the board.
    pub fn as_text(&self) -> (&str, usize) {
        (&self.moves, self.done)
    }

    pub fn kept_flips(&self) -> &[u32] {
        &self.kept_flips
    }

    pub fn begins_with(&self, other: &Self) -> bool {
        self.moves.starts_with(&other.moves) && self.kept_flips.starts_with(&other.kept_flips)
    }

    /// The same, apart from the moves of `other` that wait to be redone.
    pub fn begins_with_board_of(&self, other: &Self) -> bool {
        self.moves.starts_with(&other.moves[..other.done])
            && self
                .kept_flips
                .starts_with(&other.kept_flips[..other.kept_done])
    }

    pub const fn square(&self, cell: Cell) -> Square {
        Square {
            kept: Kept::from_bits(self.kept_bits[cell.index()]),
            ..Square::from_bits(self.bits[cell.index()])
        }
    }

    pub fn squares(&self) -> Squares {
        std::array::from_fn(|index| self.square(Cell::from_index(index)))
    }

    pub const fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub const fn can_redo(&self) -> bool {
        self.done < self.moves.len()
    }

    pub fn move_count(&self) -> usize {
        count(&self.moves)
    }

    /// How many moves are on the board.
    pub fn moves_done(&self) -> usize {
        count(&self.moves[..self.done])
    }

    pub fn digits_of_first_move(&self) -> usize {
        let first = self.moves.split(' ').next().unwrap_or_default();
        changes(first)
            .filter(|&(_, flips)| Square::from_bits(flips).digit.is_some())
            .count()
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
        let (mut text, mut kept_flips) = (String::new(), Vec::new());
        for cell in focus.into_iter().chain(Cell::all()) {
            let (index, square) = (cell.index(), edited[cell.index()]);
            let (bits, kept_bits) = (square.to_bits(), square.kept.to_bits());
            let flips = std::mem::replace(&mut self.bits[index], bits) ^ bits;
            if flips != 0 {
                let _ = write!(text, "{:x},", flips << 7 | index as u64);
            }
            let flips = std::mem::replace(&mut self.kept_bits[index], kept_bits) ^ kept_bits;
            if flips != 0 {
                let _ = write!(text, "{index:x},");
                kept_flips.push(flips);
            }
        }
        if text.pop().is_none() {
            return false;
        }
        self.moves.truncate(self.done);
        self.kept_flips.truncate(self.kept_done);
        self.moves += &text;
        self.moves.push(' ');
        self.done = self.moves.len();
        self.kept_flips.extend(kept_flips);
        self.kept_done = self.kept_flips.len();
        true
    }

    /// Whether any change flips several marks of one kind in a cell without touching its digit.
    pub fn has_many_marks_at_once(&self) -> bool {
        let has_many = |flipped: Square| {
            flipped.digit.is_none() && flipped.notes.len().max(flipped.centre.len()) > 1
        };
        !self.touched(has_many).is_empty()
    }

    /// The same moves, with what `revise` makes of the board after each. It is also given its own last result.
    pub fn revised(&self, revise: &mut dyn FnMut(&Squares, &mut Squares)) -> Self {
        let (mut old, mut new, mut done) = (self.clone(), Self::default(), 0);
        old.step_to(0);
        while let Some(focus) = old.redo() {
            let mut squares = old.squares();
            revise(&new.squares(), &mut squares);
            new.record(Some(focus), &squares);
            if old.done <= self.done {
                done = new.done;
            }
        }
        new.step_to(done);
        new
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
        let kept_count = changes(between).filter(|&(_, flips)| flips == 0).count();
        let kept_done = if done < self.done {
            self.kept_done.checked_sub(kept_count)?
        } else {
            self.kept_done + kept_count
        };
        let mut kept_flips = self.kept_flips.get(kept_done.min(self.kept_done)..)?.iter();
        for (cell, flips) in changes(between) {
            self.bits[cell.index()] ^= flips;
            if flips == 0 {
                self.kept_bits[cell.index()] ^= kept_flips.next().unwrap_or(&0);
            }
        }
        (self.done, self.kept_done) = (done, kept_done);
        Some(changes(between).next()?.0)
    }
}
