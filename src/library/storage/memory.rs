//! A store for tests and fuzzers.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::store::{Filing, Store, StoreError};
use crate::game::CollectionId;
use crate::library::Library;

/// Clones share their contents, as tabs do.
#[derive(Clone, Default)]
pub struct MemoryStore {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    pub mirror: Rc<RefCell<BTreeMap<String, String>>>,
    pub filed: Rc<RefCell<BTreeMap<u32, String>>>,
    pub dropped: BTreeMap<u32, String>,
    pub fault: Rc<RefCell<Option<StoreError>>>,
}

impl MemoryStore {
    pub fn open(&self) -> Library {
        Library::open(Box::new(self.clone()))
    }
}

impl Store for MemoryStore {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        self.fault.borrow().map_or(Ok(()), Err)?;
        self.items.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn file(&mut self, CollectionId(id): CollectionId, filing: Filing) {
        let filed = &mut *self.filed.borrow_mut();
        match filing {
            Filing::Keep(lines) => _ = filed.insert(id, lines.to_owned()),
            Filing::Drop => self.dropped.extend(filed.remove_entry(&id)),
            Filing::BringBack => filed.extend(self.dropped.remove_entry(&id)),
        }
    }

    fn mirrored(&self, key: &str) -> Option<String> {
        self.mirror.borrow().get(key).cloned()
    }
}
