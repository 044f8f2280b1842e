use std::collections::BTreeSet;
use std::path::Path;

use serde_json::json;

use super::*;
use crate::engine::generate::{GenerateError, Symmetry};
use crate::engine::grid::{Cell, Digit};
use crate::engine::logic::{Grade, Technique};
use crate::game::Conclusion;

pub use super::english;

/// Every id that follows `say!(` in a Rust file or folder of `src/`, other than in tests.
fn ids_said(place: impl AsRef<Path>) -> BTreeSet<String> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("src")
        .join(place);
    let is_data = path.extension().is_some_and(|ending| ending != "rs");
    if is_data || path.file_stem().is_some_and(|name| name == "tests") {
        return BTreeSet::new();
    }
    if path.is_dir() {
        let entries = std::fs::read_dir(path).unwrap();
        return entries
            .flat_map(|entry| ids_said(entry.unwrap().path()))
            .collect();
    }
    let source = std::fs::read_to_string(&path).unwrap();
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let id = |rest: &str| {
        rest.trim_start()
            .split([',', ')'])
            .next()
            .unwrap()
            .to_owned()
    };
    code.split("say!(").skip(1).map(id).collect()
}

/// An id or an argument that the catalogue lacks does not compile.
#[test]
fn every_message_of_the_catalogue_is_used() {
    let said = ids_said("");
    let unused: Vec<_> = ids::FOR_THE_CODE
        .iter()
        .filter(|&&id| !said.contains(id))
        .collect();
    assert!(
        ids::FOR_THE_CODE.len() > 300 && unused.is_empty(),
        "{unused:?}"
    );
}

/// Until the rest has loaded, one of its messages would come out empty.
#[test]
fn what_runs_before_any_chunk_says_only_what_comes_with_the_first_load() {
    let first_load = [
        "session/making/mod.rs",
        "session/notices.rs",
        "session/play/commands.rs",
        "session/play/input.rs",
        "session/routes",
        "ui/app",
        "ui/play",
        "words/cells.rs",
        "paper/drawing.rs",
    ];
    let mut said: BTreeSet<_> = first_load.iter().flat_map(ids_said).collect();
    assert!(said.len() > 50);
    said.retain(|id| !ids::IN_FIRST_LOAD.contains(&id.as_str()));
    assert!(said.is_empty(), "{said:?}");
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
        GenerateError::TooManyClues { most: 70 },
        GenerateError::EasySeventeen,
        GenerateError::TooFewClues { fewest: 60 },
        GenerateError::Level,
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
    let plural = |_: &str, _| "one".to_owned();
    let language = Language::of(
        ENGLISH,
        Locale {
            plural,
            ..Locale::PLAIN
        },
    );
    assert_eq!(
        language.text(&say!(hint_search_progress, steps = 0_u8)),
        "This cell takes a long search. It costs no hint until it is found."
    );
}

#[test]
fn plurals_numbers_and_dates_go_by_the_locale() {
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
        number: |tag, number| format!("{number} in {tag}"),
    });
    assert!(!language.add_part("<html>") && ENGLISH.iter().all(|part| language.add_part(part)));
    assert_eq!(language.text(&say!(streak, days = 21_u8)), "Streak: 21 day");
    assert_eq!(
        [999_u32, 1000].map(|number| language.text(&number.into())),
        ["999", "1000 in en-GB"]
    );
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

#[test]
fn cells_are_named_in_words_or_like_r4c1() {
    let (one, other) = (Cell::at(3, 0), Cell::at(3, 6));
    let conclusions = [
        Conclusion::Place((one, Digit::from_index(4))),
        Conclusion::Remove(vec![
            (one, Digit::from_index(0)),
            (other, Digit::from_index(0)),
        ]),
    ];
    let mut language = Language::english();
    let texts = |language: &Language| {
        conclusions
            .each_ref()
            .map(|conclusion| language.text(&lead(conclusion)))
    };
    assert_eq!(
        texts(&language),
        [
            "Row 4 column 1 is 5.",
            "Remove 1 from row 4 columns 1 and 7."
        ]
    );
    language.has_short_cell_names = true;
    assert_eq!(
        texts(&language),
        ["r4c1 is 5.", "Remove 1 from r4c1 and r4c7."]
    );
}

#[test]
fn every_language_has_every_message_with_every_argument() {
    assert!(CATALOGUES.len() > 10 && GAPS.is_empty(), "{GAPS:#?}");
}

#[test]
fn every_language_describes_itself_and_closes_its_stars() {
    for &(code, catalogue) in CATALOGUES {
        let language = Language::of(catalogue, Locale::PLAIN);
        let text = |message| language.text(&message);
        assert!(language.tag().to_lowercase().starts_with(code), "{code}");
        assert!(
            ["ltr", "rtl"].contains(&text(say!(language_direction)).as_str()),
            "{code}"
        );
        assert!(
            matches!(text(say!(first_weekday)).parse(), Ok(1..=7)),
            "{code}"
        );
        let patterns: Vec<serde_json::Value> = serde_json::from_str(catalogue[1]).unwrap();
        let unclosed = patterns
            .iter()
            .map(ToString::to_string)
            .find(|pattern| pattern.matches('*').count() % 2 == 1);
        assert_eq!(unclosed, None, "{code}");
    }
}

#[test]
fn a_form_reaches_each_item_of_a_list_and_a_verb_can_agree_with_it() {
    let mut patterns: Vec<serde_json::Value> = serde_json::from_str(ENGLISH[0]).unwrap();
    let mut replace = |message: Message, pattern| match message {
        Message::Entry(number, _) => patterns[usize::from(number)] = pattern,
        _ => unreachable!(),
    };
    replace(
        say!(row, number = 0_u8),
        json!([{"select": true, "cases": {"in": "in row "}, "else": "row "}, 0]),
    );
    let verb = json!({"select": {"count": 0}, "cases": {"one": " is"}, "else": " are"});
    replace(
        say!(units_complete, units = 0_u8),
        json!([{"form": "in", "of": 0}, ": ", 0, verb, {"last": 0}]),
    );
    let language = Language::of([&json!(patterns).to_string(), "[]"], Locale::PLAIN);
    let text = |units: Message| language.text(&say!(units_complete, units));
    let rows = |joint| Message::list(joint, [1_u8, 2].map(|number| say!(row, number)));
    assert_eq!(
        text(rows(Joint::And)),
        "in row 1 and in row 2: row 1 and row 2 are"
    );
    assert_eq!(
        text(rows(Joint::Or)),
        "in row 1 or in row 2: row 1 or row 2 is"
    );
    assert_eq!(
        text(Message::list(Joint::And, [3_u8, 7])),
        "3 and 7: 3 and 7 are7"
    );
}

#[test]
fn words_about_a_childs_board_speak_of_pictures() {
    let words = say!(refused_nothing_wrong).then(say!(digit_chosen, digit = Digit::from_index(2)));
    assert_eq!(
        english(&words.with_pictures()),
        "Every picture on the board is correct. ▲ chosen."
    );
}

#[test]
fn a_conjunction_may_depend_on_the_number_after_it() {
    let (_, spanish) = CATALOGUES.iter().find(|(code, _)| *code == "es").unwrap();
    let either = |digits: [u8; 2]| {
        Language::of(*spanish, Locale::PLAIN).text(&Message::list(Joint::Or, digits))
    };
    assert_eq!([[6, 7], [7, 8]].map(either), ["6 o 7", "7 u 8"]);
}
