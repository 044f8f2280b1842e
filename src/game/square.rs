use crate::engine::grid::{Digit, DigitSet};

/// The two places for pencil marks. Ordinary notes are corner marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Corner,
    Centre,
}

impl Mark {
    pub(super) const ALL: [Self; 2] = [Self::Corner, Self::Centre];

    pub(super) const fn other(self) -> Self {
        match self {
            Self::Corner => Self::Centre,
            Self::Centre => Self::Corner,
        }
    }
}

/// One of the palette's colours, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(u8);

impl Colour {
    const FOR_CELLS: u8 = 6;
    const FOR_CANDIDATES: u8 = 3;

    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=Self::FOR_CELLS) {
            Some(Self(number))
        } else {
            None
        }
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// A candidate runs through the first few colours, and then has none.
    pub(super) fn after(tint: Option<Self>) -> Option<Self> {
        Self::new((number_of(tint) + 1) % (Self::FOR_CANDIDATES + 1))
    }
}

fn number_of(colour: Option<Colour>) -> u8 {
    colour.map_or(0, Colour::number)
}

/// A colour for each candidate, in two bits a digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tints(u32);

impl Tints {
    const fn get(self, digit: Digit) -> Option<Colour> {
        Colour::new((self.0 >> (2 * digit.index()) & 3) as u8)
    }

    pub fn set(&mut self, digit: Digit, tint: Option<Colour>) {
        let shift = 2 * digit.index();
        self.0 = self.0 & !(3 << shift) | u32::from(number_of(tint) & 3) << shift;
    }

    pub fn only(self, digits: DigitSet) -> Self {
        let mask = digits
            .iter()
            .fold(0, |mask, digit| mask | 3 << (2 * digit.index()));
        Self(self.0 & mask)
    }
}

/// What a cell needs for candidates that are kept filled. It lies beside the written marks, and never alters them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kept {
    pub struck: DigitSet,
    /// For each kind of [`Mark`], whether the written ones began as a list of all candidates.
    pub is_list: [bool; 2],
    pub tints: Tints,
}

impl Kept {
    /// ```text
    /// bits 28..11  10..9    8..0
    ///      tints   is_list  struck
    /// ```
    pub fn to_bits(self) -> u32 {
        u32::from(self.struck.bits())
            | u32::from(self.is_list[0]) << 9
            | u32::from(self.is_list[1]) << 10
            | self.tints.0 << 11
    }

    pub const fn from_bits(bits: u32) -> Self {
        Self {
            struck: DigitSet::from_bits(bits as u16),
            is_list: [bits >> 9 & 1 == 1, bits >> 10 & 1 == 1],
            tints: Tints(bits >> 11),
        }
    }
}

/// What the player has written in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square {
    pub digit: Option<Digit>,
    /// Kept, unseen, under a wrong digit; so are the centre marks.
    pub notes: DigitSet,
    pub centre: DigitSet,
    pub colour: Option<Colour>,
    pub(super) tints: Tints,
    pub(super) kept: Kept,
}

impl Square {
    pub fn with_notes(notes: DigitSet) -> Self {
        Self {
            notes,
            ..Self::default()
        }
    }

    pub const fn marks(self, mark: Mark) -> DigitSet {
        match mark {
            Mark::Corner => self.notes,
            Mark::Centre => self.centre,
        }
    }

    pub const fn marks_mut(&mut self, mark: Mark) -> &mut DigitSet {
        match mark {
            Mark::Corner => &mut self.notes,
            Mark::Centre => &mut self.centre,
        }
    }

    /// The marks of both kinds.
    pub fn candidates(self) -> DigitSet {
        self.notes | self.centre
    }

    pub const fn tint(self, digit: Digit) -> Option<Colour> {
        self.tints.get(digit)
    }

    pub(super) fn rule_out(&mut self, digits: DigitSet) {
        self.notes -= digits;
        self.centre -= digits;
    }

    /// All but [`Kept`], which has bits of its own. A tint goes when its candidate does.
    ///
    /// ```text
    /// bits 42..25  24..22  21..13  12..4  3..0
    ///      tints   colour  centre  notes  digit
    /// ```
    pub(super) fn to_bits(self) -> u64 {
        u64::from(self.digit.map_or(0, Digit::get))
            | u64::from(self.notes.bits()) << 4
            | u64::from(self.centre.bits()) << 13
            | u64::from(number_of(self.colour)) << 22
            | u64::from(self.tints.only(self.candidates()).0) << 25
    }

    /// Drops whatever makes no sense, so such bits do not come back from [`Self::to_bits`].
    pub(super) const fn from_bits(bits: u64) -> Self {
        Self {
            digit: Digit::new(bits as u8 & 0xF),
            notes: DigitSet::from_bits((bits >> 4) as u16),
            centre: DigitSet::from_bits((bits >> 13) as u16),
            colour: Colour::new((bits >> 22) as u8 & 7),
            tints: Tints((bits >> 25) as u32),
            kept: Kept::from_bits(0),
        }
    }
}
