//! How jobs and replies cross to a worker: in [postcard](https://postcard.jamesmunns.com/wire-format), whose code is a
//! fraction of JSON's. Both ends are always of one build, so no field needs a name.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Empty if it cannot be written, which no job or reply is.
pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(value, Vec::new()).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
