use gloo_storage::{LocalStorage, Storage as _};
use js_sys::Object;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

use super::{page, start};
use crate::game::CollectionId;
use crate::library::{Filing, Store, StoreError};

/// Other sites may share the origin.
const PREFIX: &str = "ninefold:";

/// localStorage, or nothing where the browser blocks it.
pub struct LocalStore(Option<Storage>);

impl LocalStore {
    pub fn open() -> Self {
        // Each call of gloo-storage throws where storage is blocked, and its `get` and `set` would parse and quote our
        // texts, which must stay as they are even when damaged. So it is asked once, for the storage itself.
        let is_allowed = matches!(window().local_storage(), Ok(Some(_)));
        Self(is_allowed.then(LocalStorage::raw))
    }

    /// Asks the browser not to clear this site's storage when space runs short.
    pub fn ask_to_persist() {
        let storage = page::property(&window().navigator(), "storage");
        page::ignore(
            storage.and_then(|storage| page::call(&storage, "persist", &Default::default())),
        );
    }

    /// Tells `handler` of each key that another tab changes.
    pub fn watch(handler: impl Fn(&str) + 'static) {
        page::listen(&window(), "storage", move |event| {
            let key = event
                .unchecked_ref::<StorageEvent>()
                .key()
                .unwrap_or_default();
            if let Some(key) = key.strip_prefix(PREFIX) {
                handler(key);
            }
        });
    }
}

impl Store for LocalStore {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(&[PREFIX, key].concat()).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        let (storage, key) = (
            self.0.as_ref().ok_or(StoreError::Blocked)?,
            [PREFIX, key].concat(),
        );
        storage.set_item(&key, value).map_err(|error| {
            let name = page::property(&error, "name").and_then(|name| name.as_string());
            if name.as_deref() == Some("QuotaExceededError") {
                StoreError::Full
            } else {
                StoreError::Blocked
            }
        })?;
        start::mirror(&key);
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        let key = [PREFIX, key].concat();
        if self
            .0
            .as_ref()
            .is_some_and(|storage| storage.remove_item(&key).is_ok())
        {
            start::mirror_removal(&key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else {
            return Vec::new();
        };
        // All at once, which is many times faster than one by one.
        let keys = Object::keys(storage)
            .join("\n")
            .as_string()
            .unwrap_or_default();
        let own = keys.lines().filter_map(|key| key.strip_prefix(PREFIX));
        own.map(str::to_owned).collect()
    }

    fn file(&mut self, collection: CollectionId, filing: Filing) {
        start::file(collection, filing);
    }

    fn mirrored(&self, key: &str) -> Option<String> {
        start::mirrored(&[PREFIX, key].concat())
    }
}
