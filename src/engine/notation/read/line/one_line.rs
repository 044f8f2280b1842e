//! Whole puzzles on one line, among ids, ratings and words.

use super::cells::{is_blank, is_cell, read_cells};
use super::row::{FEWEST_CELLS_OF_A_PUZZLE, NEARLY_A_PUZZLE, UNKNOWN};
use super::title::is_cut_puzzle;
use crate::engine::grid::Grid;
use crate::engine::notation::{Flaw, Found, Place};

/// A field of this many cells is a puzzle of the wrong length, and no id, date or rating.
const LONG_FIELD: usize = 45;
/// A field of the wrong length with more stray characters than this was never meant as a puzzle.
const MOST_STRANGERS: usize = 4;

/// A line of 81 digits and dots, as collections of millions have. [`puzzles`] reads it the same, many times slower.
pub fn bare(line: &str) -> Option<Found> {
    Grid::from_ascii(line.as_bytes()).map(Found::plain)
}

pub fn puzzles(line: &str) -> Vec<Result<Found, Flaw>> {
    let dotted = line
        .contains(UNKNOWN)
        .then(|| with_dots_for_question_marks(line));
    let line = dotted.as_deref().unwrap_or(line);
    let has_unread_digit = dotted.is_some()
        && line
            .split(|character| !is_in_run(character))
            .any(|run| run.len() == 81 && run.contains(UNKNOWN));
    let is_in_field = |character: char| match character {
        UNKNOWN => has_unread_digit,
        _ => is_cell(character) || character == '+' || character.is_alphanumeric(),
    };
    let (mut puzzles, mut sentence) = (Vec::new(), Sentence::default());
    for field in line.split(|character| !is_in_field(character)) {
        if may_be_puzzle(field) {
            let read = read_field(field, sentence.has_begun());
            puzzles.extend(
                read.map(|read| (read, is_nearly_a_puzzle(field) || is_start_of_puzzle(field))),
            );
        } else if is_start_of_puzzle(field) {
            puzzles.push((Err(Flaw::Length(field.len())), true));
        }
        sentence.pass(field);
    }
    let is_unsolved = |found: &Found| !found.givens.is_full();
    if (puzzles.iter()).any(|(read, _)| read.as_ref().is_ok_and(is_unsolved)) {
        // Beside a puzzle, any other long field is a hash or a code.
        puzzles.retain(|(read, is_near)| read.is_ok() || *is_near);
    } else if puzzles.iter().any(|(read, _)| read.is_err()) {
        if let Some(flaw) = space_for_a_cell(line) {
            return vec![Err(flaw)];
        }
        // What is left is the solution of a damaged puzzle.
        puzzles.retain(|(read, _)| read.is_err());
    }
    puzzles.into_iter().map(|(read, _)| read).collect()
}

/// The pieces on each side of it are one puzzle.
fn space_for_a_cell(line: &str) -> Option<Flaw> {
    line.split(|character| !is_cell(character) && character != ' ')
        .map(str::trim)
        .find(|run| run.len() == 81 && run.matches(' ').count() == 1)
        .and_then(flaw_of)
}

/// A damaged solution has no blanks, and is not missed.
fn is_nearly_a_puzzle(field: &str) -> bool {
    NEARLY_A_PUZZLE.contains(&field.matches(is_cell).count()) && field.contains(is_blank)
}

/// Unlike a number that is padded with zeros, it has blanks after its digits.
fn is_start_of_puzzle(field: &str) -> bool {
    field.len() >= FEWEST_CELLS_OF_A_PUZZLE
        && field.chars().all(is_cell)
        && is_cut_puzzle(field.trim_start_matches('0'))
}

/// What has stood on the line so far.
#[derive(Default)]
struct Sentence {
    words: usize,
    ends_in_word: bool,
}

impl Sentence {
    fn pass(&mut self, field: &str) {
        if !field.is_empty() {
            self.ends_in_word = field.len() > 1 && field.chars().all(char::is_alphabetic);
            self.words += usize::from(self.ends_in_word);
        }
    }

    /// `Try` or `Look at number 12:` starts a sentence, where `Puzzle 12:` is only a name.
    const fn has_begun(&self) -> bool {
        self.ends_in_word || self.words > 1
    }
}

const fn is_in_run(character: char) -> bool {
    is_cell(character) || character == UNKNOWN
}

/// Question marks are blanks only where they stand between digits, with no other blank.
fn with_dots_for_question_marks(line: &str) -> String {
    let mut dotted = String::with_capacity(line.len());
    for part in line.split_inclusive(|character| !is_in_run(character)) {
        let run = part.trim_end_matches(|character| !is_in_run(character));
        let cells = run.strip_suffix('.').unwrap_or(run);
        let are_blanks = cells.len() >= LONG_FIELD
            && cells.trim_matches(UNKNOWN).contains(UNKNOWN)
            && !cells.contains(is_blank);
        match are_blanks {
            // A full stop after them is plainly no blank.
            true => dotted.extend([&cells.replace(UNKNOWN, "."), " ", &part[run.len()..]]),
            false => dotted += part,
        }
    }
    dotted
}

fn may_be_puzzle(field: &str) -> bool {
    let has_digit = || field.contains(|character: char| character.is_ascii_digit());
    field.len() >= LONG_FIELD && (has_digit() || is_empty_grid(field))
}

/// Of the blanks, only these are never used to rule a line.
fn is_empty_grid(field: &str) -> bool {
    let consists_of = |blank| field.chars().all(|character| character == blank);
    field.len() == 81 && ['.', 'x', 'X'].into_iter().any(consists_of)
}

fn read_field(field: &str, is_in_sentence: bool) -> Option<Result<Found, Flaw>> {
    let found = read_cells(without_full_stop(field))
        .or_else(|| read_joined(field))
        .or_else(|| read_cells(without_emphasis(field)))
        .or_else(|| read_end_of_sentence(field).filter(|_| is_in_sentence));
    match found {
        Some(found) => Some(Ok(found)),
        None => flaw_of(field).map(Err),
    }
}

/// A full stop ends the sentence, unless it is how this puzzle writes blanks.
fn without_full_stop(field: &str) -> &str {
    field
        .strip_suffix('.')
        .filter(|rest| rest.len() == 81 && !rest.contains('.') && rest.contains(is_blank))
        .unwrap_or(field)
}

/// Chat puts stars or underscores around what it stresses.
fn without_emphasis(field: &str) -> &str {
    ["**", "__", "*", "_"]
        .into_iter()
        .find_map(|mark| {
            let inner = field.strip_prefix(mark)?.strip_suffix(mark)?;
            (!inner.contains(&mark[..1])).then_some(inner)
        })
        .unwrap_or(field)
}

/// The last dot could also be a blank, after a cell too many. That would shift the givens, which then all but surely clash.
fn read_end_of_sentence(field: &str) -> Option<Found> {
    [".", "..."]
        .into_iter()
        .find_map(|end| read_cells(field.strip_suffix(end)?))
        .filter(|found| found.shape().clashes(&found.givens).is_empty())
}

/// An id or a file's ending may be joined on, as in `p1-…` or `….png`.
fn read_joined(field: &str) -> Option<Found> {
    let is_named =
        field.contains(|character: char| character.is_alphabetic() && !is_cell(character));
    // With no name to go by, a joint could be a blank, unless the part writes its blanks as zeros.
    let stands_apart =
        |part: &str| field.len() > part.len() + 1 && part.bytes().all(|byte| byte.is_ascii_digit());
    field
        .split(['-', '_'])
        .chain(field.split(['-', '_', '.']))
        .filter(|part| is_named || stands_apart(part))
        .find_map(read_cells)
}

/// What is wrong with a field, if it was meant as a puzzle.
fn flaw_of(field: &str) -> Option<Flaw> {
    let cells = field.chars().filter(|&character| character != '+');
    let length = cells.clone().count();
    let mut strangers = (1..)
        .zip(cells)
        .filter(|&(_, character)| !is_cell(character));
    let Some((number, stranger)) = strangers.next() else {
        // With 81 cells, the fault is a `+` that marks no digit, so it counts too.
        return Some(Flaw::Length(if length == 81 {
            field.len()
        } else {
            length
        }));
    };
    let count = 1 + strangers.count();
    (count <= MOST_STRANGERS || length == 81).then(|| Flaw::Stranger {
        place: Place::Cell,
        number,
        text: stranger.into(),
    })
}
