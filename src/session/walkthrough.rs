//! The whole solve as a guide, whose pages arrive a few at a time.

use super::guide::Kind;
use super::{Answer, Cause, Effect, Focus, Guide, Msg, Request, Route, Session};
use crate::jobs::Walk;

impl Msg for Answer<Walk> {
    fn handle(self, session: &mut Session) {
        let Walk(puzzle, first) = self.job;
        let Some(play) = session
            .play
            .as_mut()
            .filter(|play| *play.game.puzzle() == puzzle)
        else {
            return;
        };
        let is_awaited =
            |guide: &&mut Guide| guide.has_pages_to_come() && guide.pages.len() == first;
        let Some(guide) = play.guide.as_mut().filter(is_awaited) else {
            return;
        };
        match self.reply {
            Ok((pages, is_complete)) => {
                guide.pages.extend(pages);
                guide.kind = match is_complete {
                    true => Kind::Walkthrough,
                    false => Kind::ArrivingWalkthrough { is_asked: false },
                };
                if first == 0 {
                    session.read_guide();
                }
            }
            Err(reason) => {
                session.end_guide();
                session.notify(reason, Cause::Failure);
            }
        }
    }
}

impl Session {
    /// Asks for more of the walkthrough, if it shows and is not all there.
    pub(super) fn ask_for_walkthrough(&mut self) {
        let Some(play) = self
            .play
            .as_mut()
            .filter(|_| self.trail.has(Route::Walkthrough))
        else {
            return;
        };
        if play.guide.as_ref().map(Guide::route) != Some(Route::Walkthrough) {
            let kind = Kind::ArrivingWalkthrough { is_asked: false };
            play.guide = Some(Guide::new(Vec::new(), kind));
            self.effects.push(Effect::Focus(Focus::Guide));
        }
        if let Some(guide) = &mut play.guide
            && let Kind::ArrivingWalkthrough { is_asked } = &mut guide.kind
            && !std::mem::replace(is_asked, true)
        {
            let next = Walk(*play.game.puzzle(), guide.pages.len());
            self.effects.push(Effect::Ask(Request::Walk(next)));
        }
    }
}
