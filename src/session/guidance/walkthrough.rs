//! The whole solve as a guide, whose pages arrive a few at a time, and only while it shows.

use super::{Guidance, Guide, Kind};
use crate::jobs::Walk;
use crate::session::play::Play;
use crate::session::task::{Report, Task};
use crate::session::{Cause, Context, Effect, Focus, Route, Worker};

impl Guidance {
    pub(super) fn walk_on(&mut self, play: &Play, cx: &mut Context) {
        if !cx.routes.has(Route::Walkthrough) {
            return self.walk.cancel();
        }
        if self.guide.as_ref().map(Guide::route) != Some(Route::Walkthrough) {
            self.end(cx);
            self.show(Guide::new(Vec::new(), Kind::ArrivingWalkthrough), cx);
            cx.emit(Effect::Focus(Focus::Guide));
        }
        if let Some(guide) = self
            .guide
            .as_ref()
            .filter(|guide| guide.has_pages_to_come() && !self.walk.is_running())
        {
            self.walk = Task::start(
                Walk(*play.game().puzzle(), guide.pages.len()),
                Worker::HintsAndLinks,
                cx,
            );
        }
    }

    pub(super) fn hear_of_walk(&mut self, report: Report<Walk>, cx: &mut Context) {
        let (pages, kind) = match report {
            Report::Going(pages) => (pages, Kind::ArrivingWalkthrough),
            Report::Done(pages) => (pages, Kind::Walkthrough),
            Report::Failed(reason) => {
                self.end(cx);
                return cx.notify(reason, Cause::Failure);
            }
        };
        let Some(guide) = &mut self.guide else { return };
        let was_empty = guide.pages.is_empty();
        guide.pages.extend(pages);
        guide.kind = kind;
        if was_empty {
            self.read_out(cx);
        }
    }
}
