//! An array's list that runs over several lines.

use super::Source;
use crate::engine::notation::read::line::array::{CLOSING, LONGEST_LIST, OPENING, read_list};
use crate::engine::notation::read::line::one_line;
use crate::engine::notation::read::line::row::FEWEST_CELLS_OF_A_PUZZLE;
use crate::engine::notation::read::line::title::without_comment;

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
