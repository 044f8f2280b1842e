//! Long solves come in slices, each bounded by work.

use std::task::Poll;

/// Each takes some tens of milliseconds.
const COSTLY_SEARCHES: usize = 4;

/// What may still be done before the caller gets a turn. Only the searches beyond Expert's tier count against it.
pub struct Slice {
    searches_left: usize,
}

impl Slice {
    pub const fn new() -> Self {
        Self {
            searches_left: COSTLY_SEARCHES,
        }
    }

    /// Runs slice after slice, for a caller that can wait.
    pub fn run_all<T>(mut work: impl FnMut(&mut Self) -> Poll<T>) -> T {
        loop {
            if let Poll::Ready(result) = work(&mut Self::new()) {
                return result;
            }
        }
    }

    pub const fn is_spent(&self) -> bool {
        self.searches_left == 0
    }

    pub(super) const fn count_search(&mut self) {
        self.searches_left = self.searches_left.saturating_sub(1);
    }
}
