use std::fmt;

use crate::engine::grid::{Grid, Position};

/// One puzzle of a text, or one place where there should have been a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Counted from 1.
    pub line: usize,
    pub found: Result<Found, Flaw>,
}

/// Givens as they were written. They may clash, or have any number of solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub givens: Grid,
    pub position: Option<Box<Position>>,
    pub remark: Option<Remark>,
}

impl Found {
    pub const fn plain(givens: Grid) -> Self {
        Self {
            givens,
            position: None,
            remark: None,
        }
    }

    pub fn under_way(givens: Grid, position: Position) -> Self {
        let position = (!position.is_empty()).then(|| Box::new(position));
        Self {
            givens,
            remark: position.is_some().then_some(Remark::UnderWay),
            position,
        }
    }
}

/// A choice that the reader made, and that the player should know of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Remark {
    #[error("these are pencil marks, so every lone digit was taken as a given")]
    LoneDigits,
    #[error("it comes with moves already made, which are not givens")]
    UnderWay,
}

/// Why an entry is no grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("a puzzle has 81 cells, but this has {0}")]
    Length(usize),
    #[error("row {row} has {cells} cells instead of 9, which makes {total} in all instead of 81")]
    Row {
        row: usize,
        cells: usize,
        total: usize,
    },
    #[error("this grid has {rows} rows instead of 9, which makes {total} cells instead of 81")]
    Rows { rows: usize, total: usize },
    #[error("{place} {number} has “{text}”, which is neither a digit from 1 to 9 nor a blank")]
    Stranger {
        place: Place,
        number: usize,
        text: String,
    },
    #[error(
        "there are {0} rows, and it is unclear which empty ones belong to the puzzle; remove those that do not"
    )]
    EmptyRows(usize),
    #[error(
        "there are {0} columns, and it is unclear which empty ones belong to the puzzle; remove those that do not"
    )]
    EmptyColumns(usize),
    #[error("the XML is damaged from here on")]
    Xml,
    #[error("the position in this link is cut short or altered; ask for the link again")]
    Position,
}

/// What the number of a [`Flaw::Stranger`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Row,
    Cell,
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Row => "row",
            Self::Cell => "cell",
        })
    }
}
