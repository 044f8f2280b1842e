//! Hints, nudges and walkthroughs, which are pages that explain the board, and the puzzle's rating.

use super::{Answer, Cause, Effect, Focus, Msg, Phase, Request, Route, Screen, Session};
use crate::engine::grid::Cell;
use crate::game::{Action, Game};
use crate::jobs::{Describe, GiveHint, Walk};
use crate::teach::{Diagram, Hint, HintStyle, Page};
use crate::words::{Message, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guide {
    pub pages: Vec<Page>,
    pub index: usize,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Hint,
    /// Turning to the last page reveals this square.
    Nudge(Cell),
    /// More of its pages are on their way.
    ArrivingWalkthrough,
    Walkthrough,
}

impl Guide {
    pub fn page(&self) -> Option<&Page> {
        self.pages.get(self.index)
    }

    pub(super) const fn route(&self) -> Route {
        match self.kind {
            Kind::Hint | Kind::Nudge(_) => Route::Hint,
            Kind::ArrivingWalkthrough | Kind::Walkthrough => Route::Walkthrough,
        }
    }

    fn reading(&self) -> Option<Message> {
        let Page { title, text, .. } = self.page()?;
        let (title, text, number) = (title.clone(), text.clone(), self.index + 1);
        Some(match self.pages.len() {
            1 => say!(guide_only_page, title, text),
            _ if self.kind == Kind::ArrivingWalkthrough => say!(guide_page, title, number, text),
            total => say!(guide_page_of, title, number, total, text),
        })
    }
}

pub(super) enum Rating {
    Unasked,
    Asked,
    Failed,
    Known(Message),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guidance {
    Ask(HintStyle),
    PreviousPage,
    NextPage,
    /// Turns to the next page that is no single, or to the last.
    SkipSingles,
    Close,
}

impl Msg for Guidance {
    fn handle(self, session: &mut Session) {
        let is_nudging = session
            .guide()
            .is_some_and(|guide| matches!(guide.kind, Kind::Nudge(_)));
        match self {
            Self::Ask(HintStyle::Nudge) if is_nudging => session.turn_page(1),
            Self::Ask(style) => session.ask_for_hint(style),
            Self::PreviousPage => session.turn_page(-1),
            Self::NextPage => session.turn_page(1),
            Self::SkipSingles => {
                let rest = session
                    .guide()
                    .and_then(|guide| guide.pages.get(guide.index + 1..));
                let singles = rest
                    .unwrap_or_default()
                    .iter()
                    .take_while(|page| page.is_about_a_single());
                session.turn_page(singles.count() as isize + 1);
            }
            Self::Close => session.close_guide(),
        }
    }
}

impl Msg for Answer<GiveHint> {
    fn handle(self, session: &mut Session) {
        let Some(play) = &mut session.play else {
            return;
        };
        let GiveHint(_, board, style) = self.job;
        // A hint for another game is not awaited, and one for a board that has changed may no longer fit.
        if play
            .hint_asked
            .take_if(|asked| *asked == self.job)
            .is_none()
            || play.game.board() != board
        {
            return;
        }
        match self.reply {
            Ok(hint) => session.open_hint(hint, style),
            Err(reason) => session.say(reason),
        }
    }
}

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
        let is_awaited = |guide: &&mut Guide| {
            guide.kind == Kind::ArrivingWalkthrough && guide.pages.len() == first
        };
        let Some(guide) = play.guide.as_mut().filter(is_awaited) else {
            return;
        };
        match self.reply {
            Ok((pages, is_complete)) => {
                guide.pages.extend(pages);
                if is_complete {
                    guide.kind = Kind::Walkthrough;
                } else {
                    let next = Walk(puzzle, guide.pages.len());
                    session.emit(Effect::Ask(Request::Walk(next)));
                }
                if first == 0 {
                    session.turn_page(0);
                }
            }
            Err(reason) => {
                session.end_guide();
                session.notify(reason, Cause::Failure);
            }
        }
    }
}

impl Msg for Answer<Describe> {
    fn handle(self, session: &mut Session) {
        if let Some(play) = session
            .play
            .as_mut()
            .filter(|play| *play.game.puzzle() == self.job.0)
        {
            play.rating = self.reply.map_or(Rating::Failed, Rating::Known);
        }
    }
}

impl Session {
    /// The guide that shows.
    pub fn guide(&self) -> Option<&Guide> {
        let guide = self.play.as_ref()?.guide.as_ref()?;
        self.trail.has(guide.route()).then_some(guide)
    }

    /// What the guide draws on the board.
    pub fn diagram(&self) -> Option<&Diagram> {
        self.guide()?.page()?.diagram.as_ref()
    }

    /// The rating and the hardest technique, once they are known.
    pub fn rating(&self) -> Option<&Message> {
        self.shown_game()?;
        match &self.play.as_ref()?.rating {
            Rating::Known(rating) => Some(rating),
            Rating::Unasked | Rating::Asked | Rating::Failed => None,
        }
    }

    /// Forward opens it again, until a move ends it.
    pub(super) fn close_guide(&mut self) {
        if let Some(route) = self.guide().map(Guide::route) {
            self.trail.remove(route);
        }
    }

    /// Reads out a guide that has been opened again. A walkthrough hides the button that had the focus.
    pub(super) fn return_to_guide(&mut self) {
        let Some(guide) = self.guide() else { return };
        if guide.route() == Route::Walkthrough {
            self.emit(Effect::Focus(Focus::Guide));
        }
        self.turn_page(0);
    }

    pub(super) fn end_guide(&mut self) {
        self.close_guide();
        if let Some(play) = &mut self.play {
            play.guide = None;
        }
    }

    pub(super) fn forget_failed_rating(&mut self) {
        if let Some(play) = self
            .play
            .as_mut()
            .filter(|play| matches!(play.rating, Rating::Failed))
        {
            play.rating = Rating::Unasked;
        }
    }

    /// Asks for the walkthrough or the rating, if one is to show and is not there.
    pub(super) fn ask_for_guidance(&mut self) {
        let lacks_walkthrough = self.trail.has(Route::Walkthrough)
            && self.guide().map(Guide::route) != Some(Route::Walkthrough);
        let shows_rating = self.phase() == Phase::Over || self.screen() == Some(Screen::Menu);
        let Some(play) = &mut self.play else { return };
        let puzzle = *play.game.puzzle();
        if lacks_walkthrough {
            play.guide = Some(Guide {
                pages: Vec::new(),
                index: 0,
                kind: Kind::ArrivingWalkthrough,
            });
            self.effects
                .push(Effect::Ask(Request::Walk(Walk(puzzle, 0))));
            self.effects.push(Effect::Focus(Focus::Guide));
        }
        if shows_rating && matches!(play.rating, Rating::Unasked) {
            play.rating = Rating::Asked;
            self.effects
                .push(Effect::Ask(Request::Describe(Describe(puzzle))));
        }
    }

    fn ask_for_hint(&mut self, style: HintStyle) {
        let is_playing = self.phase() == Phase::Playing;
        let Some(play) = self
            .play
            .as_mut()
            .filter(|play| is_playing && play.hint_asked.is_none())
        else {
            return;
        };
        if !play.game.can_hint() {
            return self.say(say!(refused_no_hints));
        }
        let job = GiveHint(*play.game.puzzle(), play.game.board(), style);
        play.hint_asked = Some(job.clone());
        self.emit(Effect::Ask(Request::Hint(job)));
    }

    fn open_hint(&mut self, Hint { cell, pages }: Hint, style: HintStyle) {
        let (action, kind) = match style {
            HintStyle::Full => (Action::Reveal(cell), Kind::Hint),
            HintStyle::Nudge => (Action::Nudge(cell), Kind::Nudge(cell)),
        };
        self.act_and_show(
            action,
            Guide {
                pages,
                index: 0,
                kind,
            },
        );
    }

    /// The action ends any guide, and this one takes its place unless the game is over.
    fn act_and_show(&mut self, action: Action, guide: Guide) {
        if self.act(action).is_some() && !self.game().is_some_and(Game::is_over) {
            self.show_guide(guide);
        }
    }

    fn show_guide(&mut self, guide: Guide) {
        self.trail.open(guide.route());
        if let Some(reading) = guide.reading() {
            self.announce(reading);
        }
        if let Some(play) = &mut self.play {
            play.guide = Some(guide);
        }
    }

    /// Moves through the guide that shows, and reads the page out.
    fn turn_page(&mut self, by: isize) {
        if self.guide().is_none() {
            return;
        }
        let Some(mut guide) = self.play.as_mut().and_then(|play| play.guide.take()) else {
            return;
        };
        let last = guide.pages.len().saturating_sub(1);
        guide.index = guide.index.saturating_add_signed(by).min(last);
        match guide.kind {
            Kind::Nudge(cell) if guide.index == last => {
                self.act_and_show(
                    Action::Reveal(cell),
                    Guide {
                        kind: Kind::Hint,
                        ..guide
                    },
                );
            }
            _ => self.show_guide(guide),
        }
    }
}
