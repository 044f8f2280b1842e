//! Import: bringing puzzles in, pasted, from a file, or typed on an empty board.

use super::editor::{Editing, Editor};
use super::listing::Listing;
use super::text_box::{Brought, TextBox};
use super::{Model, Update, WORKER};
use crate::engine::grid::{CellSet, DigitSet, FEWEST_CLUES, Grid, Position};
use crate::game::{Author, Transcript};
use crate::jobs::{AddClues, Examine, Preview, Verdict};
use crate::library::{ImportDraft, SheetOptions};
use crate::session::making::Opening;
use crate::session::task::{Report, Task};
use crate::session::{Context, Response, Route, Screen};
use crate::words::Message;

pub struct Import {
    editor: Editor,
    /// The position of the entry that was last opened on the board, whose notes the board does not show.
    edited: Option<(Grid, Position)>,
    examining: Task<Examine>,
    /// Of the board, or of how it was a moment ago.
    examined: Option<Preview>,
    mending: Task<AddClues>,
    text_box: TextBox,
    listing: Option<Listing>,
    failure: Option<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Importing {
    Type(String),
    BringBackText,
    Bring(Brought),
    /// A text goes below the one in the box.
    Add(Brought),
    From(String),
    /// By so many pages of the list.
    Turn(isize),
    Edit(Editing),
    /// The rest are about the entry that shows, or else the board.
    OpenOnBoard,
    AddClues,
    Play,
    Options(SheetOptions),
}

impl Update<Import> for Importing {
    fn update(self, import: &mut Import, cx: &mut Context) {
        match self {
            Self::Type(text) => import.change_text(|text_box| text_box.set(text), cx),
            Self::BringBackText => import.change_text(TextBox::bring_back, cx),
            Self::Bring(Brought::Text(text)) => {
                import.change_text(|text_box| text_box.replace(text), cx)
            }
            Self::Add(Brought::Text(text)) => {
                let both = [import.text_box.text(), &text].join("\n");
                import.change_text(
                    |text_box| text_box.set(both.trim_start_matches('\n').to_owned()),
                    cx,
                );
            }
            Self::Bring(bulky) | Self::Add(bulky) => {
                import.read(bulky, cx);
                cx.go_to(Route::Screen(Screen::Import));
            }
            Self::From(text) => import
                .listing
                .iter_mut()
                .for_each(|listing| listing.list_from(&text)),
            Self::Turn(pages) => import
                .listing
                .iter_mut()
                .for_each(|listing| listing.turn(pages)),
            Self::Edit(editing) => import.editor.edit(editing),
            Self::OpenOnBoard => import.open_on_board(None, cx),
            Self::AddClues => {
                if let Some(givens) = import.subject(cx).and_then(|preview| preview.givens) {
                    import.mending = Task::start(AddClues(givens, cx.random()), WORKER, cx);
                }
            }
            Self::Play => import.play(cx),
            Self::Options(options) => cx.library.keep_draft(&options),
        }
        import.keep(cx);
        import.ask_for_what_shows(cx);
    }
}

impl Model for Import {
    fn hear(&mut self, response: &Response, cx: &mut Context) {
        let failure = self
            .listing
            .as_mut()
            .and_then(|listing| listing.hear(response, cx).err());
        self.failure = failure.or(self.failure.take());
        match (
            self.examining.hear(response, cx),
            self.mending.hear(response, cx),
        ) {
            (Some(Report::Done(preview)), _) => {
                (self.examined, self.failure) = (Some(preview), None)
            }
            (_, Some(Report::Done(mended))) => {
                self.open_on_board(Some(mended), cx);
                self.keep(cx);
            }
            (Some(Report::Failed(reason)), _) | (_, Some(Report::Failed(reason))) => {
                self.failure = Some(reason)
            }
            _ => {}
        }
        self.ask_for_what_shows(cx);
    }

    fn follow_route(&mut self, cx: &mut Context) {
        self.mending.cancel();
        // An address may have outlived its text.
        if self.listing.is_none()
            && matches!(
                cx.routes.top(),
                Some(Route::Entry(_) | Route::EntriesInPrint)
            )
        {
            cx.go_to(Route::Screen(Screen::Import));
        }
        self.ask_for_what_shows(cx);
    }
}

impl Import {
    /// It starts with what has been pasted on the board, or else as it was left.
    pub fn new(brought: Option<Brought>, cx: &mut Context) -> Self {
        let ImportDraft(draft) = cx.library.draft();
        let mut import = Self {
            editor: Editor::new(&draft),
            edited: None,
            examining: Task::default(),
            examined: None,
            mending: Task::default(),
            text_box: TextBox::new(draft.text),
            listing: None,
            failure: None,
        };
        if let Some(Brought::Text(text)) = &brought {
            import.text_box.replace(text.clone());
            import.keep(cx);
        }
        import.read(
            brought.unwrap_or_else(|| Brought::Text(import.text_box.text().to_owned())),
            cx,
        );
        import
    }

    pub const fn editor(&self) -> &Editor {
        &self.editor
    }

    pub const fn text_box(&self) -> &TextBox {
        &self.text_box
    }

    pub const fn listing(&self) -> Option<&Listing> {
        self.listing.as_ref()
    }

    pub const fn failure(&self) -> Option<&Message> {
        self.failure.as_ref()
    }

    /// Of the board, or of how it was a moment ago, once it has enough clues to be judged.
    pub fn examined(&self) -> Option<&Preview> {
        self.examined.as_ref().filter(|_| !self.is_early())
    }

    pub fn is_early(&self) -> bool {
        let needs_clues = self
            .examined
            .as_ref()
            .is_some_and(|preview| preview.verdict == Verdict::NeedsClues);
        needs_clues && self.editor.transcript().givens().clue_count() < FEWEST_CLUES
    }

    /// Of the board as it is now.
    pub fn judgement(&self) -> Option<&Preview> {
        self.examined()
            .filter(|preview| preview.givens.as_ref() == Some(self.editor.transcript().givens()))
    }

    /// What Play and Add clues are about.
    fn subject(&self, cx: &Context) -> Option<&Preview> {
        match cx.routes.top() {
            Some(Route::Typing) => self.judgement(),
            _ => self.listing.as_ref()?.entry(),
        }
    }

    fn keep(&self, cx: &mut Context) {
        cx.library
            .keep_draft(&ImportDraft(self.editor.draft(self.text_box.text())));
    }

    fn change_text(&mut self, change: impl FnOnce(&mut TextBox), cx: &mut Context) {
        change(&mut self.text_box);
        self.read(Brought::Text(self.text_box.text().to_owned()), cx);
        // A new text starts at its list.
        cx.go_to(Route::Screen(Screen::Import));
    }

    fn read(&mut self, brought: Brought, cx: &mut Context) {
        self.mending.cancel();
        self.failure = brought.attachment().err();
        self.listing = (brought != Brought::Text(String::new())).then(|| Listing::new(brought, cx));
    }

    fn ask_for_what_shows(&mut self, cx: &mut Context) {
        let job = Examine(*self.editor.transcript().givens());
        if cx.routes.top() != Some(Route::Typing) {
            self.listing
                .iter_mut()
                .for_each(|listing| listing.follow_route(cx));
        } else if self.examining.job() != Some(&job) {
            self.mending.cancel();
            self.examining = Task::start(job, WORKER, cx);
        }
    }

    /// With the givens that adding clues has made of it, if any.
    fn open_on_board(&mut self, mended: Option<Grid>, cx: &mut Context) {
        let Some(Preview {
            givens: Some(givens),
            position,
            ..
        }) = self.subject(cx).cloned()
        else {
            return;
        };
        let with_entries =
            |entries| Transcript::new(mended.unwrap_or(givens), entries, CellSet::EMPTY);
        if cx.routes.top() == Some(Route::Typing) {
            return self
                .editor
                .mend(with_entries(*self.editor.transcript().entries()));
        }
        self.editor.take(with_entries(position.entries), None, None);
        self.editor.edit(Editing::Author(Author::Printer));
        self.edited = Some((givens, position));
        cx.go_to(Route::Typing);
    }

    /// The step of the draft that held this puzzle is done with. A collection is not.
    fn play(&mut self, cx: &mut Context) {
        let Some(Verdict::Playable(mut opened)) =
            self.subject(cx).map(|preview| preview.verdict.clone())
        else {
            return;
        };
        match cx.routes.top() {
            Some(Route::Typing) => {
                opened.position = self.position_on_board();
                self.editor.finish();
            }
            Some(Route::Entry(_)) => {}
            _ => {
                if self
                    .listing
                    .take()
                    .is_some_and(|listing| !listing.is_bulky())
                {
                    self.text_box.set(String::new());
                }
            }
        }
        let opening = Opening::of_link(&opened, cx);
        cx.open(opening);
    }

    /// Notes hold only for the givens that they came with.
    fn position_on_board(&self) -> Position {
        let board = self.editor.transcript();
        let noted = self
            .edited
            .as_ref()
            .filter(|(givens, _)| givens == board.givens());
        Position::new(*board.entries(), |cell| {
            noted.map_or(DigitSet::EMPTY, |(_, position)| position.notes(cell))
        })
    }
}
