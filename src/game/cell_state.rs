use crate::engine::grid::{Digit, DigitSet};

/// The two places for pencil marks. Ordinary notes are corner marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Corner,
    Centre,
}

impl Mark {
    pub const ALL: [Self; 2] = [Self::Corner, Self::Centre];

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

/// Those of a cell: none, one or two, the older first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colours([Option<Colour>; 2]);

impl Colours {
    pub fn iter(self) -> impl Iterator<Item = Colour> {
        self.0.into_iter().flatten()
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn contains(self, colour: Colour) -> bool {
        self.0.contains(&Some(colour))
    }

    /// A third pushes the oldest out.
    pub fn with(self, colour: Colour) -> Self {
        match self.0 {
            _ if self.contains(colour) => self,
            [None, _] => Self([Some(colour), None]),
            [latest, None] | [_, latest] => Self([latest, Some(colour)]),
        }
    }

    pub fn without(self, colour: Colour) -> Self {
        self.iter()
            .filter(|&other| other != colour)
            .fold(Self::default(), Self::with)
    }
}

/// A colour for each candidate, in two bits a digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tints(pub u32);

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

/// What the player has written in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellState {
    pub digit: Option<Digit>,
    /// Kept, unseen, under a wrong digit; so are the centre marks.
    pub notes: DigitSet,
    pub centre: DigitSet,
    pub colours: Colours,
    pub tints: Tints,
    pub kept: Kept,
}

impl CellState {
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

    /// A tint goes when its candidate does.
    pub(super) fn without_stray_tints(self) -> Self {
        Self {
            tints: self.tints.only(self.candidates()),
            ..self
        }
    }
}
