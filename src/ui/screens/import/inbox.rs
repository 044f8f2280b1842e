//! The text that is being imported. It stays outside wasm, and goes to the worker by reference.

use std::cell::Cell;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, File};

use crate::browser::{page, transfer};
use crate::jobs::{Job, Reply};
use crate::library::ImportDraft;
use crate::ui::app::App;
use crate::ui::parts::is_too_long_to_show;
use crate::ui::screens::draft::draft;
use crate::ui::screens::replaced_text::ReplacedTexts;
use crate::ui::screens::worker::ScreenWorker;
use crate::words::{Message, say};

#[derive(Clone)]
pub struct Source {
    id: u64,
    blob: Blob,
    /// `None` for what stands in the text box.
    pub name: Option<Message>,
}

/// A source that a view's closures can hold.
pub type HeldSource = StoredValue<Source, LocalStorage>;

impl Source {
    pub const fn id(&self) -> u64 {
        self.id
    }

    /// `job` is given the number that the worker knows this text by.
    pub async fn ask<J: Job>(&self, worker: ScreenWorker, job: impl FnOnce(u64) -> J) -> Reply<J> {
        worker.ask_about_text(&job(self.id), &self.blob).await
    }
}

#[derive(Clone, Copy)]
pub struct Inbox {
    pub draft: RwSignal<ImportDraft>,
    pub source: RwSignal<Option<Source>, LocalStorage>,
    pub replaced: ReplacedTexts,
}

impl Inbox {
    /// It starts with what has been pasted on the board, or else as it was left.
    pub fn new(app: App) -> Self {
        let inbox = Self {
            draft: draft(app),
            source: RwSignal::new_local(None),
            replaced: ReplacedTexts::default(),
        };
        let (pasted, text) = (
            Cell::take(&app.pasted),
            inbox.draft.read_untracked().text.clone(),
        );
        if pasted.is_truthy() {
            inbox.take_any(&pasted);
        } else {
            inbox.take_text(text);
        }
        // A file or a long text is too bulky for the draft, and lasts only as long as the page.
        on_cleanup(move || {
            let bulky = inbox
                .source
                .get_untracked()
                .filter(|source| source.name.is_some());
            app.pasted
                .set(bulky.map(|source| source.blob.into()).unwrap_or_default());
        });
        inbox
    }

    fn take(self, blob: Option<Blob>, name: Option<Message>) {
        self.source.set(blob.map(|blob| Source {
            id: page::random(),
            blob,
            name,
        }));
    }

    pub fn take_file(self, file: File) {
        let name = say!(file_name, file = Message::Verbatim(file.name()));
        self.take(Some(file.into()), Some(name));
    }

    pub fn take_text(self, text: String) {
        let blob = transfer::blob(&text.as_str().into(), "text/plain");
        self.take(blob.filter(|_| !text.is_empty()), None);
        self.draft.write().text = text;
    }

    /// Takes a file, or a text that is too long for the text box. Says whether it was either.
    pub fn take_if_bulky(self, content: &JsValue) -> bool {
        let long =
            || transfer::blob(content, "text/plain").filter(|_| is_too_long_to_show(content));
        if let Some(file) = content.dyn_ref::<File>() {
            self.take_file(file.clone());
        } else if let Some(blob) = long() {
            self.take(Some(blob), Some(say!(pasted_text)));
        } else {
            return false;
        }
        true
    }

    /// A text goes below the one in the box.
    pub fn add_any(self, content: &JsValue) {
        if !self.take_if_bulky(content) {
            let lines = [
                self.draft.get_untracked().0.text,
                content.as_string().unwrap_or_default(),
            ];
            self.take_text(lines.join("\n").trim_start_matches('\n').to_owned());
        }
    }

    pub fn take_any(self, content: &JsValue) {
        if !self.take_if_bulky(content) {
            self.replace_text(content.as_string().unwrap_or_default());
        }
    }

    pub fn replace_text(self, text: String) {
        self.replaced
            .replace(&mut self.draft.write().text, text.clone());
        self.take_text(text);
    }
}
