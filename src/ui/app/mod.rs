//! The session as components reach it: messages in, signals out.

mod chunk;
mod effects;
mod later;
mod model;

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use leptos::task::spawn_local;
use send_wrapper::SendWrapper;
use wasm_bindgen::JsValue;

pub use self::chunk::{Chunk, Chunks, Download, DrawScreen, Panel, PanelMsg, Panels, WritePdf};
pub use self::later::later;
pub use self::model::Handle;
use super::parts::set_if_changed;
use crate::browser::history::AddressBar;
use crate::browser::{LocalStore, dates, page, start, wake_lock};

use crate::session::{self, Msg, Notify, Now, Outside, Session};
use crate::words::say;

/// Often enough for the clock's seconds to look even.
const TICK_MS: u32 = 200;

/// It lives as long as the page, so every closure can hold a plain reference to it.
pub type App = &'static AppState;

/// Brings one signal up to date. False once its component has gone.
type Watcher = Box<dyn Fn(&Session) -> bool>;
/// Whether a signal may be out of date.
type IsStale = Box<dyn Fn(&Session) -> bool>;

pub struct AppState {
    session: SendWrapper<RefCell<Session>>,
    watchers: SendWrapper<RefCell<Vec<Watcher>>>,
    pub address_bar: SendWrapper<AddressBar>,
    pub chunks: Chunks,
    has_asked_for_chunks: SendWrapper<Cell<bool>>,
    /// For screen readers.
    pub announcement: RwSignal<String>,
    /// While a set of sheets is in preview, its SVG is what prints.
    pub sheets: RwSignal<String>,

    /// Everything is then drawn again.
    pub language_switched: RwSignal<()>,
    /// Whether a key, and not a pointer, was pressed last.
    pub uses_keyboard: SendWrapper<Cell<bool>>,
    /// Set while a dialog that closes gives the focus back.
    pub is_focus_returning: SendWrapper<Cell<bool>>,
    /// What has been pasted or dropped on the game. It may be huge, so it stays outside wasm.
    pub pasted: SendWrapper<Cell<JsValue>>,
    /// The file, or the long text, that was brought in last. Workers read it.
    pub file: SendWrapper<RefCell<JsValue>>,
}

impl AppState {
    pub fn start(chunks: Chunks) -> App {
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
            chunks,
            has_asked_for_chunks: SendWrapper::new(Cell::default()),
            file: SendWrapper::new(RefCell::default()),
            announcement: RwSignal::default(),
            sheets: RwSignal::default(),
            language_switched: RwSignal::default(),

            uses_keyboard: SendWrapper::new(Cell::default()),
            is_focus_returning: SendWrapper::new(Cell::default()),
            pasted: SendWrapper::new(Cell::default()),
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
            page::intercept(name, |_| wake_lock::follow());
        }
        app.follow_up(effects, now());
        if start::has_recovered() {
            app.send(Notify::Recovered);
        }
        app
    }

    pub fn send(&'static self, msg: impl Msg) {
        if !start::has_failed() {
            let now = now();
            let effects = self.session.borrow_mut().update(msg, now);
            self.follow_up(effects, now);
        }
    }

    /// At once if that chunk is there, so that keys keep their order.
    pub fn send_through_panels(&'static self, msg: PanelMsg) {
        if let Some(panels) = self.chunks.panels.get() {
            return (panels.send)(self, msg);
        }
        spawn_local(async move {
            match self.chunks.panels.load(self).await {
                Some(panels) => (panels.send)(self, msg),
                None => self.send(Notify::Refuse(say!(chunk_failed))),
            }
        });
    }

    fn follow_up(&'static self, mut effects: Vec<session::Effect>, now: Now) {
        if let Some(panels) = self.chunks.panels.get() {
            effects.extend((panels.idle)(&mut self.session.borrow_mut(), now));
        }
        self.watchers
            .borrow_mut()
            .retain(|watcher| watcher(&self.session.borrow()));
        for effect in effects {
            effects::carry_out(self, effect);
        }
        if self.read(|session| session.game().is_some()) && !self.has_asked_for_chunks.replace(true)
        {
            // By the second frame the first puzzle has been painted.
            page::next_frame(|| page::next_frame(|| spawn_local(self.load_chunks())));
        }
    }

    /// One after the other, the most needed first.
    async fn load_chunks(&'static self) {
        self.chunks.panels.load(self).await;
        self.chunks.screens.load(self).await;
        self.chunks.coach.load(self).await;
    }

    /// Reads the session as it is now.
    pub fn read<T>(&self, read: impl FnOnce(&Session) -> T) -> T {
        read(&self.session.borrow())
    }

    /// A signal that follows the session, for as long as the component lasts. Only the session sets it, and only when
    /// its value changes. A `Memo` would wake every effect below it at each tick, just to find nothing new.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        &self,
        read: impl Fn(&Session) -> T + 'static,
    ) -> RwSignal<T> {
        self.watch_boxed(Box::new(read), Box::new(|_| true))
    }

    /// The same for what is read from the library, which is read again only when that has changed.
    pub fn watch_library<T: PartialEq + Send + Sync + 'static>(
        &self,
        read: impl Fn(&Session) -> T + 'static,
    ) -> RwSignal<T> {
        self.watch_boxed(Box::new(read), when_changed(Session::library_state))
    }

    /// Compiled once for each type, and not for each closure.
    #[inline(never)]
    fn watch_boxed<T: PartialEq + Send + Sync + 'static>(
        &self,
        read: Box<dyn Fn(&Session) -> T>,
        is_stale: IsStale,
    ) -> RwSignal<T> {
        is_stale(&self.session.borrow());
        let signal = RwSignal::new(read(&self.session.borrow()));
        self.watchers.borrow_mut().push(Box::new(move |session| {
            let is_alive = !signal.is_disposed();
            if is_alive && is_stale(session) {
                set_if_changed(signal, read(session));
            }
            is_alive
        }));
        signal
    }
}

fn when_changed<K: Copy + PartialEq + 'static>(key: fn(&Session) -> K) -> IsStale {
    let last = Cell::new(None);
    Box::new(move |session| last.replace(Some(key(session))) != last.get())
}

fn now() -> Now {
    Now {
        timer_ms: page::timer_ms(),
        seconds: dates::now(),
        zone_seconds: dates::zone_seconds(),
        is_hidden: page::is_hidden(),
    }
}
