//! What one line of text is.

use std::ops::RangeInclusive;

use super::array::{self, Arrays};
use super::comment::without_comment;
use super::date::is_date;
use super::row::{FEWEST_CELLS_OF_A_PUZZLE, MOST_SLIPS, Row, Slot, UNKNOWN};
use super::{Flaw, Found, aside, one_line, own_links, pencil_marks, row_forms, spaces};

/// Forums wrap grids in these, often on the grid's own first and last lines.
const OPENING_TAGS: [&str; 3] = ["[code]", "[CODE]", "```"];
const CLOSING_TAGS: [&str; 3] = ["[/code]", "[/CODE]", "```"];
/// What follows the `#` of a spreadsheet's cell that is in error.
const SPREADSHEET_ERRORS: [&str; 6] = ["N/A", "REF!", "DIV/0!", "VALUE!", "NAME?", "NUM!"];
/// How many figures a puzzle's number may have.
const NUMBER_LENGTHS: RangeInclusive<usize> = 1..=8;

/// No row is this many bytes long, and splitting a line costs many times its size.
const LONGEST_ROW_BYTES: usize = 1000;
/// A spreadsheet's row may be this wide, with the empty columns beside its grid.
const WIDEST_ROW: usize = 60;
/// A slip of the finger leaves a row of about the right length.
const MISTYPED_LENGTHS: RangeInclusive<usize> = 8..=12;

pub enum Line {
    Empty,
    /// A comment or a border: it changes nothing, even between two rows.
    Ignored,
    /// A title, a header or statistics.
    Text,
    /// Whole puzzles, each in a field of its own.
    Puzzles(Vec<Result<Found, Flaw>>),
    /// One row, or the few that a line of an array holds.
    Rows(Vec<Row>),
}

pub fn classify(line: &str) -> Line {
    let line = without_tags(line);
    if line.trim_matches(' ').is_empty() {
        return Line::Empty;
    }
    // A marker may be a `#`, which then starts no comment.
    if let Some(row) =
        pencil_marks::without_markers(line).and_then(|groups| pencil_marks::row(&groups))
    {
        return Line::Rows(vec![row]);
    }
    if is_comment(line.trim_start()) {
        return Line::Ignored;
    }
    if let Some(puzzles) = own_links::puzzles(line) {
        return Line::Puzzles(puzzles);
    }
    let unescaped = line.contains("://").then(|| unescape(line));
    let line = without_comment(unescaped.as_deref().unwrap_or(line));
    let puzzles = one_line::puzzles(line);
    if puzzles.is_empty() {
        classify_as_cells(line)
    } else {
        Line::Puzzles(puzzles)
    }
}

/// The plainest reading comes first. Only where that gives no row or grid are the others tried.
fn classify_as_cells(line: &str) -> Line {
    if line.len() > LONGEST_ROW_BYTES || is_date(line.trim()) {
        return classify_as_arrays(line).unwrap_or(Line::Text);
    }
    let Some(row) = row_forms::read(line) else {
        return Line::Ignored;
    };
    if row.is_whole() {
        return Line::Rows(vec![row]);
    }
    if let Some(givens) = row
        .as_grid()
        .or_else(|| spaces::whole_line(line)?.as_grid())
    {
        return Line::Puzzles(vec![Ok(Found::plain(givens))]);
    }
    if let Some(arrays) = classify_as_arrays(line) {
        return arrays;
    }
    match aside::row(line) {
        Some(beside) if beside.slots.len() >= 9 || !is_mistyped(&row) => Line::Rows(vec![beside]),
        _ => classify_as_flawed(line, row),
    }
}

fn classify_as_arrays(line: &str) -> Option<Line> {
    Some(match array::read(line)? {
        Arrays::Puzzles(puzzles) => Line::Puzzles(puzzles),
        Arrays::Rows(rows) => Line::Rows(rows),
    })
}

/// Whatever is odd about a row may yet be explained by its neighbours.
fn classify_as_flawed(line: &str, row: Row) -> Line {
    let length = row.slots.len();
    let is_spreadsheet_row = length <= WIDEST_ROW && line.contains([',', ';', '\t']);
    let is_question = row.doubtful_blank() == Some(UNKNOWN);
    if is_cut_puzzle(line, &row) {
        Line::Puzzles(vec![Err(row.flaw_as_grid())])
    } else if is_question || (row.strangers() > 0 && !is_mistyped(&row)) {
        Line::Text
    } else if length >= FEWEST_CELLS_OF_A_PUZZLE && row.has_digits() && !is_spreadsheet_row {
        Line::Puzzles(vec![Err(row.flaw_as_grid())])
    } else if (1..=WIDEST_ROW).contains(&length) {
        Line::Rows(vec![row])
    } else {
        Line::Text
    }
}

/// One word that is longer than two rows run together. Unlike a long number, it is largely blanks.
fn is_cut_puzzle(line: &str, row: &Row) -> bool {
    let length = row.slots.len();
    let blanks = row.slots.iter().filter_map(Slot::blank).count();
    length > 2 * 9
        && length == line.trim().chars().count()
        && row.strangers() <= MOST_SLIPS
        && row.has_digits()
        && 3 * blanks >= length
}

/// Unlike a mistyped row, a title has no digits, or few cells.
fn is_mistyped(row: &Row) -> bool {
    MISTYPED_LENGTHS.contains(&row.slots.len())
        && (1..=MOST_SLIPS).contains(&row.strangers())
        && row.has_digits()
}

fn without_tags(mut line: &str) -> &str {
    for tag in OPENING_TAGS {
        line = line.strip_prefix(tag).unwrap_or(line);
    }
    for tag in CLOSING_TAGS {
        line = line.strip_suffix(tag).unwrap_or(line);
    }
    line
}

fn is_comment(line: &str) -> bool {
    let Some(rest) = line.strip_prefix('#') else {
        return line.starts_with("//");
    };
    let is_link = rest.starts_with("p=") || rest.starts_with("d=");
    !is_numbered_puzzle(rest) && !is_row_with_error(rest) && !is_link
}

/// `#12` in front of a puzzle is its number.
fn is_numbered_puzzle(after_hash: &str) -> bool {
    let figures = after_hash.bytes().take_while(u8::is_ascii_digit).count();
    let rest = &after_hash[figures..];
    NUMBER_LENGTHS.contains(&figures)
        && (rest.strip_prefix(['.', ')']).unwrap_or(rest)).starts_with([' ', '\t', ':', ',', ';'])
        && after_hash.len() > 81
}

/// A spreadsheet's row may start with an error such as `#N/A`.
fn is_row_with_error(after_hash: &str) -> bool {
    after_hash.split([',', ';', '\t']).count() == 9
        && SPREADSHEET_ERRORS
            .iter()
            .any(|error| after_hash.starts_with(error))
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
