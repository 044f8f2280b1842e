//! Bringing a puzzle in: pasted, from a file, or typed on an empty board.

mod collection;
mod inbox;
mod preview;
mod printing;
mod typing;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Element, File, HtmlInputElement};

use self::collection::Collection;
use self::inbox::{Inbox, Source};
use self::typing::{Typed, Typing};
use super::replaced_text::BringBack;
use super::worker::ScreenWorker;
use crate::browser::{InLanguage, page, transfer};
use crate::engine::grid::{Cell, Grid};
use crate::jobs::{Opened, ReadFile};
use crate::session::{Archive, KeepDraft, Navigate, Route, Screen, Session};
use crate::ui::app::App;
use crate::ui::parts::{Button, Failure, FileField, PasteBox, Problem, ProgressBar};
use crate::words::say;

const TEXT_BOX: &str = "import-text";

/// What the steps of Import share.
#[derive(Clone, Copy)]
struct Importer {
    app: App,
    worker: ScreenWorker,
    inbox: Inbox,
    /// The typed board before each change, for Undo.
    earlier: StoredValue<Vec<Typed>>,
}

impl Importer {
    /// Opens givens on the board, to be looked over.
    fn edit(self, givens: Grid) {
        let first = Cell::at(0, 0);
        self.after(
            (
                self.inbox
                    .draft
                    .read_untracked()
                    .transcript
                    .givens()
                    .to_owned(),
                first,
            ),
            (givens, first),
        );
        self.inbox.draft.write().transcript =
            crate::game::Transcript::new(givens, Grid::EMPTY, Default::default());
        self.app.send(Navigate::To(Route::Typing));
    }

    /// Gives `next`, and keeps `now` for Undo.
    fn after(self, now: Typed, next: Typed) -> Typed {
        if next != now {
            self.earlier.write_value().push(now);
        }
        next
    }

    /// The step of the draft that held this puzzle is done with. A collection is not.
    fn play(self, opened: Box<Opened>) {
        let mut draft = self.inbox.draft.get_untracked();
        match self.app.read(Session::route) {
            Some(Route::Typing) => {
                draft.transcript =
                    crate::game::Transcript::new(Grid::EMPTY, Grid::EMPTY, Default::default())
            }
            Some(Route::Entry(_)) => {}
            _ => {
                let source = self.inbox.source.write_untracked().take();
                if source.is_some_and(|source| source.name.is_none()) {
                    draft.text.clear();
                }
            }
        }
        self.app.send(KeepDraft(draft));
        self.app.send(Archive::Import(opened));
    }

    fn back_to_start(self) {
        self.app.send(Navigate::from(Screen::Import));
    }
}

#[component]
pub fn Import(app: App) -> impl IntoView {
    let inbox = Inbox::new(app);
    let importer = Importer {
        app,
        worker: ScreenWorker::new(),
        inbox,
        earlier: StoredValue::default(),
    };
    listen_for_content(importer);
    // A new text starts at its list, and an address may have outlived its text.
    let is_in_collection = app.watch(|session| {
        matches!(
            session.route(),
            Some(Route::Entry(_) | Route::EntriesInPrint)
        )
    });
    Effect::new(move |shown: Option<Option<u64>>| {
        let text = inbox.source.read().as_ref().map(Source::id);
        if is_in_collection.get() && (text.is_none() || shown.is_some_and(|shown| shown != text)) {
            importer.back_to_start();
        }
        text
    });
    let is_typing = app.watch(|session| session.route() == Some(Route::Typing));
    move || match is_typing.get() {
        true => view! { <Typing importer /> }.into_any(),
        false => view! { <Form importer /> }.into_any(),
    }
}

fn listen_for_content(importer: Importer) {
    let on_paste = move |event: ClipboardEvent| {
        // A title or a number is pasted into its own field.
        if event.target().is_some_and(|target| {
            target
                .dyn_ref::<HtmlInputElement>()
                .is_some_and(|input| input.type_() == "text")
        }) {
            return;
        }
        let pasted = transfer::content(event.clipboard_data());
        if !pasted.is_truthy() {
            return;
        }
        if importer.app.pass_on_picture(&pasted) {
            return event.prevent_default();
        }
        if importer.inbox.take_if_bulky(&pasted) {
            event.prevent_default();
        } else if page::is_focus_within(TEXT_BOX) {
            return;
        } else {
            importer.inbox.take_any(&pasted);
        }
        importer.back_to_start();
    };
    let on_drop = move |event: DragEvent| {
        event.prevent_default();
        let dropped = transfer::content(event.data_transfer());
        if !dropped.is_truthy() || importer.app.pass_on_picture(&dropped) {
            return;
        }
        match event_target::<Element>(&event).id() == TEXT_BOX {
            true => importer.inbox.add_any(&dropped),
            false => importer.inbox.take_any(&dropped),
        }
        importer.back_to_start();
    };
    let listeners = [
        window_event_listener(leptos::ev::paste, on_paste),
        window_event_listener(leptos::ev::drop, on_drop),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
}

#[component]
fn Form(importer: Importer) -> impl IntoView {
    let Importer { app, inbox, .. } = importer;
    let outcome = move || match inbox.source.get() {
        Some(source) => view! { <Outcome importer source /> }.into_any(),
        None => view! { <p class="aside">{say!(import_help).text()}</p> }.into_any(),
    };
    let on_choose = move |file: File| {
        if !app.pass_on_picture(&file) {
            inbox.take_file(file);
        }
    };
    let typing = match inbox.draft.read_untracked().transcript.givens().to_owned() {
        Grid::EMPTY => say!(type_it_in),
        _ => say!(go_on_typing),
    };
    view! {
        <div class="stack import">
            <div class="stack">
                <PasteBox
                    id=TEXT_BOX
                    label=say!(paste_here)
                    text=move || inbox.draft.read().text.clone()
                    on_input=move |event: web_sys::Event| {
                        inbox.take_text(event_target_value(&event))
                    }
                />
                <div class="actions">
                    <FileField label=say!(choose_a_file) on_choose />
                    <Button label=typing on_press=move || app.send(Navigate::To(Route::Typing)) />
                </div>
                <BringBack
                    texts=inbox.replaced
                    text_box=TEXT_BOX
                    on_press=move |text| inbox.replace_text(text)
                />
            </div>
            {outcome}
        </div>
    }
}

#[component]
fn Outcome(importer: Importer, source: Source) -> impl IntoView {
    let (survey, failure) = (RwSignal::new(None), Failure::default());
    let name = source
        .name
        .as_ref()
        .map(|name| view! { <p class="name wraps">{name.text()}</p> });
    let stored = StoredValue::new_local(source.clone());
    spawn_local_scoped_with_cancellation(async move {
        let reply = source.ask(importer.worker, ReadFile).await;
        failure.set(reply.map(|found| survey.set(Some(found))).err());
    });
    let body = move || match survey.get() {
        Some(survey) => view! { <Collection importer source=stored survey /> }.into_any(),
        None if failure.read().is_none() => {
            view! { <ProgressBar label=|| say!(reading) /> }.into_any()
        }
        None => ().into_any(),
    };
    view! { <div class="stack">{name} <Problem of=failure /> {body}</div> }
}
