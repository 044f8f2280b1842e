use serde::{Deserialize, Serialize};

use crate::engine::logic::{Candidate, Step};

/// What an explanation comes to, as a move that can be made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Conclusion {
    Place(Candidate),
    Remove(Vec<Candidate>),
    /// A true candidate that has been struck.
    Restore(Candidate),
}

impl Conclusion {
    pub fn of(step: &Step) -> Self {
        let removal = || Self::Remove(step.eliminations.clone());
        step.placement.map_or_else(removal, Self::Place)
    }
}
