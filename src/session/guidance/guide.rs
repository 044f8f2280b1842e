//! Pages that explain the board. A hint or a walkthrough supplies them.

use crate::engine::logic::Candidate;
use crate::session::Route;
use crate::teach::Page;
use crate::words::{Message, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guide {
    pub pages: Vec<Page>,
    pub index: usize,
    /// The inner cases that are open, each by its line on the page around it.
    pub open_cases: Vec<usize>,
    /// While a chain is stepped through: the link, from 0, and its page.
    pub chain_link: Option<(usize, Page)>,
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
    ArrivingWalkthrough,
    Walkthrough,
}

impl Guide {
    pub(super) const fn new(pages: Vec<Page>, kind: Kind) -> Self {
        Self {
            pages,
            index: 0,
            open_cases: Vec::new(),
            chain_link: None,
            kind,
        }
    }

    /// The page that shows: that of a link, or of the innermost open case, if there is one.
    pub fn page(&self) -> Option<&Page> {
        match &self.chain_link {
            Some((_, page)) => Some(page),
            None => Some(self.pages.get(self.index)?.inner(&self.open_cases)),
        }
    }

    /// The number of the page or of the link, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        match &self.chain_link {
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
        matches!(self.kind, Kind::ArrivingWalkthrough)
    }

    /// Whether Escape leads out to more of the same page.
    pub const fn is_within_page(&self) -> bool {
        self.chain_link.is_some() || !self.open_cases.is_empty()
    }

    pub(super) const fn is_nudge(&self) -> bool {
        matches!(self.kind, Kind::Nudge(_))
    }

    pub(super) const fn route(&self) -> Route {
        match self.kind {
            Kind::Searching(_) | Kind::Hint | Kind::Nudge(_) => Route::Hint,
            Kind::ArrivingWalkthrough | Kind::Walkthrough => Route::Walkthrough,
        }
    }

    pub(super) fn reading(&self) -> Option<Message> {
        let (page, (number, total)) = (self.page()?, self.place());
        let (title, text) = (page.title.clone(), page.words());
        Some(match total {
            _ if self.chain_link.is_some() => {
                say!(guide_link, number, total, text = page.text.clone())
            }
            _ if total == 1 || !self.open_cases.is_empty() => say!(guide_only_page, title, text),
            _ if self.has_pages_to_come() => say!(guide_page, title, number, text),
            _ => say!(guide_page_of, title, number, total, text),
        })
    }

    /// Past a chain's last link comes the whole of it.
    pub(super) fn turn(&mut self, by: isize) {
        if let Some((link, _)) = self.chain_link {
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

    pub(super) fn show_link(&mut self, link: usize) {
        let page = self.pages.get(self.index).and_then(|page| page.link(link));
        self.chain_link = page.map(|page| (link, page));
    }

    pub(super) fn skip_singles(&mut self) {
        let rest = self.pages.iter().skip(self.index + 1);
        let singles = rest.take_while(|page| page.is_about_a_single()).count();
        self.chain_link = None;
        self.turn(singles as isize + 1);
    }
}
