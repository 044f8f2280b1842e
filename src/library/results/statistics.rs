use std::collections::{BTreeMap, BTreeSet};

use super::{Outcome, Records};
use crate::engine::logic::{Grade, Level};
use crate::game::{Category, Day, Game};

const RECENT: usize = 20;
/// How far back the weeks go.
const WEEKS: u16 = 26;

/// One category's totals. Times are in seconds, from the wins whose time counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statistics {
    pub category: Category,
    /// Attempts that reached a win or a loss, but for replays of a puzzle that had been won.
    pub played: usize,
    pub won: usize,
    pub best: Option<u64>,
    pub best_by_level: [Option<u64>; 3],
    pub median: Option<u64>,
    /// Oldest first.
    pub recent: Vec<u64>,
}

/// The times of one week, of which there is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Week {
    pub start: Day,
    /// The shortest first.
    pub times: Vec<u64>,
}

impl Week {
    pub fn median(&self) -> u64 {
        median(&self.times).unwrap_or(0)
    }
}

pub(super) fn median(sorted: &[u64]) -> Option<u64> {
    let upper = sorted.get(sorted.len() / 2)?;
    Some(upper.midpoint(sorted[(sorted.len() - 1) / 2]))
}

impl Records {
    /// The median of the latest times in this game's category before it.
    pub fn usual_seconds_before(&self, game: &Game) -> Option<u64> {
        let times: Vec<u64> = self.times_before(game, game.category()).collect();
        let mut latest = times[times.len().saturating_sub(RECENT)..].to_vec();
        latest.sort();
        median(&latest)
    }

    /// The weeks with a time, oldest first, in the half year up to the latest. `week_of` gives the first day of a moment's week.
    pub fn weeks(&self, category: Category, week_of: &dyn Fn(u64) -> Day) -> Vec<Week> {
        let mut times_by_week: BTreeMap<Day, Vec<u64>> = BTreeMap::new();
        for finish in self.timed(category) {
            let times = times_by_week.entry(week_of(finish.at)).or_default();
            times.push(finish.seconds);
        }
        let latest = times_by_week.keys().last().map_or(0, |start| start.0);
        let mut weeks = Vec::new();
        for (start, mut times) in times_by_week {
            if latest - start.0 < 7 * WEEKS {
                times.sort();
                weeks.push(Week { start, times });
            }
        }
        weeks
    }

    /// The four grades, and any other category that has been played.
    pub fn statistics(&self) -> Vec<Statistics> {
        let played = self.iter().map(|finish| finish.category.at(None));
        let categories: BTreeSet<Category> = Grade::EVERYDAY
            .map(Category::everyday)
            .into_iter()
            .chain(played)
            .collect();
        categories
            .into_iter()
            .map(|category| self.statistics_of(category))
            .collect()
    }

    fn statistics_of(&self, category: Category) -> Statistics {
        let (mut played, mut won) = (0, BTreeSet::new());
        for finish in self
            .iter()
            .filter(|finish| category.includes(finish.category))
        {
            played += usize::from(!won.contains(&finish.game));
            won.extend((finish.outcome != Outcome::Lost).then_some(finish.game));
        }
        let mut times: Vec<u64> = self.timed(category).map(|finish| finish.seconds).collect();
        let recent = times[times.len().saturating_sub(RECENT)..].to_vec();
        times.sort();
        Statistics {
            category,
            played,
            won: won.len(),
            best: times.first().copied(),
            best_by_level: Level::ALL.map(|level| self.best_seconds(category.at(Some(level)))),
            median: median(&times),
            recent,
        }
    }
}
