//! Shortens the names by which a module and its script know each other.
//!
//! wasm-bindgen ends each with a random hash, which stands in both files and cannot be compressed.

use std::collections::HashMap;

use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{ExportSection, ImportSection};
use wasmparser::Payload;

use crate::{Result, wasm};

/// How the hashed names begin: imported functions, and the exports that call closures.
const HASHED_IMPORT: &str = "__wbg_";
const HASHED_EXPORT: &str = "_ZN";
/// wasm-bindgen's scripts have no name that starts so.
const SHORT: char = '$';

/// Gives the module and the script, which then fit only each other.
pub fn shorten(module: &[u8], script: &str) -> Result<(Vec<u8>, String)> {
    let mut short_names = HashMap::new();
    let mut shorten = |name, hashed: &str| -> String {
        if !str::starts_with(name, hashed) {
            return name.to_owned();
        }
        let next = format!("{SHORT}{}", short_names.len());
        short_names.entry(name).or_insert(next).clone()
    };
    let module = wasm::rewrite(module, |payload, module| {
        match payload {
            Payload::ImportSection(section) => {
                let mut imports = ImportSection::new();
                for import in section.clone().into_imports() {
                    let import = import?;
                    let kind = RoundtripReencoder.entity_type(import.ty)?;
                    imports.import(import.module, &shorten(import.name, HASHED_IMPORT), kind);
                }
                module.section(&imports);
            }
            Payload::ExportSection(section) => {
                let mut exports = ExportSection::new();
                for export in section.clone() {
                    let export = export?;
                    let kind = RoundtripReencoder.export_kind(export.kind)?;
                    exports.export(&shorten(export.name, HASHED_EXPORT), kind, export.index);
                }
                module.section(&exports);
            }
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    Ok((module, rename(script, &short_names)?))
}

fn rename(script: &str, short_names: &HashMap<&str, String>) -> Result<String> {
    let is_in_word =
        |letter: char| letter.is_ascii_alphanumeric() || ['_', SHORT].contains(&letter);
    let mut missing = short_names.clone();
    let mut renamed = String::new();
    for piece in script.split_inclusive(|letter| !is_in_word(letter)) {
        let word = piece.trim_end_matches(|letter| !is_in_word(letter));
        if short_names.values().any(|short| short == word) {
            return Err(format!("a module's script already uses the name {word}").into());
        }
        missing.remove(word);
        renamed += short_names.get(word).map_or(word, String::as_str);
        renamed += &piece[word.len()..];
    }
    match missing.keys().next() {
        Some(name) => Err(format!("a module's script does not mention {name}").into()),
        None => Ok(renamed),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shortened(script: &str) -> Result<(Vec<u8>, String)> {
        shorten(
            wasm::example(&[("_ZN6invokeE", &[]), ("main", &[])]).as_slice(),
            script,
        )
    }

    #[test]
    fn whole_names_change_alike_in_both_files() {
        let (module, script) =
            shortened("{ __wbg_log_0123: () => wasm._ZN6invokeE(`${é}`, _ZN6invokeE_2) }").unwrap();
        assert_eq!(script, "{ $0: () => wasm.$1(`${é}`, _ZN6invokeE_2) }");
        let text = String::from_utf8_lossy(&module);
        assert!(text.contains("script\x02$0") && text.contains("\x02$1\0\x01\x04main"));
    }

    #[test]
    fn a_script_that_lacks_a_name_or_uses_a_short_one_is_refused() {
        assert!(shortened("__wbg_log_0123").is_err());
        assert!(shortened("__wbg_log_0123 _ZN6invokeE $1").is_err());
    }
}
