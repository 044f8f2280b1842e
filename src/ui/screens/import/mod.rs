//! Bringing a puzzle in: pasted, from a file, or typed on an empty board.

mod collection;
mod preview;
mod typing;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, ClipboardEvent, DragEvent, File};

use super::file_field::file_field;
use super::host::Host;
use crate::browser::{page, transfer};
use crate::engine::grid::Grid;
use crate::engine::notation::{MOST_BYTES, ReadError};
use crate::jobs::{Job, ReadFile, Reply};
use crate::ui::parts::button::button;
use crate::ui::parts::fields::{group, live, paragraph, problem, progress};
use crate::words;

/// A text box holding more than this would make the page stutter, so longer text is treated as a file.
const MOST_SHOWN_BYTES: f64 = 20_000.0;

/// The text being imported. It stays outside wasm, and goes to the worker by reference.
#[derive(Clone)]
pub struct Source {
    id: u64,
    blob: Blob,
    name: String,
}

impl Source {
    async fn ask<J: Job>(&self, host: Host, job: impl FnOnce(u64) -> J) -> Reply<J> {
        host.worker().ask_about(&job(self.id), &self.blob).await
    }
}

#[derive(Clone, Copy)]
struct Inbox {
    text: RwSignal<String>,
    source: RwSignal<Option<Source>, LocalStorage>,
}

impl Inbox {
    fn take(self, blob: Option<Blob>, name: String) {
        self.source.set(
            blob.filter(|blob| blob.size() > 0.0 || !name.is_empty())
                .map(|blob| Source {
                    id: page::random(),
                    blob,
                    name,
                }),
        );
    }

    fn take_file(self, file: File) {
        let name = format!("“{}”", file.name());
        self.take(Some(file.into()), name);
    }

    /// Takes text or a file. Says whether it was too long for the text box.
    fn take_pasted(self, pasted: &JsValue) -> bool {
        let blob = transfer::blob(pasted, "text/plain");
        let is_long = blob
            .as_ref()
            .is_some_and(|blob| blob.size() > MOST_SHOWN_BYTES);
        match pasted.dyn_ref::<File>() {
            Some(file) => self.take_file(file.clone()),
            None if is_long => self.take(blob, "The pasted text".to_owned()),
            None => return false,
        }
        true
    }

    fn take_text(self, text: String) {
        self.take(
            transfer::blob(&text.as_str().into(), "text/plain"),
            String::new(),
        );
        self.text.set(text);
    }

    fn take_any(self, content: &JsValue) {
        if !self.take_pasted(content) {
            self.take_text(content.as_string().unwrap_or_default());
        }
    }
}

/// `subject` is whatever was pasted or dropped on the board, if anything.
pub fn import(host: Host, subject: &JsValue) -> AnyView {
    let inbox = Inbox {
        text: RwSignal::default(),
        source: RwSignal::new_local(None),
    };
    if subject.is_truthy() {
        inbox.take_any(subject);
    }
    // The board that is being typed, which waits here while the text box shows.
    let (typed, is_typing) = (RwSignal::new(Grid::EMPTY), RwSignal::new(false));
    let edit = Callback::new(move |givens| {
        typed.set(givens);
        is_typing.set(true);
    });
    let on_paste = move |event: ClipboardEvent| {
        let pasted = transfer::content(event.clipboard_data());
        let is_in_box = page::is_focus_within("import-text");
        if inbox.take_pasted(&pasted) {
            event.prevent_default();
        } else if !is_in_box {
            inbox.take_any(&pasted);
        }
        is_typing.set(is_typing.get_untracked() && is_in_box);
    };
    let on_drop = move |event: DragEvent| {
        event.prevent_default();
        is_typing.set(false);
        inbox.take_any(&transfer::content(event.data_transfer()));
    };
    let listeners = [
        window_event_listener(leptos::ev::paste, on_paste),
        window_event_listener(leptos::ev::drop, on_drop),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));

    let shows_board = Memo::new(move |_| is_typing.get());
    live(move || match shows_board.get() {
        true => untrack(|| {
            typing::typing(
                host,
                typed,
                button("plain", None, "Back", move || is_typing.set(false)),
            )
        }),
        false => untrack(|| {
            form(
                host,
                inbox,
                edit,
                button("plain", None, "Type it in", move || is_typing.set(true)),
            )
        }),
    })
}

fn form(host: Host, inbox: Inbox, edit: Callback<Grid>, type_it_in: AnyView) -> AnyView {
    let text_box = view! {
        <label class="field">
            "Paste a puzzle, a link or a collection"
            <textarea
                id="import-text"
                rows="3"
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                prop:value=inbox.text
                on:input=move |event| inbox.take_text(event_target_value(&event))
            ></textarea>
        </label>
    };
    let outcome = live(move || match inbox.source.get() {
        Some(source) => untrack(|| outcome(host, source, edit)),
        None => paragraph(
            "aside",
            "One line or nine rows, .sdk, .sdm, .ss, .opensudoku, CSV and more. You can drop a file here.",
        ),
    });
    let actions = group(
        "actions",
        vec![
            file_field("Choose a file", move |file| inbox.take_file(file)),
            type_it_in,
        ],
    );
    group("stack", vec![text_box.into_any(), actions, outcome])
}

fn outcome(host: Host, source: Source, edit: Callback<Grid>) -> AnyView {
    let (survey, failure) = (RwSignal::new(None), RwSignal::new(String::new()));
    let stored = StoredValue::new_local(source.clone());
    let name = (!source.name.is_empty()).then(|| paragraph("name wraps", &source.name));
    spawn_local_scoped_with_cancellation(async move {
        if source.blob.size() > MOST_BYTES as f64 {
            return failure.set(words::sentence(&ReadError::TooLarge.to_string()));
        }
        match source.ask(host, ReadFile).await {
            Ok(found) => survey.set(Some(found)),
            Err(reason) => failure.set(reason),
        }
    });
    let body = live(move || match survey.get() {
        Some(survey) => untrack(|| collection::collection(host, stored, survey, edit)),
        None if failure.read().is_empty() => progress(|| ("Reading…".to_owned(), None), Vec::new()),
        None => ().into_any(),
    });
    group(
        "stack",
        name.into_iter().chain([problem(failure), body]).collect(),
    )
}
