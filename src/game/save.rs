//! The envelope around everything that is stored. `docs/storage.md` describes the format.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

pub fn encode<T: Serialize>(data: &T) -> String {
    // Only maps with keys that are not strings can fail to serialise, and nothing stored has one.
    serde_json::to_string(&Envelope {
        version: VERSION,
        data,
    })
    .unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    check_version(text)?;
    serde_json::from_str::<Envelope<T>>(text)
        .map(|envelope| envelope.data)
        .map_err(|_| Unreadable::Damaged)
}

/// Reads the version alone, since a newer release may have changed everything else.
fn check_version(text: &str) -> Result<(), Unreadable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match serde_json::from_str(text) {
        Ok(Versioned { version: VERSION }) => Ok(()),
        Ok(Versioned { version }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}
