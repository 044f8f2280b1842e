//! The ways in which a row is written.

use super::row::{BETWEEN_CELLS, BETWEEN_WORDS, FEWEST_DELIMITERS, NOTHING, Row, Slot};
use super::{pencil_marks, spaces};

const BORDER_CHARACTERS: &str = ".*_-=~";

/// The plainest form that gives nine cells. `None` for a border.
pub fn read(line: &str) -> Option<Row> {
    let row = Row::of_fields(line)
        .or_else(|| pencil_marks::row(line))
        .or_else(|| characters(line));
    if row.as_ref().is_some_and(Row::is_whole) {
        return row;
    }
    spaces::between_bars(line)
        .or_else(|| values(line))
        .or_else(|| {
            row.map(|row| Row {
                spacing: spaces::spacing(line, &row),
                ..row
            })
        })
}

/// Values with spaces between, as a program prints a table that has `-1` or `NaN` for its blanks.
fn values(line: &str) -> Option<Row> {
    let row = Row::new(line.split_whitespace().map(Slot::read).collect());
    let has_nothing = row.slots.contains(&Slot::Blank(NOTHING));
    (has_nothing && row.slots.len() >= FEWEST_DELIMITERS && row.strangers() == 0).then_some(row)
}

/// One character a cell, whatever stands between. `None` for a border.
fn characters(line: &str) -> Option<Row> {
    let cells: String = line
        .chars()
        .filter(|&character| !BETWEEN_CELLS.contains(character))
        .collect();
    let row = Row::of_characters(&cells);
    if cells
        .chars()
        .all(|character| BORDER_CHARACTERS.contains(character))
    {
        let has_corners = line.contains("-+") || line.contains("+-");
        let may_be_empty_row = row.is_whole() && row.doubtful_blank().is_some() && !has_corners;
        return may_be_empty_row.then_some(row);
    }
    let unlabelled = cells
        .get(label_length(line)..)
        .map(Row::of_characters)
        .filter(Row::is_whole);
    Some(unlabelled.unwrap_or(row))
}

/// How many of a line's characters, spaces aside, name the row, as in `A |`, `A.`, `r1` or `Row 1:`.
fn label_length(line: &str) -> usize {
    let word = line
        .trim_start()
        .split(BETWEEN_WORDS)
        .next()
        .unwrap_or_default();
    let word = word.trim_end_matches(')');
    match word.strip_suffix('.').unwrap_or(word).as_bytes() {
        [b'A'..=b'J' | b'a'..=b'j'] | [b'r' | b'R', b'1'..=b'9'] => word.len(),
        _ if word.eq_ignore_ascii_case("row") => {
            let number = line.split_whitespace().nth(1).unwrap_or_default();
            "row1".len() + usize::from(number.len() == 2 && number.ends_with('.'))
        }
        _ => 0,
    }
}
