//! Versioned values by key. What cannot be read is never overwritten.

use super::store::Buffered;
use super::stored::{Document, Format, Unreadable};
use super::{Store, StoreError};

pub const SET_ASIDE: &str = "set-aside:";

/// Something about storage that the player should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    CannotSave(StoreError),
    SetAside,
    NoRoomToSetAside,
    Newer,
}

pub struct GuardedStore {
    pub store: Buffered,
    /// Each kind of trouble so far, and whether it has been told.
    troubles: Vec<(Trouble, bool)>,
    /// The keys whose values are from a newer release.
    sealed: Vec<String>,
}

impl GuardedStore {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store: Buffered::new(store),
            troubles: Vec::new(),
            sealed: Vec::new(),
        }
    }

    /// Tells of each kind of trouble once, and of a failure to save again only if a save has worked since.
    pub fn take_trouble(&mut self) -> Option<Trouble> {
        let (trouble, is_told) = self.troubles.iter_mut().find(|(_, is_told)| !is_told)?;
        *is_told = true;
        Some(*trouble)
    }

    pub fn read<F: Format>(&mut self, key: &str) -> Option<F::Meaning> {
        let meaning =
            Document::parse(&self.store.get(key)?).and_then(|document| document.read::<F>());
        meaning.inspect_err(|&fault| self.protect(key, fault)).ok()
    }

    /// Writes unless what is there cannot be read and has to stay.
    pub fn replace<F: Format>(&mut self, key: &str, meaning: &F::Meaning) {
        self.read::<F>(key);
        let mut document = self.document(key);
        document.write::<F>(meaning);
        self.write(key, &document.text());
    }

    /// What is stored under a key that has just been read, or else an empty document.
    pub fn document(&self, key: &str) -> Document {
        let stored = self.store.get(key);
        stored
            .and_then(|text| Document::parse(&text).ok())
            .unwrap_or_default()
    }

    /// For callers that have just read the key.
    pub fn write(&mut self, key: &str, text: &str) {
        if self.is_sealed(key) {
            return;
        }
        match self.store.set(key, text) {
            Ok(()) => self
                .troubles
                .retain(|(trouble, _)| !matches!(trouble, Trouble::CannotSave(_))),
            Err(error) => self.meet(Trouble::CannotSave(error)),
        }
    }

    pub fn is_sealed(&self, key: &str) -> bool {
        self.sealed.iter().any(|sealed| sealed == key)
    }

    pub fn protect(&mut self, key: &str, fault: Unreadable) {
        if self.is_sealed(key) {
            return;
        }
        let trouble = match fault {
            Unreadable::Newer => {
                self.sealed.push(key.to_owned());
                Trouble::Newer
            }
            Unreadable::Damaged => match self.store.rename(key, &self.name_aside(key)) {
                Ok(()) => Trouble::SetAside,
                Err(_) => Trouble::NoRoomToSetAside,
            },
        };
        self.meet(trouble);
    }

    fn name_aside(&self, key: &str) -> String {
        let mut names = (0..u32::MAX).map(|number| format!("{SET_ASIDE}{number}:{key}"));
        names
            .find(|name| self.store.get(name).is_none())
            .unwrap_or_default()
    }

    fn meet(&mut self, trouble: Trouble) {
        if self.troubles.iter().all(|(met, _)| *met != trouble) {
            self.troubles.push((trouble, false));
        }
    }
}
