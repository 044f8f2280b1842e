use serde::{Deserialize, Serialize};

use super::diagram::diagram;
use super::marks::Marks;
use crate::engine::logic::{Candidates, Step};
use crate::words;

/// One thing to read, with the board that goes with it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    pub title: String,
    pub text: String,
    /// SVG, made of nothing but digits and fixed markup.
    pub picture: String,
    /// The slug of the lesson to offer; empty for the list of lessons.
    pub lesson: String,
    /// The picture leaves room for the player's own notes.
    pub keeps_notes: bool,
}

impl Page {
    pub(super) fn new(title: &str, text: String, position: &Candidates, marks: &Marks) -> Self {
        Self {
            title: title.to_owned(),
            text,
            picture: diagram(position, marks),
            ..Self::default()
        }
    }

    pub(super) fn about(step: &Step, text: String, position: &Candidates, marks: &Marks) -> Self {
        Self {
            lesson: step.technique.slug().to_owned(),
            ..Self::new(step.technique.name(), text, position, marks)
        }
    }

    pub(super) fn of_step(step: &Step, position: &Candidates) -> Self {
        let text = format!(
            "{} {}",
            words::reason(step, position),
            words::conclusion(step)
        );
        Self::about(step, text, position, &Marks::of(step, position))
    }
}
