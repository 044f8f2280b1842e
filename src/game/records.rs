//! One short entry for every finished run. Totals and best times are read from these, so they are always exact, and
//! two lists merge without counting anything twice.

use super::{Game, GameId, Origin, Rules, Status};
use crate::engine::logic::Grade;

/// The games whose times are compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Category {
    pub grade: Grade,
    /// The clue count of a custom puzzle that lies outside its grade's range.
    pub clues: Option<u8>,
}

impl Category {
    pub const fn everyday(grade: Grade) -> Self {
        Self { grade, clues: None }
    }
}

/// Why a win sets no best time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRecord {
    Imported,
    Relaxed,
    Restarted,
    SolutionSeen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Lost,
    /// Won, but with a time that does not count.
    Won,
    Timed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub game: GameId,
    pub attempt: u32,
    pub category: Category,
    pub outcome: Outcome,
    pub seconds: u64,
    /// Seconds since 1970.
    pub at: u64,
}

impl Game {
    pub fn category(&self) -> Category {
        let count = self.puzzle.givens().clue_count();
        let is_outside = matches!(self.origin, Origin::Generated(order) if !order.promised_clues().contains(&count));
        Category {
            grade: self.grade,
            clues: is_outside.then_some(count as u8),
        }
    }

    pub fn no_record(&self) -> Option<NoRecord> {
        match self.origin {
            Origin::Imported => Some(NoRecord::Imported),
            _ if self.run.rules != Rules::Strict => Some(NoRecord::Relaxed),
            _ if self.solution_seen => Some(NoRecord::SolutionSeen),
            _ if self.run.attempt > 0 => Some(NoRecord::Restarted),
            Origin::Generated(_) | Origin::Daily(_) => None,
        }
    }

    pub(super) fn finish(&self) -> Option<Finish> {
        let outcome = match self.status() {
            Status::Playing | Status::Paused => return None,
            Status::Lost => Outcome::Lost,
            Status::Won if self.no_record().is_some() => Outcome::Won,
            Status::Won => Outcome::Timed,
        };
        let (attempt, seconds) = (self.run.attempt, self.seconds());
        Some(Finish {
            game: self.id,
            attempt,
            category: self.category(),
            outcome,
            seconds,
            at: self.saved_at,
        })
    }
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(Vec<Finish>);

impl Records {
    /// Adds a finish, and says whether it was news. A run counts once, with the best of its endings.
    pub(super) fn add(&mut self, finish: Finish) -> bool {
        if let Some(index) = self
            .0
            .iter()
            .rposition(|known| (known.game, known.attempt) == (finish.game, finish.attempt))
        {
            let known = self.0[index];
            if (known.outcome, finish.seconds) >= (finish.outcome, known.seconds) {
                return false;
            }
            self.0.remove(index);
        }
        self.0.push(finish);
        true
    }

    /// Adds another device's finishes, and says how many were news.
    pub(super) fn merge(&mut self, other: Self) -> usize {
        let added = other
            .0
            .into_iter()
            .filter(|&finish| self.add(finish))
            .count();
        self.0.sort_by_key(|finish| finish.at);
        added
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Finish> {
        self.0.iter()
    }

    pub fn timed(&self, category: Category) -> impl Iterator<Item = &Finish> {
        self.0
            .iter()
            .filter(move |finish| finish.category == category && finish.outcome == Outcome::Timed)
    }

    pub fn best_seconds(&self, category: Category) -> Option<u64> {
        self.timed(category).map(|finish| finish.seconds).min()
    }

    /// The time that this game has to beat.
    pub fn best_seconds_besides(&self, game: &Game) -> Option<u64> {
        self.timed(game.category())
            .filter(|finish| finish.game != game.id)
            .map(|finish| finish.seconds)
            .min()
    }
}

impl FromIterator<Finish> for Records {
    fn from_iter<I: IntoIterator<Item = Finish>>(finishes: I) -> Self {
        Self(finishes.into_iter().collect())
    }
}
