//! One language's files, as a numbered list of messages.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::Path;

use fluent_syntax::ast;
use serde_json::Value;

use crate::pattern::{Compiler, Patterns};

/// The file whose messages come with the first load.
const FIRST_FILE: &str = "play.ftl";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    First,
    Later,
}

pub struct Entry {
    /// An attribute follows its message's id, after a dot.
    pub id: String,
    pub file: String,
    pub arguments: Vec<String>,
    /// Another message has this one in it.
    pub is_quoted: bool,
    pub part: Part,
    pattern: Value,
}

/// The first part's entries come first. A message's number is its place here.
pub struct Catalogue(pub Vec<Entry>);

impl Catalogue {
    pub fn read(folder: &Path) -> Result<Self, Box<dyn Error>> {
        let (mut patterns, mut files) = (Patterns::new(), BTreeMap::new());
        for file in fs::read_dir(folder)? {
            let path = file?.path();
            if path.extension().is_none_or(|ending| ending != "ftl") {
                continue;
            }
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            for (id, pattern) in parse(&path)? {
                if let Some(other) = files.insert(id.clone(), name.to_string()) {
                    return Err(format!("{id} is in {other}, and again in {name}").into());
                }
                patterns.insert(id, pattern);
            }
        }

        let mut compiler = Compiler::new(&patterns);
        let mut entries = Vec::new();
        for (id, file) in files {
            let (pattern, arguments) = compiler
                .compile(&id)
                .map_err(|fault| format!("{file}: {id}: {fault}"))?;
            let part = if file == FIRST_FILE {
                Part::First
            } else {
                Part::Later
            };
            entries.push(Entry {
                id,
                file,
                arguments,
                is_quoted: false,
                part,
                pattern,
            });
        }
        for entry in &mut entries {
            entry.is_quoted = compiler.has_quoted(&entry.id);
        }
        entries.sort_by_key(|entry| entry.part);
        Ok(Self(entries))
    }

    pub fn json(&self, part: Part) -> String {
        let entries = self.0.iter().filter(|entry| entry.part == part);
        Value::from_iter(entries.map(|entry| entry.pattern.clone())).to_string()
    }
}

fn parse(path: &Path) -> Result<Vec<(String, ast::Pattern<String>)>, String> {
    let source =
        fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let resource = fluent_syntax::parser::parse(source.clone()).map_err(|(_, errors)| {
        let line = source[..errors[0].pos.start].matches('\n').count() + 1;
        format!("{}:{line}: {}", path.display(), errors[0])
    })?;
    let mut patterns = Vec::new();
    for entry in resource.body {
        let ast::Entry::Message(message) = entry else {
            continue;
        };
        let id = message.id.name;
        for attribute in message.attributes {
            patterns.push((format!("{id}.{}", attribute.id.name), attribute.value));
        }
        patterns.extend(message.value.map(|value| (id, value)));
    }
    Ok(patterns)
}
