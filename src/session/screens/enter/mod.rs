//! Enter a puzzle: a picture, a file, a text or typing leads to one editor, and from there to a game or to paper.
//! Several puzzles become a collection.

pub mod check;
pub mod editor;
mod going_on;
pub mod picture;
pub mod text_box;

use self::check::{Check, Telling};
use self::editor::{Editing, Editor, Plan};
use self::going_on::GamesOfBoard;
use self::picture::{Pictures, Scanning};
use self::text_box::{Brought, TextBox};
use super::{Model, Update, WORKER};
use crate::engine::grid::{Cell, CellSet, Kind, Position, Shape};
use crate::engine::notation::Credits;
use crate::game::{Author, Collected, CollectionId, Origin, Transcript};
use crate::jobs::{AddClues, Copied, Gathered, Opened, ReadText, Reading};
use crate::library::{
    Collection, Contents, EditorDraft, MOST_FILED_PUZZLES, MOST_NAME_CHARACTERS, SheetOptions,
};
use crate::session::making::{Opening, Sequel};
use crate::session::task::{Report, Task};
use crate::session::{Context, Effect, Response, Route, Screen};
use crate::words::{self, Joint, Message, say};

const START: Route = Route::Screen(Screen::Enter);

pub struct Enter {
    editor: Editor,
    check: Check,
    text_box: TextBox,
    pictures: Pictures,
    /// The text or the file that is being read.
    reading: Option<(Task<ReadText>, Brought)>,
    /// The board has just come in, and has not been judged.
    is_new: bool,
    mending: Task<AddClues>,
    games: GamesOfBoard,
    /// The puzzle of a collection that the board is a copy of. Once mended, it is played in that one's place.
    mends: Option<Collected>,
    /// The same for the text that is being read.
    coming_from: Option<Collected>,
    credits: Credits,
    kept: EditorDraft,
    /// Why what was last asked for has not come.
    refusal: Option<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Entering {
    Type(String),
    BringBackText,
    ReadBox,
    Bring(Brought),
    /// A text goes below the one in the box.
    Add(Brought),
    Scan(Scanning),
    TypeNew(Kind),

    Edit(Editing),
    AddClues,
    /// Opens or closes the tools for setters.
    Setting(bool),
    Credits(Credits),
    Tell(Telling),
    /// With no clock and no limits, starting with a nudge.
    Nudge,
    Play,
}

impl Update<Enter> for Entering {
    fn update(self, enter: &mut Enter, cx: &mut Context) {
        if !matches!(self, Self::Scan(Scanning::Done(..))) {
            enter.stop_waiting();
            enter.coming_from = cx.to_mend.take();
        }
        match self {
            Self::Type(text) => enter.text_box.set(text),
            Self::BringBackText => enter.text_box.bring_back(),
            Self::ReadBox => enter.read_box(cx),
            Self::Add(Brought::Text(text)) => {
                enter.text_box.add(&text);
                enter.read_box(cx);
            }
            Self::Bring(brought) | Self::Add(brought) => enter.read(brought, cx),
            Self::Scan(scanning) => enter.scan(scanning, cx),
            Self::TypeNew(kind) => enter.type_new(kind, cx),
            Self::Edit(editing) => {
                if editing == Editing::Undo && enter.editor.undo_brings_another_puzzle() {
                    enter.leave_puzzle(cx);
                }
                enter.editor.edit(editing);
            }
            Self::AddClues => {
                let clues = enter.editor.transcript().clues();
                enter.mending = Task::start(AddClues(clues, cx.random()), WORKER, cx);
            }
            Self::Setting(is_on) => enter.check.is_setting = is_on,
            Self::Credits(credits) => enter.credits = credits,
            Self::Tell(telling) => enter.tell(telling),
            Self::Nudge => enter.nudge(cx),
            Self::Play => enter.play(cx),
        }
        enter.keep(cx);
        enter.ask_for_what_shows(cx);
    }
}

impl Model for Enter {
    fn hear(&mut self, response: &Response, cx: &mut Context) {
        let report = self
            .reading
            .as_mut()
            .and_then(|(task, _)| task.hear(response, cx));
        match (self.reading.take_if(|_| report.is_some()), report) {
            (Some((_, brought)), Some(Report::Done(reading))) => {
                self.take_reading(reading, &brought, cx)
            }
            (Some((_, brought)), Some(Report::Failed(reason))) => self.refuse(reason, &brought),
            _ => {}
        }
        // If givens that have just come in make no puzzle, the next digits will be to mend them.
        if self.check.hear(response, cx)
            && std::mem::take(&mut self.is_new)
            && self.check.needs_other_givens()
            && self.editor.plan().is_none()
        {
            self.editor.edit(Editing::Author(Author::Printer));
        }
        match self.mending.hear(response, cx) {
            Some(Report::Done(givens)) => {
                self.editor.add_clues(givens);
                self.check.follow(self.editor.transcript(), cx);
            }
            Some(Report::Failed(reason)) => self.refusal = Some(reason),
            Some(Report::Going(())) | None => {}
        }
        self.keep(cx);
    }

    fn follow_drafts(&mut self, cx: &mut Context) {
        let draft: EditorDraft = cx.library.draft();
        if draft != self.kept {
            (self.editor, self.text_box) = (Editor::new(&draft), TextBox::new(&draft));
            self.check.tell(Telling::of(&draft));
            (self.check.is_setting, self.credits) = (draft.is_setting, draft.credits.clone());
            (self.games.0, self.kept) = (draft.games.clone(), draft);
            self.ask_for_what_shows(cx);
        }
    }

    fn follow_route(&mut self, cx: &mut Context) {
        self.pictures.follow_route(cx);
        self.mending.cancel();
        if cx.routes.top() != Some(START) {
            (self.reading, self.refusal) = (None, None);
        }
        self.ask_for_what_shows(cx);
    }
}

impl Enter {
    pub fn new(cx: &mut Context) -> Self {
        let draft = cx.library.editor_draft();
        let mut check = Check::default();
        check.tell(Telling::of(&draft));
        check.is_setting = draft.is_setting;
        Self {
            kept: draft.clone(),
            editor: Editor::new(&draft),
            check,
            text_box: TextBox::new(&draft),
            pictures: Pictures::default(),
            reading: None,
            is_new: false,
            mending: Task::default(),
            games: GamesOfBoard(draft.games),
            mends: None,
            coming_from: None,
            credits: draft.credits,
            refusal: None,
        }
    }

    pub const fn editor(&self) -> &Editor {
        &self.editor
    }

    pub const fn check(&self) -> &Check {
        &self.check
    }

    pub const fn credits(&self) -> &Credits {
        &self.credits
    }

    pub const fn text_box(&self) -> &TextBox {
        &self.text_box
    }

    pub const fn pictures(&self) -> &Pictures {
        &self.pictures
    }

    pub const fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    pub fn refusal(&self) -> Option<&Message> {
        self.refusal.as_ref().or(self.pictures.failure())
    }

    /// While regions or cages are still being drawn, it is too early to find fault with the puzzle.
    pub fn unfinished_plan(&self) -> Option<Plan> {
        let shape = *self.editor.transcript().shape();
        let has_sum = |cell| shape.cage_of(cell).is_some_and(|cage| cage.sum > 0);
        let is_caged = || self.check.puzzle().is_some() || shape.cells().iter().all(has_sum);
        self.editor
            .plan()
            .filter(|&plan| plan == Plan::Regions || !is_caged())
    }

    /// All that is said of the board.
    pub fn verdict(&self) -> Message {
        if let Some(plan) = self.unfinished_plan() {
            let fault = self.editor.transcript().shape().checked().err();
            return match plan {
                Plan::Regions => say!(painting_help),
                Plan::Cages => say!(caging_help),
            }
            .then(fault.map(|error| say!(as_sentence, clause = words::shape_error(&error))));
        }
        let credits = self.credits.line();
        let text = match self.editor.transcript().doubtful().len() {
            0 if !credits.is_empty() && !self.check.is_setting => Message::list(
                Joint::Facts,
                [Message::Verbatim(credits), self.check.text()],
            ),
            0 => self.check.text(),
            count => say!(help_doubts, count).then(self.check.text()),
        };
        let doubt = self
            .editor
            .are_layers_in_doubt()
            .then(|| say!(layers_in_doubt));
        text.then(doubt).then(self.editor.remark().cloned())
    }

    /// Whoever does something else no longer waits for a reading, or cares why the last one failed.
    fn stop_waiting(&mut self) {
        (self.reading, self.refusal) = (None, None);
        self.pictures.cancel();
        self.mending.cancel();
    }

    /// Only after a change, as another tab may have written the draft a moment ago.
    fn keep(&mut self, cx: &mut Context) {
        let draft = EditorDraft {
            games: self.games.0.clone(),
            is_setting: self.check.is_setting,
            credits: self.credits.clone(),
            is_checking: self.check.telling() != Telling::Nothing,
            ..self.text_box.keep_in(self.editor.draft())
        };
        if draft != self.kept {
            cx.library.keep_draft(&draft);
            self.kept = draft;
        }
    }

    fn ask_for_what_shows(&mut self, cx: &mut Context) {
        if cx.routes.has(Route::Editor) {
            self.check.follow(self.editor.transcript(), cx);
        }
    }

    fn read_box(&mut self, cx: &mut Context) {
        self.read(Brought::Text(self.text_box.text().to_owned()), cx);
    }

    fn read(&mut self, brought: Brought, cx: &mut Context) {
        // If it is refused, it can be mended in the text box.
        if let Brought::Text(text) = &brought {
            self.text_box.replace(text.clone());
        }
        cx.go_back_to(START);
        match brought.attachment() {
            Ok(text) => {
                self.reading = Some((Task::start_on(ReadText(), text, WORKER, cx), brought))
            }
            Err(reason) => self.refuse(reason, &brought),
        }
    }

    fn take_reading(&mut self, reading: Reading, brought: &Brought, cx: &mut Context) {
        let is_done_with = match reading {
            Reading::One(copied) => {
                self.take_copy(*copied, cx);
                true
            }
            Reading::Link(linked) => {
                cx.follow(linked);
                true
            }
            Reading::Several(gathered) => {
                self.collect(&gathered, brought, cx) && !gathered.has_flaws
            }
        };
        // A text with flaws stays in the box, to be mended.
        if is_done_with && matches!(brought, Brought::Text(_)) {
            self.text_box.finish();
        }
    }

    /// Keeps the puzzles as a collection and opens that, unless there is no room.
    fn collect(&mut self, gathered: &Gathered, brought: &Brought, cx: &mut Context) -> bool {
        let name = brought.file_name().unwrap_or_default();
        let collection = Collection {
            id: CollectionId(gathered.id),
            name: name.chars().take(MOST_NAME_CHARACTERS).collect(),
            made_at: cx.now.seconds,
            options: cx.library.draft::<SheetOptions>().for_set_of(gathered.size),
            contents: Contents::Filed(gathered.size),
        };
        if !cx.library.has_room_for(&collection) {
            self.refuse(say!(collections_full, most = MOST_FILED_PUZZLES), brought);
            return false;
        }
        cx.library.file_puzzles(collection.id, &gathered.lines);
        cx.library.merge_collection(&collection);
        cx.emit(Effect::ConfirmFiling);
        cx.go_to(Route::Collection(collection.id));
        cx.notices.set_outcome(Some(Ok(gathered.report.clone())));
        true
    }

    /// With the file's name, if it has one.
    fn refuse(&mut self, reason: Message, brought: &Brought) {
        let name = brought
            .file_name()
            .map(|name| say!(file_name, file = Message::Verbatim(name.to_owned())));
        self.refusal = Some(Message::list(
            Joint::Facts,
            name.into_iter().chain([reason]),
        ));
    }

    fn scan(&mut self, scanning: Scanning, cx: &mut Context) {
        let Some(read) = self.pictures.update(scanning, cx) else {
            return;
        };
        let transcript =
            Transcript::new(read.givens, read.position.entries, read.doubtful).on(read.shape);
        let has_notes = Cell::all().any(|cell| !read.position.notes(cell).is_empty());
        let remarks = [
            (!read.are_layers_in_doubt).then(|| say!(picture_compare)),
            has_notes.then(|| say!(picture_notes)),
        ];
        let remark = remarks.into_iter().flatten().reduce(Message::then);
        self.take(transcript, self.pictures.latest(), remark, cx);
        self.editor.take_notes(&read.position);
        if read.are_layers_in_doubt {
            self.editor.doubt_layers();
        } else if !read.position.is_empty() {
            // Whoever photographs a half-done puzzle wants to know how it stands, and what comes next.
            self.check.tell(Telling::WrongDigits);
        }
    }

    fn type_new(&mut self, kind: Kind, cx: &mut Context) {
        // Whoever has gone back to look at the picture goes on where they were.
        if kind != Kind::Classic && self.editor.transcript().shape().kind() == kind {
            return cx.go_to(Route::Editor);
        }
        self.take(Transcript::default().on(Shape::of(kind)), None, None, cx);
        self.editor.edit(Editing::Kind(kind));
    }

    fn take_copy(&mut self, copied: Copied, cx: &mut Context) {
        let transcript =
            Transcript::new(copied.clues.grid, copied.position.entries, CellSet::EMPTY)
                .on(copied.clues.shape);
        self.take(transcript, None, copied.remark.clone(), cx);
        self.editor.take_notes(&copied.position);
        self.credits = Credits::of_line(&copied.title);
    }

    fn take(
        &mut self,
        transcript: Transcript,
        picture: Option<u32>,
        remark: Option<Message>,
        cx: &mut Context,
    ) {
        self.editor.take(transcript, picture, remark);
        self.is_new = true;
        self.leave_puzzle(cx);
        self.mends = self.coming_from.take();
        cx.go_to(Route::Editor);
        self.ask_for_what_shows(cx);
    }

    /// Another takes its place on the board.
    fn leave_puzzle(&mut self, cx: &Context) {
        self.mends = None;
        self.credits = Credits::default();
        self.games.keep_only_helped(cx);
        self.check.start_afresh(Telling::Nothing);
    }

    fn tell(&mut self, telling: Telling) {
        if self.check.puzzle().is_none()
            || telling == Telling::RightDigits && !self.check.has_wrong()
        {
            return;
        }
        if self.check.telling() == Telling::Nothing {
            self.editor.edit(Editing::Author(Author::Player));
        }
        self.check.tell(telling);
    }

    /// The puzzle on the board as it is now, with its notes.
    fn opened(&self) -> Option<Opened> {
        let opened = self.check.puzzle().filter(|_| self.check.is_current())?;
        let position = Position::new(opened.position.entries, |cell| self.editor.notes(cell));
        Some(Opened {
            position,
            title: self.credits.line(),
            ..opened.clone()
        })
    }

    fn nudge(&mut self, cx: &mut Context) {
        if let Some(opened) = self.opened().filter(|_| !self.check.is_solved()) {
            let opening = self.games.open(&opened, Origin::Helped, cx);
            cx.open(opening.then(Some(Sequel::CheckAndNudge)));
        }
    }

    /// A board that is being checked or set stays, to be come back to. Any other is done with.
    fn play(&mut self, cx: &mut Context) {
        let Some(opened) = self.opened() else { return };
        let opening = match self.mends {
            Some(at) => Opening::collected(at, &opened, cx),
            None => self.games.open(&opened, Origin::Imported, cx),
        };
        let is_checking = self.check.telling() != Telling::Nothing;
        if !is_checking && !self.check.is_setting {
            self.editor.finish();
            self.credits = Credits::default();
            self.games.keep_only_helped(cx);
        }
        cx.open(opening.then(is_checking.then_some(Sequel::Check)));
    }
}
