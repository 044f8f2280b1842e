//! A text that is being imported. Its entries are graded as they are shown.

use std::ops::Range;

use super::WORKER;
use super::form::whole_number;
use super::text_box::Brought;
use crate::jobs::{Job, ListPlayable, Preview, PreviewEntries, ReadFile, Survey};
use crate::library::MOST_SET_PUZZLES;
use crate::paper::SheetPuzzle;
use crate::session::task::{Report, Task};
use crate::session::{Context, Response, Route};
use crate::words::{Message, say};

pub const PER_PAGE: usize = 10;

pub struct Listing {
    /// The worker knows it by this.
    id: u64,
    brought: Brought,
    surveying: Task<ReadFile>,
    survey: Option<Survey>,
    /// The number of the first entry in the list, as it stands in its text box.
    from: String,
    showing: Showing,
    /// The entries that show, counted from 0.
    shown: Range<usize>,
    previewing: Task<PreviewEntries>,
    previews: Vec<Preview>,
    grading: Task<ListPlayable>,
    playable: Vec<SheetPuzzle>,
}

/// How the entries of a text are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Showing {
    #[default]
    Reading,
    List,
    Entry,
    Print,
}

impl Listing {
    pub(super) fn new(brought: Brought, cx: &mut Context) -> Self {
        let id = cx.random();
        Self {
            id,
            surveying: start(ReadFile(id), &brought, cx),
            brought,
            survey: None,
            from: "1".to_owned(),
            showing: Showing::Reading,
            shown: 0..0,
            previewing: Task::default(),
            previews: Vec::new(),
            grading: Task::default(),
            playable: Vec::new(),
        }
    }

    pub const fn id(&self) -> u64 {
        self.id
    }

    pub const fn is_bulky(&self) -> bool {
        matches!(self.brought, Brought::Bulky { .. })
    }

    /// `None` for what stands in the text box.
    pub fn name(&self) -> Option<Message> {
        self.brought
            .file_name()
            .or_else(|| self.is_bulky().then(|| say!(pasted_text)))
    }

    pub const fn showing(&self) -> Showing {
        self.showing
    }

    pub fn shown(&self) -> Range<usize> {
        self.shown.clone()
    }

    pub const fn survey(&self) -> Option<&Survey> {
        self.survey.as_ref()
    }

    pub fn from(&self) -> &str {
        &self.from
    }

    /// Those of the entries that show, as far as they have come.
    pub fn previews(&self) -> &[Preview] {
        &self.previews
    }

    /// The one that shows alone.
    pub fn entry(&self) -> Option<&Preview> {
        self.previews
            .first()
            .filter(|_| self.showing == Showing::Entry)
    }

    /// The entries that Print would take.
    pub fn printable(&self) -> Range<usize> {
        self.next(MOST_SET_PUZZLES)
    }

    /// For Print: those that can be played or, until all are graded, how many are.
    pub fn graded(&self) -> Result<&[SheetPuzzle], usize> {
        match self.grading.job().filter(|_| self.grading.is_running()) {
            Some(ListPlayable(_, next, _)) => Err(next - self.first()),
            None => Ok(&self.playable),
        }
    }

    pub(super) fn list_from(&mut self, text: &str) {
        text.clone_into(&mut self.from);
    }

    pub(super) fn turn(&mut self, pages: isize) {
        let turned = self
            .first()
            .saturating_add_signed(pages * PER_PAGE as isize);
        let first = if turned < self.size() {
            turned
        } else {
            self.first()
        };
        self.from = (first + 1).to_string();
    }

    pub(super) fn follow_route(&mut self, cx: &mut Context) {
        let (showing, shown) = match (self.size(), cx.routes.top()) {
            (0, _) => (Showing::Reading, 0..0),
            (1, _) => (Showing::Entry, 0..1),
            (size, Some(Route::Entry(index))) if index < size => (Showing::Entry, index..index + 1),
            (_, Some(Route::EntriesInPrint)) => (Showing::Print, self.printable()),
            _ => (Showing::List, self.next(PER_PAGE)),
        };
        if (showing, &shown) == (self.showing, &self.shown) {
            return;
        }
        (self.previewing, self.previews, self.grading, self.playable) = Default::default();
        match showing {
            Showing::Reading => {}
            Showing::List | Showing::Entry => {
                self.previewing = start(
                    PreviewEntries(self.id, shown.start, shown.end),
                    &self.brought,
                    cx,
                )
            }
            Showing::Print => {
                self.grading = start(
                    ListPlayable(self.id, shown.start, shown.end),
                    &self.brought,
                    cx,
                )
            }
        }
        (self.showing, self.shown) = (showing, shown);
    }

    pub(super) fn hear(&mut self, response: &Response, cx: &mut Context) -> Result<(), Message> {
        match (
            self.surveying.hear(response, cx),
            self.previewing.hear(response, cx),
            self.grading.hear(response, cx),
        ) {
            (Some(Report::Done(survey)), ..) => self.survey = Some(survey),
            (_, Some(Report::Going(preview) | Report::Done(preview)), _) => {
                self.previews.push(preview)
            }
            (.., Some(Report::Going(graded) | Report::Done(graded))) => {
                self.playable.extend(graded)
            }
            (Some(Report::Failed(reason)), ..) | (_, Some(Report::Failed(reason)), _) => {
                return Err(reason);
            }
            (.., Some(Report::Failed(reason))) => {
                // Some of the puzzles are no book.
                self.playable.clear();
                return Err(reason);
            }
            _ => {}
        }
        Ok(())
    }

    fn size(&self) -> usize {
        self.survey.as_ref().map_or(0, |survey| survey.entries)
    }

    fn first(&self) -> usize {
        whole_number(&self.from)
            .unwrap_or(1)
            .min(self.size())
            .saturating_sub(1)
    }

    /// At most this many, from the first in the list.
    fn next(&self, most: usize) -> Range<usize> {
        self.first()..(self.first() + most).min(self.size())
    }
}

fn start<J: Job>(job: J, brought: &Brought, cx: &mut Context) -> Task<J> {
    brought
        .attachment()
        .map(|text| Task::start_on(job, text, WORKER, cx))
        .unwrap_or_default()
}
