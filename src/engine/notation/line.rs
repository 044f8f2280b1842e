//! What one line of text is.

use super::row::{self, Row, is_blank, is_cell};
use super::{Flaw, Found, Place, link};
use crate::engine::grid::{Cell, Digit, DigitSet, Grid, Position};

/// A field of this many cells is a puzzle of the wrong length, and no id, date or rating.
const LONG_FIELD: usize = 45;

pub enum Line {
    Empty,
    /// A comment or a border: it changes nothing, even between two rows.
    Ignored,
    /// A title, a header or statistics.
    Text,
    /// Whole puzzles, each in a field of its own.
    Puzzles(Vec<Result<Found, Flaw>>),
    Row(Row),
}

pub fn classify(line: &str) -> Line {
    // Forums wrap grids in these, often on the grid's own first and last lines.
    let line = ["[code]", "[CODE]", "```"]
        .iter()
        .fold(line, |line, tag| line.strip_prefix(tag).unwrap_or(line));
    let line = ["[/code]", "[/CODE]", "```"]
        .iter()
        .fold(line, |line, tag| line.strip_suffix(tag).unwrap_or(line));
    if line.trim_matches(' ').is_empty() {
        return Line::Empty;
    }
    if is_comment(line.trim_start()) {
        return Line::Ignored;
    }
    if let Some((_, fragment)) = line
        .split_once("#p=")
        .filter(|(_, fragment)| fragment.contains("&s="))
    {
        return Line::Puzzles(vec![link::read(
            fragment
                .split([' ', '\t', '"', '>', ')'])
                .next()
                .unwrap_or_default(),
        )]);
    }
    let line = if line.contains("://") {
        unescape(line)
    } else {
        line.to_owned()
    };
    let puzzles = whole_puzzles(without_comment(&line));
    if puzzles.is_empty() {
        row::classify(without_comment(&line))
    } else {
        Line::Puzzles(puzzles)
    }
}

fn is_comment(line: &str) -> bool {
    let Some(rest) = line.strip_prefix('#') else {
        return line.starts_with("//");
    };
    // `#12` in front of a puzzle is its number.
    let id = rest.bytes().take_while(u8::is_ascii_digit).count();
    let is_numbered = (1..9).contains(&id)
        && rest[id..].starts_with([' ', '\t', ':', ',', ';'])
        && rest.len() > 81;
    // A spreadsheet's row may start with an error such as `#N/A`.
    let is_error_cell = rest.split([',', ';', '\t']).count() == 9
        && ["N/A", "REF!", "DIV/0!", "VALUE!", "NAME?", "NUM!"]
            .iter()
            .any(|error| rest.starts_with(error));
    !is_numbered && !is_error_cell && !rest.starts_with("p=")
}

fn without_comment(line: &str) -> &str {
    let is_start =
        |&at: &usize| at > 0 && line[..at].ends_with([' ', '\t']) && !line[at..].starts_with("#p=");
    let starts = line
        .match_indices('#')
        .chain(line.match_indices("//"))
        .map(|(at, _)| at);
    // In "Puzzle #3: …" the puzzle is still to come.
    let is_number = |&at: &usize| {
        line[at + 1..].starts_with(|next: char| next.is_ascii_digit())
            && at < 81
            && line.len() - at > 81
    };
    starts
        .filter(is_start)
        .filter(|at| !is_number(at))
        .min()
        .map_or(line, |at| line[..at].trim_end_matches(' '))
}

/// In an address, the digits of `%20` or `%3D` would run into the puzzle.
fn unescape(address: &str) -> String {
    let mut parts = address.split('%');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part
            .get(..2)
            .and_then(|hex| u8::from_str_radix(hex, 16).ok())
        {
            Some(byte) => plain.extend([char::from(byte)].into_iter().chain(part[2..].chars())),
            None => plain.extend(["%", part]),
        }
    }
    plain
}

fn whole_puzzles(line: &str) -> Vec<Result<Found, Flaw>> {
    let is_in_field =
        |character: char| is_cell(character) || character == '+' || character.is_alphanumeric();
    let fields = line
        .split(|character| !is_in_field(character))
        .filter(|field| field.len() >= LONG_FIELD);
    let mut puzzles: Vec<_> = fields.filter_map(read_field).collect();
    // Beside a puzzle, a long field that is none is a hash or a code.
    if puzzles
        .iter()
        .flatten()
        .any(|found| found.givens.clue_count() < 81)
    {
        puzzles.retain(Result::is_ok);
    } else if puzzles.iter().any(Result::is_err) {
        // What is left is the solution of a damaged puzzle.
        puzzles.retain(Result::is_err);
    }
    puzzles
}

fn read_field(field: &str) -> Option<Result<Found, Flaw>> {
    let is_empty_grid = field.len() == 81
        && [b'.', b'x', b'X']
            .iter()
            .any(|&blank| field.bytes().all(|byte| byte == blank));
    if !is_empty_grid && !field.contains(|character: char| character.is_ascii_digit()) {
        return None;
    }
    // A full stop ends the sentence, unless it is how this puzzle writes blanks.
    let stopped = field
        .strip_suffix('.')
        .filter(|rest| rest.len() == 81 && !rest.contains('.') && rest.contains('0'));
    // An id or a file's ending may be joined on, as in `p1-…` or `….png`.
    let parts = [&['-', '_'][..], &['-', '_', '.']]
        .into_iter()
        .flat_map(|joints| field.split(joints));
    let is_named =
        field.contains(|character: char| character.is_alphabetic() && !is_cell(character));
    let joined = parts.filter(|part| {
        is_named || field.len() > part.len() + 1 && part.bytes().all(|byte| byte.is_ascii_digit())
    });
    if let Some(found) = [stopped.unwrap_or(field)]
        .into_iter()
        .chain(joined)
        .find_map(read_cells)
    {
        return Some(Ok(found));
    }
    let cells = field.chars().filter(|&character| character != '+');
    let mut strangers = (1..)
        .zip(cells.clone())
        .filter(|&(_, character)| !is_cell(character));
    let (first, others, length) = (strangers.next(), strangers.count(), cells.count());
    match first {
        None => Some(Err(Flaw::Length(if length == 81 {
            field.len()
        } else {
            length
        }))),
        Some((number, stranger)) => (others < 4 || length == 81).then(|| {
            Err(Flaw::Stranger {
                place: Place::Cell,
                number,
                text: stranger.into(),
            })
        }),
    }
}

/// Exactly 81 cells. A digit after `+` is an entry.
pub fn read_cells(field: &str) -> Option<Found> {
    let (mut givens, mut entries) = (Grid::EMPTY, Grid::EMPTY);
    let mut characters = field.chars();
    for cell in Cell::all() {
        match characters.next()? {
            '+' => entries.set(cell, Some(Digit::from_char(characters.next()?)?)),
            blank if is_blank(blank) => {}
            digit => givens.set(cell, Some(Digit::from_char(digit)?)),
        }
    }
    characters.next().is_none().then(|| match entries {
        Grid::EMPTY => Found::plain(givens),
        _ => Found::under_way(givens, Position::new(entries, |_| DigitSet::EMPTY)),
    })
}
