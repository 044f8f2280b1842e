//! Arrays as programs write them. A list is an innermost array: one row, or all 81 cells.

use std::mem::take;
use std::ops::RangeInclusive;

use super::cells::is_cell;
use super::one_line;
use super::row::{FEWEST_CELLS_OF_A_PUZZLE, FEWEST_ROWS_OF_A_GRID, MOST_SLIPS, Row, Slot, Title};
use super::title::without_comment;
use crate::engine::notation::read::grid;
use crate::engine::notation::read::text::Source;
use crate::engine::notation::{Flaw, Found};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['"', '\''];
/// A list of another length was never meant as a row or a puzzle.
const LENGTHS: RangeInclusive<usize> = 5..=90;
/// In bytes, without its indentation. No list of 81 cells comes near.
const LONGEST_LIST: usize = 8000;

pub enum Arrays {
    Puzzles(Vec<Result<Found, Flaw>>),
    /// Some rows of a grid that takes more lines.
    Rows(Vec<Row>),
}

/// `line` with the rest of the list that it leaves open, which is then taken from `source`.
pub fn join(line: &str, source: &mut Source) -> Option<String> {
    let opening = line.rfind(OPENING)?;
    let (before, first_values) = line.split_at(opening + 1);
    // Waiting for the end of a remark would hold back the puzzle before it.
    let is_remark = || {
        opening >= without_comment(line).len()
            || before.ends_with('(') && !one_line::puzzles(before).is_empty()
    };
    if first_values.contains(CLOSING) || is_remark() {
        return None;
    }
    let (rest, others) = rest_of_list(source)?;
    let whole = [without_comment(first_values), &rest].concat();
    let list = whole.trim_end();
    let row = read_list(list)?;
    // Brackets in a sentence may happen to stand around a grid.
    let is_prose = row.strangers() > 0 && row.slots.len() >= FEWEST_CELLS_OF_A_PUZZLE;
    if is_prose || !(list.contains(',') || before.ends_with('[')) {
        return None;
    }
    source.skip(others);
    // The last line may go on to the next list. One bracket stays, or it could pass for an empty line.
    let last = source.peek(0)?;
    let after = last[last.find(CLOSING)?..].trim_start_matches([']', '}', ')', ',', ' ']);
    *last = ["]", after].concat();
    Some([before, list, "]"].concat())
}

/// The text up to the next closing bracket, and how many lines come before the one that has it.
fn rest_of_list(source: &mut Source) -> Option<(String, usize)> {
    let mut list = String::new();
    for others in 0..LONGEST_LIST {
        let line = without_comment(source.peek(others)?);
        let end = line.find(CLOSING);
        let values = line[..end.unwrap_or(line.len())].trim();
        if values.contains(OPENING) || list.len() + values.len() > LONGEST_LIST {
            return None;
        }
        list.extend([" ", values]);
        if end.is_some() {
            return Some((list, others));
        }
    }
    None
}

/// What the arrays of a line hold, whatever code stands around them.
pub fn read(line: &str) -> Option<Arrays> {
    // Each array is done with at once, as a line may hold thousands.
    let (mut puzzles, mut rows) = (Vec::new(), Vec::new());
    for_each_array(line, |lists| match lists.first() {
        Some(first) if lists.len() >= FEWEST_ROWS_OF_A_GRID || !is_row(first) => {
            puzzles.push(puzzle(lists))
        }
        _ => rows.extend(lists),
    });
    if !puzzles.is_empty() {
        return Some(Arrays::Puzzles(puzzles));
    }
    if let [row] = &mut rows[..] {
        // A list on its own, as in `digits = [1, 2, …]`, may be no part of the grid beside it.
        let (name, list) = line.split_once(OPENING)?;
        if name.contains(char::is_alphabetic) && !list.contains(OPENING) {
            row.title = Title::Maybe;
        }
    }
    (!rows.is_empty()).then_some(Arrays::Rows(rows))
}

/// Gathers the lists of a line where no more than a comma parts them.
fn for_each_array(line: &str, mut take_array: impl FnMut(Vec<Row>)) {
    let mut lists = Vec::new();
    for text in line.split(OPENING).skip(1) {
        let (list, after) = text.split_once(CLOSING).unwrap_or(("", text));
        let row = read_list(list).filter(|row| LENGTHS.contains(&row.slots.len()));
        let may_join = row.as_ref().is_some_and(is_row);
        if !may_join {
            take_array(take(&mut lists));
        }
        lists.extend(row);
        if !may_join || !matches!(after.trim(), "" | ",") {
            take_array(take(&mut lists));
        }
    }
    take_array(lists);
}

const fn is_row(list: &Row) -> bool {
    list.slots.len() < FEWEST_CELLS_OF_A_PUZZLE
}

fn puzzle(lists: Vec<Row>) -> Result<Found, Flaw> {
    let row = match &lists[..] {
        [flat] => flat.clone(),
        _ => {
            let rows: Vec<_> = lists.into_iter().map(|row| (0, row)).collect();
            grid::check(&rows).map_err(|(_, flaw)| flaw)?;
            Row::new(rows.into_iter().flat_map(|(_, row)| row.slots).collect())
        }
    };
    row.as_grid()
        .map(Found::plain)
        .ok_or_else(|| row.flaw_as_grid())
}

/// What stands between the brackets, if it is cells.
fn read_list(list: &str) -> Option<Row> {
    if list.len() > LONGEST_LIST {
        return None;
    }
    let mut slots = Vec::new();
    for field in list.trim_end().split_terminator([',', ';']).map(str::trim) {
        let values = field.trim_matches(QUOTES).trim();
        if values.is_empty() {
            slots.push(Slot::read(""));
        }
        for value in values.split_whitespace() {
            if value.len() == 9 && value.chars().all(is_cell) {
                slots.extend(Row::of_characters(value).slots);
            } else {
                slots.push(read_value(value.trim_matches(QUOTES)));
            }
        }
    }
    let row = Row::new(slots);
    (row.strangers() <= MOST_SLIPS && row.strangers() < row.slots.len()).then_some(row)
}

/// NumPy ends a whole number with a point.
fn read_value(value: &str) -> Slot {
    let whole = value
        .strip_suffix('.')
        .filter(|rest| rest.ends_with(|last: char| last.is_ascii_digit()));
    Slot::read(whole.unwrap_or(value))
}
