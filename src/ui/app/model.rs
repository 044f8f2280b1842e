//! A screen's model, as its components reach it.

use std::marker::PhantomData;
use std::sync::atomic::{AtomicU32, Ordering};

use leptos::prelude::*;

use super::App;
use crate::session::screens::{Close, Model, Open, Tell, Update};
use crate::session::{Context, Session};

static OPENED: AtomicU32 = AtomicU32::new(0);

pub struct Handle<M> {
    pub app: App,
    id: u32,
    model: PhantomData<fn() -> M>,
}

impl<M> Clone for Handle<M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M> Copy for Handle<M> {}

impl<M: Model> Handle<M> {
    /// The model lasts as long as the component that opens it.
    pub fn open(app: App, make: impl FnOnce(&mut Context) -> M) -> Self {
        let id = OPENED.fetch_add(1, Ordering::Relaxed);
        app.send(Open(id, Box::new(|cx| Box::new(make(cx)))));
        on_cleanup(move || app.send(Close(id)));
        Self {
            app,
            id,
            model: PhantomData,
        }
    }

    pub fn send(self, msg: impl Update<M>) {
        self.app.send(Tell::new(self.id, msg));
    }

    pub fn read<T: Default>(self, read: impl FnOnce(&M) -> T) -> T {
        self.app
            .read(|session| session.model(self.id).map(read))
            .unwrap_or_default()
    }

    pub fn watch<T: Default + PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&M) -> T + 'static,
    ) -> RwSignal<T> {
        let read = move |session: &Session| session.model(self.id).map(&read).unwrap_or_default();
        self.app.watch_boxed(
            Box::new(read),
            super::when_changed(Session::models_revision),
        )
    }
}
