use std::fmt;

use serde::{Deserialize, Serialize};

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Digit(u8);

impl Digit {
    /// The digit with this value, if it lies between 1 and 9.
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=9) {
            Some(Self(value))
        } else {
            None
        }
    }

    /// The digit's value, from 1 to 9.
    pub const fn get(self) -> u8 {
        self.0
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(index as u8 + 1)
    }

    pub(crate) fn from_char(character: char) -> Option<Self> {
        Self::new(character.to_digit(10)? as u8)
    }

    pub(crate) const fn to_char(self) -> char {
        (b'0' + self.0) as char
    }

    /// From 0 to 8, for tables and bit sets.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::from_index)
    }
}

impl TryFrom<u8> for Digit {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        Self::new(value).ok_or("a digit runs from 1 to 9")
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
