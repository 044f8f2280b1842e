//! Cuts the grids out of the corpus's photos, for `scripts/train`. It leaves the held-out photos unopened.
//!
//! For each it prints the 81 givens, the 81 digits, and the RGB pixels that `tools/training/photos.py` expects.

#[path = "../tests/support/photos.rs"]
mod photos;

use std::error::Error;
use std::io::Write;
use std::path::PathBuf;

use photos::Photo;

const CELL: usize = 56;
const MARGIN: usize = 12;

fn main() -> Result<(), Box<dyn Error>> {
    let corpus = PathBuf::from(
        std::env::args_os()
            .nth(1)
            .ok_or("name the corpus's folder")?,
    );
    for photo in Photo::all(&corpus)
        .iter()
        .filter(|photo| !photo.is_held_out())
    {
        match ninefold::entry::cut_grid(&std::fs::read(&photo.file)?, CELL, MARGIN) {
            Some(pixels) => std::io::stdout()
                .write_all(&[photo.givens.as_bytes(), photo.digits.as_bytes(), &pixels].concat())?,
            None => eprintln!("{}: no grid", photo.file.display()),
        }
    }
    Ok(())
}
