//! Enter a puzzle: a picture, a file, a text or typing leads to one editor, and from there to a game or to paper.

pub mod check;
pub mod editor;
mod going_on;
pub mod listing;
pub mod picture;
pub mod text_box;

use self::check::{Check, Telling};
use self::editor::{Editing, Editor};
use self::going_on::GamesOfBoard;
use self::listing::Listing;
use self::picture::{Pictures, Scanning};
use self::text_box::{Brought, TextBox};
use super::{Model, Update, WORKER};
use crate::engine::grid::{CellSet, Grid, Position};
use crate::game::{Author, Origin, Transcript};
use crate::jobs::{AddClues, Copied, Opened};
use crate::library::{EditorDraft, SheetOptions};
use crate::session::making::{Opening, Sequel};
use crate::session::task::{Report, Task};
use crate::session::{Context, Response, Route, Screen};
use crate::words::{Joint, Message, say};

const START: Route = Route::Screen(Screen::Enter);

pub struct Enter {
    editor: Editor,
    check: Check,
    text_box: TextBox,
    pictures: Pictures,
    /// The text or the file that was read last, unless it was one puzzle, which is on the board.
    listing: Option<Listing>,
    /// The player waits to learn what that holds.
    is_reading: bool,
    /// The board has just come in, and has not been judged.
    is_new: bool,
    mending: Task<AddClues>,
    games: GamesOfBoard,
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
    TypeNew,

    ListFrom(String),
    /// By so many pages of the list.
    Turn(isize),
    /// By its place on the page.
    OpenEntry(usize),
    PrintOptions(SheetOptions),

    Edit(Editing),
    AddClues,
    Tell(Telling),
    /// With no clock and no limits, starting with a nudge.
    Nudge,
    Play,
}

impl Update<Enter> for Entering {
    fn update(self, enter: &mut Enter, cx: &mut Context) {
        if !matches!(self, Self::Scan(Scanning::Done(..)) | Self::PrintOptions(_)) {
            enter.stop_waiting();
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
            Self::TypeNew => enter.take(Transcript::default(), None, None, cx),
            Self::ListFrom(text) => enter
                .listing
                .iter_mut()
                .for_each(|listing| listing.list_from(&text)),
            Self::Turn(pages) => enter
                .listing
                .iter_mut()
                .for_each(|listing| listing.turn(pages)),
            Self::OpenEntry(place) => enter.open_entry(place, cx),
            Self::PrintOptions(options) => cx.library.keep_draft(&options.for_another_set()),
            Self::Edit(editing) => {
                if editing == Editing::Undo && enter.editor.undo_brings_another_puzzle() {
                    enter.leave_puzzle(cx);
                }
                enter.editor.edit(editing);
            }
            Self::AddClues => {
                let givens = *enter.editor.transcript().givens();
                enter.mending = Task::start(AddClues(givens, cx.random()), WORKER, cx);
            }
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
        if let Some(listing) = &mut self.listing {
            let failure = listing.hear(response, cx).err();
            listing.follow_route(cx);
            match failure {
                Some(reason) => self.refuse(reason, cx),
                None if self.is_reading => self.go_on_with_listing(cx),
                // The address was that of a file's list, and the box holds something else.
                None if listing.survey().is_some_and(|survey| !survey.is_list()) => {
                    self.listing = None;
                    self.follow_route(cx);
                }
                None => {}
            }
        }
        // If givens that have just come in make no puzzle, the next digits will be to mend them.
        if self.check.hear(response, cx)
            && std::mem::take(&mut self.is_new)
            && self.check.puzzle().is_none()
        {
            self.editor.edit(Editing::Author(Author::Printer));
        }
        match self.mending.hear(response, cx) {
            Some(Report::Done(givens)) => {
                let board = self.editor.transcript();
                self.editor
                    .mend(Transcript::new(givens, *board.entries(), board.doubtful()));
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
            (self.games.0, self.kept) = (draft.games.clone(), draft);
            self.ask_for_what_shows(cx);
        }
    }

    fn follow_route(&mut self, cx: &mut Context) {
        self.pictures.follow_route(cx);
        self.mending.cancel();
        if cx.routes.top() != Some(START) {
            (self.is_reading, self.refusal) = (false, None);
        }
        // An address may have outlived its text.
        if self.listing.is_none()
            && matches!(
                cx.routes.top(),
                Some(Route::Entries | Route::EntriesInPrint)
            )
        {
            cx.go_back_to(START);
        }
        self.ask_for_what_shows(cx);
    }
}

impl Enter {
    /// `bulky` is the file that was listed when the screen last closed.
    pub fn new(bulky: Option<Brought>, cx: &mut Context) -> Self {
        let draft = cx.library.editor_draft();
        let mut check = Check::default();
        check.tell(Telling::of(&draft));
        let in_box = (cx.routes.has(Route::Entries) && !draft.text.trim().is_empty())
            .then(|| Brought::Text(draft.text.clone()));
        Self {
            kept: draft.clone(),
            editor: Editor::new(&draft),
            check,
            text_box: TextBox::new(&draft),
            pictures: Pictures::default(),
            listing: bulky.or(in_box).map(|brought| Listing::new(brought, cx)),
            is_reading: false,
            is_new: false,
            mending: Task::default(),
            games: GamesOfBoard(draft.games),
            refusal: None,
        }
    }

    pub const fn editor(&self) -> &Editor {
        &self.editor
    }

    pub const fn check(&self) -> &Check {
        &self.check
    }

    pub const fn text_box(&self) -> &TextBox {
        &self.text_box
    }

    pub const fn pictures(&self) -> &Pictures {
        &self.pictures
    }

    /// Once it is known to have several entries.
    pub fn listing(&self) -> Option<&Listing> {
        self.listing.as_ref().filter(|_| !self.is_reading)
    }

    pub const fn is_reading(&self) -> bool {
        self.is_reading
    }

    pub fn refusal(&self) -> Option<&Message> {
        self.refusal.as_ref().or(self.pictures.failure())
    }

    /// All that is said of the board.
    pub fn verdict(&self) -> Message {
        let text = match self.editor.transcript().doubtful().len() {
            0 => self.check.text(),
            count => say!(help_doubts, count).then(self.check.text()),
        };
        text.then(self.editor.remark().cloned())
    }

    /// Whoever does something else no longer waits for a reading, or cares why the last one failed.
    fn stop_waiting(&mut self) {
        self.listing
            .take_if(|_| std::mem::take(&mut self.is_reading));
        self.refusal = None;
        self.pictures.cancel();
        self.mending.cancel();
    }

    /// Only after a change, as another tab may have written the draft a moment ago.
    fn keep(&mut self, cx: &mut Context) {
        let draft = EditorDraft {
            games: self.games.0.clone(),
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
        } else if let Some(listing) = &mut self.listing {
            listing.follow_route(cx);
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
        let too_large = brought.attachment().err();
        (self.listing, self.is_reading) = (Some(Listing::new(brought, cx)), true);
        too_large
            .into_iter()
            .for_each(|reason| self.refuse(reason, cx));
    }

    /// One puzzle goes on the board, and more make a list.
    fn go_on_with_listing(&mut self, cx: &mut Context) {
        let Some((listing, survey)) = self
            .listing
            .as_ref()
            .and_then(|listing| Some((listing, listing.survey()?)))
        else {
            return;
        };
        if survey.unreadable == survey.entries {
            self.refuse(Message::List(Joint::Sentences, survey.flaws.clone()), cx);
        } else if survey.is_list() {
            self.is_reading = false;
            cx.go_to(Route::Entries);
        } else if let Some(copied) = listing
            .previews()
            .first()
            .and_then(|preview| preview.copied.clone())
        {
            if !listing.is_bulky() {
                self.text_box.finish();
            }
            self.stop_waiting();
            self.take_copy(copied, cx);
        }
    }

    /// Goes back to the first step, and says why.
    fn refuse(&mut self, reason: Message, cx: &mut Context) {
        self.refusal = self.listing.take().map(|listing| listing.refusal(reason));
        self.is_reading = false;
        cx.go_back_to(START);
    }

    fn open_entry(&mut self, place: usize, cx: &mut Context) {
        let preview = self
            .listing
            .as_ref()
            .and_then(|listing| listing.previews().get(place));
        if let Some(copied) = preview.and_then(|preview| preview.copied.clone()) {
            self.take_copy(copied, cx);
            self.editor.note_listed();
        }
    }

    fn scan(&mut self, scanning: Scanning, cx: &mut Context) {
        let Some(read) = self.pictures.update(scanning, cx) else {
            return;
        };
        let transcript = Transcript::new(read.givens, read.entries, read.doubtful);
        self.take(
            transcript,
            self.pictures.latest(),
            Some(say!(picture_compare)),
            cx,
        );
        // Whoever photographs a half-done puzzle wants to know how it stands.
        if read.entries != Grid::EMPTY {
            self.check.tell(Telling::WrongDigits);
        }
    }

    fn take_copy(&mut self, copied: Copied, cx: &mut Context) {
        if let Some(daily) = copied.daily {
            let opening = Opening::of_link(&daily, cx);
            return cx.open(opening);
        }
        let transcript = Transcript::new(copied.givens, copied.position.entries, CellSet::EMPTY);
        self.take(transcript, None, copied.remark.clone(), cx);
        self.editor.take_notes(&copied.position);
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
        cx.go_to(Route::Editor);
        self.ask_for_what_shows(cx);
    }

    /// Another takes its place on the board.
    fn leave_puzzle(&mut self, cx: &Context) {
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
            ..opened.clone()
        })
    }

    fn nudge(&mut self, cx: &mut Context) {
        if let Some(opened) = self.opened().filter(|_| !self.check.is_solved()) {
            let opening = self.games.open(&opened, Origin::Helped, cx);
            cx.open(opening.then(Some(Sequel::CheckAndNudge)));
        }
    }

    /// A board that is being checked stays, to be come back to. Any other is done with.
    fn play(&mut self, cx: &mut Context) {
        let Some(opened) = self.opened() else { return };
        let opening = self.games.open(&opened, Origin::Imported, cx);
        let is_checking = self.check.telling() != Telling::Nothing;
        if !is_checking {
            self.editor.finish();
            self.games.keep_only_helped(cx);
        }
        cx.open(opening.then(is_checking.then_some(Sequel::Check)));
    }
}
