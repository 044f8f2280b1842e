//! Sets of puzzles for paper, which the session keeps for the screens.

use super::{Msg, Session};
use crate::game::{PuzzleSet, SetId};

pub enum Sets {
    Keep(PuzzleSet),
    /// A set that was left before its first puzzle is not worth keeping.
    DropEmpty,
}

impl Msg for Sets {
    fn handle(self, session: &mut Session) {
        match self {
            Self::Keep(set) => session.library.keep_set(&set),
            Self::DropEmpty => {
                let sets = session.library.sets();
                for set in sets.iter().filter(|set| set.made_count() == 0) {
                    session.library.drop_set(set.id);
                }
            }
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
