//! The one board that puzzles are copied on to, with its cursor and its undo.

use crate::engine::grid::{Cell, CellSet, Digit};
use crate::game::{Author, Transcript};
use crate::library::EditorDraft;
use crate::words::{Message, say};

/// So many boards that others have replaced outlive the screen.
const MOST_REPLACED: usize = 5;

pub struct Editor {
    board: Board,
    author: Author,
    /// Before each change, for Undo. Each says whether another puzzle took its place.
    earlier: Vec<(Board, bool)>,
    /// Until the next change.
    remark: Option<Message>,
}

#[derive(Clone, Copy, PartialEq)]
struct Board {
    transcript: Transcript,
    cursor: Cell,
    /// The picture that it was read from, which is shown only beside its own board.
    picture: Option<u32>,
}

/// The cursor moves on after each key, so a puzzle can be typed straight through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Editing {
    Select(Cell),
    Digit(Digit),
    Blank,
    Erase,
    Undo,
    Clear,
    /// Whose digits are typed next.
    Author(Author),
    /// Moves the digit at the cursor to the other layer.
    Reassign,
    Confirm,
    NextDoubtful,
}

impl Board {
    /// With the cursor in a cell that is in doubt, or else in the first empty one.
    fn of(transcript: Transcript) -> Self {
        let empty = CellSet::ALL - transcript.givens().filled() - transcript.entries().filled();
        let cursor = transcript
            .doubtful()
            .first()
            .or(empty.first())
            .unwrap_or(Cell::at(0, 0));
        Self {
            transcript,
            cursor,
            picture: None,
        }
    }

    /// With the cursor after the last digit of an author's, where typing would go on.
    fn left_off(transcript: Transcript, author: Author) -> Self {
        let last = Cell::all()
            .filter(|&cell| transcript.author(cell) == Some(author))
            .last();
        let next = Cell::all().find(|&cell| Some(cell) > last && transcript.digit(cell).is_none());
        let board = Self::of(transcript);
        Self {
            cursor: transcript
                .doubtful()
                .first()
                .or(next)
                .unwrap_or(board.cursor),
            ..board
        }
    }
}

impl Editor {
    pub(super) fn new(draft: &EditorDraft) -> Self {
        let left_off = |transcript| Board::left_off(transcript, draft.author);
        let mut board = left_off(draft.transcript);
        board.cursor = draft.cursor.unwrap_or(board.cursor);
        let earlier = draft
            .replaced
            .iter()
            .map(|&transcript| (left_off(transcript), true));
        Self {
            board,
            author: draft.author,
            earlier: earlier.collect(),
            remark: None,
        }
    }

    pub(super) fn draft(&self, text: &str) -> EditorDraft {
        let replaced = self.earlier.iter().filter(|(_, is_replaced)| *is_replaced);
        let too_old = replaced.clone().count().saturating_sub(MOST_REPLACED);
        EditorDraft {
            text: text.to_owned(),
            transcript: self.board.transcript,
            author: self.author,
            cursor: self.is_begun().then_some(self.board.cursor),
            replaced: replaced
                .skip(too_old)
                .map(|(board, _)| board.transcript)
                .collect(),
            games: Vec::new(),
        }
    }

    pub const fn transcript(&self) -> Transcript {
        self.board.transcript
    }

    pub fn is_begun(&self) -> bool {
        self.board.transcript != Transcript::default()
    }

    pub const fn cursor(&self) -> Cell {
        self.board.cursor
    }

    pub const fn author(&self) -> Author {
        self.author
    }

    pub const fn picture(&self) -> Option<u32> {
        self.board.picture
    }

    pub const fn remark(&self) -> Option<&Message> {
        self.remark.as_ref()
    }

    pub(super) fn edit(&mut self, editing: Editing) {
        let Board {
            mut transcript,
            cursor,
            ..
        } = self.board;
        let cursor = match editing {
            Editing::Select(cell) => return self.board.cursor = cell,
            Editing::NextDoubtful => {
                return self.board.cursor = transcript.doubtful_after(cursor).unwrap_or(cursor);
            }
            Editing::Author(author) => return self.author = author,
            Editing::Undo => return self.undo(),
            Editing::Clear => return self.clear(),
            Editing::Digit(digit) => transcript.write(cursor, Some(digit), self.author),
            Editing::Blank => transcript.write(cursor, None, self.author),
            Editing::Erase => transcript.rub_out(cursor, self.author),
            Editing::Reassign => {
                transcript.reassign(cursor);
                cursor
            }
            Editing::Confirm if transcript.doubtful().contains(cursor) => {
                transcript.confirm(cursor);
                transcript.doubtful_after(cursor).unwrap_or(cursor)
            }
            Editing::Confirm => cursor,
        };
        self.change_to(
            Board {
                transcript,
                cursor,
                ..self.board
            },
            false,
        );
    }

    /// Mends the puzzle that is on the board.
    pub(super) fn mend(&mut self, transcript: Transcript) {
        self.change_to(
            Board {
                transcript,
                ..self.board
            },
            false,
        );
    }

    /// Puts another puzzle on the board. Undo brings back what was there, on another day too.
    pub(super) fn take(
        &mut self,
        transcript: Transcript,
        picture: Option<u32>,
        remark: Option<Message>,
    ) {
        let is_lost = self.is_begun() && self.board.transcript != transcript;
        self.change_to(
            Board {
                picture,
                ..Board::of(transcript)
            },
            is_lost,
        );
        self.author = transcript.next_author();
        let way_back = is_lost.then(|| say!(help_undo_brings_back));
        self.remark = remark.into_iter().chain(way_back).reduce(Message::then);
    }

    /// The puzzle is done with, and the one that it replaced comes back.
    pub(super) fn finish(&mut self) {
        let replaced = self
            .earlier
            .iter()
            .rposition(|(_, is_replaced)| *is_replaced);
        self.board = replaced.map_or(Board::of(Transcript::default()), |place| {
            self.earlier[place].0
        });
        self.earlier.truncate(replaced.unwrap_or(0));
    }

    fn clear(&mut self) {
        let way_back = self.is_begun().then(|| say!(help_undo_brings_back));
        self.change_to(Board::of(Transcript::default()), false);
        (self.author, self.remark) = (Author::Printer, way_back);
    }

    fn undo(&mut self) {
        if let Some((board, _)) = self.earlier.pop() {
            (self.board, self.remark) = (board, None);
        }
    }

    fn change_to(&mut self, board: Board, is_replaced: bool) {
        if board != self.board {
            self.earlier
                .push((std::mem::replace(&mut self.board, board), is_replaced));
            self.remark = None;
        }
    }
}
