/// Text by key, as localStorage keeps it.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    Blocked,
    Full,
}

/// A value that the store has not taken, and what the store held at the time.
struct Held {
    key: String,
    value: String,
    replaces: Option<String>,
}

/// Holds in memory whatever a store refuses, so that play goes on and nothing is lost while the page is open.
pub struct Buffered {
    store: Box<dyn Store>,
    held: Vec<Held>,
}

impl Buffered {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            held: Vec::new(),
        }
    }

    pub const fn has_unsaved(&self) -> bool {
        !self.held.is_empty()
    }

    /// Moves a value in the store itself, and says whether that worked. If not, it is where it was.
    pub fn rename(&mut self, key: &str, new_key: &str) -> bool {
        let Some(value) = self.store.get(key) else {
            return false;
        };
        // A full store has room only once the value is out.
        self.remove(key);
        let is_moved = self.store.set(new_key, &value).is_ok();
        if !is_moved {
            let _ = self.set(key, &value);
        }
        is_moved
    }
}

impl Store for Buffered {
    fn get(&self, key: &str) -> Option<String> {
        let stored = self.store.get(key);
        self.held
            .iter()
            .find(|held| held.key == key && held.replaces == stored)
            .map(|held| held.value.clone())
            .or(stored)
    }

    /// Also retries whatever was refused before, unless another tab has written there since.
    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        self.held.retain(|held| held.key != key);
        let mut result = self.store.set(key, value);
        self.held.retain(|held| {
            self.store.get(&held.key) == held.replaces
                && self
                    .store
                    .set(&held.key, &held.value)
                    .inspect_err(|&error| result = Err(error))
                    .is_err()
        });
        if result.is_err() {
            let replaces = self.store.get(key);
            if replaces.as_deref() != Some(value) {
                self.held.push(Held {
                    key: key.to_owned(),
                    value: value.to_owned(),
                    replaces,
                });
            }
        }
        result
    }

    fn remove(&mut self, key: &str) {
        self.held.retain(|held| held.key != key);
        self.store.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = self.store.keys();
        keys.retain(|key| self.held.iter().all(|held| held.key != *key));
        keys.extend(self.held.iter().map(|held| held.key.clone()));
        keys
    }
}
