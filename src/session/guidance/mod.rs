//! What explains the game on screen: hints and nudges.

mod guide;
mod hints;
mod paging;
mod recall;

pub use self::guide::Guide;
use self::guide::Kind;
pub use self::hints::{Apply, Hinting, Offer};
pub use self::paging::Paging;
use super::making::{Opening, Sequel};
use super::play::{Disturbance, Play};
use super::routes::RouteStack;
use super::task::Task;
use super::{Context, Response, Route, Session};
use crate::jobs::GiveHint;
use crate::teach::{Diagram, HintStyle};

#[derive(Default)]
pub struct Guidance {
    /// It shows while its route is open.
    guide: Option<Guide>,
    /// Whether that route was open when it was last read out.
    was_open: bool,
    hint: Task<GiveHint>,
    /// Set if that hint was paid for before a reload, and is only being worked out again. It says whether the hint was open.
    recalled: Option<bool>,
    due: Option<Due>,
}

/// What a game that has just been opened is to get.
#[derive(Clone, Copy)]
enum Due {
    Recall { was_hint_open: bool },
    Nudge,
}

impl Guidance {
    pub fn note_opening(&mut self, opening: &Opening, cx: &mut Context) {
        let was_hint_open = self.guide.is_none() && cx.routes.top() == Some(Route::Hint);
        self.end(cx);
        self.due = Some(match opening.sequel {
            Some(Sequel::CheckAndNudge) => Due::Nudge,
            _ => Due::Recall { was_hint_open },
        });
    }

    /// A hint is about the digits as they stand, so notes do not end it. One that is written would not show under its
    /// diagram, so that closes it.
    pub fn follow(&mut self, play: &mut Play, cx: &mut Context) {
        let is_hint = self
            .guide
            .as_ref()
            .is_some_and(|guide| matches!(guide.kind, Kind::Hint | Kind::Nudge(_)));
        match play.take_disturbance() {
            Some(Disturbance::Strikes) if is_hint => {}
            Some(Disturbance::Marks) if is_hint => self.close(cx),
            Some(Disturbance::Strikes | Disturbance::Marks) if self.guide.is_none() => {}
            Some(_) => self.end(cx),
            None => {}
        }
        if self.is_searching() && self.shown(play, &cx.routes).is_none() {
            self.end(cx);
        }
    }

    pub fn use_idle_time(&mut self, play: &mut Play, cx: &mut Context) {
        match self.due.take() {
            Some(Due::Recall { was_hint_open }) => self.recall(was_hint_open, play, cx),
            Some(Due::Nudge) => self.ask(HintStyle::Nudge, play, cx),
            None => {}
        }
        self.follow_history(play, cx);
    }

    pub fn hear(&mut self, response: &Response, play: &mut Play, cx: &mut Context) {
        match (self.hint.hear(response, cx), self.recalled) {
            (Some(report), Some(was_open)) => {
                self.hear_of_recalled_hint(report, was_open, play, cx)
            }
            (Some(report), None) => self.hear_of_hint(report, play, cx),
            (None, _) => {}
        }
    }

    /// For a hint, or an inner case of it.
    pub fn has_page_for(&self, route: Route, routes: &RouteStack) -> bool {
        self.guide.as_ref().is_some_and(|guide| match route {
            Route::Case(depth) => routes.has(Route::Hint) && guide.open_cases.len() >= depth,
            _ => true,
        })
    }

    /// It can be opened again until it ends.
    pub fn close(&self, cx: &mut Context) {
        if self.guide.is_some() {
            cx.routes.remove(Route::Hint);
        }
    }

    fn end(&mut self, cx: &mut Context) {
        self.close(cx);
        self.guide = None;
        self.stop_asking();
    }

    pub fn stop_asking(&mut self) {
        self.hint.cancel();
    }

    /// A covered board puts it away.
    fn shown(&self, play: &Play, routes: &RouteStack) -> Option<&Guide> {
        self.guide
            .as_ref()
            .filter(|_| routes.has(Route::Hint) && !play.phase(routes).is_covered())
    }

    fn is_searching(&self) -> bool {
        self.guide.as_ref().and_then(Guide::progress).is_some()
    }

    fn show(&mut self, guide: Guide, cx: &mut Context) {
        cx.routes.open(Route::Hint);
        (self.guide, self.was_open) = (Some(guide), true);
        self.read_out(cx);
    }

    fn read_out(&self, cx: &mut Context) {
        if let Some(reading) = self.guide.as_ref().and_then(Guide::reading) {
            cx.announce(reading);
        }
    }
}

impl Session {
    /// The guide that shows.
    pub fn guide(&self) -> Option<&Guide> {
        self.guidance.shown(self.play.as_ref()?, &self.cx.routes)
    }

    /// What the guide or the tutorial draws on the board.
    pub fn diagram(&self) -> Option<&Diagram> {
        self.guide()
            .map_or(self.tutorial(), Guide::page)?
            .diagram
            .as_ref()
    }
}
