//! What the steps of Help share.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::File;

use crate::browser::{page, transfer};
use crate::engine::grid::{Cell, CellSet, Grid};
use crate::game::{Author, Transcript};
use crate::jobs::helping::ReadPasted;
use crate::library::HelpDraft;
use crate::session::{Navigate, Route, Screen, Selection};
use crate::ui::app::{App, set_if_changed};
use crate::ui::parts::{Failure, is_too_long_to_show};
use crate::ui::screens::draft::draft;
use crate::ui::screens::replaced_text::ReplacedTexts;
use crate::ui::screens::worker::ScreenWorker;
use crate::words::{Joint, Message, say};

#[derive(Clone, Copy)]
pub struct Helper {
    pub app: App,
    pub worker: ScreenWorker,
    pub draft: RwSignal<HelpDraft>,
    pub replaced: ReplacedTexts,
    pub selection: RwSignal<Selection>,
    /// Why the last thing that was brought in could not be read. The first step shows it.
    pub failure: Failure,
    /// Said with the findings, until the next change.
    pub remark: RwSignal<Option<Message>>,
    /// Names what the board was last taken from, so that a picture is shown only beside its own board.
    pub origin: RwSignal<u64>,
    /// The board that has just been taken, until it has been judged.
    unjudged: StoredValue<Option<Transcript>>,
    /// The board, its cursor and its origin before each change, for Undo.
    earlier: StoredValue<Vec<((Transcript, Cell), u64)>>,
}

impl Helper {
    pub fn new(app: App) -> Self {
        let draft = draft::<HelpDraft>(app);
        let start = first_to_see(&draft.read_untracked().transcript);
        Self {
            app,
            worker: ScreenWorker::new(),
            draft,
            replaced: ReplacedTexts::default(),
            selection: RwSignal::new(Selection::only(start)),
            failure: Failure::default(),
            remark: RwSignal::default(),
            origin: RwSignal::default(),
            unjudged: StoredValue::default(),
            earlier: StoredValue::default(),
        }
    }

    /// Puts a puzzle on the board, and opens that. Undo brings back what was there.
    pub fn take(self, givens: Grid, entries: Grid, doubtful: CellSet) {
        let taken = Transcript::new(givens, entries, doubtful);
        let replaced = self.draft.read_untracked().transcript;
        self.change(&|transcript, _| {
            *transcript = taken;
            first_to_see(&taken)
        });
        self.origin.set(page::random());
        self.draft.write().author = taken.next_author();
        self.unjudged.set_value(Some(taken));
        let is_lost = ![taken, Transcript::default()].contains(&replaced);
        self.remark
            .set(is_lost.then(|| say!(help_undo_brings_back)));
        self.failure.set(None);
        self.open_board();
    }

    /// Says this before whatever else has been remarked.
    pub fn add_remark(self, first: Message) {
        self.remark
            .update(|remark| *remark = Some(first.then(remark.take())));
    }

    /// If givens that have just come in make no puzzle, the next digits will be to mend them.
    pub fn suit_layer(self, judged: &Transcript, is_puzzle: bool) {
        let is_new = self.unjudged.write_value().take() == Some(*judged);
        if is_new && !is_puzzle {
            self.draft.write().author = Author::Printer;
        }
    }

    /// Reads a string or a text file, which stays outside wasm as it may be huge.
    pub fn take_text(self, content: &JsValue) {
        let Some(blob) = transfer::blob(content, "text/plain") else {
            return;
        };
        // If it is refused, it can be mended in the text box.
        let in_box = (!is_too_long_to_show(content))
            .then(|| content.as_string())
            .flatten();
        if let Some(text) = in_box.clone() {
            self.replace_text(text);
        }
        let file = content
            .dyn_ref::<File>()
            .map(|file| say!(file_name, file = Message::Verbatim(file.name())));
        spawn_local(async move {
            let job = ReadPasted(page::random());
            let reply = self.worker.ask_about_text(&job, &blob).await;
            match reply {
                _ if self.draft.is_disposed() => {}
                Ok(pasted) => {
                    if in_box.as_ref() == Some(&self.draft.read_untracked().text) {
                        self.draft.write().text.clear();
                    }
                    self.take(pasted.givens, pasted.entries, CellSet::EMPTY);
                    if let Some(remark) = pasted.remark {
                        self.add_remark(remark);
                    }
                }
                Err(reason) => self.refuse(match file {
                    Some(file) => Message::List(Joint::Facts, vec![file, reason]),
                    None => reason,
                }),
            }
        });
    }

    pub fn replace_text(self, text: String) {
        self.replaced.replace(&mut self.draft.write().text, text);
    }

    /// Goes back to the first step, and says why.
    pub fn refuse(self, reason: Message) {
        self.failure.set(Some(reason));
        self.app.send(Navigate::from(Screen::Help));
    }

    pub fn open_board(self) {
        self.app.send(Navigate::To(Route::HelpBoard));
    }

    /// `edit` is given the cursor, and says where that goes next.
    pub fn change(self, edit: &dyn Fn(&mut Transcript, Cell) -> Cell) {
        let before = (
            self.draft.read_untracked().transcript,
            self.selection.get_untracked().cursor,
        );
        let mut transcript = before.0;
        let cursor = edit(&mut transcript, before.1);
        if (transcript, cursor) != before {
            self.earlier
                .write_value()
                .push((before, self.origin.get_untracked()));
            self.show(transcript, cursor);
        }
    }

    pub fn undo(self) {
        let before = self.earlier.write_value().pop();
        if let Some(((transcript, cursor), origin)) = before {
            set_if_changed(self.origin, origin);
            self.show(transcript, cursor);
        }
    }

    fn show(self, transcript: Transcript, cursor: Cell) {
        self.draft.write().transcript = transcript;
        self.selection.set(Selection::only(cursor));
        self.remark.set(None);
    }
}

/// A cell in doubt, or else where typing would go on.
fn first_to_see(transcript: &Transcript) -> Cell {
    let empty = CellSet::ALL - transcript.givens().filled() - transcript.entries().filled();
    let first = transcript.doubtful().first().or(empty.first());
    first.unwrap_or(Cell::at(0, 0))
}
