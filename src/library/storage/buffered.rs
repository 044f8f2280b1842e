use super::store::{Filing, Store, StoreError};
use crate::game::CollectionId;

/// A value that the store has not taken, and what the store held at the time.
struct Held {
    key: String,
    value: String,
    replaces: Option<String>,
}

/// A value that found no room under its new key, and has to be copied there before its old key changes.
struct Unmoved {
    key: String,
    new_key: String,
    value: String,
}

/// Holds in memory whatever a store refuses, so that play goes on and nothing is lost while the page is open.
pub struct Buffered {
    store: Box<dyn Store>,
    /// In the order of their keys.
    held: Vec<Held>,
    /// The place in `held` where the next retry starts.
    turn: usize,
    unmoved: Vec<Unmoved>,
}

impl Buffered {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            held: Vec::new(),
            turn: 0,
            unmoved: Vec::new(),
        }
    }

    pub const fn has_unsaved(&self) -> bool {
        !self.held.is_empty()
    }

    /// Moves a value in the store itself. If that fails it stays where it is, and nothing replaces it there.
    pub fn rename(&mut self, key: &str, new_key: &str) -> Result<(), StoreError> {
        let Some(value) = self.store.get(key) else {
            return Ok(());
        };
        self.unmoved.retain(|unmoved| unmoved.key != key);
        self.unmoved.push(Unmoved {
            key: key.to_owned(),
            new_key: new_key.to_owned(),
            value,
        });
        // The copy comes first, as a full store may not take back what has been removed from it.
        self.copy_unmoved(key)?;
        self.store.remove(key);
        Ok(())
    }

    /// Holds nothing if the store refuses it, as what is there already will do.
    pub fn set_if_possible(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        self.write_through(key, value)
    }

    /// Gives up the held values, with their keys, that another tab has written over.
    pub fn take_overtaken(&mut self, is_wanted: fn(&str) -> bool) -> Vec<(String, String)> {
        let is_overtaken =
            |held: &mut Held| is_wanted(&held.key) && self.store.get(&held.key) != held.replaces;
        let overtaken = self.held.extract_if(.., is_overtaken);
        overtaken.map(|held| (held.key, held.value)).collect()
    }

    fn place(&self, key: &str) -> Result<usize, usize> {
        self.held
            .binary_search_by(|held| held.key.as_str().cmp(key))
    }

    fn forget(&mut self, key: &str) {
        if let Ok(place) = self.place(key) {
            self.held.remove(place);
        }
    }

    fn copy_unmoved(&mut self, key: &str) -> Result<(), StoreError> {
        if let Some(place) = self.unmoved.iter().position(|unmoved| unmoved.key == key) {
            let Unmoved { new_key, value, .. } = &self.unmoved[place];
            self.store.set(new_key, value)?;
            self.unmoved.remove(place);
        }
        Ok(())
    }

    fn write_through(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        self.copy_unmoved(key)?;
        self.store.set(key, value)
    }

    /// Stops at the first refusal, so that a write costs the same however much is held. The next retry starts after
    /// it, so that one large value cannot keep the others out.
    fn retry(&mut self) -> Result<(), StoreError> {
        for _ in 0..self.held.len() {
            self.turn %= self.held.len();
            let held = self.held.remove(self.turn);
            let is_due = self.store.get(&held.key) == held.replaces;
            let outcome = is_due.then(|| self.write_through(&held.key, &held.value));
            if outcome != Some(Ok(())) {
                self.held.insert(self.turn, held);
                self.turn += 1;
            }
            outcome.transpose()?;
        }
        Ok(())
    }
}

impl Store for Buffered {
    fn get(&self, key: &str) -> Option<String> {
        let stored = self.store.get(key);
        let held = self.place(key).ok().map(|place| &self.held[place]);
        held.filter(|held| held.replaces == stored)
            .map(|held| held.value.clone())
            .or(stored)
    }

    /// Also retries whatever was refused before, unless another tab has written there since.
    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        self.forget(key);
        let written = self.write_through(key, value);
        let retried = self.retry();
        if written.is_err() {
            let replaces = self.store.get(key);
            if replaces.as_deref() != Some(value) {
                let (Ok(place) | Err(place)) = self.place(key);
                let (key, value) = (key.to_owned(), value.to_owned());
                self.held.insert(
                    place,
                    Held {
                        key,
                        value,
                        replaces,
                    },
                );
            }
        }
        written.and(retried)
    }

    fn remove(&mut self, key: &str) {
        self.forget(key);
        if self.copy_unmoved(key).is_ok() {
            self.store.remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = self.store.keys();
        keys.retain(|key| self.place(key).is_err());
        keys.extend(self.held.iter().map(|held| held.key.clone()));
        keys
    }

    fn file(&mut self, collection: CollectionId, filing: Filing) {
        self.store.file(collection, filing);
    }

    fn mirrored(&self, key: &str) -> Option<String> {
        self.store.mirrored(key)
    }
}
