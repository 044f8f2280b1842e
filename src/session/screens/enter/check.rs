//! What a worker makes of the editor's board, and how that is told.

use crate::engine::grid::{Cell, CellSet, Digit};
use crate::engine::setting::{Inspection, MOST_SOLUTIONS_COUNTED};
use crate::game::Transcript;
use crate::jobs::{CheckCopy, Finding, Opened};
use crate::library::EditorDraft;
use crate::session::screens::WORKER;
use crate::session::task::{Report, Task};
use crate::session::{Context, Response};
use crate::words::{self, Joint, Message, say};

/// Any more right digits are only shown.
const MOST_NAMED: usize = 2;

/// How much is told of the player's own digits. Each includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Telling {
    #[default]
    Nothing,
    WrongDigits,
    /// Only until the next change, so that no digit is given away unasked.
    RightDigits,
}

impl Telling {
    pub(super) const fn of(draft: &EditorDraft) -> Self {
        if draft.is_checking {
            Self::WrongDigits
        } else {
            Self::Nothing
        }
    }
}

#[derive(Default)]
pub struct Check {
    task: Task<CheckCopy>,
    /// The board that was last asked about.
    board: Transcript,
    /// With the board that it is about. It stays until the next has come, so that nothing flickers.
    finding: (Transcript, Finding),
    failure: Option<Message>,
    telling: Telling,
    /// The tools for setters are open.
    pub(super) is_setting: bool,
}

impl Check {
    pub const fn telling(&self) -> Telling {
        self.telling
    }

    pub const fn is_setting(&self) -> bool {
        self.is_setting
    }

    /// While the tools for setters are open.
    pub fn inspection(&self) -> Inspection {
        self.finding
            .1
            .inspection
            .filter(|_| self.is_setting)
            .unwrap_or_default()
    }

    pub const fn failure(&self) -> Option<&Message> {
        self.failure.as_ref()
    }

    pub const fn has_wrong(&self) -> bool {
        !self.finding.1.wrong.is_empty()
    }

    pub fn needs_clues(&self) -> bool {
        self.finding.1.needs_clues || self.inspection().solutions > 1
    }

    pub const fn is_solved(&self) -> bool {
        self.finding.1.is_solved
    }

    pub(super) fn needs_other_givens(&self) -> bool {
        self.puzzle().is_none() && !self.finding.1.is_unsure
    }

    /// Of the board as it is, or as it was a moment ago.
    pub fn puzzle(&self) -> Option<&Opened> {
        self.finding.1.opened.as_deref()
    }

    /// The givens that may be miscopied, and the wrong entries, of those that have not changed since they were judged.
    pub fn faults(&self) -> (CellSet, CellSet) {
        let (judged, finding) = &self.finding;
        let held = |board: &Transcript, cell| (board.digit(cell), board.author(cell));
        let unchanged: CellSet = Cell::all()
            .filter(|&cell| held(judged, cell) == held(&self.board, cell))
            .collect();
        let wrong = if self.telling == Telling::Nothing {
            CellSet::EMPTY
        } else {
            finding.wrong
        };
        // A setter is shown every cell where the solutions differ, and no digit is at fault.
        let suspects = if self.inspection().solutions > 1 {
            CellSet::EMPTY
        } else {
            finding.suspects
        };
        (suspects & unchanged, wrong & unchanged)
    }

    pub fn right_digit(&self, cell: Cell) -> Option<Digit> {
        let is_shown = self.telling == Telling::RightDigits && self.finding.1.wrong.contains(cell);
        is_shown.then_some(self.puzzle()?.puzzle.answer(cell))
    }

    pub(super) fn text(&self) -> Message {
        let Inspection {
            solutions,
            redundant,
            ..
        } = self.inspection();
        match (solutions, redundant.len()) {
            (0, _) => self.judgement(),
            (1, 0) => self.judgement().then(say!(no_redundant_clue)),
            (1, count) => self.judgement().then(say!(redundant_clues, count)),
            (count @ ..=MOST_SOLUTIONS_COUNTED, _) => {
                say!(solution_count, count).then(say!(solutions_differ))
            }
            _ => say!(solutions_past_bound, most = MOST_SOLUTIONS_COUNTED)
                .then(say!(solutions_differ)),
        }
    }

    fn judgement(&self) -> Message {
        let (_, Finding { text, wrong, .. }) = &self.finding;
        let name = |cell| {
            Some(say!(
                help_right_digit,
                cell = words::cell(cell),
                digit = self.right_digit(cell)?
            ))
        };
        match (self.telling, self.puzzle(), wrong.len()) {
            (Telling::Nothing, Some(Opened { puzzle, grade, .. }), _) => {
                say!(one_solution).then(say!(
                    as_sentence,
                    clause = words::summary(*grade, None, &puzzle.clues())
                ))
            }
            (Telling::RightDigits, _, 1..=MOST_NAMED) => {
                Message::list(Joint::Sentences, wrong.iter().filter_map(name))
            }
            (Telling::RightDigits, _, 1..) => say!(help_right_digits),
            _ => text.clone(),
        }
    }

    /// Whether the finding is about the board as it is.
    pub(super) fn is_current(&self) -> bool {
        self.task.job().is_some() && !self.task.is_running() && self.failure.is_none()
    }

    pub(super) const fn tell(&mut self, telling: Telling) {
        self.telling = telling;
    }

    /// Nothing of the last board is said of the next.
    pub(super) fn start_afresh(&mut self, telling: Telling) {
        *self = Self {
            telling,
            is_setting: self.is_setting,
            ..Self::default()
        };
    }

    /// After a failure, it asks again.
    pub(super) fn follow(&mut self, board: Transcript, cx: &mut Context) {
        let job = CheckCopy(
            board.shape().to_string(),
            *board.givens(),
            *board.entries(),
            board.doubtful(),
            self.is_setting,
        );
        if self.task.job() != Some(&job) || self.failure.take().is_some() {
            self.telling = self.telling.min(Telling::WrongDigits);
            (self.task, self.board) = (Task::start(job, WORKER, cx), board);
        }
    }

    /// Says whether a finding has come.
    pub(super) fn hear(&mut self, response: &Response, cx: &mut Context) -> bool {
        match self.task.hear(response, cx) {
            Some(Report::Done(finding)) => {
                (self.finding, self.failure) = ((self.board, finding), None)
            }
            Some(Report::Failed(reason)) => self.failure = Some(reason),
            Some(Report::Going(())) | None => return false,
        }
        self.failure.is_none()
    }
}
