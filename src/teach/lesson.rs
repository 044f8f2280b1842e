//! The pages of Learn.

use serde::{Deserialize, Serialize};

use super::{Page, examples};
use crate::engine::generate::Order;
use crate::engine::logic::{Grade, Technique};
use crate::game::hint_allowance;
use crate::words::{self, Message, say};

/// A part of a lesson.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Block {
    Title(Message),
    Heading(Message),
    /// Stars in it mark a word that is being defined.
    Paragraph(Message),
    Figure(Box<Page>),
    /// The first row heads the columns, and each other row starts with its own heading.
    Table(Vec<Vec<Message>>),
}

/// The lesson's words, which its [`example`] follows.
pub fn lesson(technique: Technique) -> Vec<Block> {
    vec![
        Block::Title(words::technique_name(technique)),
        Block::Paragraph(words::technique_idea(technique)),
        Block::Heading(say!(how_to_spot)),
        Block::Paragraph(words::technique_how_to_spot(technique)),
    ]
}

/// It is searched for, and so belongs in a worker.
pub fn example(technique: Technique) -> Vec<Block> {
    let Some((position, step)) = examples::for_lesson(technique) else {
        return Vec::new();
    };
    vec![
        Block::Heading(say!(example)),
        Block::Figure(Box::new(Page::of_step(&step, &position))),
    ]
}

pub fn rules() -> Vec<Block> {
    let sections = [
        (say!(rules_units_title), say!(rules_units)),
        (say!(rules_one_title), say!(rules_one)),
        (say!(rules_unique_title), say!(rules_unique)),
        (say!(rules_not_title), say!(rules_not)),
        (say!(rules_broken_title), say!(rules_broken)),
        (say!(rules_links_title), say!(rules_links)),
        (say!(house_rules), say!(rules_house)),
    ];
    let mut blocks = Vec::new();
    for (heading, text) in sections {
        blocks.extend([Block::Heading(heading), Block::Paragraph(text)]);
    }
    blocks.extend([
        Block::Heading(say!(grades)),
        table_of_grades(),
        Block::Paragraph(say!(rules_levels)),
        Block::Paragraph(say!(rules_from_elsewhere)),
    ]);
    blocks
}

fn table_of_grades() -> Block {
    let row = |grade: Grade, needs: Message| {
        let clues = Order::new(grade).promised_clues();
        let clues = say!(
            rules_clue_range,
            fewest = *clues.start(),
            most = *clues.end()
        );
        vec![
            words::grade(grade),
            clues,
            needs,
            hint_allowance(grade).into(),
        ]
    };
    Block::Table(vec![
        vec![say!(grade), say!(clues), say!(rules_needs), say!(hints)],
        row(Grade::Easy, say!(rules_needs_easy)),
        row(Grade::Medium, say!(rules_needs_medium)),
        row(Grade::Hard, say!(rules_needs_hard)),
        row(Grade::Expert, say!(rules_needs_expert)),
        row(Grade::Extreme, say!(rules_needs_extreme)),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_technique_has_a_worked_example() {
        for &technique in Technique::ALL {
            let Some(Block::Figure(page)) = example(technique).pop() else {
                panic!("{technique:?} has no example");
            };
            assert_eq!(page.technique, Some(technique));
            assert!(
                page.diagram.is_some() && page.conclusion.is_some(),
                "{technique:?}"
            );
        }
    }
}
