//! Work in a dialog that is no game yet. It is kept, so that neither closing nor reloading throws it away.

use serde::{Deserialize, Serialize};

use super::format::Stored;
use super::storage::keys;
use super::{Library, SheetOptions};
use crate::engine::generate::{FIRST_ORDER, Symmetry};
use crate::engine::grid::{Cell, CellSet, DigitSet, Grid, Kind};
use crate::engine::logic::{Grade, Level, Technique};
use crate::engine::notation::Credits;
use crate::game::{Author, GameId, Transcript, Working};

/// The default is the draft that nobody has touched, and is not stored.
pub trait Draft: Stored + Default + PartialEq + 'static {
    const KEY: &str;
}

/// A puzzle that is being brought in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EditorDraft {
    /// What the text box holds.
    pub text: String,
    /// What stood there until a paste took its place, the latest last.
    pub replaced_texts: Vec<String>,
    pub transcript: Transcript,
    pub notes: Vec<(Cell, DigitSet)>,
    /// A picture has left it unclear which digits are printed.
    pub are_layers_in_doubt: bool,
    /// Of the digits that are typed next.
    pub author: Author,
    pub cursor: Option<Cell>,
    /// Whether wrong digits of the player's are marked.
    pub is_checking: bool,
    /// Whether the tools for setters are open.
    pub is_setting: bool,
    /// The givens that the editor has added.
    pub added: CellSet,
    pub credits: Credits,
    /// The boards that other puzzles have taken the place of, the latest last.
    pub replaced: Vec<Transcript>,
    /// The games that have gone on from this board, each with the entries that it then had.
    pub games: Vec<(GameId, Grid)>,
}

impl Draft for EditorDraft {
    const KEY: &str = "draft:enter";
}

/// Format 1 had an editor's draft under each of these. With each is whether it checked the player's digits.
const EDITOR_KEYS_OF_FORMAT_1: [(&str, bool); 2] = [("draft:import", false), ("draft:help", true)];

impl EditorDraft {
    /// The other's board is the one that shows, and Undo brings this one back.
    fn take_in(&mut self, other: Self) {
        if !self.text.contains(&other.text) {
            self.text = [self.text.trim_end(), &other.text]
                .join("\n")
                .trim_start_matches('\n')
                .to_owned();
        }
        let is_known = |board: &Transcript| {
            [self.transcript, Transcript::default()].contains(board)
                || self.replaced.contains(board)
        };
        if !is_known(&other.transcript) {
            let Self {
                text,
                replaced_texts,
                transcript,
                mut replaced,
                ..
            } = std::mem::take(self);
            replaced.extend((transcript != Transcript::default()).then_some(transcript));
            *self = Self {
                text,
                replaced_texts,
                replaced,
                ..other
            };
        }
    }
}

/// The form that orders a set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetsDraft {
    pub kinds: Vec<Kind>,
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
    /// Empty for none.
    pub pattern: CellSet,
}

impl Default for SheetsDraft {
    fn default() -> Self {
        Self {
            kinds: vec![Kind::Classic],
            grades: vec![Grade::Easy],
            count: "6".to_owned(),
            level: None,
            symmetry: FIRST_ORDER.symmetry,
            is_rising: true,
            clues: String::new(),
            technique: None,
            pattern: CellSet::EMPTY,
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

/// What the player signs their challenges with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NameDraft {
    pub name: String,
}

impl Draft for NameDraft {
    const KEY: &str = "draft:name";
}

/// What the digit keys write in the game on screen, where that is not digits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ModeDraft {
    pub game: u64,
    pub mode: String,
}

impl Draft for ModeDraft {
    const KEY: &str = keys::MODE;
}

/// Where the list of a collection was left.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PageDraft {
    pub collection: u32,
    /// The number of the puzzle that had been finished last.
    pub latest: Option<usize>,
    pub from: usize,
}

impl Draft for PageDraft {
    const KEY: &str = keys::PAGE;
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
    pub favoured: Option<Cell>,
    pub judges_notes: bool,
    pub is_nudge: bool,
}

impl Draft for HintDraft {
    const KEY: &str = keys::HINT;
}

impl Library {
    pub fn draft<D: Draft>(&self) -> D {
        self.storage.read(D::KEY).unwrap_or_default()
    }

    /// Takes in the drafts of format 1, which a backup may bring at any time.
    pub fn editor_draft(&mut self) -> EditorDraft {
        let mut draft: EditorDraft = self.draft();
        for (key, is_checking) in EDITOR_KEYS_OF_FORMAT_1 {
            if let Some(old) = self.storage.read(key) {
                draft.take_in(EditorDraft { is_checking, ..old });
                self.keep_draft(&draft);
                if !self.has_unsaved() {
                    self.storage.remove(key);
                }
            }
        }
        draft
    }

    pub fn keep_draft<D: Draft>(&mut self, draft: &D) {
        if self.draft::<D>() == *draft {
            return;
        }
        if *draft == D::default() {
            self.storage.remove(D::KEY);
        } else {
            self.storage.write(D::KEY, draft);
        }
    }
}
