//! Compiles the Fluent files in `locales/`, so that the page needs no Fluent parser, which would take an eighth of the
//! first load.
//!
//! It writes `ids.rs`, with a type for each message, `languages.rs`, and each catalogue as JSON, which
//! `src/words/language.rs` reads.

mod catalogue;
mod ids;
mod pattern;
mod translation;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use catalogue::Catalogue;
use translation::Translation;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    if env::var("TARGET")?.starts_with("wasm32") {
        // The splitter needs these to tell which code and data belong to which chunk, and which to none.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    let (out, locales) = (PathBuf::from(env::var("OUT_DIR")?), Path::new("locales"));
    let english = Catalogue::read(&locales.join("en"))?;
    fs::write(out.join("ids.rs"), ids::source(&english))?;

    let mut codes = Vec::new();
    for folder in fs::read_dir(locales)? {
        let folder = folder?;
        if folder.path().is_dir() {
            codes.push(folder.file_name().to_string_lossy().into_owned());
        }
    }
    codes.sort();
    let (mut catalogues, mut gaps) = (String::new(), Vec::new());
    for code in &codes {
        let translation = Translation::read(&locales.join(code), &english)?;
        let files = ["first", "later"].map(|part| out.join(format!("{code}-{part}.json")));
        for (file, json) in files.iter().zip(translation.parts) {
            fs::write(file, json)?;
        }
        let [first, later] = files;
        catalogues += &format!("({code:?}, [include_str!({first:?}), include_str!({later:?})]), ");
        gaps.extend(translation.gaps);
    }
    let source = format!(
        "/// Each language's code, and its catalogue's two parts.\n\
         #[cfg(any(test, feature = \"site\"))]\npub const CATALOGUES: &[(&str, [&str; 2])] = &[{catalogues}];\n\
         #[cfg(test)]\npub const GAPS: &[&str] = &{gaps:?};\n"
    );
    Ok(fs::write(out.join("languages.rs"), source)?)
}
