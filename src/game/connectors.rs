//! The lines that a player draws between candidates. The page calls them links.

use serde::{Deserialize, Serialize};

use super::{Game, Refusal};
use crate::engine::grid::CellSet;
use crate::engine::logic::Candidate;

/// With more the board could not be read. The oldest goes.
pub(super) const MOST_CONNECTORS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strength {
    Strong,
    Weak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Connector {
    pub strength: Strength,
    pub ends: [Candidate; 2],
}

impl Connector {
    fn has_ends_of(self, other: Self) -> bool {
        self.ends.iter().all(|end| other.ends.contains(end))
    }
}

impl Game {
    /// Oldest first. One is put away while either end is no candidate, and comes back with it.
    pub fn connectors(&self) -> Vec<Connector> {
        let mut connectors = self.connectors.clone();
        if !connectors.is_empty() {
            let candidates = self.candidates();
            let is_candidate =
                |&(cell, digit): &Candidate| candidates[cell.index()].contains(digit);
            connectors.retain(|connector| connector.ends.iter().all(is_candidate));
        }
        connectors
    }

    /// Those that are put away too.
    pub fn all_connectors(&self) -> &[Connector] {
        &self.connectors
    }

    pub fn has_connectors(&self) -> bool {
        !self.connectors.is_empty()
    }

    /// Refuses what is no candidate.
    pub fn check_connector_end(&self, (cell, digit): Candidate) -> Result<(), Refusal> {
        self.check_playing()?;
        if self.digit(cell).is_some() {
            return Err(Refusal::Filled);
        }
        self.candidates()[cell.index()]
            .contains(digit)
            .then_some(())
            .ok_or(Refusal::RuledOut(digit))
    }

    /// Draws it in place of any other between its ends, or rubs it out if it is there. Says whether it is there now.
    pub fn toggle_connector(&mut self, connector: Connector) -> bool {
        let is_same = |other: &Connector| {
            other.has_ends_of(connector) && other.strength == connector.strength
        };
        let is_new = !self.connectors.iter().any(is_same);
        self.connectors
            .retain(|other| !other.has_ends_of(connector));
        self.connectors.extend(is_new.then_some(connector));
        let surplus = self.connectors.len().saturating_sub(MOST_CONNECTORS);
        self.connectors.drain(..surplus);
        is_new
    }

    /// Rubs out the connectors with an end in these cells, and counts those that showed.
    pub fn erase_connectors(&mut self, cells: CellSet) -> usize {
        let before = self.connectors().len();
        self.connectors
            .retain(|connector| connector.ends.iter().all(|end| !cells.contains(end.0)));
        before - self.connectors().len()
    }
}
