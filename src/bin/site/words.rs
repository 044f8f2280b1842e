//! Puts the catalogue among the site's files, and the words into those that speak before it has loaded.

use std::fs;
use std::path::Path;

use ninefold::entry::{ENGLISH, start_texts};

use crate::Result;

const CATALOGUE_FILES: [&str; 2] = ["words-first.json", "words-later.json"];
/// A message's id follows this, and then a closing bracket.
const MARK: &str = "WORDS[";

pub fn add(site: &Path) -> Result<()> {
    for (name, part) in CATALOGUE_FILES.into_iter().zip(ENGLISH) {
        fs::write(site.join(name), part)?;
    }
    fill(&site.join("index.html"), |text| {
        text.replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('"', "&quot;")
    })?;
    let in_quotes = |text: &str| text.replace('\\', "\\\\").replace('"', "\\\"");
    fill(&site.join("manifest.webmanifest"), in_quotes)?;
    fill(&site.join("start.js"), in_quotes)
}

fn fill(file: &Path, escape: fn(&str) -> String) -> Result<()> {
    let mut source = fs::read_to_string(file)?;
    for (id, text) in start_texts() {
        source = source.replace(&format!("{MARK}{id}]"), &escape(&text));
    }
    if let Some((_, rest)) = source.split_once(MARK) {
        let id = rest.split(']').next().unwrap_or_default();
        return Err(format!(
            "{} asks for {id}, which src/words/start.rs does not offer",
            file.display()
        )
        .into());
    }
    Ok(fs::write(file, source)?)
}
