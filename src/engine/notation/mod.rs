//! Reading and writing puzzle text. `docs/formats.md` lists the forms.
//!
//! Reading goes by content, in stages: bytes to plain text (`text`), each line to what it is (`line`, `row`), rows
//! to grids (`block`), and grids to puzzles, since a grid may be the solution or the state of the one before (`read`).

mod block;
mod entry;
mod line;
pub mod link;
mod open_sudoku;
mod read;
mod row;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use entry::{Entry, Flaw, Found, Place, Remark};
pub use read::{MOST_BYTES, ReadError, read};
pub use write::TextFormat;
