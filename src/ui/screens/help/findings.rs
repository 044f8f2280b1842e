//! What the worker makes of the board, and how that is drawn and told.

use leptos::prelude::*;

use super::helper::Helper;
use crate::engine::grid::{Cell, CellSet, Digit};
use crate::game::{Author, Transcript};
use crate::jobs::Opened;
use crate::jobs::helping::{CheckCopy, Finding};
use crate::ui::board::{Look, Looks};
use crate::ui::parts::Failure;
use crate::words::{self, CellContent, CellRole, Joint, Message, say};

/// Any more right digits are only shown.
const MOST_NAMED: usize = 2;

#[derive(Clone, Copy)]
pub struct Findings {
    pub transcript: Memo<Transcript>,
    /// With the board that it is about. It stays until the next has come, so that nothing flickers.
    latest: RwSignal<(Transcript, Finding)>,
    /// Only until the next change, so that no digit is given away unasked.
    pub is_revealing: RwSignal<bool>,
    pub failure: Failure,
}

impl Findings {
    pub fn follow(helper: Helper) -> Self {
        let findings = Self {
            transcript: Memo::new(move |_| helper.draft.read().transcript),
            latest: RwSignal::default(),
            is_revealing: RwSignal::new(false),
            failure: Failure::default(),
        };
        Effect::new(move || {
            let asked = findings.transcript.get();
            findings.is_revealing.set(false);
            let job = CheckCopy(*asked.givens(), *asked.entries());
            let receive = move |finding: Finding| {
                helper.suit_layer(&asked, finding.is_puzzle);
                findings.latest.set((asked, finding));
            };
            helper.worker.fetch(job, findings.failure, receive);
        });
        findings
    }

    pub fn has_wrong(self) -> bool {
        !self.latest.read().1.wrong.is_empty()
    }

    pub fn is_playable(self) -> bool {
        self.latest.read().1.opened.is_some()
    }

    /// The puzzle on the board as it is now.
    pub fn opened(self) -> Option<Box<Opened>> {
        let (asked, finding) = self.latest.get_untracked();
        finding
            .opened
            .filter(|_| asked == self.transcript.get_untracked())
    }

    fn revealed(self, cell: Cell) -> Option<Digit> {
        let (_, finding) = &*self.latest.read();
        let is_shown = self.is_revealing.get() && finding.wrong.contains(cell);
        Some(
            finding
                .opened
                .as_ref()
                .filter(|_| is_shown)?
                .puzzle
                .answer(cell),
        )
    }

    pub fn text(self) -> Message {
        let Finding { text, wrong, .. } = self.latest.get().1;
        let name = |cell| {
            Some(say!(
                help_right_digit,
                cell = words::cell(cell),
                digit = self.revealed(cell)?
            ))
        };
        let text = match (self.is_revealing.get(), wrong.len()) {
            (false, _) | (_, 0) => text,
            (true, ..=MOST_NAMED) => Message::list(Joint::Sentences, wrong.iter().filter_map(name)),
            (true, _) => say!(help_right_digits),
        };
        match self.transcript.get().doubtful().len() {
            0 => text,
            count => say!(help_doubts, count).then(text),
        }
    }

    pub fn looks(self) -> Looks {
        let (transcript, (asked, finding)) = (self.transcript.get(), self.latest.get());
        let look = |cell: Cell| {
            let held = |board: &Transcript| (board.digit(cell), board.author(cell));
            let is_among =
                |cells: CellSet| cells.contains(cell) && held(&asked) == held(&transcript);
            let role = match transcript.author(cell) {
                _ if is_among(finding.suspects) => CellRole::Marked,
                _ if is_among(finding.wrong) => CellRole::Wrong,
                Some(Author::Printer) => CellRole::Given,
                Some(Author::Player) | None => CellRole::Plain,
            };
            Look::of(CellContent {
                digit: transcript.digit(cell),
                role,
                is_doubtful: transcript.doubtful().contains(cell),
                right_digit: self.revealed(cell),
                ..CellContent::default()
            })
        };
        Cell::all().map(look).collect()
    }
}
