//! A line that may be one row of a grid.

use super::Flaw;
use super::line::{Line, read_cells};
use crate::engine::grid::{Digit, DigitSet};

/// No row is this many bytes long, and splitting a line costs many times its size.
const LONGEST_LINE: usize = 1000;
/// Marks an empty field of a spreadsheet.
pub const EMPTY_FIELD: char = ' ';

pub const fn is_blank(character: char) -> bool {
    matches!(character, '.' | '0' | 'x' | 'X' | '*' | '_' | '-')
}

pub const fn is_cell(character: char) -> bool {
    is_blank(character) || character.is_ascii_digit()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    Blank(char),
    /// One digit, or the pencil marks of a forum grid.
    Digits(DigitSet),
    Stranger(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub slots: Vec<Slot>,
}

impl Row {
    fn of_characters(characters: &str) -> Self {
        Self {
            slots: characters
                .chars()
                .map(|character| slot(character.encode_utf8(&mut [0; 4])))
                .collect(),
        }
    }

    pub fn is_whole(&self) -> bool {
        self.slots.len() == 9 && self.strangers() == 0
    }

    fn strangers(&self) -> usize {
        self.slots
            .iter()
            .filter(|slot| matches!(slot, Slot::Stranger(_)))
            .count()
    }

    /// The blank that it consists of, if it might as well be a border or a gap.
    pub fn doubtful_blank(&self) -> Option<char> {
        let first = self.slots.first()?;
        match *first {
            Slot::Blank(blank @ ('.' | '*' | '_' | '-' | EMPTY_FIELD))
                if self.slots.iter().all(|slot| slot == first) =>
            {
                Some(blank)
            }
            _ => None,
        }
    }
}

fn slot(text: &str) -> Slot {
    // Data frames write whole numbers like this once a column has a gap.
    let mut characters = text.strip_suffix(".0").unwrap_or(text).chars();
    match (characters.next(), characters.next()) {
        (None, _) => Slot::Blank(EMPTY_FIELD),
        (Some(blank), None) if is_blank(blank) => Slot::Blank(blank),
        (Some(digit @ '1'..='9'), None) => {
            Slot::Digits(Digit::from_char(digit).into_iter().collect())
        }
        _ => Slot::Stranger(text.chars().take(12).collect()),
    }
}

pub fn classify(line: &str) -> Line {
    if line.len() > LONGEST_LINE || is_date(line.trim()) {
        return Line::Text;
    }
    let row = fields(line)
        .or_else(|| pencil_marks(line))
        .or_else(|| characters(line));
    let Some(row) = row else { return Line::Ignored };
    let (length, strangers) = (row.slots.len(), row.strangers());
    let digits = row
        .slots
        .iter()
        .filter(|slot| matches!(slot, Slot::Digits(_)))
        .count();
    let is_delimited = line.contains([',', ';', '\t']);
    match (length, strangers) {
        (81, 0) => {
            let cell = |slot: &Slot| {
                if let Slot::Digits(digits) = slot {
                    digits.first().map_or('.', Digit::to_char)
                } else {
                    '.'
                }
            };
            Line::Puzzles(
                read_cells(&row.slots.iter().map(cell).collect::<String>())
                    .into_iter()
                    .map(Ok)
                    .collect(),
            )
        }
        (27.., 0) if digits > 0 && (length > 60 || !is_delimited) => {
            Line::Puzzles(vec![Err(Flaw::Length(length))])
        }
        (1..=60, 0) => Line::Row(row),
        // A slip of the finger leaves a row of about the right length; a title has no digits, or few cells.
        (8..=12, 1 | 2) if digits > 0 => Line::Row(row),
        _ => Line::Text,
    }
}

/// With dots or hyphens as blanks, `2024-1-15` would pass for a row.
fn is_date(line: &str) -> bool {
    let parts: Vec<&str> = line.splitn(4, ['-', '.', '/']).collect();
    let is_in = |part: &str, range: std::ops::RangeInclusive<u32>| {
        part.len() <= 4 && part.parse().is_ok_and(|number| range.contains(&number))
    };
    // No row has two kinds of blank, so nine characters are a date only if they hold a zero.
    let is_no_row = line.len() != 9 || line.contains('0');
    matches!(parts[..], [year, month, day] | [day, month, year] if is_in(year, 1900..=2199) && is_in(month, 1..=31) && is_in(day, 1..=31) && is_no_row)
}

/// A row of a spreadsheet or a Markdown table. It is split before it is trimmed, since blanks may be empty fields.
fn fields(line: &str) -> Option<Row> {
    let delimiter = [',', ';', '\t', '|']
        .into_iter()
        .find(|&delimiter| line.matches(delimiter).count() >= 7)?;
    let inner = match delimiter {
        '|' => line
            .trim()
            .strip_prefix('|')
            .and_then(|rest| rest.strip_suffix('|'))
            .filter(|rest| rest.matches('|').count() >= 8),
        _ => None,
    };
    // An array in a program has brackets, and a comma after them.
    let line = inner.unwrap_or(line).trim_end_matches(' ');
    let line = line
        .strip_suffix(',')
        .filter(|rest| rest.ends_with([']', '}', ')']))
        .unwrap_or(line);
    let row = Row {
        slots: line
            .split(delimiter)
            .map(|field| slot(field.trim_matches(|character| " \"'[]{}()".contains(character))))
            .collect(),
    };
    // Groups such as `530,070,000` are no fields; nor is the rule under a table's header.
    let has_groups = row
        .slots
        .iter()
        .filter(|slot| matches!(slot, Slot::Stranger(text) if text.trim_matches(':').chars().all(is_cell)))
        .count()
        > 2;
    (!has_groups).then_some(row)
}

/// Nine groups of digits, none repeating within its group.
fn pencil_marks(line: &str) -> Option<Row> {
    let read = |group: &str| {
        let digits: DigitSet = group.chars().map(Digit::from_char).collect::<Option<_>>()?;
        (digits.len() == group.len()).then_some(Slot::Digits(digits))
    };
    let groups = line
        .split([' ', '\t', '|', ':'])
        .filter(|group| !group.is_empty());
    let slots: Vec<Slot> = groups.take(12).map(read).collect::<Option<_>>()?;
    (7..=11).contains(&slots.len()).then_some(Row { slots })
}

/// One character a cell, whatever stands between. `None` for a border.
fn characters(line: &str) -> Option<Row> {
    let cells: String = line
        .chars()
        .filter(|&character| !" \t|!:+,;/\"'[]{}()>".contains(character))
        .collect();
    let row = Row::of_characters(&cells);
    if cells.chars().all(|character| ".*_-=~".contains(character)) {
        let is_drawn = line.contains("-+") || line.contains("+-");
        return (row.is_whole() && row.doubtful_blank().is_some() && !is_drawn).then_some(row);
    }
    // A row may have its name in front, as in `A |`, `r1` or `Row 1:`.
    let word = line
        .trim_start()
        .split([' ', '\t', '|', ':'])
        .next()
        .unwrap_or_default();
    let label = match word.as_bytes() {
        [b'A'..=b'J' | b'a'..=b'j'] | [b'r' | b'R', b'1'..=b'9'] => word.len(),
        _ if word.eq_ignore_ascii_case("row") => "row1".len(),
        _ => 0,
    };
    let unlabelled = cells
        .get(label..)
        .map(Row::of_characters)
        .filter(Row::is_whole);
    Some(unlabelled.unwrap_or(row))
}
