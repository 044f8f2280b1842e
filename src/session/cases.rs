//! Opening and closing the inner cases of the guide's page.

use super::{Guide, Msg, Route, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InnerCase {
    /// The one on this line of the page that shows.
    Open(usize),
    /// Goes back to the case around the one that shows.
    Close,
}

impl Msg for InnerCase {
    fn handle(self, session: &mut Session) {
        let Some(page) = session.guide().and_then(Guide::page) else {
            return;
        };
        if matches!(self, Self::Open(line) if page.case_at(line).is_none()) {
            return;
        }
        let Some(guide) = session.play.as_mut().and_then(|play| play.guide.as_mut()) else {
            return;
        };
        match self {
            Self::Open(line) => {
                guide.open_cases.push(line);
                session.trail.open(Route::Case(guide.open_cases.len()));
            }
            Self::Close => _ = guide.open_cases.pop(),
        }
        if let Some(reading) = guide.reading() {
            session.announce(reading);
        }
    }
}

impl Session {
    /// Closes the inner cases that Back has left.
    pub(super) fn close_cases_left(&mut self) {
        let depth = self.guide().map_or(0, |guide| guide.open_cases.len());
        for depth in (1..=depth).rev() {
            if !self.trail.has(Route::Case(depth)) {
                InnerCase::Close.handle(self);
            }
        }
    }
}
