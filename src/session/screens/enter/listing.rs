//! The entries of a text or a file. They are graded as they are shown.

use std::ops::Range;

use super::text_box::Brought;
use crate::jobs::{Job, ListPlayable, Preview, PreviewEntries, ReadFile, Survey};
use crate::library::MOST_SET_PUZZLES;
use crate::paper::SheetPuzzle;
use crate::session::screens::WORKER;
use crate::session::screens::form::whole_number;
use crate::session::task::{Report, Task};
use crate::session::{Context, Response, Route};
use crate::words::{Joint, Message, say};

pub const PER_PAGE: usize = 10;

pub struct Listing {
    /// The worker knows it by this.
    id: u64,
    brought: Brought,
    surveying: Task<ReadFile>,
    survey: Option<Survey>,
    /// The number of the first entry in the list, as it stands in its text box.
    from: String,
    is_in_print: bool,
    /// The entries that show, counted from 0.
    shown: Range<usize>,
    previewing: Task<PreviewEntries>,
    previews: Vec<Preview>,
    grading: Task<ListPlayable>,
    playable: Vec<SheetPuzzle>,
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
            is_in_print: false,
            shown: 0..0,
            previewing: Task::default(),
            previews: Vec::new(),
            grading: Task::default(),
            playable: Vec::new(),
        }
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

    pub fn shown(&self) -> Range<usize> {
        self.shown.clone()
    }

    pub const fn survey(&self) -> Option<&Survey> {
        self.survey.as_ref()
    }

    /// With the file's name, if it has one.
    pub(super) fn refusal(&self, reason: Message) -> Message {
        Message::list(
            Joint::Facts,
            self.brought.file_name().into_iter().chain([reason]),
        )
    }

    pub fn from(&self) -> &str {
        &self.from
    }

    /// Those of the entries that show, as far as they have come.
    pub fn previews(&self) -> &[Preview] {
        &self.previews
    }

    /// The entries that Print would take.
    pub fn printable(&self) -> Range<usize> {
        self.next(MOST_SET_PUZZLES)
    }

    /// For Print: those that can be played or, until all are graded, how many are.
    pub fn graded(&self) -> Result<&[SheetPuzzle], usize> {
        match self.grading.job().filter(|_| self.grading.is_running()) {
            Some(ListPlayable(_, next, _)) => Err(next - self.first()),
            None if self.is_in_print => Ok(&self.playable),
            None => Err(0),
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
        let is_in_print = cx.routes.top() == Some(Route::EntriesInPrint);
        let shown = if is_in_print {
            self.printable()
        } else {
            self.next(PER_PAGE)
        };
        if (is_in_print, &shown) == (self.is_in_print, &self.shown) || shown.is_empty() {
            return;
        }
        (self.previewing, self.previews, self.grading, self.playable) = Default::default();
        match is_in_print {
            true => {
                self.grading = start(
                    ListPlayable(self.id, shown.start, shown.end),
                    &self.brought,
                    cx,
                )
            }
            false => {
                self.previewing = start(
                    PreviewEntries(self.id, shown.start, shown.end),
                    &self.brought,
                    cx,
                )
            }
        }
        (self.is_in_print, self.shown) = (is_in_print, shown);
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
