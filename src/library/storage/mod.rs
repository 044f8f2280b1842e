//! Typed values by key, over a [`Store`] of texts. What cannot be read is never just written over.

mod buffered;
pub mod keys;
#[cfg(any(test, fuzzing))]
mod memory;
mod repair;
mod store;
mod trouble;

use std::cell::RefCell;

use self::buffered::Buffered;
pub use self::keys::Content;
use self::keys::{FORMAT, SET_ASIDE};
#[cfg(any(test, fuzzing))]
pub use self::memory::MemoryStore;
pub use self::repair::salvage;
pub use self::store::{Filing, Store, StoreError};
pub use self::trouble::Trouble;
use super::format::{self, Stored, Unreadable, VERSION};
use super::migration;
use crate::game::CollectionId;

/// A text of this format or of an earlier one, which a backup or a tab of the last release may bring at any time.
pub fn parse<T: Stored>(key: &str, text: &str) -> Result<T, Unreadable> {
    let value: T = format::decode(text).or_else(|fault| match migration::upgrade(key, text) {
        Some(upgraded) => format::decode(&upgraded),
        None => Err(fault),
    })?;
    match value.belongs_at(key) {
        true => Ok(value),
        false => Err(Unreadable::Damaged),
    }
}

/// Damage that a read has found. The next write deals with it.
struct Damage {
    key: String,
    text: String,
    repaired: Option<String>,
    trouble: Trouble,
}

pub struct Storage {
    store: Buffered,
    damage: RefCell<Vec<Damage>>,
    /// The keys whose values are from a newer release.
    sealed: RefCell<Vec<String>>,
    /// Each kind of trouble so far, and whether it has been told.
    troubles: Vec<(Trouble, bool)>,
    revision: u64,
}

impl Storage {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store: Buffered::new(store),
            damage: RefCell::default(),
            sealed: RefCell::default(),
            troubles: Vec::new(),
            revision: 0,
        }
    }

    /// Rewrites each older value in its place, so it may stop anywhere. What is left can still be read, and is tried again
    /// at the next start.
    pub fn migrate(&mut self) {
        // A newer release has migrated everything too.
        let migrated_to = self.text(FORMAT).map(|text| format::decode(&text));
        if matches!(migrated_to, Some(Ok(VERSION) | Err(Unreadable::Newer))) {
            return;
        }
        let mut is_complete = true;
        for key in self.keys() {
            let upgraded = self
                .text(&key)
                .and_then(|text| migration::upgrade(&key, &text));
            if let Some(upgraded) = upgraded {
                is_complete &= self.store.set_if_possible(&key, &upgraded).is_ok();
            }
        }
        if is_complete {
            let _ = self
                .store
                .set_if_possible(FORMAT, &format::encode(&VERSION));
        }
    }

    pub const fn has_unsaved(&self) -> bool {
        self.store.has_unsaved()
    }

    pub const fn revision(&self) -> u64 {
        self.revision
    }

    pub fn count_change(&mut self, key: &str) {
        let is_listed = !matches!(
            Content::at(key),
            Content::Draft | Content::Settings | Content::Other
        );
        self.revision += u64::from(is_listed);
    }

    pub fn keys(&self) -> Vec<String> {
        self.store.keys()
    }

    pub fn keys_starting(&self, start: &str) -> Vec<String> {
        let mut keys = self.keys();
        keys.retain(|key| key.starts_with(start));
        keys
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.store.get(key)
    }

    pub fn has(&self, key: &str) -> bool {
        self.text(key).is_some()
    }

    /// A damaged value reads as it will be once it is repaired.
    pub fn read<T: Stored>(&self, key: &str) -> Option<T> {
        self.read_text(key, &self.text(key)?)
    }

    /// The same, for the text that is stored there.
    pub fn read_text<T: Stored>(&self, key: &str, text: &str) -> Option<T> {
        match parse(key, text) {
            Ok(value) => Some(value),
            Err(Unreadable::Newer) => {
                if !self.is_sealed(key) {
                    self.sealed.borrow_mut().push(key.to_owned());
                }
                None
            }
            Err(Unreadable::Damaged) => {
                let (value, trouble) = repair::repair::<T>(key, text, self.store.mirrored(key));
                self.damage.borrow_mut().push(Damage {
                    key: key.to_owned(),
                    text: text.to_owned(),
                    repaired: value.as_ref().map(format::encode),
                    trouble,
                });
                value
            }
        }
    }

    pub fn is_sealed(&self, key: &str) -> bool {
        self.sealed.borrow().iter().any(|sealed| sealed == key)
    }

    pub fn write<T: Stored>(&mut self, key: &str, value: &T) {
        self.read::<T>(key);
        self.write_text(key, &format::encode(value));
    }

    /// For callers that have just read the key.
    pub fn write_text(&mut self, key: &str, text: &str) {
        self.count_change(key);
        self.write_uncounted(key, text);
    }

    /// The same, for a change that no list shows.
    pub fn write_uncounted(&mut self, key: &str, text: &str) {
        self.store_repairs();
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

    pub fn remove(&mut self, key: &str) {
        self.store_repairs();
        if !self.is_sealed(key) {
            self.count_change(key);
            self.store.remove(key);
        }
    }

    pub fn file(&mut self, collection: CollectionId, filing: Filing) {
        self.store.file(collection, filing);
    }

    /// Gives up the values, with their keys, that were held in memory when another tab wrote over them.
    pub fn take_overtaken(&mut self, is_wanted: fn(&str) -> bool) -> Vec<(String, String)> {
        self.store.take_overtaken(is_wanted)
    }

    /// Tells of each kind of trouble once, and of a failure to save again only if a save has worked since.
    pub fn take_trouble(&mut self) -> Option<Trouble> {
        self.store_repairs();
        if !self.sealed.get_mut().is_empty() {
            self.meet(Trouble::Newer);
        }
        let (trouble, is_told) = self.troubles.iter_mut().find(|(_, is_told)| !is_told)?;
        *is_told = true;
        Some(*trouble)
    }

    fn store_repairs(&mut self) {
        for damage in self.damage.take() {
            let Damage {
                key,
                text,
                repaired,
                trouble,
            } = damage;
            if self.text(&key) != Some(text) {
                continue;
            }
            // Where there is no room for that, the text stays where it is, and nothing replaces it.
            if trouble != Trouble::Repaired {
                let _ = self.store.rename(&key, &self.name_aside(&key));
            }
            if let Some(repaired) = repaired {
                self.write_text(&key, &repaired);
            }
            // These are worked out again, so the player loses nothing.
            if !matches!(Content::at(&key), Content::DailyGivens | Content::Other) {
                self.meet(trouble);
            }
        }
    }

    fn name_aside(&self, key: &str) -> String {
        let mut names = (0..u32::MAX).map(|number| format!("{SET_ASIDE}{number}:{key}"));
        names.find(|name| !self.has(name)).unwrap_or_default()
    }

    fn meet(&mut self, trouble: Trouble) {
        if self.troubles.iter().all(|(met, _)| *met != trouble) {
            self.troubles.push((trouble, false));
        }
    }
}
