//! A line that may be one row of a grid.

use std::ops::RangeInclusive;

use super::cells::{LONGEST_QUOTE, is_blank, is_cell};
use crate::engine::grid::{Digit, DigitSet, Grid};

/// Marks an empty field of a spreadsheet.
pub const EMPTY_FIELD: char = ' ';

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
/// Nine fields have eight delimiters. One fewer is still taken, so that the missing cell can be reported.
const FEWEST_DELIMITERS: usize = 7;
/// What a program or a spreadsheet may put around a field.
const AROUND_FIELDS: &str = " \"'[]{}()";
/// More fields than this with several cells each are the line's style, and no slip.
const MOST_GROUPS: usize = 2;
/// Nine groups of pencil marks, or near enough for the difference to be reported.
const PENCIL_MARK_GROUPS: RangeInclusive<usize> = 7..=11;
/// What may stand between the cells of a row that has one character for each.
const BETWEEN_CELLS: &str = " \t|!:+,;/\"'[]{}()>";
const BETWEEN_WORDS: [char; 4] = [' ', '\t', '|', ':'];
const BORDER_CHARACTERS: &str = ".*_-=~";

/// A row, and the number of its line.
pub type Numbered = (usize, Row);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    Blank(char),
    /// One digit, or the pencil marks of a forum grid.
    Digits(DigitSet),
    Stranger(String),
}

impl Slot {
    fn read(text: &str) -> Self {
        // Data frames write whole numbers like this once a column has a gap.
        let mut characters = text.strip_suffix(".0").unwrap_or(text).chars();
        match (characters.next(), characters.next()) {
            (None, _) => Self::Blank(EMPTY_FIELD),
            (Some(blank), None) if is_blank(blank) => Self::Blank(blank),
            (Some(digit @ '1'..='9'), None) => {
                Self::Digits(Digit::from_char(digit).into_iter().collect())
            }
            _ => Self::Stranger(text.chars().take(LONGEST_QUOTE).collect()),
        }
    }

    pub const fn digits(&self) -> DigitSet {
        match self {
            Self::Digits(digits) => *digits,
            Self::Blank(_) | Self::Stranger(_) => DigitSet::EMPTY,
        }
    }

    pub const fn blank(&self) -> Option<char> {
        match self {
            Self::Blank(blank) => Some(*blank),
            Self::Digits(_) | Self::Stranger(_) => None,
        }
    }

    pub const fn is_stranger(&self) -> bool {
        matches!(self, Self::Stranger(_))
    }

    /// Several cells in one field, as in `530,070,000`, or a piece of the rule under a table's header.
    fn is_group(&self) -> bool {
        matches!(self, Self::Stranger(text) if text.trim_matches(':').chars().all(is_cell))
    }
}

/// Whether these are the numbers 1 to 9, or 0 to 8, in order.
pub fn counts_up<'a>(slots: impl Iterator<Item = &'a Slot> + Clone) -> bool {
    let label = |number: u8| {
        Digit::new(number).map_or(Slot::Blank('0'), |digit| {
            Slot::Digits(DigitSet::only(digit))
        })
    };
    [1, 0]
        .into_iter()
        .any(|first| slots.clone().cloned().eq((first..first + 9).map(label)))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub slots: Vec<Slot>,
}

impl Row {
    /// `None` for a border.
    pub fn read(line: &str) -> Option<Self> {
        fields(line)
            .or_else(|| pencil_marks(line))
            .or_else(|| characters(line))
    }

    fn of_characters(characters: &str) -> Self {
        Self {
            slots: characters
                .chars()
                .map(|character| Slot::read(character.encode_utf8(&mut [0; 4])))
                .collect(),
        }
    }

    pub fn is_whole(&self) -> bool {
        self.slots.len() == 9 && self.strangers() == 0
    }

    /// Whether it could be a header of column numbers.
    pub fn counts_up(&self) -> bool {
        counts_up(self.slots.iter())
    }

    pub fn strangers(&self) -> usize {
        self.slots.iter().filter(|slot| slot.is_stranger()).count()
    }

    pub fn has_digits(&self) -> bool {
        self.slots.iter().any(|slot| !slot.digits().is_empty())
    }

    /// The grid, if the line holds all 81 cells.
    pub fn as_grid(&self) -> Option<Grid> {
        (self.slots.len() == 81)
            .then(|| Grid::from_fn(|cell| self.slots[cell.index()].digits().first()))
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

/// A row of a spreadsheet or a Markdown table. It is split before it is trimmed, since blanks may be empty fields.
fn fields(line: &str) -> Option<Row> {
    let delimiter = DELIMITERS
        .into_iter()
        .find(|&delimiter| line.matches(delimiter).count() >= FEWEST_DELIMITERS)?;
    let line = if delimiter == '|' {
        without_outer_bars(line)
    } else {
        line
    };
    let slots: Vec<Slot> = without_comma_after_array(line.trim_end_matches(' '))
        .split(delimiter)
        .map(|field| field.trim_matches(|character| AROUND_FIELDS.contains(character)))
        .map(Slot::read)
        .collect();
    let groups = slots.iter().filter(|slot| slot.is_group()).count();
    (groups <= MOST_GROUPS).then_some(Row { slots })
}

/// Bars at both ends frame a table, unless it takes them to make nine fields.
fn without_outer_bars(line: &str) -> &str {
    line.trim()
        .strip_prefix('|')
        .and_then(|rest| rest.strip_suffix('|'))
        .filter(|inner| inner.split('|').count() >= 9)
        .unwrap_or(line)
}

/// An array in a program has brackets, and a comma after them.
fn without_comma_after_array(line: &str) -> &str {
    line.strip_suffix(',')
        .filter(|rest| rest.ends_with([']', '}', ')']))
        .unwrap_or(line)
}

/// Nine groups of digits, none repeating within its group.
fn pencil_marks(line: &str) -> Option<Row> {
    let read = |group: &str| {
        let digits: DigitSet = group.chars().map(Digit::from_char).collect::<Option<_>>()?;
        (digits.len() == group.len()).then_some(Slot::Digits(digits))
    };
    let slots: Vec<Slot> = line
        .split(BETWEEN_WORDS)
        .filter(|group| !group.is_empty())
        .take(PENCIL_MARK_GROUPS.end() + 1)
        .map(read)
        .collect::<Option<_>>()?;
    PENCIL_MARK_GROUPS
        .contains(&slots.len())
        .then_some(Row { slots })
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

/// How many of a line's characters, spaces aside, name the row, as in `A |`, `r1` or `Row 1:`.
fn label_length(line: &str) -> usize {
    let word = line
        .trim_start()
        .split(BETWEEN_WORDS)
        .next()
        .unwrap_or_default();
    match word.as_bytes() {
        [b'A'..=b'J' | b'a'..=b'j'] | [b'r' | b'R', b'1'..=b'9'] => word.len(),
        _ if word.eq_ignore_ascii_case("row") => "row1".len(),
        _ => 0,
    }
}
