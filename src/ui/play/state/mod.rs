//! The page's state, and one file for each thing that changes it.

mod aloud;
mod guide;
mod host;
mod input;
mod links;
mod making;
mod messages;
mod saving;
mod session;
mod solution;

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use send_wrapper::SendWrapper;
use wasm_bindgen::JsValue;

pub use self::input::{BOARD, Key, Mode};
pub use self::messages::{Notice, Remedy};
use crate::browser::{LocalStore, WorkerClient, page, start};
use crate::engine::generate::Progress;
use crate::game::{Clock, Game, Library, Settings, Status};
use crate::ui::bridge::Screen;
use crate::ui::parts::selection::Selection;

/// The state lives as long as the page, so every closure can hold a plain reference to it.
pub type App = &'static State;

pub struct State {
    /// `None` only until the first puzzle arrives.
    pub game: RwSignal<Option<Game>>,
    pub status: Memo<Option<Status>>,
    /// The clock has a signal of its own, so that a tick redraws nothing else.
    pub seconds: RwSignal<u64>,
    /// Another tab has taken over this game.
    pub is_elsewhere: RwSignal<bool>,
    pub shows_solution: RwSignal<bool>,
    /// While a set of sheets is in preview, it is what prints.
    pub sheets: RwSignal<String>,
    pub guide: RwSignal<Option<guide::Guide>>,
    /// The puzzle's rating, once it has been asked for.
    pub description: RwSignal<String>,
    pub settings: RwSignal<Settings>,
    pub selection: RwSignal<Selection>,
    pub mode: RwSignal<Mode>,
    /// The key that a tap on a cell applies, for those who pick the digit first.
    pub armed: RwSignal<Option<Key>>,
    /// The cells that have just been completed, and where the sweep over them starts.
    pub sweep: RwSignal<Selection>,
    pub screen: RwSignal<Option<Screen>>,
    /// The search that the player is waiting for.
    pub making: RwSignal<Option<Progress>>,
    /// A line under the board, until the next move.
    pub message: RwSignal<String>,
    /// For screen readers.
    pub announcement: RwSignal<String>,
    pub notice: RwSignal<Option<Notice>>,
    backstage: SendWrapper<Backstage>,
}

/// What nothing on screen depends on.
struct Backstage {
    clock: Cell<Clock>,
    library: RefCell<Library>,
    workshop: making::Workshop,
    /// Answers hints and reads links, so that those never wait behind a search.
    tutor: WorkerClient,
    /// Rises whenever the player asks for another game, so that a late answer can tell that it is late.
    ticket: Cell<u32>,
    is_hint_pending: Cell<bool>,
    is_link_pending: Cell<bool>,
    /// What the next screen starts from: a lesson's slug, or pasted text.
    subject: Cell<JsValue>,
}

impl State {
    pub fn start() -> App {
        let mut library = Library::new(Box::new(LocalStore::open()));
        let game = RwSignal::new(None);
        let app: App = Box::leak(Box::new(Self {
            game,
            status: Memo::new(move |_| game.read().as_ref().map(Game::status)),
            seconds: RwSignal::default(),
            is_elsewhere: RwSignal::default(),
            shows_solution: RwSignal::default(),
            sheets: RwSignal::default(),
            guide: RwSignal::default(),
            description: RwSignal::default(),
            settings: RwSignal::new(library.settings()),
            selection: RwSignal::default(),
            mode: RwSignal::new(Mode::Digit),
            armed: RwSignal::default(),
            sweep: RwSignal::default(),
            screen: RwSignal::default(),
            making: RwSignal::default(),
            message: RwSignal::default(),
            announcement: RwSignal::default(),
            notice: RwSignal::default(),
            backstage: SendWrapper::new(Backstage {
                clock: Cell::default(),
                library: RefCell::new(library),
                workshop: making::Workshop::default(),
                tutor: WorkerClient::default(),
                ticket: Cell::default(),
                is_hint_pending: Cell::default(),
                is_link_pending: Cell::default(),
                subject: Cell::default(),
            }),
        }));

        start::dress(&app.settings.get_untracked());
        Interval::new(200, || app.tick()).forget();
        page::listen(&document(), "visibilitychange", |_| app.save_time());
        page::listen(&window(), "hashchange", |_| app.open_link());
        LocalStore::watch(|key| app.hear_of_change(key));

        if let Some(game) = app.with_library(Library::current) {
            app.open(game);
        }
        app.open_link();
        app.ensure_game();
        app
    }

    /// Reads from the game, or gives the default while there is none.
    pub fn read<T: Default>(&self, read: impl FnOnce(&Game) -> T) -> T {
        self.game.read().as_ref().map(read).unwrap_or_default()
    }

    pub fn is_playing(&self) -> bool {
        self.status.get() == Some(Status::Playing)
            && !self.is_elsewhere.get()
            && !self.shows_solution.get()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.status.get(), Some(Status::Won | Status::Lost))
    }

    /// Whether the board is put away until the player resumes.
    pub fn is_covered(&self) -> bool {
        self.status.get().is_some()
            && !self.is_playing()
            && !self.is_over()
            && !self.shows_solution.get()
    }

    pub fn show(&'static self, screen: Option<Screen>) {
        // Whoever turns to something else no longer waits for a puzzle, unless there is none yet.
        if self.status.get_untracked().is_some() {
            self.cancel_making();
        }
        self.screen.set(screen);
        self.sheets.set(String::new());
        self.save_time();
        self.ensure_game();
    }

    /// Opens a screen on something in particular.
    pub fn show_about(&'static self, screen: Screen, subject: JsValue) {
        self.backstage.subject.set(subject);
        self.show(Some(screen));
    }

    /// Gives a test of whether the player has since asked for no other game.
    fn take_ticket(&'static self) -> impl Fn() -> bool + Copy {
        let ticket = self.backstage.ticket.get().wrapping_add(1);
        self.backstage.ticket.set(ticket);
        move || self.backstage.ticket.get() == ticket
    }
}
