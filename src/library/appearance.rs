//! The choices of how the page looks. A code is what is stored, and what the style sheets see.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
    Black,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::System, Self::Light, Self::Dark, Self::Black];

    pub const fn code(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
            Self::Black => "black",
        }
    }
}

/// The colour of the player's digits and of the main buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Accent {
    #[default]
    Blue,
    Teal,
    Violet,
}

impl Accent {
    pub const ALL: [Self; 3] = [Self::Blue, Self::Teal, Self::Violet];

    pub(super) const fn code(self) -> Option<&'static str> {
        match self {
            Self::Blue => None,
            Self::Teal => Some("teal"),
            Self::Violet => Some("violet"),
        }
    }
}

/// Of the digits and notes on the board, and with them of all text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FigureSize {
    #[default]
    Normal,
    Large,
    Largest,
}

impl FigureSize {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Large, Self::Largest];

    pub(super) const fn code(self) -> Option<&'static str> {
        match self {
            Self::Normal => None,
            Self::Large => Some("large-figures"),
            Self::Largest => Some("largest-figures"),
        }
    }
}
