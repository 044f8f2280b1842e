use serde::{Deserialize, Serialize};

use super::{Diagram, Marks};
use crate::engine::logic::{Candidates, Step, Technique, Tier};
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
}

impl Page {
    pub(super) fn new(title: Message, text: Message, position: &Candidates, marks: Marks) -> Self {
        Self {
            title,
            text,
            diagram: Some(Diagram::new(position, marks)),
            technique: None,
            keeps_notes: false,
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
        Self::about(step, text, position, Marks::of(step, position))
    }

    pub fn is_about_a_single(&self) -> bool {
        self.technique
            .is_some_and(|technique| technique.tier() <= Tier::Singles)
    }
}
