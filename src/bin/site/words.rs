//! Puts the catalogues among the site's files, and words into those that speak before one has loaded.

use std::fs;
use std::path::Path;

use ninefold::entry::{CATALOGUES, ENGLISH, start_texts};
use serde_json::{Map, Value};

use crate::Result;

/// A message's id follows this, and then a closing bracket.
const MARK: &str = "WORDS[";
/// In the start script, which speaks every language.
const TABLE_MARK: &str = "BUILD_LANGUAGES";
/// What only the page's own files say, and so only in English.
const NOT_FOR_THE_SCRIPT: [&str; 4] = [
    "product_name",
    "page_description",
    "preview_picture",
    "not_started",
];

pub fn add(site: &Path) -> Result<()> {
    let mut table = Map::new();
    for &(code, catalogue) in CATALOGUES {
        for (part, json) in ["first", "later"].into_iter().zip(catalogue) {
            fs::write(site.join(format!("words-{part}-{code}.json")), json)?;
        }
        let texts = start_texts(catalogue)
            .into_iter()
            .filter(|(id, _)| !NOT_FOR_THE_SCRIPT.contains(id));
        table.insert(code.to_owned(), texts.collect());
    }
    let script = site.join("start.js");
    fs::write(
        &script,
        fs::read_to_string(&script)?.replace(TABLE_MARK, &Value::Object(table).to_string()),
    )?;
    fill(&site.join("index.html"), |text| {
        text.replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('"', "&quot;")
    })?;
    fill(&site.join("manifest.webmanifest"), |text| {
        text.replace('\\', "\\\\").replace('"', "\\\"")
    })
}

fn fill(file: &Path, escape: fn(&str) -> String) -> Result<()> {
    let mut source = fs::read_to_string(file)?;
    for (id, text) in start_texts(ENGLISH) {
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
