//! Reading and writing puzzle text. `docs/formats.md` lists the forms.
//!
//! Reading goes by content, in stages: bytes to plain text (`text`), each line to what it is (`line`, with `one_line`
//! and `row`), rows to grids (`block`, with `trim`), and grids to puzzles, since a grid may be the solution or the
//! state of the one before (`read`).

mod block;
mod cells;
pub mod daily_link;
mod entry;
mod line;
pub mod link;
mod link_check;
mod one_line;
mod open_sudoku;
mod read;
mod row;
#[cfg(test)]
mod tests;
mod text;
mod trim;
mod write;

pub use entry::{Entry, Flaw, Found, Place, Remark};
pub use read::{MOST_BYTES, ReadError, read};
pub use write::TextFormat;
