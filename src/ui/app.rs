//! The session as components reach it: messages in, signals out.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use leptos::task::spawn_local;
use send_wrapper::SendWrapper;
use wasm_bindgen::JsValue;

use super::effects;
use super::pieces::Pieces;
use crate::browser::history::AddressBar;
use crate::browser::{LocalStore, dates, page, senses, start, transfer};
use crate::library::PaperSize;
use crate::session::{self, Deferred, Msg, Navigate, Now, Outside, Screen, Session, Undelivered};

/// Often enough for the clock's seconds to look even.
const TICK_MS: u32 = 200;

/// It lives as long as the page, so every closure can hold a plain reference to it.
pub type App = &'static AppState;

/// Brings one signal up to date. False once its component has gone.
type Watcher = Box<dyn Fn(&Session) -> bool>;

pub struct AppState {
    session: SendWrapper<RefCell<Session>>,
    watchers: SendWrapper<RefCell<Vec<Watcher>>>,
    pub address_bar: SendWrapper<AddressBar>,
    pub pieces: Pieces,
    /// For screen readers.
    pub announcement: RwSignal<String>,
    /// While a set of sheets is in preview, its SVG is what prints.
    pub sheets: RwSignal<String>,
    pub paper: RwSignal<PaperSize>,
    /// Everything is then drawn again.
    pub language_switched: RwSignal<()>,
    /// Whether a key, and not a pointer, was pressed last.
    pub uses_keyboard: SendWrapper<Cell<bool>>,
    /// What has been pasted or dropped on the board, or was too bulky for Import's draft when that closed. It may be
    /// huge, so it stays outside wasm.
    pub pasted: SendWrapper<Cell<JsValue>>,
    /// A picture on its way to Help.
    pub picture: SendWrapper<Cell<JsValue>>,
}

impl AppState {
    pub fn start() -> App {
        let address_bar = AddressBar::default();
        let (session, effects) = Session::start(
            Box::new(LocalStore::open()),
            page::random(),
            address_bar.address(),
            now(),
        );
        let app: App = Box::leak(Box::new(Self {
            session: SendWrapper::new(RefCell::new(session)),
            watchers: SendWrapper::new(RefCell::default()),
            address_bar: SendWrapper::new(address_bar),
            pieces: Pieces::new(),
            announcement: RwSignal::default(),
            sheets: RwSignal::default(),
            language_switched: RwSignal::default(),
            paper: RwSignal::new(PaperSize::A4),
            uses_keyboard: SendWrapper::new(Cell::default()),
            pasted: SendWrapper::new(Cell::default()),
            picture: SendWrapper::new(Cell::default()),
        }));
        Interval::new(TICK_MS, || app.send(Outside::Tick)).forget();
        page::listen(&document(), "visibilitychange", |_| {
            app.send(Outside::VisibilityChanged)
        });
        LocalStore::watch(|key| app.send(Outside::Stored(key.to_owned())));
        app.address_bar.watch(|arrival| app.send(arrival));
        page::listen(&window(), "beforeunload", |event| {
            if !start::has_failed() && app.read(Session::has_unsaved) {
                event.prevent_default();
            }
        });
        for (name, is_key) in [("keydown", true), ("pointerdown", false)] {
            page::intercept(name, move |_| app.uses_keyboard.set(is_key));
        }
        for name in ["pointerup", "keydown"] {
            page::intercept(name, |_| senses::follow_wake_lock());
        }
        app.follow_up(effects);
        if start::has_recovered() {
            app.send(session::Notify::Recovered);
        }
        app
    }

    pub fn send(&'static self, msg: impl Msg) {
        if !start::has_failed() {
            let now = now();
            let effects = self.session.borrow_mut().update(msg, now);
            self.follow_up(effects);
        }
    }

    /// Sends a message through the piece that handles it: at once if that is there, so that keys keep their order.
    pub fn defer(&'static self, msg: Deferred) {
        if let Some(panels) = self.pieces.panels.get() {
            return (panels.send)(self, msg);
        }
        spawn_local(async move {
            match self.pieces.panels.load(self).await {
                Some(panels) => (panels.send)(self, msg),
                None => self.send(Undelivered),
            }
        });
    }

    /// Opens Help with it, if it is a picture, and says whether it is.
    pub fn pass_on_picture(&'static self, content: &JsValue) -> bool {
        let is_picture = transfer::is_picture(content);
        if is_picture {
            self.picture.set(content.clone());
            self.send(Navigate::from(Screen::Help));
        }
        is_picture
    }

    fn follow_up(&'static self, effects: Vec<session::Effect>) {
        self.watchers
            .borrow_mut()
            .retain(|watcher| watcher(&self.session.borrow()));
        for effect in effects {
            effects::carry_out(self, effect);
        }
    }

    /// Reads the session as it is now.
    pub fn read<T>(&self, read: impl FnOnce(&Session) -> T) -> T {
        read(&self.session.borrow())
    }

    /// Reads from the library. The next tick tells the player of any damage that this finds.
    pub fn look_up<T>(&self, read: impl FnOnce(&mut Session) -> T) -> T {
        read(&mut self.session.borrow_mut())
    }

    /// A signal that follows the session, for as long as the component lasts. Only the session sets it, and only when
    /// its value changes. A `Memo` would wake every effect below it at each tick, just to find nothing new.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        &self,
        read: impl Fn(&Session) -> T + 'static,
    ) -> RwSignal<T> {
        self.watch_boxed(Box::new(read))
    }

    /// Compiled once for each type, and not for each closure.
    #[inline(never)]
    fn watch_boxed<T: PartialEq + Send + Sync + 'static>(
        &self,
        read: Box<dyn Fn(&Session) -> T>,
    ) -> RwSignal<T> {
        let signal = RwSignal::new(read(&self.session.borrow()));
        self.watchers.borrow_mut().push(Box::new(move |session| {
            !signal.is_disposed() && {
                set_if_changed(signal, read(session));
                true
            }
        }));
        signal
    }
}

pub fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if signal.try_with_untracked(|old| *old != value) == Some(true) {
        signal.set(value);
    }
}

fn now() -> Now {
    Now {
        timer_ms: page::timer_ms(),
        seconds: dates::now(),
        zone_seconds: dates::zone_seconds(),
        is_hidden: page::is_hidden(),
    }
}
