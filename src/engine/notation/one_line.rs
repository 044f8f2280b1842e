//! Whole puzzles on one line, among ids, ratings and words.

use super::cells::{is_cell, read_cells};
use super::{Flaw, Found, Place};

/// A field of this many cells is a puzzle of the wrong length, and no id, date or rating.
const LONG_FIELD: usize = 45;
/// A field of the wrong length with more stray characters than this was never meant as a puzzle.
const MOST_STRANGERS: usize = 4;

pub fn puzzles(line: &str) -> Vec<Result<Found, Flaw>> {
    let is_in_field =
        |character: char| is_cell(character) || character == '+' || character.is_alphanumeric();
    let mut puzzles: Vec<_> = line
        .split(|character| !is_in_field(character))
        .filter(|field| may_be_puzzle(field))
        .filter_map(read_field)
        .collect();
    let is_unsolved = |found: &Found| found.givens.clue_count() < 81;
    if puzzles.iter().flatten().any(is_unsolved) {
        // Beside a puzzle, a long field that is none is a hash or a code.
        puzzles.retain(Result::is_ok);
    } else if puzzles.iter().any(Result::is_err) {
        // What is left is the solution of a damaged puzzle.
        puzzles.retain(Result::is_err);
    }
    puzzles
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

fn read_field(field: &str) -> Option<Result<Found, Flaw>> {
    match read_cells(without_full_stop(field)).or_else(|| read_joined(field)) {
        Some(found) => Some(Ok(found)),
        None => flaw_of(field).map(Err),
    }
}

/// A full stop ends the sentence, unless it is how this puzzle writes blanks.
fn without_full_stop(field: &str) -> &str {
    field
        .strip_suffix('.')
        .filter(|rest| rest.len() == 81 && !rest.contains('.') && rest.contains('0'))
        .unwrap_or(field)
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
