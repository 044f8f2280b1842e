//! One short entry for every finished run. Totals and best times are read from these, so they are always exact, and
//! two lists merge without counting anything twice.

use std::collections::BTreeMap;

use super::{Game, GameId, Origin, Status};
use crate::engine::logic::{Grade, Level};

/// The games whose times are compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Category {
    pub grade: Grade,
    /// The clue count of a custom puzzle that lies outside its grade's range.
    pub clues: Option<u8>,
    /// `None` for the whole grade.
    pub level: Option<Level>,
}

impl Category {
    pub const fn everyday(grade: Grade) -> Self {
        Self {
            grade,
            clues: None,
            level: None,
        }
    }

    pub const fn at(self, level: Option<Level>) -> Self {
        Self { level, ..self }
    }

    pub(super) fn includes(self, other: Self) -> bool {
        self == other || self == other.at(None)
    }
}

/// Why a win sets no best time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRecord {
    Imported,
    Helped,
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

impl Finish {
    pub(super) const fn run(&self) -> (GameId, u32) {
        (self.game, self.attempt)
    }

    fn is_better_than(&self, other: &Self) -> bool {
        (self.outcome, other.seconds) > (other.outcome, self.seconds)
    }
}

impl Game {
    /// What its result is recorded under.
    pub(super) const fn run_id(&self) -> (GameId, u32) {
        (self.id.original(), self.run.attempt)
    }

    pub fn category(&self) -> Category {
        let count = self.puzzle.givens().clue_count();
        let is_outside = matches!(self.origin, Origin::Generated(order) if !order.promised_clues().contains(&count));
        Category {
            grade: self.grade,
            clues: is_outside.then_some(count as u8),
            level: self.level(),
        }
    }

    pub fn no_record(&self) -> Option<NoRecord> {
        match self.origin {
            Origin::Imported => Some(NoRecord::Imported),
            Origin::Helped => Some(NoRecord::Helped),
            Origin::Generated(_) | Origin::Daily(..) => self.advantage(),
        }
    }

    fn advantage(&self) -> Option<NoRecord> {
        if !self.is_strict() {
            Some(NoRecord::Relaxed)
        } else if self.solution_seen {
            Some(NoRecord::SolutionSeen)
        } else {
            (self.run.attempt > 0).then_some(NoRecord::Restarted)
        }
    }

    /// Whether its time can be set against someone else's, wherever the puzzle came from.
    pub fn is_fair_run(&self) -> bool {
        self.advantage().is_none()
    }

    pub(super) fn finish(&self) -> Option<Finish> {
        let outcome = match self.status() {
            _ if self.is_helped() => return None,
            Status::Playing | Status::Paused => return None,
            Status::Lost => Outcome::Lost,
            Status::Won if self.no_record().is_some() => Outcome::Won,
            Status::Won => Outcome::Timed,
        };
        let (attempt, seconds) = (self.run.attempt, self.seconds());
        Some(Finish {
            game: self.id.original(),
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
        if let Some(index) = self.place(finish.run()) {
            if !finish.is_better_than(&self.0[index]) {
                return false;
            }
            self.0.remove(index);
        }
        self.0.push(finish);
        true
    }

    /// Adds another device's finishes, and says of how many runs they brought news.
    pub(super) fn merge(&mut self, finishes: Vec<Finish>) -> usize {
        let ours = self.0.clone();
        let mut places = self.places();
        for finish in finishes {
            let place = *places.entry(finish.run()).or_insert(self.0.len());
            match self.0.get_mut(place) {
                Some(known) if finish.is_better_than(known) => *known = finish,
                Some(_) => {}
                None => self.0.push(finish),
            }
        }
        let unchanged = ours
            .iter()
            .zip(&self.0)
            .filter(|(old, new)| old == new)
            .count();
        self.0.sort_by_key(|finish| finish.at);
        self.0.len() - unchanged
    }

    /// Where each run stands in the list, for callers that look up many.
    pub(super) fn places(&self) -> BTreeMap<(GameId, u32), usize> {
        let mut places = BTreeMap::new();
        places.extend(self.0.iter().map(Finish::run).zip(0..));
        places
    }

    fn place(&self, run: (GameId, u32)) -> Option<usize> {
        self.0.iter().rposition(|known| known.run() == run)
    }

    pub(super) fn of_run(&self, run: (GameId, u32)) -> Option<Finish> {
        self.place(run).map(|place| self.0[place])
    }

    /// The older finishes, and the latest `count`.
    pub(super) fn split_latest(&self, count: usize) -> (&[Finish], &[Finish]) {
        self.0.split_at(self.0.len().saturating_sub(count))
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Finish> {
        self.0.iter()
    }

    /// Of this game or any of its copies.
    pub fn last_attempt(&self, game: GameId) -> Option<u32> {
        let runs = self.iter().filter(|finish| finish.game == game.original());
        runs.map(|finish| finish.attempt).max()
    }

    pub fn timed(&self, category: Category) -> impl Iterator<Item = &Finish> {
        self.0.iter().filter(move |finish| {
            category.includes(finish.category) && finish.outcome == Outcome::Timed
        })
    }

    /// That of the latest result in this grade that has one. A newcomer to the grade starts at the first, and someone
    /// who set a time in it before there were levels at the second.
    pub fn latest_level(&self, grade: Grade) -> Level {
        let categories = self.iter().rev().map(|finish| finish.category);
        let mut of_grade = categories.filter(|category| category.grade == grade);
        let without_levels = match self.best_seconds(Category::everyday(grade)) {
            Some(_) => Level::Two,
            None => Level::One,
        };
        (of_grade.find_map(|category| category.level)).unwrap_or(without_levels)
    }

    pub fn best_seconds(&self, category: Category) -> Option<u64> {
        self.timed(category).map(|finish| finish.seconds).min()
    }

    /// The time that this game had to beat in a category.
    pub fn best_seconds_before(&self, game: &Game, category: Category) -> Option<u64> {
        self.times_before(game, category).min()
    }

    /// Whether this game set a best time when it was won. One for its grade is one for its level too.
    pub fn is_record(&self, game: &Game) -> bool {
        let best = self.best_seconds_before(game, game.category());
        game.finish()
            .is_some_and(|finish| finish.outcome == Outcome::Timed)
            && best.is_none_or(|best| game.seconds() < best)
    }

    pub(super) fn times_before(
        &self,
        game: &Game,
        category: Category,
    ) -> impl Iterator<Item = u64> {
        self.iter()
            .take_while(move |finish| finish.run() != game.run_id())
            .filter(move |finish| {
                category.includes(finish.category) && finish.outcome == Outcome::Timed
            })
            .map(|finish| finish.seconds)
    }
}

impl FromIterator<Finish> for Records {
    fn from_iter<I: IntoIterator<Item = Finish>>(finishes: I) -> Self {
        Self(finishes.into_iter().collect())
    }
}
