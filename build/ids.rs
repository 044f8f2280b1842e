//! Rust for the catalogue's ids. A message becomes a struct with a field for each argument, so the compiler refuses
//! an id or an argument that the catalogue lacks.

use crate::catalogue::{Catalogue, Entry, Part};

type Functions = &'static [(&'static str, &'static str)];

/// The files whose ids are the variants of a type. For each, that type, and the functions that give a variant's message
/// or one of its attributes.
const LOOKUPS: [(&str, &str, Functions); 2] = [
    (
        "techniques.ftl",
        "Technique",
        &[
            ("technique_name", ""),
            ("technique_idea", ".idea"),
            ("technique_how_to_spot", ".spot"),
        ],
    ),
    (
        "switches.ftl",
        "Switch",
        &[("switch_label", ""), ("switch_help", ".help")],
    ),
];

pub fn source(catalogue: &Catalogue) -> String {
    let numbered = || catalogue.entries.iter().enumerate();
    let others: Vec<_> = numbered()
        .filter(|(_, entry)| LOOKUPS.iter().all(|&(file, ..)| entry.file != file))
        .collect();
    let mut source: String = others
        .iter()
        .map(|&(number, entry)| message(number, entry))
        .collect();
    for (file, type_name, functions) in LOOKUPS {
        let entries: Vec<_> = numbered().filter(|(_, entry)| entry.file == file).collect();
        for (function, attribute) in functions {
            source += &lookup(type_name, function, attribute, &entries);
        }
    }
    let ids = |is_listed: fn(&Entry) -> bool| -> Vec<&String> {
        let listed = others.iter().filter(|(_, entry)| is_listed(entry));
        listed.map(|(_, entry)| &entry.id).collect()
    };
    let (unquoted, first) = (
        ids(|entry| !entry.is_quoted),
        ids(|entry| entry.part == Part::First),
    );
    source
        + &format!("#[cfg(test)]\npub const FOR_THE_CODE: &[&str] = &{unquoted:?};\n")
        + &format!("#[cfg(test)]\npub const IN_FIRST_LOAD: &[&str] = &{first:?};\n")
}

fn message(number: usize, Entry { id, arguments, .. }: &Entry) -> String {
    let list = |write: fn(&String) -> String| arguments.iter().map(write).collect::<String>();
    let fields = list(|name| format!("pub {name}: Message, "));
    let values = list(|name| format!("self.{name}, "));
    format!(
        "pub struct {id} {{ {fields}}}\n\
         impl {id} {{ #[inline(always)] pub fn message(self) -> Message {{ Message::entry({number}, [{values}]) }} }}\n"
    )
}

fn lookup(type_name: &str, function: &str, attribute: &str, entries: &[(usize, &Entry)]) -> String {
    let arm = |(number, entry): &(usize, &Entry)| {
        let variant = entry
            .id
            .strip_suffix(attribute)
            .filter(|rest| !rest.contains('.'))?;
        Some(format!("{type_name}::{variant} => {number}, "))
    };
    let arms: String = entries.iter().filter_map(arm).collect();
    format!(
        "pub fn {function}(value: {type_name}) -> Message {{ Message::entry(match value {{ {arms}}}, []) }}\n"
    )
}
