//! Checks one language's files, and prints hints in it. Run it through scripts/check-language.

#![allow(dead_code, reason = "it borrows only part of the build script")]

#[path = "../build/catalogue.rs"]
mod catalogue;
#[path = "../build/pattern.rs"]
mod pattern;
#[path = "../build/translation.rs"]
mod translation;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

fn plural(tag: &str, count: u64) -> String {
    let language = tag
        .split('-')
        .next()
        .and_then(|code| code.parse::<LanguageIdentifier>().ok());
    let rules =
        language.and_then(|language| PluralRules::create(language, PluralRuleType::CARDINAL).ok());
    let category = rules.and_then(|rules| rules.select(count).ok());
    category.map_or("other".to_owned(), |category| {
        format!("{category:?}").to_lowercase()
    })
}

fn check() -> Result<Vec<String>, Box<dyn Error>> {
    let code = std::env::args()
        .nth(1)
        .ok_or("name a folder of locales/, such as de")?;
    let english = catalogue::Catalogue::read(Path::new("locales/en"))?;
    let translation = translation::Translation::read(&Path::new("locales").join(code), &english)?;
    print!(
        "{}",
        ninefold::entry::sample_hints(translation.parts.each_ref().map(String::as_str), plural)
    );
    Ok(translation.gaps)
}

fn main() -> ExitCode {
    let faults = check().unwrap_or_else(|error| vec![error.to_string()]);
    faults.iter().for_each(|fault| eprintln!("{fault}"));
    ExitCode::from(u8::from(!faults.is_empty()))
}
