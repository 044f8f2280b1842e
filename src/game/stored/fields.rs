//! Reading and changing the fields of a stored object.

use serde_json::Value;

use crate::engine::grid::Grid;
use crate::engine::logic::Level;

/// The place for a field, which is null if it is new. Whatever is no object becomes one.
pub fn field<'a>(object: &'a mut Value, name: &str) -> &'a mut Value {
    if !object.is_object() {
        *object = Value::Null;
    }
    &mut object[name]
}

pub fn number<T: TryFrom<u64>>(value: &Value) -> Option<T> {
    value.as_u64()?.try_into().ok()
}

/// Empty for whatever is no text.
pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

pub fn grid(value: &Value) -> Option<Grid> {
    value.as_str()?.parse().ok()
}

pub fn level(value: &Value) -> Option<Level> {
    Level::numbered(value.as_u64()?)
}

/// An object that has never had a level stays without the field.
pub fn write_level(object: &mut Value, chosen: Option<Level>) {
    if level(&object["level"]) != chosen {
        *field(object, "level") = chosen.map(|level| u64::from(level.number())).into();
    }
}

/// A set of choices, each with the code that it is stored under.
pub struct Codes<T: 'static> {
    pub code: fn(T) -> &'static str,
    pub all: &'static [T],
    /// What a code that this release does not know is taken for.
    pub fallback: T,
}

impl<T: Copy + PartialEq> Codes<T> {
    pub fn read(&self, value: &Value) -> T {
        self.known(value).unwrap_or(self.fallback)
    }

    pub fn known(&self, value: &Value) -> Option<T> {
        let is_stored = |&choice: &T| value.as_str() == Some((self.code)(choice));
        self.all.iter().copied().find(is_stored)
    }

    /// An unknown code stays until the choice changes.
    pub fn write(&self, value: &mut Value, choice: T) {
        if value.is_null() || self.read(value) != choice {
            *value = (self.code)(choice).into();
        }
    }
}
