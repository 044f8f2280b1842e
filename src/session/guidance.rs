//! Hints, nudges and walkthroughs, which are pages that explain the board, and the puzzle's rating.

use super::{Answer, Cause, Effect, Focus, Msg, Phase, Request, Route, Screen, Session};
use crate::engine::grid::Cell;
use crate::game::{Action, Game};
use crate::jobs::{Describe, GiveHint, Sliced, Walk};
use crate::teach::{Diagram, Hint, HintStyle, Page, Question};
use crate::words::{Message, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guide {
    pub pages: Vec<Page>,
    pub index: usize,
    /// The inner cases that are open, each by its line on the page around it.
    pub open_cases: Vec<usize>,
    kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind {
    /// It has no pages, and tells how far the search for a hint has come. The search ends with it.
    Searching(Message),
    Hint,
    /// Turning to the last page reveals this square.
    Nudge(Cell),
    /// It has more pages to come, which are asked for only while it shows.
    ArrivingWalkthrough {
        is_asked: bool,
    },
    Walkthrough,
}

impl Guide {
    const fn new(pages: Vec<Page>, kind: Kind) -> Self {
        Self {
            pages,
            index: 0,
            open_cases: Vec::new(),
            kind,
        }
    }

    /// The page that shows: that of the innermost open case, if any is open.
    pub fn page(&self) -> Option<&Page> {
        Some(self.pages.get(self.index)?.inner(&self.open_cases))
    }

    /// How far the search for a hint has come, while that is all there is to show.
    pub const fn progress(&self) -> Option<&Message> {
        match &self.kind {
            Kind::Searching(progress) => Some(progress),
            _ => None,
        }
    }

    pub const fn has_pages_to_come(&self) -> bool {
        matches!(self.kind, Kind::ArrivingWalkthrough { .. })
    }

    pub(super) const fn route(&self) -> Route {
        match self.kind {
            Kind::Searching(_) | Kind::Hint | Kind::Nudge(_) => Route::Hint,
            Kind::ArrivingWalkthrough { .. } | Kind::Walkthrough => Route::Walkthrough,
        }
    }

    pub(super) fn reading(&self) -> Option<Message> {
        let Page { title, text, .. } = self.page()?;
        let (title, text, number) = (title.clone(), text.clone(), self.index + 1);
        Some(match self.pages.len() {
            total if total == 1 || !self.open_cases.is_empty() => {
                say!(guide_only_page, title, text)
            }
            _ if self.has_pages_to_come() => say!(guide_page, title, number, text),
            total => say!(guide_page_of, title, number, total, text),
        })
    }
}

pub(super) enum Rating {
    Unasked,
    /// It has more slices to go, which are asked for only while it shows.
    UnderWay {
        progress: Option<Message>,
        is_asked: bool,
    },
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
        let is_playing = session.phase() == Phase::Playing;
        let Some(play) = &mut session.play else {
            return;
        };
        let style = self.job.0.style;
        // A hint for another game is not awaited, and one for a board that has changed may no longer fit.
        if play
            .hint_asked
            .take_if(|asked| *asked == self.job)
            .is_none()
        {
            return;
        }
        let fits = play.game.working() == self.job.0.working;
        let was_searching = play.guide.as_ref().and_then(Guide::progress).is_some();
        if was_searching {
            session.end_guide();
        }
        match self.reply {
            Ok(Sliced::Going(progress)) if fits && is_playing => {
                if !was_searching {
                    session.announce(progress.clone());
                }
                return session.go_on_searching(self.job, progress);
            }
            Ok(Sliced::Done(hint)) if fits => session.open_hint(hint, style),
            Err(reason) if fits => session.say(reason),
            _ => {}
        }
        if was_searching {
            session
                .effects
                .insert(0, Effect::Focus(Focus::BoardIfInGuide));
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
            play.rating = match self.reply {
                // A slice that was asked for before the game was left and opened again.
                _ if matches!(play.rating, Rating::Known(_)) => return,
                Ok(Sliced::Done(rating)) => Rating::Known(rating),
                Ok(Sliced::Going(progress)) => Rating::UnderWay {
                    progress: Some(progress),
                    is_asked: false,
                },
                Err(_) => Rating::Failed,
            };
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

    /// The rating and the hardest technique, or how far the search for them has come.
    pub fn rating(&self) -> Option<&Message> {
        self.shown_game()?;
        match &self.play.as_ref()?.rating {
            Rating::Known(rating) => Some(rating),
            Rating::UnderWay { progress, .. } => progress.as_ref(),
            Rating::Unasked | Rating::Failed => None,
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
        if let Some(play) = &mut self.play
            && play
                .guide
                .take()
                .as_ref()
                .and_then(Guide::progress)
                .is_some()
        {
            play.hint_asked = None;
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

    /// Asks for more of the walkthrough or the rating, if one shows and is not all there. A search whose card has been
    /// closed ends here.
    pub(super) fn ask_for_guidance(&mut self) {
        let kept = self.play.as_ref().and_then(|play| play.guide.as_ref());
        if kept.and_then(Guide::progress).is_some() && self.guide().is_none() {
            self.end_guide();
        }
        let shows_walkthrough = self.trail.has(Route::Walkthrough);
        let lacks_walkthrough =
            shows_walkthrough && self.guide().map(Guide::route) != Some(Route::Walkthrough);
        let shows_rating = self.phase() == Phase::Over || self.screen() == Some(Screen::Menu);
        let Some(play) = &mut self.play else { return };
        let puzzle = *play.game.puzzle();
        if lacks_walkthrough {
            let kind = Kind::ArrivingWalkthrough { is_asked: false };
            play.guide = Some(Guide::new(Vec::new(), kind));
            self.effects.push(Effect::Focus(Focus::Guide));
        }
        if let Some(guide) = play.guide.as_mut().filter(|_| shows_walkthrough)
            && let Kind::ArrivingWalkthrough { is_asked } = &mut guide.kind
            && !std::mem::replace(is_asked, true)
        {
            let next = Walk(puzzle, guide.pages.len());
            self.effects.push(Effect::Ask(Request::Walk(next)));
        }
        if shows_rating && matches!(play.rating, Rating::Unasked) {
            play.rating = Rating::UnderWay {
                progress: None,
                is_asked: false,
            };
        }
        if shows_rating
            && let Rating::UnderWay { is_asked, .. } = &mut play.rating
            && !std::mem::replace(is_asked, true)
        {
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
        let job = GiveHint(Question {
            puzzle: *play.game.puzzle(),
            working: play.game.working(),
            paid: play.game.run().nudged,
            style,
        });
        play.hint_asked = Some(job.clone());
        self.emit(Effect::Ask(Request::Hint(job)));
    }

    fn open_hint(&mut self, Hint { cell, pages }: Hint, style: HintStyle) {
        let (action, kind) = match style {
            HintStyle::Full => (Action::Reveal(cell), Kind::Hint),
            HintStyle::Nudge => (Action::Nudge(cell), Kind::Nudge(cell)),
        };
        self.act_and_show(action, Guide::new(pages, kind));
    }

    fn go_on_searching(&mut self, job: GiveHint, progress: Message) {
        self.show_guide(Guide::new(Vec::new(), Kind::Searching(progress)));
        if let Some(play) = &mut self.play {
            play.hint_asked = Some(job.clone());
        }
        self.emit(Effect::Ask(Request::Hint(job)));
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
        let index = guide.index.saturating_add_signed(by).min(last);
        if std::mem::replace(&mut guide.index, index) != index {
            guide.open_cases.clear();
        }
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
