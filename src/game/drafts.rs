//! Work in a dialog that is no game yet. It is kept, so that neither closing nor reloading throws it away.

use super::stored::Format;
use super::{Author, GameId, Library, SetId, SheetOptions, Store, Transcript, Working};
use crate::engine::generate::{FIRST_ORDER, Symmetry};
use crate::engine::grid::{Cell, Grid};
use crate::engine::logic::{Grade, Level, Technique};

/// Its `Format` is in `stored/drafts.rs`. The default is the draft that nobody has touched, and is not stored.
pub trait Draft: Format<Meaning = Self> + Default + PartialEq + 'static {
    const KEY: &str;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportDraft {
    /// What the text box holds.
    pub text: String,
    pub typed: Grid,
}

impl Default for ImportDraft {
    fn default() -> Self {
        Self {
            text: String::new(),
            typed: Grid::EMPTY,
        }
    }
}

impl Draft for ImportDraft {
    const KEY: &str = "draft:import";
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HelpDraft {
    /// What the text box holds.
    pub text: String,
    pub transcript: Transcript,
    /// Of the digits that are typed next.
    pub author: Author,
}

impl Draft for HelpDraft {
    const KEY: &str = "draft:help";
}

/// The form of Print sheets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetsDraft {
    pub grades: Vec<Grade>,
    /// `None` for any.
    pub level: Option<Level>,
    /// As it stands in its text box.
    pub count: String,
    pub symmetry: Symmetry,
    /// Easiest first, or else with the grades taking turns.
    pub is_rising: bool,
    /// As it stands in its text box.
    pub clues: String,
    pub technique: Option<Technique>,
    /// The set that was opened last.
    pub open: Option<SetId>,
}

impl Default for SheetsDraft {
    fn default() -> Self {
        Self {
            grades: vec![Grade::Easy],
            count: "6".to_owned(),
            level: None,
            symmetry: FIRST_ORDER.symmetry,
            is_rising: true,
            clues: String::new(),
            technique: None,
            open: None,
        }
    }
}

impl Draft for SheetsDraft {
    const KEY: &str = "draft:sheets";
}

/// Those that were used last, which the next set starts with.
impl Draft for SheetOptions {
    const KEY: &str = "draft:layout";
}

/// What the digit keys write in the game on screen, by its code, where that is not digits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ModeDraft(pub Option<(GameId, String)>);

impl Draft for ModeDraft {
    const KEY: &str = "draft:mode";
}

/// The last hint that was given, so that its explanation can be worked out again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HintDraft(pub Option<GivenHint>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GivenHint {
    pub game: GameId,
    pub attempt: u32,
    /// As the hint left it. The explanation holds only while the board stays so.
    pub board: Grid,
    /// This and the rest are what was asked.
    pub working: Working,
    pub paid: Option<Cell>,
    pub judges_notes: bool,
    pub is_nudge: bool,
}

impl Draft for HintDraft {
    const KEY: &str = "draft:hint";
}

impl Library {
    pub fn draft<D: Draft>(&mut self) -> D {
        self.guarded.read::<D>(D::KEY).unwrap_or_default()
    }

    pub fn keep_draft<D: Draft>(&mut self, draft: &D) {
        if self.draft::<D>() == *draft {
            return;
        }
        if *draft == D::default() {
            self.guarded.store.remove(D::KEY);
        } else {
            self.guarded.replace::<D>(D::KEY, draft);
        }
    }
}
