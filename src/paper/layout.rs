//! Where puzzles stand on a page, in millimetres.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PerPage {
    One,
    Two,
    Four,
    Six,
}

impl PerPage {
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Four, Self::Six];

    pub const fn count(self) -> usize {
        match self {
            Self::One => 1,
            Self::Two => 2,
            Self::Four => 4,
            Self::Six => 6,
        }
    }
}

pub struct Layout {
    columns: u32,
    /// The top left corner of the first grid.
    first: (u32, u32),
    /// From one grid to the next, across and down.
    pitch: (u32, u32),
    pub grid_size: u32,
    pub caption_tenths: u32,
    pub code: Option<CodePlace>,
}

/// The room for a puzzle's QR code.
#[derive(Clone, Copy)]
pub struct CodePlace {
    /// From the grid's corner.
    pub offset: (u32, u32),
    pub size: u32,
}

const ONE: Layout = Layout {
    columns: 1,
    first: (5, 26),
    pitch: (0, 0),
    grid_size: 170,
    caption_tenths: 55,
    code: Some(CodePlace {
        offset: (142, 176),
        size: 28,
    }),
};
const TWO: Layout = Layout {
    columns: 1,
    first: (39, 20),
    pitch: (0, 114),
    grid_size: 102,
    caption_tenths: 38,
    code: Some(CodePlace {
        offset: (108, 76),
        size: 26,
    }),
};
const FOUR: Layout = Layout {
    columns: 2,
    first: (2, 30),
    pitch: (93, 104),
    grid_size: 82,
    caption_tenths: 34,
    code: None,
};
const FOUR_WITH_CODES: Layout = Layout {
    first: (4, 20),
    pitch: (92, 112),
    grid_size: 80,
    code: Some(CodePlace {
        offset: (59, 83),
        size: 21,
    }),
    ..FOUR
};
const SIX: Layout = Layout {
    columns: 2,
    first: (14, 20),
    pitch: (86, 75),
    grid_size: 66,
    caption_tenths: 32,
    code: None,
};
const SIX_WITH_CODES: Layout = Layout {
    first: (1, 20),
    pitch: (92, 76),
    grid_size: 62,
    code: Some(CodePlace {
        offset: (65, 41),
        size: 21,
    }),
    ..SIX
};

impl Layout {
    pub const fn new(per_page: PerPage, has_codes: bool) -> Self {
        match (per_page, has_codes) {
            (PerPage::One, _) => ONE,
            (PerPage::Two, _) => TWO,
            (PerPage::Four, false) => FOUR,
            (PerPage::Four, true) => FOUR_WITH_CODES,
            (PerPage::Six, false) => SIX,
            (PerPage::Six, true) => SIX_WITH_CODES,
        }
    }

    /// Slots go across and then down, from 0.
    pub const fn corner(&self, slot: u32) -> (u32, u32) {
        let (row, column) = (slot / self.columns, slot % self.columns);
        (
            self.first.0 + column * self.pitch.0,
            self.first.1 + row * self.pitch.1,
        )
    }
}
