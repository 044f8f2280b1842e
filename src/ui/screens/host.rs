//! The screens' end of the bridge.

use js_sys::Function;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use wasm_bindgen::JsValue;

use crate::browser::{WorkerClient, dates, page};
use crate::game::{Game, GameId, Library, Store, StoreError, Trouble};
use crate::jobs::Job;
use crate::ui::bridge::Call;
use crate::words;

/// What a screen works with. It lasts as long as the screen, and so does its worker.
#[derive(Clone, Copy)]
pub struct Host {
    game: StoredValue<Function, LocalStorage>,
    worker: StoredValue<WorkerClient, LocalStorage>,
}

impl Host {
    pub fn connect(game: Function) -> Self {
        Self {
            game: StoredValue::new_local(game),
            worker: StoredValue::new_local(scoped_worker()),
        }
    }

    pub fn call(self, call: &Call) -> Option<String> {
        let call = serde_json::to_string(call).ok()?;
        self.game
            .try_get_value()?
            .call1(&JsValue::NULL, &call.into())
            .ok()?
            .as_string()
    }

    pub fn with_library<T>(self, work: impl FnOnce(&mut Library) -> T) -> T {
        let mut library = Library::new(Box::new(self));
        let result = work(&mut library);
        if let Some(trouble @ (Trouble::SetAside | Trouble::Newer)) = library.take_trouble() {
            self.call(&Call::Notify(words::trouble(trouble).to_owned()));
        }
        result
    }

    pub fn new_id() -> GameId {
        GameId::from_random(page::random())
    }

    /// Stores a new game and puts it on screen, which closes the dialog.
    pub fn begin(self, mut game: Game) {
        let _ = self.with_library(|library| library.save(&mut game, dates::now()));
        self.call(&Call::Open(game.id()));
    }

    pub fn worker(self) -> WorkerClient {
        self.worker.try_get_value().unwrap_or_default()
    }

    /// Asks on behalf of a component, and forgets the question if that goes away or asks again.
    pub fn fetch<J: Job>(
        self,
        job: J,
        failure: RwSignal<String>,
        receive: impl FnOnce(J::Answer) + 'static,
    ) {
        spawn_local_scoped_with_cancellation(async move {
            let reply = self.worker().ask(&job).await;
            failure.set(reply.map(receive).err().unwrap_or_default());
        });
    }
}

/// A worker that ends with the component that asks for it.
pub fn scoped_worker() -> WorkerClient {
    let worker = WorkerClient::default();
    let ended = send_wrapper::SendWrapper::new(worker.clone());
    on_cleanup(move || ended.retire());
    worker
}

/// The game's module holds whatever the browser refuses, and tells the player.
impl Store for Host {
    fn get(&self, key: &str) -> Option<String> {
        self.call(&Call::Get(key.to_owned()))
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        self.call(&Call::Set(key.to_owned(), value.to_owned()));
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.call(&Call::Remove(key.to_owned()));
    }

    fn keys(&self) -> Vec<String> {
        self.call(&Call::Keys)
            .unwrap_or_default()
            .lines()
            .map(str::to_owned)
            .collect()
    }
}
