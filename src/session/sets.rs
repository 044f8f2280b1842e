//! Sets of puzzles for paper, which the session keeps for the screens.

use super::{Msg, Session};
use crate::library::{PuzzleSet, SetId};

pub enum Sets {
    Keep(PuzzleSet),
    /// A set that was left before its first puzzle is not worth keeping.
    DropEmpty,
}

impl Msg for Sets {
    fn handle(self, session: &mut Session) {
        match self {
            Self::Keep(set) => session.library.keep_set(&set),
            Self::DropEmpty => session.library.drop_empty_sets(),
        }
    }
}

impl Session {
    pub fn set(&mut self, id: SetId) -> Option<PuzzleSet> {
        self.library.set(id)
    }

    /// Those that have a puzzle, the newest first.
    pub fn sets(&mut self) -> Vec<PuzzleSet> {
        let mut sets = self.library.sets();
        sets.retain(|set| set.made_count() > 0);
        sets
    }
}
