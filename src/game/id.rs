use std::fmt;

/// Names a game across tabs, devices and backups. It has 49 bits, and above them a copy has its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub u64);

const COPY_SHIFT: u32 = 49;

impl GameId {
    pub const MOST_COPIES: u64 = u64::MAX >> COPY_SHIFT;

    pub const fn from_random(bits: u64) -> Self {
        Self(bits >> 16)
    }

    /// The id under which the results of this game and all its copies are recorded.
    pub const fn original(self) -> Self {
        Self(self.0 & ((1 << COPY_SHIFT) - 1))
    }

    /// The id for another version of this game. Number 0 is the original.
    pub const fn copy(self, number: u64) -> Self {
        Self(self.original().0 | number << COPY_SHIFT)
    }

    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:x}", self.0)
    }
}
