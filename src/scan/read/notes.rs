//! A screenshot's notes. Most apps give each digit a place of its own, so a note too small to read is still known.

use super::CLEAR;
use super::close_up::{CloseUp, Mark};
use super::settle::Settled;
use crate::engine::grid::{Cell, CellSet, Digit, DigitSet};
use crate::scan::find::{Point, point};
use crate::scan::ranks::median;

/// In cells.
const TALLEST_NOTE: f32 = 0.34;
/// A note this far from the middle, in cells, is in an outer row or column.
const OUTER: f32 = 0.14;
/// With fewer notes, chance could make a wrong layout agree with the digits on the board.
const FEWEST_TO_PLACE: usize = 8;
/// Players hardly note a digit that a given rules out. Those of a wrong reading are ruled out half the time.
const LEAST_POSSIBLE: f32 = 0.88;
const LEAST_LEGIBLE: f32 = 0.8;
/// A bound on a picture that is all specks.
const MOST_READ: usize = 330;
/// A place holds a note if it has this share of the usual note's ink.
const LEAST_INK: f32 = 0.25;
/// With notes in this share of the empty cells, the player keeps all the candidates.
const FULL_LIST: f32 = 0.8;

pub type Notes = [DigitSet; 81];
/// The digit of each of a cell's nine places, by row and column. 0 is none.
type Layout = [[usize; 3]; 3];

const PHONE_KEYS: Layout = [[1, 2, 3], [4, 5, 6], [7, 8, 9]];

const fn layouts(side: usize) -> [Layout; 2] {
    match side {
        4 => [[[1, 0, 2], [0; 3], [3, 0, 4]], PHONE_KEYS],
        6 => [[[1, 2, 3], [0; 3], [4, 5, 6]], PHONE_KEYS],
        _ => [PHONE_KEYS, [[7, 8, 9], [4, 5, 6], [1, 2, 3]]],
    }
}

fn digit_at(layout: Layout, (row, column): (usize, usize)) -> Option<Digit> {
    layout[row][column].checked_sub(1).map(Digit::from_index)
}

/// `None` unless they can be trusted. A note too many is harmless, but hints would blame the player for one that is lost.
pub fn read(close_ups: &[(Cell, CloseUp)], settled: &Settled) -> Option<Notes> {
    let (shape, digits) = (
        &settled.shape,
        settled.givens.with_entries(&settled.entries),
    );
    let open = close_ups
        .iter()
        .filter(|(cell, _)| digits.get(*cell).is_none());
    let marked = Marked {
        marks: (open.clone())
            .flat_map(|(cell, close_up)| {
                close_up
                    .marks
                    .iter()
                    .map(move |mark| (*cell, close_up, mark))
            })
            .filter(|(.., mark)| is_like_a_note(mark))
            .collect(),
        allowed: std::array::from_fn(|index| {
            shape.unseen(&settled.givens, Cell::from_index(index))
        }),
    };
    let by_place = marked.by_place(shape.side());
    let (mut notes, unread) = match by_place {
        Some(notes) => (notes, CellSet::EMPTY),
        None => marked.by_shape()?,
    };
    let noted = marked.cells();
    let is_full_list = noted.len() as f32 >= FULL_LIST * open.clone().count() as f32;
    for (cell, close_up) in open {
        let own = &mut notes[cell.index()];
        let lacks_answer =
            (settled.puzzle.as_ref()).is_some_and(|puzzle| !own.contains(puzzle.answer(*cell)));
        let is_unsure = close_up.is_blotted || by_place.is_none() && noted.contains(*cell);
        // Some of a cell's notes would pass for all of them.
        let is_partial = unread.contains(*cell) || is_full_list && is_unsure && lacks_answer;
        *own = match (is_partial, is_full_list) {
            (false, _) => *own & shape.digits(),
            (true, true) => shape.unseen(&digits, *cell),
            (true, false) => DigitSet::EMPTY,
        };
    }
    Some(notes)
}

/// The marks in the empty cells.
struct Marked<'a> {
    marks: Vec<(Cell, &'a CloseUp, &'a Mark)>,
    /// By the givens.
    allowed: Notes,
}

impl Marked<'_> {
    fn cells(&self) -> CellSet {
        self.marks.iter().map(|&(cell, ..)| cell).collect()
    }

    /// The notes and the cells with a mark that is none, if nearly all are legible and possible.
    fn trusted(&self, read: impl Fn(&Mark) -> Option<Digit>) -> Option<(Notes, CellSet)> {
        let (mut notes, mut unread) = ([DigitSet::EMPTY; 81], CellSet::EMPTY);
        let (mut legible, mut possible) = (0.0, 0.0);
        for &(cell, _, mark) in &self.marks {
            let Some(digit) = read(mark) else {
                unread = unread.with(cell);
                continue;
            };
            notes[cell.index()] |= DigitSet::only(digit);
            legible += 1.0;
            possible += f32::from(self.allowed[cell.index()].contains(digit));
        }
        (legible >= LEAST_LEGIBLE * self.marks.len() as f32 && possible >= LEAST_POSSIBLE * legible)
            .then_some((notes, unread))
    }

    fn by_shape(&self) -> Option<(Notes, CellSet)> {
        (self.marks.len() <= MOST_READ).then(|| self.trusted(by_shape))?
    }

    fn by_place(&self, side: usize) -> Option<Notes> {
        let with_layout = |layout: Layout| {
            let read =
                |mark: &Mark| digit_at(layout, place_of(mark)).filter(|_| is_one_digit(mark));
            Some(self.with_inked_places(self.trusted(read)?.0, layout))
        };
        let has_places_for_all = |&layout: &Layout| {
            let mut plain = self.marks.iter().filter(|(.., mark)| is_one_digit(mark));
            plain.all(|(.., mark)| digit_at(layout, place_of(mark)).is_some())
        };
        let mut layouts = layouts(side).into_iter().filter(has_places_for_all);
        (self.marks.len() >= FEWEST_TO_PLACE).then(|| layouts.find_map(with_layout))?
    }

    /// A note makes no mark of its own if it touches another, or is faint beside a bold one. The others show where it would be.
    fn with_inked_places(&self, mut notes: Notes, layout: Layout) -> Notes {
        let plain = self.marks.iter().filter(|(.., mark)| is_one_digit(mark));
        let middles = |along: fn(Point) -> f32| {
            [0, 1, 2].map(|line| {
                let offsets = plain.clone().map(|(.., mark)| along(mark.middle));
                let offsets = Vec::from_iter(offsets.filter(|&offset| third(offset) == line));
                (!offsets.is_empty()).then(|| median(offsets))
            })
        };
        let (columns, rows) = (middles(|at| at.x), middles(|at| at.y));
        let height = median(plain.clone().map(|(.., mark)| mark.size.y));
        let size = point(0.5, 0.8) * height;
        let usual = median(
            plain
                .clone()
                .map(|(_, close_up, mark)| close_up.ink_at(mark.middle, size)),
        );
        let mut cells = self.marks.clone();
        cells.dedup_by_key(|&mut (cell, ..)| cell);
        for (cell, close_up, _) in cells {
            let is_inked = |&(row, column): &(usize, usize)| {
                (columns[column].zip(rows[row]))
                    .is_some_and(|(x, y)| close_up.ink_at(point(x, y), size) > LEAST_INK * usual)
            };
            let places = (0..9).map(|place| (place / 3, place % 3)).filter(is_inked);
            let inked: DigitSet = places.filter_map(|place| digit_at(layout, place)).collect();
            notes[cell.index()] |= inked & self.allowed[cell.index()];
        }
        notes
    }
}

/// What is left of a line is long and thin, or hugs the edge.
fn is_like_a_note(mark: &Mark) -> bool {
    mark.size.y >= 0.09 && mark.middle.x.abs().max(mark.middle.y.abs()) < 0.41
}

/// Notes that touch are one mark.
fn is_one_digit(mark: &Mark) -> bool {
    mark.size.y < TALLEST_NOTE && mark.size.x < 1.1 * mark.size.y
}

fn place_of(mark: &Mark) -> (usize, usize) {
    (third(mark.middle.y), third(mark.middle.x))
}

fn third(offset: f32) -> usize {
    usize::from(offset > -OUTER) + usize::from(offset > OUTER)
}

fn by_shape(mark: &Mark) -> Option<Digit> {
    let glance = is_one_digit(mark).then(|| mark.glance())?;
    Digit::all().find(|digit| glance.chances[usize::from(digit.get())] > CLEAR)
}
