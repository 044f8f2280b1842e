//! Today's puzzles.

use super::{Msg, Session};

#[derive(Default)]
pub(super) struct Diary {
    is_daily_due: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Today {}

impl Msg for Today {
    fn handle(self, _: &mut Session) {}
}

impl Session {
    /// Whether the Daily button is marked.
    pub const fn is_daily_due(&self) -> bool {
        self.diary.is_daily_due
    }
}
