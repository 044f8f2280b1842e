use super::{Mark, Rules};
use crate::engine::generate::{FIRST_ORDER, Order};

/// The player's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// What New game offers first.
    pub order: Order,
    /// What Custom offers first.
    pub custom: Option<Order>,
    pub theme: Theme,
    /// `None` for the browser's.
    pub language: Option<LanguageCode>,
    /// A bit for each [`Switch`].
    pub(crate) switches: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            order: FIRST_ORDER,
            custom: None,
            theme: Theme::System,
            language: None,
            switches: 0,
        }
    }
}

impl Settings {
    pub const fn has(&self, switch: Switch) -> bool {
        self.switches >> switch as u32 & 1 == 1
    }

    pub const fn set(&mut self, switch: Switch, is_on: bool) {
        self.switches = self.switches & !(1 << switch as u32) | (is_on as u32) << switch as u32;
    }

    pub const fn rules(&self) -> Rules {
        match (self.has(Switch::Relaxed), self.has(Switch::HideErrors)) {
            (false, _) => Rules::Strict,
            (true, false) => Rules::Relaxed,
            (true, true) => Rules::Unchecked,
        }
    }

    /// Where candidates are filled in. Those who use both kinds of mark keep candidates in the centre.
    pub const fn candidate_mark(&self) -> Mark {
        if self.has(Switch::ExtraMarks) {
            Mark::Centre
        } else {
            Mark::Corner
        }
    }

    pub const fn figure_size(&self) -> FigureSize {
        match (
            self.has(Switch::LargeFigures),
            self.has(Switch::LargestFigures),
        ) {
            (_, true) => FigureSize::Largest,
            (true, false) => FigureSize::Large,
            (false, false) => FigureSize::Normal,
        }
    }

    pub const fn set_figure_size(&mut self, size: FigureSize) {
        self.set(Switch::LargeFigures, matches!(size, FigureSize::Large));
        self.set(Switch::LargestFigures, matches!(size, FigureSize::Largest));
    }

    /// These choices, and another device's wherever none has been made here.
    pub(super) fn filled_from(&self, other: &Self) -> Self {
        fn chosen<T: PartialEq>(ours: T, theirs: T, unchosen: T) -> T {
            if ours == unchosen { theirs } else { ours }
        }
        let mut filled = Self {
            order: chosen(self.order, other.order, FIRST_ORDER),
            custom: self.custom.or(other.custom),
            theme: chosen(self.theme, other.theme, Theme::System),
            language: self.language.or(other.language),
            switches: self.switches | other.switches,
        };
        filled.set_figure_size(chosen(
            self.figure_size(),
            other.figure_size(),
            FigureSize::Normal,
        ));
        filled
    }

    pub fn kept_mark(&self) -> Option<Mark> {
        self.has(Switch::KeepNotes).then(|| self.candidate_mark())
    }
}

/// The name of a folder of `locales/`, in this release or another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LanguageCode([u8; 12]);

impl LanguageCode {
    pub fn new(code: &str) -> Option<Self> {
        let mut bytes = [0; 12];
        bytes
            .get_mut(..code.len())?
            .copy_from_slice(code.as_bytes());
        (!code.is_empty()).then_some(Self(bytes))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0)
            .unwrap_or_default()
            .trim_end_matches('\0')
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
    Contrast,
    DarkContrast,
}

impl Theme {
    pub const ALL: [Self; 5] = [
        Self::System,
        Self::Light,
        Self::Dark,
        Self::Contrast,
        Self::DarkContrast,
    ];
}

/// Of the digits and notes on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FigureSize {
    Normal,
    Large,
    Largest,
}

impl FigureSize {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Large, Self::Largest];
}

/// A choice that is off until the player turns it on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Relaxed,
    HideErrors,
    DigitFirst,
    KeepNotes,
    ExtraMarks,
    LeftHanded,
    BoardKeysOnly,
    NoClock,
    NoPeers,
    NoSame,
    NoSameNotes,
    NoClashes,
    Workbench,
    ShortCellNames,
    SteadyHand,
    Vibration,
    Sounds,
    AutoFinish,
    ScreenMaySleep,
    LargeFigures,
    LargestFigures,
}

impl Switch {
    pub const ALL: [Self; 21] = [
        Self::Relaxed,
        Self::HideErrors,
        Self::DigitFirst,
        Self::KeepNotes,
        Self::ExtraMarks,
        Self::LeftHanded,
        Self::BoardKeysOnly,
        Self::NoClock,
        Self::NoPeers,
        Self::NoSame,
        Self::NoSameNotes,
        Self::NoClashes,
        Self::Workbench,
        Self::ShortCellNames,
        Self::SteadyHand,
        Self::Vibration,
        Self::Sounds,
        Self::AutoFinish,
        Self::ScreenMaySleep,
        Self::LargeFigures,
        Self::LargestFigures,
    ];
}
