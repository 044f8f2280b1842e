//! Sets of puzzles for paper. They are kept, so that their answers can be printed on another day.

use super::storage::keys::SET;
use super::{Library, SheetOptions, SheetsDraft};
use crate::engine::generate::{GenerateError, Order};
use crate::engine::grid::Puzzle;
use crate::engine::logic::{Grade, Level};

pub const MOST_SET_PUZZLES: usize = 200;

/// Names a set across tabs and backups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetId(pub u32);

impl SetId {
    pub(super) fn key(self) -> String {
        format!("{SET}{}", self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSet {
    pub id: SetId,
    /// Seconds since 1970.
    pub made_at: u64,
    /// The members are put in order of difficulty once all are made.
    pub is_rising: bool,
    pub members: Vec<Member>,
    pub options: SheetOptions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    pub order: Order,
    pub made: Option<Made>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Made {
    pub puzzle: Puzzle,
    pub level: Level,
    /// What it takes a typical player.
    pub seconds: u32,
}

/// Lower is easier.
pub fn difficulty_rank(grade: Grade, level: Level, seconds: u32) -> u64 {
    (grade as u64) << 40 | (level as u64) << 32 | u64::from(seconds)
}

impl SheetsDraft {
    /// `count` orders, shared evenly among the grades. `custom` has the clues and the technique, if any.
    pub fn members(
        &self,
        count: usize,
        custom: Order,
    ) -> Result<Vec<Member>, (Grade, GenerateError)> {
        // A level may be out of reach with a chosen clue count or technique.
        let climbs_levels = self.is_rising && self.level.is_none() && !custom.is_custom();
        let member = |index: usize| {
            let rung = index * self.grades.len() * Level::ALL.len() / count;
            let grade = self.grades[if self.is_rising {
                rung / Level::ALL.len()
            } else {
                index % self.grades.len()
            }];
            let level = climbs_levels
                .then(|| Level::ALL[rung % Level::ALL.len()])
                .or(self.level);
            let order = Order {
                grade,
                level,
                symmetry: self.symmetry,
                ..custom
            };
            order
                .check()
                .map(|()| Member { order, made: None })
                .map_err(|error| (grade, error))
        };
        (0..count).map(member).collect()
    }
}

impl PuzzleSet {
    pub fn made_count(&self) -> usize {
        self.members
            .iter()
            .filter(|member| member.made.is_some())
            .count()
    }

    pub fn is_whole(&self) -> bool {
        self.made_count() == self.members.len()
    }

    pub fn fill(&mut self, index: usize, made: Made) {
        if let Some(member) = self.members.get_mut(index) {
            member.made = Some(made);
        }
        if self.is_rising && self.is_whole() {
            self.members.sort_by_key(|Member { order, made }| {
                made.map_or(0, |made| {
                    difficulty_rank(order.grade, made.level, made.seconds)
                })
            });
        }
    }
}

impl Library {
    pub fn set(&self, id: SetId) -> Option<PuzzleSet> {
        self.storage.read(&id.key())
    }

    pub fn sets(&self) -> Vec<PuzzleSet> {
        let keys = self.storage.keys_starting(SET);
        keys.iter()
            .filter_map(|key| self.storage.read(key))
            .collect()
    }

    /// Puzzles that may have been printed never change, though another tab may have been making the same set.
    pub fn keep_set(&mut self, set: &PuzzleSet) {
        let stored = self.set(set.id);
        let kept = match stored.clone().filter(PuzzleSet::is_whole) {
            Some(whole) => PuzzleSet {
                options: set.options.clone(),
                ..whole
            },
            None => set.clone(),
        };
        if stored.as_ref() != Some(&kept) {
            self.storage.write(&set.id.key(), &kept);
        }
    }

    /// A set that was left before its first puzzle is not worth keeping.
    pub fn drop_empty_sets(&mut self) {
        for set in self.sets().iter().filter(|set| set.made_count() == 0) {
            self.storage.remove(&set.id.key());
        }
    }

    /// Takes a set unless it is here already, with as many puzzles made. Says whether it did.
    pub(super) fn merge_set(&mut self, theirs: &PuzzleSet) -> bool {
        let ours = self.set(theirs.id);
        let is_new = ours.is_none_or(|ours| ours.made_count() < theirs.made_count());
        if is_new {
            self.storage.write(&theirs.id.key(), theirs);
        }
        is_new
    }
}
