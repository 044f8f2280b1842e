use serde::{Deserialize, Serialize};

use super::CellSet;

/// A row, a column or a box: nine cells that must hold nine different digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Unit(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitKind {
    Row,
    Column,
    Block,
}

static CELLS: [CellSet; 27] = {
    let mut bits = [0u128; 27];
    let mut index = 0;
    while index < 81 {
        let (row, column) = (index / 9, index % 9);
        bits[row] |= 1 << index;
        bits[9 + column] |= 1 << index;
        bits[18 + row / 3 * 3 + column / 3] |= 1 << index;
        index += 1;
    }
    let mut cells = [CellSet::EMPTY; 27];
    let mut unit = 0;
    while unit < 27 {
        cells[unit] = CellSet::from_bits(bits[unit]);
        unit += 1;
    }
    cells
};

impl Unit {
    pub const fn row(number: usize) -> Self {
        Self(number as u8)
    }

    pub const fn column(number: usize) -> Self {
        Self(9 + number as u8)
    }

    pub const fn block(number: usize) -> Self {
        Self(18 + number as u8)
    }

    pub const fn kind(self) -> UnitKind {
        match self.0 / 9 {
            0 => UnitKind::Row,
            1 => UnitKind::Column,
            _ => UnitKind::Block,
        }
    }

    /// Which of the nine units of its kind this is, from 0.
    pub const fn number(self) -> usize {
        self.index() % 9
    }

    /// From 0 to 26: rows, then columns, then boxes.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    /// Boxes first, since that is where people look first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::blocks().chain(Self::lines())
    }

    pub fn lines() -> impl Iterator<Item = Self> + Clone {
        (0..18).map(Self)
    }

    pub fn blocks() -> impl Iterator<Item = Self> + Clone {
        (18..27).map(Self)
    }
}

impl TryFrom<u8> for Unit {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        if index < 27 {
            Ok(Self(index))
        } else {
            Err("a unit runs from 0 to 26")
        }
    }
}
