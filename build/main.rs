//! Compiles the Fluent files in `locales/`, so that the page needs no Fluent parser, which would take an eighth of the
//! first load.
//!
//! It writes `ids.rs`, with a type for each message, and the catalogue as JSON. `src/words/language.rs` reads that.

mod catalogue;
mod ids;
mod pattern;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use catalogue::{Catalogue, Part};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    if env::var("TARGET")?.starts_with("wasm32") {
        // The splitter needs these to tell which code and data belong to which piece, and which to none.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let english = Catalogue::read(Path::new("locales/en"))?;
    fs::write(out.join("ids.rs"), ids::source(&english))?;
    fs::write(out.join("en-first.json"), english.json(Part::First))?;
    fs::write(out.join("en-later.json"), english.json(Part::Later))?;
    Ok(())
}
