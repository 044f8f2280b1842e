//! Pages that explain the board, and moving through them. A hint or a walkthrough supplies them.

use super::{Effect, Focus, Msg, Route, Session};
use crate::engine::logic::Candidate;
use crate::teach::{Diagram, Page};
use crate::words::{Message, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guide {
    pub pages: Vec<Page>,
    pub index: usize,
    /// The inner cases that are open, each by its line on the page around it.
    pub open_cases: Vec<usize>,
    /// While a chain is stepped through: the link, from 0, and its page.
    pub link: Option<(usize, Page)>,
    pub(super) kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// It has no pages, and tells how far the search for a hint has come. The search ends with it.
    Searching(Message),
    Hint,
    /// With what the player had struck when it was asked for.
    Nudge(Vec<Candidate>),
    /// It has more pages to come, which are asked for only while it shows.
    ArrivingWalkthrough {
        is_asked: bool,
    },
    Walkthrough,
}

impl Guide {
    pub(super) const fn new(pages: Vec<Page>, kind: Kind) -> Self {
        Self {
            pages,
            index: 0,
            open_cases: Vec::new(),
            link: None,
            kind,
        }
    }

    /// The page that shows: that of a link, or of the innermost open case, if there is one.
    pub fn page(&self) -> Option<&Page> {
        match &self.link {
            Some((_, page)) => Some(page),
            None => Some(self.pages.get(self.index)?.inner(&self.open_cases)),
        }
    }

    /// The number of the page or of the link, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        match &self.link {
            Some((index, page)) => (index + 1, page.links.len()),
            None => (self.index + 1, self.pages.len().max(1)),
        }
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

    /// Whether Escape leads out to more of the same page.
    pub const fn is_within_page(&self) -> bool {
        self.link.is_some() || !self.open_cases.is_empty()
    }

    pub(super) const fn is_nudge(&self) -> bool {
        matches!(self.kind, Kind::Nudge(_))
    }

    pub(super) const fn route(&self) -> Route {
        match self.kind {
            Kind::Searching(_) | Kind::Hint | Kind::Nudge(_) => Route::Hint,
            Kind::ArrivingWalkthrough { .. } | Kind::Walkthrough => Route::Walkthrough,
        }
    }

    fn reading(&self) -> Option<Message> {
        let (page, (number, total)) = (self.page()?, self.place());
        let (title, text) = (page.title.clone(), page.words());
        Some(match total {
            _ if self.link.is_some() => say!(guide_link, number, total, text = page.text.clone()),
            _ if total == 1 || !self.open_cases.is_empty() => say!(guide_only_page, title, text),
            _ if self.has_pages_to_come() => say!(guide_page, title, number, text),
            _ => say!(guide_page_of, title, number, total, text),
        })
    }

    /// Past a chain's last link comes the whole of it.
    fn turn(&mut self, by: isize) {
        if let Some((link, _)) = self.link {
            return self.show_link(link.saturating_add_signed(by));
        }
        let index = self
            .index
            .saturating_add_signed(by)
            .min(self.pages.len().saturating_sub(1));
        if std::mem::replace(&mut self.index, index) != index {
            self.open_cases.clear();
        }
    }

    fn show_link(&mut self, link: usize) {
        let page = self.pages.get(self.index).and_then(|page| page.link(link));
        self.link = page.map(|page| (link, page));
    }

    fn skip_singles(&mut self) {
        let rest = self.pages.iter().skip(self.index + 1);
        let singles = rest.take_while(|page| page.is_about_a_single()).count();
        self.link = None;
        self.turn(singles as isize + 1);
    }
}

/// Each reads out the page that it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paging {
    Previous,
    Next,
    /// Turns to the next page that is no single, or to the last.
    SkipSingles,
    LinkByLink,
    /// The inner case on this line of the page that shows.
    OpenCase(usize),
    /// Goes back to the whole chain, or to the case around the one that shows.
    Outward,
    /// After Back or Forward: closes the cases that have been left, and reads out a guide that is open again.
    FollowHistory {
        was_open: bool,
    },
    Close,
}

impl Msg for Paging {
    fn handle(self, session: &mut Session) {
        if matches!(self, Self::FollowHistory { was_open: false }) {
            session.end_stale_nudge();
        }
        if session.guide().is_none() {
            return;
        }
        let Some(guide) = session.play.as_mut().and_then(|play| play.guide.as_mut()) else {
            return;
        };
        match self {
            Self::Previous => guide.turn(-1),
            Self::Next => guide.turn(1),
            Self::SkipSingles => guide.skip_singles(),
            Self::LinkByLink => guide.show_link(0),
            Self::OpenCase(line) if guide.page().and_then(|page| page.case_at(line)).is_none() => {
                return;
            }
            Self::OpenCase(line) => {
                guide.open_cases.push(line);
                session.trail.open(Route::Case(guide.open_cases.len()));
            }
            Self::Outward => _ = guide.link.take().is_some() || guide.open_cases.pop().is_some(),
            Self::FollowHistory { was_open } => {
                let is_open = |&depth: &usize| session.trail.has(Route::Case(depth));
                let depth = (1..=guide.open_cases.len()).take_while(is_open).count();
                if was_open && depth == guide.open_cases.len() {
                    return;
                }
                guide.open_cases.truncate(depth);
                // A walkthrough hides the button that had the focus.
                if !was_open && guide.route() == Route::Walkthrough {
                    session.emit(Effect::Focus(Focus::Guide));
                }
            }
            Self::Close => return session.close_guide(),
        }
        session.read_guide();
    }
}

impl Session {
    /// The guide that shows. A covered board puts it away.
    pub fn guide(&self) -> Option<&Guide> {
        let is_open = |guide: &&Guide| self.trail.has(guide.route()) && !self.phase().is_covered();
        self.kept_guide().filter(is_open)
    }

    /// The same, or one that can be opened again.
    pub(super) fn kept_guide(&self) -> Option<&Guide> {
        self.play.as_ref()?.guide.as_ref()
    }

    /// What the guide or the tutorial draws on the board.
    pub fn diagram(&self) -> Option<&Diagram> {
        self.guide()
            .map_or(self.tutorial(), Guide::page)?
            .diagram
            .as_ref()
    }

    pub(super) fn show_guide(&mut self, guide: Guide) {
        self.trail.open(guide.route());
        if let Some(play) = &mut self.play {
            play.guide = Some(guide);
        }
        self.read_guide();
    }

    pub(super) fn read_guide(&mut self) {
        if let Some(reading) = self.guide().and_then(Guide::reading) {
            self.announce(reading);
        }
    }

    /// It can be opened again until it ends.
    pub(super) fn close_guide(&mut self) {
        if let Some(route) = self.kept_guide().map(Guide::route) {
            self.trail.remove(route);
        }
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
}
