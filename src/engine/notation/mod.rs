//! Reading and writing puzzle text. `docs/formats.md` lists the forms.
//!
//! Reading goes by content, in stages:
//!
//! 1. bytes to plain lines: `decode`, `input`, `text`, `digits`, `source`
//! 2. a broken line made whole: `wrapped`, `array`
//! 3. each line to what it is: `sections` and `line`, with `own_links`, `one_line`, `row_forms`, `pencil_marks`, `array`,
//!    `aside` and `spaces`
//! 4. rows to grids: `run` and `block`, with `trim` and `spaces`
//! 5. grids to puzzles, since a grid may be the solution or the state of the one before: `puzzles`
//!
//! `read` pulls lines through these stages one at a time.

mod array;
mod aside;
mod block;
mod cells;
mod comment;
pub mod daily_link;
mod date;
mod decode;
pub mod digits;
mod entry;
mod input;
mod line;
pub mod link;
mod link_check;
mod one_line;
mod open_sudoku;
mod own_links;
mod pencil_marks;
mod puzzles;
mod read;
mod row;
mod row_forms;
mod run;
mod sections;
mod source;
mod spaces;
#[cfg(test)]
mod tests;
mod text;
mod trim;
mod wrapped;
mod write;

pub use entry::{Entry, Flaw, Found, Place, Remark};
#[cfg(any(test, fuzzing))]
pub use read::read;
pub use read::{MOST_BYTES, ReadError, Reader, list};
pub use write::TextFormat;
