//! Puzzles as SVG pictures for paper. One unit is a millimetre, and every line is a stroke, so nothing depends on
//! backgrounds being printed.

mod drawing;
mod export;
mod layout;
mod qr;
mod sheets;

pub use drawing::{Drawing, single_page};
pub use export::{Format, qr_picture};
pub use layout::PerPage;
pub use sheets::{MOST_PUZZLES, MOST_TITLE_CHARACTERS, SheetOptions, SheetPuzzle, sheets};
