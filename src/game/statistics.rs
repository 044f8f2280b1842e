use std::collections::BTreeSet;

use super::{Category, Outcome, Records};
use crate::engine::logic::{Grade, Level};

const RECENT: usize = 20;

/// One category's totals. Times are in seconds, from the wins whose time counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statistics {
    pub category: Category,
    /// Runs that reached a win or a loss.
    pub played: usize,
    pub won: usize,
    pub best: Option<u64>,
    pub best_by_level: [Option<u64>; 3],
    pub median: Option<u64>,
    /// Oldest first.
    pub recent: Vec<u64>,
}

impl Records {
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
        let finishes = self
            .iter()
            .filter(|finish| category.includes(finish.category));
        let mut times: Vec<u64> = self.timed(category).map(|finish| finish.seconds).collect();
        let recent = times[times.len().saturating_sub(RECENT)..].to_vec();
        times.sort_unstable();
        Statistics {
            category,
            played: finishes.clone().count(),
            won: finishes
                .filter(|finish| finish.outcome != Outcome::Lost)
                .count(),
            best: times.first().copied(),
            best_by_level: Level::ALL.map(|level| self.best_seconds(category.at(Some(level)))),
            median: times
                .get(times.len() / 2)
                .map(|upper| upper.midpoint(times[(times.len() - 1) / 2])),
            recent,
        }
    }
}
