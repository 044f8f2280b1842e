use serde::{Deserialize, Serialize};

use super::{Diagram, Marks, case};
use crate::engine::logic::{Candidates, Evidence, Step, Technique, Tier};
use crate::words::{self, Message};

/// One thing to read, with the board that goes with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    pub title: Message,
    pub text: Message,
    pub diagram: Option<Diagram>,
    /// Whose lesson to offer.
    pub technique: Option<Technique>,
    /// The diagram leaves room for the player's own notes.
    pub keeps_notes: bool,
    /// The steps of a case that has inner cases, which follow the text.
    pub lines: Vec<Line>,
}

/// Some steps of a case, or what an inner case shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub text: Message,
    pub case: Option<Page>,
}

impl Page {
    pub(super) fn new(title: Message, text: Message, position: &Candidates, marks: Marks) -> Self {
        Self {
            title,
            text,
            diagram: Some(Diagram::new(position, marks)),
            technique: None,
            keeps_notes: false,
            lines: Vec::new(),
        }
    }

    pub(super) fn about(step: &Step, text: Message, position: &Candidates, marks: Marks) -> Self {
        Self {
            technique: Some(step.technique),
            ..Self::new(words::technique_name(step.technique), text, position, marks)
        }
    }

    pub(super) fn of_step(step: &Step, position: &Candidates) -> Self {
        let text = words::reason(step, position).then(words::conclusion(step));
        let mut page = Self::about(step, text, position, Marks::of(step, position));
        if let Evidence::Nested(case) = &step.evidence {
            page.lines = case::lines(case, position);
        }
        page
    }

    /// The page of the case on each of these lines in turn, as far as there is one.
    pub fn inner(&self, path: &[usize]) -> &Self {
        path.iter()
            .fold(self, |page, &line| page.case_at(line).unwrap_or(page))
    }

    pub fn case_at(&self, line: usize) -> Option<&Self> {
        self.lines.get(line)?.case.as_ref()
    }

    pub fn is_about_a_single(&self) -> bool {
        self.technique
            .is_some_and(|technique| technique.tier() <= Tier::Singles)
    }
}
