use serde::{Deserialize, Serialize};

use super::order::level;
use super::{Stored, stored_as_it_is};
use crate::engine::generate::Symmetry;
use crate::engine::grid::{Cell, CellSet, DigitSet, Grid, Kind, Shape};
use crate::engine::logic::{Candidate, Grade, Level, Technique};
use crate::engine::notation::Credits;
use crate::game::{Author, GameId, Transcript, Working};
use crate::library::drafts::{
    EditorDraft, GivenHint, HintDraft, ModeDraft, NameDraft, PageDraft, SheetsDraft,
};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct EditorData {
    text: String,
    /// The board's kinds, regions and cages, which may be half drawn.
    shape: Option<String>,
    givens: Option<Grid>,
    entries: Option<Grid>,
    doubtful: Vec<Cell>,
    layers_in_doubt: bool,
    /// `printer` or `player`.
    author: String,
    cursor: Option<Cell>,
    checking: bool,
    setting: bool,
    added: Vec<Cell>,
    title: String,
    setter: String,
    /// Each cell with a bit for each of its notes.
    notes: Vec<(Cell, u16)>,
    replaced_texts: Vec<String>,
    /// Each has its givens and its entries.
    replaced: Vec<(Grid, Grid)>,
    /// One for each of those.
    replaced_shapes: Vec<String>,
    games: Vec<(u64, Grid)>,
}

const PLAYER: &str = "player";

fn shape_data(board: &Transcript) -> String {
    board.shape().to_string()
}

fn shape_of(text: Option<&String>) -> Shape {
    text.and_then(|text| Shape::sketch(text).ok())
        .unwrap_or_default()
}

impl Stored for EditorDraft {
    type Data = EditorData;

    fn to_data(&self) -> EditorData {
        let author = match self.author {
            Author::Printer => "printer",
            Author::Player => PLAYER,
        };
        EditorData {
            text: self.text.clone(),
            shape: Some(shape_data(&self.transcript)),
            replaced_shapes: self.replaced.iter().map(shape_data).collect(),
            givens: Some(*self.transcript.givens()),
            entries: Some(*self.transcript.entries()),
            doubtful: self.transcript.doubtful().iter().collect(),
            layers_in_doubt: self.are_layers_in_doubt,
            author: author.to_owned(),
            cursor: self.cursor,
            checking: self.is_checking,
            setting: self.is_setting,
            added: self.added.iter().collect(),
            title: self.credits.title.clone(),
            setter: self.credits.author.clone(),
            notes: self
                .notes
                .iter()
                .map(|&(cell, notes)| (cell, notes.bits()))
                .collect(),
            replaced_texts: self.replaced_texts.clone(),
            replaced: self
                .replaced
                .iter()
                .map(|board| (*board.givens(), *board.entries()))
                .collect(),
            games: self
                .games
                .iter()
                .map(|&(id, entries)| (id.0, entries))
                .collect(),
        }
    }

    fn from_data(data: EditorData) -> Option<Self> {
        let [givens, entries] =
            [data.givens, data.entries].map(|layer| layer.unwrap_or(Grid::EMPTY));
        Some(Self {
            text: data.text,
            transcript: Transcript::new(givens, entries, data.doubtful.into_iter().collect())
                .on(shape_of(data.shape.as_ref())),
            are_layers_in_doubt: data.layers_in_doubt,
            author: if data.author == PLAYER {
                Author::Player
            } else {
                Author::Printer
            },
            cursor: data.cursor,
            is_checking: data.checking,
            is_setting: data.setting,
            added: data.added.into_iter().collect(),
            credits: Credits {
                title: data.title,
                author: data.setter,
            },
            notes: data
                .notes
                .into_iter()
                .map(|(cell, bits)| (cell, DigitSet::from_bits(bits)))
                .collect(),
            replaced_texts: data.replaced_texts,
            replaced: (data.replaced.into_iter().enumerate())
                .map(|(place, (givens, entries))| {
                    Transcript::new(givens, entries, CellSet::EMPTY)
                        .on(shape_of(data.replaced_shapes.get(place)))
                })
                .collect(),
            games: data
                .games
                .into_iter()
                .map(|(id, entries)| (GameId(id), entries))
                .collect(),
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct SheetsData {
    /// Their codes. If it is missing, the classic one.
    kinds: Option<Vec<String>>,
    grades: Vec<Grade>,
    level: Option<u8>,
    count: String,
    symmetry: Symmetry,
    rising: bool,
    clues: String,
    technique: Option<String>,
    #[serde(default)]
    pattern: Vec<Cell>,
}

impl Stored for SheetsDraft {
    type Data = SheetsData;

    fn to_data(&self) -> SheetsData {
        SheetsData {
            kinds: Some(
                self.kinds
                    .iter()
                    .map(|kind| kind.code().to_owned())
                    .collect(),
            ),
            grades: self.grades.clone(),
            level: self.level.map(Level::number),
            count: self.count.clone(),
            symmetry: self.symmetry,
            rising: self.is_rising,
            clues: self.clues.clone(),
            pattern: self.pattern.iter().collect(),
            technique: self.technique.map(|technique| technique.slug().to_owned()),
        }
    }

    fn from_data(data: SheetsData) -> Option<Self> {
        Some(Self {
            kinds: data.kinds.map_or(vec![Kind::Classic], |codes| {
                codes
                    .iter()
                    .filter_map(|code| Kind::from_code(code))
                    .collect()
            }),
            grades: (Grade::ALL.into_iter())
                .filter(|grade| data.grades.contains(grade))
                .collect(),
            level: level(data.level),
            count: data.count,
            symmetry: data.symmetry,
            is_rising: data.rising,
            clues: data.clues,
            pattern: data.pattern.into_iter().collect(),
            technique: data.technique.as_deref().and_then(Technique::from_slug),
        })
    }
}

stored_as_it_is!(ModeDraft, NameDraft, PageDraft);

#[derive(Serialize, Deserialize)]
pub struct HintData {
    game: u64,
    attempt: u32,
    board: Grid,
    board_before: Grid,
    listed: Vec<Cell>,
    struck: Vec<Candidate>,
    favoured: Option<Cell>,
    judges_notes: bool,
    nudge: bool,
}

impl Stored for HintDraft {
    type Data = Option<HintData>;

    fn to_data(&self) -> Option<HintData> {
        self.0.as_ref().map(|given| HintData {
            game: given.game.0,
            attempt: given.attempt,
            board: given.board,
            board_before: given.working.board,
            listed: given.working.listed.iter().collect(),
            struck: given.working.struck.clone(),
            favoured: given.favoured,
            judges_notes: given.judges_notes,
            nudge: given.is_nudge,
        })
    }

    fn from_data(data: Option<HintData>) -> Option<Self> {
        Some(Self(data.map(|data| GivenHint {
            game: GameId(data.game),
            attempt: data.attempt,
            board: data.board,
            working: Working {
                board: data.board_before,
                listed: data.listed.into_iter().collect(),
                struck: data.struck,
            },
            favoured: data.favoured,
            judges_notes: data.judges_notes,
            is_nudge: data.nudge,
        })))
    }
}
