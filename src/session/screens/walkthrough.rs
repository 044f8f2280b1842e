//! The whole solve of a puzzle, whose pages arrive a few at a time.

use super::{Model, Update, WORKER};
use crate::engine::grid::Puzzle;
use crate::jobs::Walk;
use crate::session::task::{Report, Task};
use crate::session::{Context, Guide, Response};
use crate::words::Message;

pub struct Walkthrough {
    guide: Guide,
    walk: Task<Walk>,
    failure: Option<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walking {
    /// By so many pages, or links of a chain.
    Turn(isize),
    /// To the page with this index.
    GoTo(usize),
    /// To the next page that is no single, or to the last.
    SkipSingles,
    LinkByLink,
    WholeChain,
}

impl Update<Walkthrough> for Walking {
    fn update(self, Walkthrough { guide, .. }: &mut Walkthrough, _: &mut Context) {
        match self {
            Self::Turn(by) => guide.turn(by),
            Self::GoTo(index) => guide.go_to(index),
            Self::SkipSingles => {
                let rest = guide.pages.iter().skip(guide.index + 1);
                let singles = rest.take_while(|page| page.is_about_a_single()).count();
                guide.go_to(guide.index + singles + 1);
            }
            Self::LinkByLink => guide.show_link(0),
            Self::WholeChain => guide.chain_link = None,
        }
    }
}

impl Model for Walkthrough {
    fn hear(&mut self, response: &Response, cx: &mut Context) {
        match self.walk.hear(response, cx) {
            Some(Report::Going(pages) | Report::Done(pages)) => self.guide.pages.extend(pages),
            Some(Report::Failed(reason)) => self.failure = Some(reason),
            None => {}
        }
    }
}

impl Walkthrough {
    pub fn new(puzzle: Puzzle, cx: &mut Context) -> Self {
        Self {
            guide: Guide::default(),
            walk: Task::start(Walk(puzzle, 0), WORKER, cx),
            failure: None,
        }
    }

    pub const fn guide(&self) -> &Guide {
        &self.guide
    }

    pub const fn has_pages_to_come(&self) -> bool {
        self.walk.is_running()
    }

    pub const fn failure(&self) -> Option<&Message> {
        self.failure.as_ref()
    }
}
