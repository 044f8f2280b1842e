//! Moving through a guide.

use super::{Guidance, Guide};
use crate::session::play::Play;
use crate::session::{Context, Msg, Route, Session};

/// Each reads out the page that it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paging {
    Previous,
    Next,
    LinkByLink,
    /// The inner case on this line of the page that shows.
    OpenCase(usize),
    /// Goes back to the whole chain, or to the case around the one that shows.
    Outward,
    Close,
}

impl Msg for Paging {
    fn handle(self, session: &mut Session) {
        if session.guide().is_some() {
            session.guidance.page(self, &mut session.cx);
        }
    }
}

impl Guidance {
    pub(super) fn page(&mut self, paging: Paging, cx: &mut Context) {
        let Some(guide) = &mut self.guide else { return };
        match paging {
            Paging::Previous => guide.turn(-1),
            Paging::Next => guide.turn(1),
            Paging::LinkByLink => guide.show_link(0),
            Paging::OpenCase(line)
                if guide.page().and_then(|page| page.case_at(line)).is_none() =>
            {
                return;
            }
            Paging::OpenCase(line) => {
                guide.open_cases.push(line);
                cx.routes.open(Route::Case(guide.open_cases.len()));
            }
            Paging::Outward if guide.chain_link.is_some() => guide.chain_link = None,
            Paging::Outward => _ = guide.open_cases.pop(),
            Paging::Close => return self.close(cx),
        }
        self.read_out(cx);
    }

    /// After Back or Forward: closes the cases that have been left, and reads out a guide that is open again.
    pub(super) fn follow_history(&mut self, play: &Play, cx: &mut Context) {
        let is_open = self.guide.is_some() && cx.routes.has(Route::Hint);
        let is_reopened = !std::mem::replace(&mut self.was_open, is_open) && is_open;
        // The notes may since have left a closed nudge behind.
        if is_reopened
            && self.guide.as_ref().is_some_and(Guide::is_nudge)
            && !self.is_nudge_under_way(play.game())
        {
            return self.end(cx);
        }
        let Some(guide) = self.guide.as_mut().filter(|_| is_open) else {
            return;
        };
        let depth = (1..=guide.open_cases.len())
            .take_while(|&depth| cx.routes.has(Route::Case(depth)))
            .count();
        if !is_reopened && depth == guide.open_cases.len() {
            return;
        }
        guide.open_cases.truncate(depth);
        if !play.phase(&cx.routes).is_covered() {
            self.read_out(cx);
        }
    }
}
