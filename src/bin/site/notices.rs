//! Gathers the licences of all that the site ships into one file, and refuses a library that is not permissively licensed.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::Result;
use crate::cargo::Project;

/// Where a library offers a choice, the first of these is taken. Each has words by which its text is found among a library's files.
const PERMISSIVE: [(&str, &str); 7] = [
    (
        "MIT",
        "Permission is hereby granted, free of charge, to any person obtaining a",
    ),
    ("Apache-2.0", "Apache License"),
    ("BSD-2-Clause", "Redistribution and use"),
    ("BSD-3-Clause", "Redistribution and use"),
    ("BSL-1.0", "Boost Software License"),
    ("Unicode-3.0", "UNICODE LICENSE"),
    ("Zlib", "misrepresented"),
];
const RULE: &str =
    "\n--------------------------------------------------------------------------------\n\n";

pub fn add(site: &Path) -> Result<()> {
    let (mit, apache) = (
        fs::read_to_string("LICENSE-MIT")?,
        fs::read_to_string("LICENSE-APACHE")?,
    );
    let (_, mit_terms) = mit.split_at(
        mit.find("Permission is")
            .ok_or("LICENSE-MIT has no terms")?,
    );
    let mut users_of_text: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in Project::read()?.shipped_packages()? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} {}", field("name"), field("version"));
        let licences = chosen(field("license")).ok_or(format!(
            "{name} is under {:?}, which may not ship",
            field("license")
        ))?;
        for (licence, mark) in licences {
            let folder = Path::new(field("manifest_path")).with_file_name("");
            let text = match own_text(&folder, mark)? {
                _ if licence == "Apache-2.0" => {
                    "Under the Apache License 2.0, which stands above.".to_owned()
                }
                Some(text) => text,
                None if licence == "MIT" => {
                    format!("Copyright (c) {}\n\n{mit_terms}", authors(package))
                }
                None => return Err(format!("{name} comes without the text of {licence}").into()),
            };
            users_of_text
                .entry(text.trim().replace('\r', ""))
                .or_default()
                .push(name.clone());
        }
    }
    let mut parts = vec![fs::read_to_string("assets/credits.txt")?, mit, apache];
    parts.extend(
        users_of_text
            .iter()
            .map(|(text, users)| format!("{}\n\n{text}\n", users.join(", "))),
    );
    // The mark tells a browser the encoding, whatever the host says.
    Ok(fs::write(
        site.join("notices.txt"),
        format!("\u{feff}{}", parts.join(RULE)),
    )?)
}

/// One licence for each part of an expression like `(MIT OR Apache-2.0) AND Unicode-3.0`.
fn chosen(expression: &str) -> Option<Vec<(&'static str, &'static str)>> {
    let choose = |part: &str| {
        let offered = || part.split([' ', '/', '(', ')']);
        PERMISSIVE
            .into_iter()
            .find(|(licence, _)| offered().any(|word| word == *licence))
    };
    expression.split(" AND ").map(choose).collect()
}

fn own_text(folder: &Path, mark: &str) -> Result<Option<String>> {
    let mut files = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>>>()?;
    files.sort();
    let is_licence = |name: &str| {
        ["licen", "copying"]
            .iter()
            .any(|start| name.to_lowercase().starts_with(start))
    };
    let licences = files.iter().filter(|file| {
        file.file_name()
            .is_some_and(|name| is_licence(&name.to_string_lossy()))
    });
    let has_mark = |text: &String| {
        text.split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .contains(mark)
    };
    Ok(licences
        .filter_map(|file| fs::read_to_string(file).ok())
        .find(has_mark))
}

fn authors(package: &Value) -> String {
    let named = package["authors"]
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(Value::as_str);
    let names: Vec<&str> = named
        .map(|author| author.split(" <").next().unwrap_or(author))
        .collect();
    match names[..] {
        [] => format!(
            "The {} authors",
            package["name"].as_str().unwrap_or_default()
        ),
        _ => names.join(", "),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_part_of_a_licence_must_offer_a_permissive_one() {
        let names = |expression| {
            Some(
                chosen(expression)?
                    .into_iter()
                    .map(|(name, _)| name)
                    .collect::<Vec<_>>()
                    .join(" "),
            )
        };
        assert_eq!(
            names("(Apache-2.0 OR MIT) AND Unicode-3.0").as_deref(),
            Some("MIT Unicode-3.0")
        );
        assert_eq!(names("Apache-2.0/GPL-2.0").as_deref(), Some("Apache-2.0"));
        assert_eq!(
            ["MIT AND GPL-3.0", "MPL-2.0", "MIT-0", ""].map(names),
            [None, None, None, None]
        );
    }
}
