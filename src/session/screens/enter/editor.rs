//! The one board that puzzles are copied on to, with its cursor and its undo.

use crate::engine::grid::{
    Cage, Cages, Cell, CellSet, Digit, DigitSet, Grid, Kind, Position, Shape,
};
use crate::game::{Author, Transcript};
use crate::library::EditorDraft;
use crate::words::{Message, say};

/// So many boards that others have replaced outlive the screen.
const MOST_REPLACED: usize = 5;

pub struct Editor {
    board: Board,
    author: Author,
    /// Keys then draw the board, and write no digit.
    plan: Option<Plan>,
    /// The last key gave a cage's sum its first figure.
    is_typing_sum: bool,
    earlier: Vec<Earlier>,
    /// Until the next change.
    remark: Option<Message>,
}

/// How it stood before a change, for Undo.
struct Earlier {
    board: Board,
    author: Author,
    /// Another puzzle took its place.
    is_replaced: bool,
    /// It comes from the draft, which does not keep the changes made since.
    is_stored: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Board {
    transcript: Transcript,
    /// Those that came with it. The editor does not show them, but the game gets them.
    notes: [DigitSet; 81],
    cursor: Cell,
    /// The picture that it was read from, which is shown only beside its own board.
    picture: Option<u32>,
    /// The picture left it unclear which digits are printed.
    are_layers_in_doubt: bool,
    /// The givens that the editor has put there.
    added: CellSet,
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
    Draw(Plan),
    /// Puts this cell in the region or the cage of the cursor's.
    Spread(Cell),
    Kind(Kind),
    /// Moves the digit at the cursor to the other layer.
    Reassign,
    /// The same for every digit.
    SwapLayers,
    Confirm,
    NextDoubtful,
}

/// What can be drawn on a board, besides its digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    Regions,
    Cages,
}

impl Plan {
    fn first_on(shape: &Shape) -> Option<Self> {
        [Self::Regions, Self::Cages]
            .into_iter()
            .find(|plan| shape.has(plan.kind()))
    }

    const fn kind(self) -> Kind {
        match self {
            Self::Regions => Kind::Jigsaw,
            Self::Cages => Kind::Killer,
        }
    }
}

/// Figures give the cursor's cage its sum, with Blank for 0, and Erase takes the cursor's cell out of it.
fn edit_cages(shape: &Shape, cursor: Cell, editing: Editing, is_second_figure: bool) -> Cages {
    let lone = Cage {
        cells: CellSet::only(cursor),
        sum: 0,
    };
    let mut cage = shape.cage_of(cursor).unwrap_or(lone);
    let tens = if is_second_figure {
        10 * (cage.sum % 10)
    } else {
        0
    };
    match editing {
        Editing::Spread(cell) => cage.cells = cage.cells.with(cell),
        Editing::Digit(digit) => cage.sum = tens + digit.get(),
        Editing::Blank => cage.sum = tens,
        _ => return shape.cages().without(lone.cells),
    }
    shape.cages().with(cage)
}

impl Board {
    /// With the cursor in a cell that is in doubt, or else in the first empty one.
    fn of(transcript: Transcript) -> Self {
        let empty = transcript.shape().cells()
            - transcript.givens().filled()
            - transcript.entries().filled();
        let cursor = transcript
            .doubtful()
            .first()
            .or(empty.first())
            .unwrap_or(Cell::at(0, 0));
        Self {
            transcript,
            cursor,
            notes: [DigitSet::EMPTY; 81],
            picture: None,
            are_layers_in_doubt: false,
            added: CellSet::EMPTY,
        }
    }

    /// With the cursor after the last digit of an author's, where typing would go on.
    fn left_off(transcript: Transcript, author: Author) -> Self {
        let last = Cell::all()
            .filter(|&cell| transcript.author(cell) == Some(author))
            .last();
        let next = transcript
            .shape()
            .cells()
            .iter()
            .find(|&cell| Some(cell) > last && transcript.digit(cell).is_none());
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
        let mut board = Board::left_off(draft.transcript, draft.author);
        board.cursor = draft.cursor.unwrap_or(board.cursor);
        board.added = draft.added & draft.transcript.givens().filled();
        board.are_layers_in_doubt = draft.are_layers_in_doubt;
        for &(cell, notes) in &draft.notes {
            board.notes[cell.index()] = notes;
        }
        let replaced = |&transcript: &Transcript| {
            let author = if transcript.entries().clue_count() > 0 {
                Author::Player
            } else {
                Author::Printer
            };
            Earlier {
                board: Board::left_off(transcript, author),
                author,
                is_replaced: true,
                is_stored: true,
            }
        };
        let earlier = draft.replaced.iter().map(replaced);
        // Whoever has typed no digit yet is still drawing.
        let plan = Plan::first_on(draft.transcript.shape())
            .filter(|_| draft.transcript.givens().clue_count() == 0);
        Self {
            board,
            author: draft.author,
            plan,
            is_typing_sum: false,
            earlier: earlier.collect(),
            remark: (!draft.replaced.is_empty()).then(|| say!(help_undo_brings_back)),
        }
    }

    pub(super) fn draft(&self) -> EditorDraft {
        let replaced = self.earlier.iter().filter(|earlier| earlier.is_replaced);
        let too_old = replaced.clone().count().saturating_sub(MOST_REPLACED);
        EditorDraft {
            notes: Cell::all()
                .zip(self.board.notes)
                .filter(|(_, notes)| !notes.is_empty())
                .collect(),
            transcript: self.board.transcript,
            are_layers_in_doubt: self.board.are_layers_in_doubt,
            added: self.board.added,
            author: self.author,
            cursor: self.is_begun().then_some(self.board.cursor),
            replaced: replaced
                .skip(too_old)
                .map(|earlier| earlier.board.transcript)
                .collect(),
            ..EditorDraft::default()
        }
    }

    pub const fn transcript(&self) -> Transcript {
        self.board.transcript
    }

    pub fn is_begun(&self) -> bool {
        self.board.transcript != Transcript::default()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub const fn cursor(&self) -> Cell {
        self.board.cursor
    }

    pub const fn author(&self) -> Author {
        self.author
    }

    /// What the keys draw, if they write no digits.
    pub fn plan(&self) -> Option<Plan> {
        self.plan
            .filter(|plan| self.board.transcript.shape().has(plan.kind()))
    }

    pub const fn added(&self) -> CellSet {
        self.board.added
    }

    pub const fn picture(&self) -> Option<u32> {
        self.board.picture
    }

    pub const fn are_layers_in_doubt(&self) -> bool {
        self.board.are_layers_in_doubt
    }

    pub(super) const fn doubt_layers(&mut self) {
        self.board.are_layers_in_doubt = true;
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
        let (shape, plan) = (*transcript.shape(), self.plan());
        let was_typing_sum = std::mem::take(&mut self.is_typing_sum);
        let cursor = match editing {
            Editing::Select(cell) => return self.board.cursor = cell,
            Editing::NextDoubtful => {
                return self.board.cursor = transcript.doubtful_after(cursor).unwrap_or(cursor);
            }
            Editing::Author(author) => return (self.author, self.plan) = (author, None),
            Editing::Draw(plan) => return self.plan = Some(plan),
            Editing::Kind(kind) => return self.change_kind(kind),
            Editing::Digit(_) | Editing::Blank | Editing::Erase | Editing::Spread(_)
                if plan == Some(Plan::Cages) =>
            {
                self.is_typing_sum = matches!(editing, Editing::Digit(_)) && !was_typing_sum;
                transcript =
                    transcript.on(shape.caged(edit_cages(&shape, cursor, editing, was_typing_sum)));
                cursor
            }
            Editing::Digit(digit) if !shape.digits().contains(digit) => return,
            Editing::Digit(region) if plan.is_some() => {
                transcript = transcript.on(shape.painted(cursor, region));
                shape
                    .cells()
                    .iter()
                    .find(|&next| next > cursor)
                    .unwrap_or(cursor)
            }
            Editing::Spread(cell) if plan.is_some() => {
                transcript = transcript
                    .on(shape.painted(cell, Digit::from_index(shape.block_of(cursor).number())));
                cursor
            }
            Editing::Spread(_) => return,
            Editing::Blank | Editing::Erase if plan.is_some() => return,
            Editing::Undo => return self.undo(),
            Editing::Clear => return self.clear(),
            Editing::Digit(digit) => transcript.write(cursor, Some(digit), self.author),
            Editing::Blank => transcript.write(cursor, None, self.author),
            Editing::Erase => transcript.rub_out(cursor, self.author),
            Editing::Reassign => {
                transcript.reassign(cursor);
                cursor
            }
            Editing::SwapLayers => {
                transcript.swap_layers();
                cursor
            }
            Editing::Confirm if transcript.doubtful().contains(cursor) => {
                transcript.confirm(cursor);
                transcript.doubtful_after(cursor).unwrap_or(cursor)
            }
            Editing::Confirm => cursor,
        };
        let is_unchanged = |&cell: &Cell| {
            transcript.givens().get(cell) == self.board.transcript.givens().get(cell)
        };
        self.change_to(
            Board {
                transcript,
                cursor,
                added: self.board.added.iter().filter(is_unchanged).collect(),
                ..self.board
            },
            false,
        );
    }

    /// The digits stay, as far as they fit. A jigsaw starts with its regions to draw, and a killer with its cages.
    fn change_kind(&mut self, kind: Kind) {
        let transcript = self.board.transcript.on(Shape::of(kind));
        self.change_to(
            Board {
                picture: self
                    .board
                    .picture
                    .filter(|_| kind.side() == self.board.transcript.shape().side()),
                ..Board::of(transcript)
            },
            false,
        );
        self.plan = Plan::first_on(&Shape::of(kind));
        if self.plan.is_some() {
            self.board.cursor = Cell::default();
        }
    }

    /// `givens` are those on the board, and more.
    pub(super) fn add_clues(&mut self, givens: Grid) {
        let before = self.board.transcript;
        let (transcript, more) = (
            Transcript::new(givens, *before.entries(), before.doubtful()).on(*before.shape()),
            givens.filled() - before.givens().filled(),
        );
        self.change_to(
            Board {
                transcript,
                added: self.board.added | more,
                ..self.board
            },
            false,
        );
        self.remark = Some(say!(clues_added, count = more.len()));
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
        (self.author, self.plan) = (transcript.next_author(), None);
        let way_back = is_lost.then(|| say!(help_undo_brings_back));
        self.remark = remark.into_iter().chain(way_back).reduce(Message::then);
    }

    pub(super) fn notes(&self, cell: Cell) -> DigitSet {
        self.board
            .transcript
            .digit(cell)
            .map_or(self.board.notes[cell.index()], |_| DigitSet::EMPTY)
    }

    pub(super) fn take_notes(&mut self, position: &Position) {
        self.board.notes = std::array::from_fn(|index| position.notes(Cell::from_index(index)));
    }

    /// The puzzle is done with, and the one that it replaced comes back.
    pub(super) fn finish(&mut self) {
        let replaced = self.earlier.iter().rposition(|earlier| earlier.is_replaced);
        self.earlier.truncate(replaced.map_or(0, |place| place + 1));
        (self.board, self.author, self.remark) =
            (Board::of(Transcript::default()), Author::Printer, None);
        self.undo();
    }

    fn clear(&mut self) {
        let way_back = self.is_begun().then(|| say!(help_undo_brings_back));
        let blank = Transcript::default().on(Shape::of(self.board.transcript.shape().kind()));
        self.change_to(Board::of(blank), false);
        (self.author, self.remark) = (Author::Printer, way_back);
    }

    pub(super) fn undo_brings_another_puzzle(&self) -> bool {
        self.earlier
            .last()
            .is_some_and(|earlier| earlier.is_replaced)
    }

    /// Going back to a stored board takes away more than one change, so the board that is left goes to the far end, and
    /// asking again and again goes round them all.
    fn undo(&mut self) {
        let Some(earlier) = self.earlier.pop() else {
            return;
        };
        let is_kept = earlier.is_stored && self.is_begun();
        if is_kept {
            let (board, author) = (self.board, self.author);
            self.earlier.insert(
                0,
                Earlier {
                    board,
                    author,
                    ..earlier
                },
            );
        }
        (self.board, self.author) = (earlier.board, earlier.author);
        self.remark = is_kept.then(|| say!(help_undo_brings_back));
    }

    fn change_to(&mut self, board: Board, is_replaced: bool) {
        if board != self.board {
            let board = std::mem::replace(&mut self.board, board);
            self.earlier.push(Earlier {
                board,
                author: self.author,
                is_replaced,
                is_stored: false,
            });
            self.remark = None;
        }
    }
}
