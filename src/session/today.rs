//! Today's puzzles: whether one is still to be solved, and offering them to whoever comes back on a new day.

use super::{Deferred, Msg, Phase, Screen, Session};
use crate::game::Day;

#[derive(Default)]
pub(super) struct Diary {
    is_daily_due: bool,
    /// The day that was said of. `None` while a check is on its way, as the first is until its piece has come.
    checked_on: Option<Day>,
    /// The records may have changed since.
    pub is_stale: bool,
    /// When the page was last in view.
    seen_on: Option<Day>,
    /// The player has just come back to a bare result.
    is_back: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Today {
    /// Reads the records, which the first paint does not wait for.
    Check,
}

impl Msg for Today {
    const IS_ACTIVITY: bool = false;

    fn handle(self, session: &mut Session) {
        let (today, records) = (session.now.day(), session.library.records());
        let diary = &mut session.diary;
        (diary.checked_on, diary.is_stale) = (Some(today), false);
        diary.is_daily_due = !records.has_solved_a_daily_of(today);

        let offers = std::mem::take(&mut diary.is_back) && diary.is_daily_due;
        let ended_on = session.game().map(|game| session.now.day_of(game.saved_at));
        if offers && session.shows_bare_result() && ended_on.is_some_and(|day| day < today) {
            session.show(Screen::Daily);
        }
    }
}

impl Session {
    /// Whether the Daily button is marked.
    pub const fn is_daily_due(&self) -> bool {
        self.diary.is_daily_due
    }

    /// Asks for a check whenever its answer may have changed.
    pub(super) fn follow_the_date(&mut self, was_hidden: bool) {
        let today = self.now.day();
        if !self.now.is_hidden {
            let seen_on = self.diary.seen_on.replace(today);
            if seen_on.is_none_or(|day| was_hidden && day != today) && self.shows_bare_result() {
                (self.diary.is_back, self.diary.is_stale) = (true, true);
            }
        }
        let Diary {
            checked_on,
            is_stale,
            ..
        } = &mut self.diary;
        if checked_on
            .take_if(|day| *is_stale || *day != today)
            .is_some()
        {
            self.defer(Deferred::Today(Today::Check));
        }
    }

    fn shows_bare_result(&self) -> bool {
        self.phase() == Phase::Over && self.route().is_none()
    }
}
