//! What a table's earlier lines say of its later ones.

use std::collections::BTreeSet;
use std::ops::Range;

use super::cells::read_cells;
use super::{Line, are_solutions, classify};
use crate::engine::notation::Flaw;

const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// No header of 81 columns is longer, and splitting a line costs many times its size.
const LONGEST_HEADER_BYTES: usize = 10_000;

#[derive(Default)]
pub enum Form {
    #[default]
    Unknown,
    /// A puzzle is one field of each line, which is this one in the first.
    Field(char, usize),
    /// A puzzle has a column for each cell.
    Columns(char, Range<usize>),
}

impl Form {
    pub fn classify(&mut self, line: &str) -> Line {
        if let Some(form) = Self::of_header(line) {
            *self = form;
            return Line::Text;
        }
        let kind = match self {
            Self::Columns(delimiter, cells) if line.split(*delimiter).count() >= cells.end => {
                let fields = line.split(*delimiter).take(cells.end).skip(cells.start);
                classify(&fields.collect::<Vec<_>>().join(","))
            }
            _ => classify(line),
        };
        match (&kind, &*self) {
            (Line::Puzzles(_), Self::Unknown) => *self = Self::of_record(line),
            (Line::Text, Self::Field(delimiter, _) | Self::Columns(delimiter, _))
                if is_record(line, *delimiter) =>
            {
                return Line::flawed(Flaw::NoPuzzle);
            }
            (Line::Puzzles(puzzles), &Self::Field(delimiter, column))
                if are_solutions(puzzles) && fields(line, delimiter).nth(column) == Some("") =>
            {
                return Line::flawed(Flaw::NoPuzzle);
            }
            _ => {}
        }
        kind
    }

    /// Its 81 names are numbered, as in `c0` or `r1c1`.
    fn of_header(line: &str) -> Option<Self> {
        let is_wide = |&delimiter: &char| line.matches(delimiter).count() >= 80;
        let may_be_header = line.len() <= LONGEST_HEADER_BYTES;
        let delimiter = DELIMITERS
            .into_iter()
            .find(|one| may_be_header && is_wide(one))?;
        let names: Vec<&str> = fields(line, delimiter).collect();
        let is_numbered = |name: &&str| name.ends_with(|last: char| last.is_ascii_digit());
        let first = names
            .windows(81)
            .position(|names| names.iter().all(is_numbered))?;
        let cells = first..first + 81;
        (BTreeSet::from_iter(&names[cells.clone()]).len() == 81)
            .then_some(Self::Columns(delimiter, cells))
    }

    fn of_record(line: &str) -> Self {
        let of_delimiter = |delimiter: char| {
            let grids = fields(line, delimiter)
                .enumerate()
                .filter_map(|(column, field)| Some((column, read_cells(field)?)));
            // A solution may come first.
            let (column, _) = grids.min_by_key(|(_, found)| found.givens.is_full())?;
            Some(Self::Field(delimiter, column))
        };
        let mut delimiters = DELIMITERS
            .into_iter()
            .filter(|&delimiter| line.contains(delimiter));
        delimiters.find_map(of_delimiter).unwrap_or_default()
    }
}

fn fields(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    line.split(delimiter)
        .map(|field| field.trim_matches([' ', '"']))
}

/// Unlike a header, a record has a field that starts with a digit or a dot.
fn is_record(line: &str, delimiter: char) -> bool {
    let is_value =
        |field: &str| field.starts_with(|first: char| first == '.' || first.is_ascii_digit());
    line.contains(delimiter) && fields(line, delimiter).any(is_value)
}
