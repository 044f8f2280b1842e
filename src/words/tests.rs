use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use super::*;
use crate::engine::generate::{GenerateError, Symmetry};
use crate::engine::logic::{Grade, Technique};

pub fn english(message: &Message) -> String {
    static ENGLISH: LazyLock<Language> = LazyLock::new(Language::english);
    ENGLISH.text(message)
}

/// Every id that follows `say!(` in the Rust files of a folder, other than the tests'.
fn ids_said(folder: &Path, said: &mut BTreeSet<String>) {
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.file_stem().is_some_and(|name| name == "tests") {
            continue;
        } else if path.is_dir() {
            ids_said(&path, said);
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let source = std::fs::read_to_string(&path).unwrap();
            let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let id = |rest: &str| {
                rest.trim_start()
                    .split([',', ')'])
                    .next()
                    .unwrap()
                    .to_owned()
            };
            said.extend(code.split("say!(").skip(1).map(id));
        }
    }
}

/// An id or an argument that the catalogue lacks does not compile.
#[test]
fn every_message_of_the_catalogue_is_used() {
    let mut said = BTreeSet::new();
    ids_said(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        &mut said,
    );
    let unused: Vec<_> = ids::FOR_THE_CODE
        .iter()
        .filter(|&&id| !said.contains(id))
        .collect();
    assert!(
        ids::FOR_THE_CODE.len() > 300 && unused.is_empty(),
        "{unused:?}"
    );
}

#[test]
fn the_catalogue_agrees_with_the_public_names_and_errors() {
    for &technique in Technique::ALL {
        assert_eq!(english(&technique_name(technique)), technique.name());
    }
    for graded in Grade::ALL {
        assert_eq!(english(&grade(graded)), graded.name());
    }
    for arranged in Symmetry::ALL {
        assert_eq!(english(&symmetry(arranged)), arranged.name());
    }
    for error in [
        GenerateError::ClueCount,
        GenerateError::NotInFours,
        GenerateError::NotFound,
    ] {
        let clause = Message::Verbatim(error.to_string());
        assert_eq!(
            english(&generate_error(error)),
            english(&say!(as_sentence, clause))
        );
    }
}

#[test]
fn a_number_chooses_its_own_variant_before_its_plural() {
    let texts = [0_u8, 1, 2].map(|days| english(&say!(streak, days)));
    assert_eq!(texts, ["Streak: 0 days", "Streak: 1 day", "Streak: 2 days"]);
    assert_eq!(
        [7_u8, 8].map(|digit| english(&say!(a_digit, digit))),
        ["a 7", "an 8"]
    );
}

#[test]
fn plurals_and_dates_go_by_the_locale() {
    let mut language = Language::new(Locale {
        plural: |tag, count| {
            if tag == "en-GB" && count % 10 == 1 {
                "one"
            } else {
                "many"
            }
            .to_owned()
        },
        date: |tag, day, style| format!("{tag} {day} {style:?}"),
    });
    assert!(!language.add_part("<html>") && ENGLISH.iter().all(|part| language.add_part(part)));
    assert_eq!(language.text(&say!(streak, days = 21_u8)), "Streak: 21 day");
    let date = Message::Date(crate::game::Day(20_812), DateStyle::Month);
    assert_eq!(language.text(&date), "en-GB 2026-12-25 Month");
}

#[test]
fn lists_are_joined_and_a_player_s_text_stays_as_it_is() {
    let lists = [0, 1, 2, 3].map(|length| english(&Message::list(Joint::Or, 1..=length as u8)));
    assert_eq!(lists, ["", "1", "1 or 2", "1, 2 or 3"]);
    let sentence = |clause: &str| {
        english(&say!(
            as_sentence,
            clause = Message::Verbatim(clause.into())
        ))
    };
    assert_eq!(
        ["{ $x } <b>", "étoile", "ряд", "行"].map(sentence),
        ["{ $x } <b>.", "Étoile.", "Ряд.", "行."]
    );
}
