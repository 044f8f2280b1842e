//! The links that a player draws between candidates.
//!
//! A game holds them as the text that is saved: `<s or w>:<cell>:<digit>:<cell>:<digit>` and a space for each.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::{Game, Refusal};
use crate::engine::grid::{Cell, CellSet, Digit};
use crate::engine::logic::Candidate;

/// With more the board could not be read. The oldest goes.
const MOST_LINKS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strength {
    Strong,
    Weak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub strength: Strength,
    pub ends: [Candidate; 2],
}

impl Link {
    fn read(text: &str) -> Option<Self> {
        let mut fields = text.split(':');
        let strength = match fields.next()? {
            "s" => Strength::Strong,
            "w" => Strength::Weak,
            _ => return None,
        };
        let mut number = || fields.next()?.parse::<u8>().ok();
        let mut end = || Some((Cell::try_from(number()?).ok()?, Digit::new(number()?)?));
        Some(Self {
            strength,
            ends: [end()?, end()?],
        })
    }

    fn has_ends_of(self, other: Self) -> bool {
        self.ends.iter().all(|end| other.ends.contains(end))
    }
}

impl Game {
    /// Oldest first. One is put away while either end is no candidate, and comes back with it.
    pub fn links(&self) -> Vec<Link> {
        let mut links = self.all_links();
        if !links.is_empty() {
            let candidates = self.candidates();
            let is_candidate =
                |&(cell, digit): &Candidate| candidates[cell.index()].contains(digit);
            links.retain(|link| link.ends.iter().all(is_candidate));
        }
        links
    }

    pub fn has_drawn_links(&self) -> bool {
        !self.links.is_empty()
    }

    /// Refuses what is no candidate.
    pub fn check_link_end(&self, (cell, digit): Candidate) -> Result<(), Refusal> {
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
    pub fn toggle_link(&mut self, link: Link) -> bool {
        let mut links = self.all_links();
        let is_new = !links
            .iter()
            .any(|other| other.has_ends_of(link) && other.strength == link.strength);
        links.retain(|other| !other.has_ends_of(link));
        links.extend(is_new.then_some(link));
        self.write_links(&links[links.len().saturating_sub(MOST_LINKS)..]);
        is_new
    }

    /// Rubs out the links with an end in these cells, and counts those that showed.
    pub fn erase_links(&mut self, cells: CellSet) -> usize {
        let (before, mut links) = (self.links().len(), self.all_links());
        links.retain(|link| link.ends.iter().all(|end| !cells.contains(end.0)));
        self.write_links(&links);
        before - self.links().len()
    }

    fn all_links(&self) -> Vec<Link> {
        self.links
            .split(' ')
            .filter_map(Link::read)
            .take(MOST_LINKS)
            .collect()
    }

    fn write_links(&mut self, links: &[Link]) {
        self.links.clear();
        for &Link { strength, ends } in links {
            self.links.push(if strength == Strength::Strong {
                's'
            } else {
                'w'
            });
            for (cell, digit) in ends {
                let _ = write!(self.links, ":{}:{digit}", cell.index());
            }
            self.links.push(' ');
        }
    }
}
