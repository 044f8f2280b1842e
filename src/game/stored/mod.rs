//! What is stored, as JSON with explicit codes. `docs/storage.md` describes it.
//!
//! A value is never written afresh. Its stored [`Document`] is read, and only what has changed is replaced in it, so
//! whatever another release has put there and this one does not know stays.

mod codes;
pub mod course;
mod drafts;
mod fields;
mod game;
mod order;
mod records;
mod sets;
mod settings;

use serde_json::Value;

pub use self::codes::HELPED;
pub(super) use self::codes::{grade_number, outcome_number};
use self::fields::field;
pub use self::game::{CurrentFormat, GameFormat, GivensFormat};
pub use self::records::RecordsFormat;
pub use self::settings::SettingsFormat;

const VERSION: u64 = 1;

/// How one kind of value is stored.
pub trait Format {
    type Meaning;

    /// `None` if something that it cannot do without is missing or damaged.
    fn read(data: &Value) -> Option<Self::Meaning>;

    /// Changes `data` as little as it takes to read as `meaning`.
    fn write(data: &mut Value, meaning: &Self::Meaning);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

/// Data in the envelope that names its version.
#[derive(Clone, Debug, PartialEq)]
pub struct Document(Value);

impl Default for Document {
    fn default() -> Self {
        let mut envelope = Value::Null;
        *field(&mut envelope, "version") = VERSION.into();
        Self(envelope)
    }
}

impl Document {
    /// Looks at the version alone, since a newer release may have changed everything else.
    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        let envelope: Value = serde_json::from_str(text).map_err(|_| Unreadable::Damaged)?;
        match envelope["version"].as_u64() {
            Some(VERSION) => Ok(Self(envelope)),
            Some(version) if version > VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }

    pub fn read<F: Format>(&self) -> Result<F::Meaning, Unreadable> {
        F::read(&self.0["data"]).ok_or(Unreadable::Damaged)
    }

    pub fn write<F: Format>(&mut self, meaning: &F::Meaning) {
        F::write(field(&mut self.0, "data"), meaning);
    }

    /// The `saved_at` in a game's text, found without parsing or checking it. It is good for ordering only.
    pub fn peek_saved_at(text: &str) -> Option<u64> {
        let (_, rest) = text.split_once("\"saved_at\":")?;
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        rest.get(..digits)?.parse().ok()
    }

    pub fn text(&self) -> String {
        // Only a map with keys that are not strings fails to serialise, and a `Value` has none.
        serde_json::to_string(&self.0).unwrap_or_default()
    }
}

/// Every stored text by its key, as it is, so that a backup keeps even what this release cannot read.
pub struct BackupFormat;

impl Format for BackupFormat {
    type Meaning = Vec<(String, String)>;

    fn read(data: &Value) -> Option<Self::Meaning> {
        let items = data["ninefold"].as_object()?;
        items
            .iter()
            .map(|(key, text)| Some((key.clone(), text.as_str()?.to_owned())))
            .collect()
    }

    fn write(data: &mut Value, items: &Self::Meaning) {
        let stored = field(data, "ninefold");
        *stored = Value::Object(Default::default());
        for (key, text) in items {
            *field(stored, key) = text.as_str().into();
        }
    }
}
