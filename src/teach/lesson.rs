//! The pages of Learn, as HTML. A button with `data-choice` leads to another page.

use serde::{Deserialize, Serialize};

use super::Page;
use super::examples::{position_for, stored};
use crate::engine::logic::{Grade, Technique};
use crate::words::lessons;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub html: String,
    pub has_practice: bool,
}

/// The lesson with this slug, or else the list of lessons.
pub fn lesson(slug: &str) -> Lesson {
    let technique = Technique::from_slug(slug);
    let html = match technique {
        Some(technique) => technique_page(technique),
        None if slug == "rules" => lessons::RULES.to_owned(),
        None => index(),
    };
    Lesson {
        html,
        has_practice: technique.is_some(),
    }
}

fn link(slug: &str, name: &str) -> String {
    format!(r#"<button type="button" class="plain" data-choice="{slug}">{name}</button>"#)
}

fn index() -> String {
    let mut html = format!(
        r#"<div class="lessons">{}</div>"#,
        link("rules", "The rules")
    );
    for grade in Grade::ALL {
        let techniques = Technique::ALL
            .iter()
            .filter(|technique| technique.tier().grade() == grade);
        let links: String = techniques
            .map(|technique| link(technique.slug(), technique.name()))
            .collect();
        html += &format!(
            r#"<h3>{}</h3><div class="lessons">{links}</div>"#,
            grade.name()
        );
    }
    html
}

fn technique_page(technique: Technique) -> String {
    let example = stored(technique)
        .iter()
        .find_map(|givens| position_for(technique, givens));
    let Page { picture, text, .. } = example
        .map(|(position, step)| Page::of_step(&step, &position))
        .unwrap_or_default();
    format!(
        r#"<h3 class="title">{}</h3><p>{}</p><h3>How to spot it</h3><p>{}</p><h3>Example</h3><figure>{picture}<figcaption>{text}</figcaption></figure>"#,
        technique.name(),
        lessons::idea(technique),
        lessons::how_to_spot(technique),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_technique_has_a_worked_example() {
        for technique in Technique::ALL {
            let html = lesson(technique.slug()).html;
            assert!(
                html.contains("<svg") && html.contains(" So "),
                "{technique:?}"
            );
            assert!(
                lesson("")
                    .html
                    .contains(&link(technique.slug(), technique.name()))
            );
        }
    }
}
