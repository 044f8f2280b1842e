//! Drafts. What cannot be read in one takes its default, as none is worth a warning.

use serde_json::Value;

use super::codes::{AUTHORS, GRADES, SYMMETRIES, technique_code};
use super::fields::{field, grid, level, number, text, write_level};
use super::{CurrentFormat, Format, order};
use crate::engine::grid::{Cell, Digit, Grid};
use crate::engine::logic::Grade;
use crate::game::{
    GivenHint, HelpDraft, HintDraft, ImportDraft, ModeDraft, SetId, SheetsDraft, Transcript,
    Working,
};

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

impl Format for ImportDraft {
    type Meaning = Self;

    fn read(data: &Value) -> Option<Self> {
        Some(Self {
            text: text(&data["text"]),
            typed: grid(&data["typed"]).unwrap_or(Grid::EMPTY),
        })
    }

    fn write(data: &mut Value, draft: &Self) {
        *field(data, "text") = draft.text.as_str().into();
        *field(data, "typed") = draft.typed.to_string().into();
    }
}

impl Format for HelpDraft {
    type Meaning = Self;

    fn read(data: &Value) -> Option<Self> {
        let layer = |name| grid(&data[name]).unwrap_or(Grid::EMPTY);
        let cell = |index| Cell::try_from(number::<u8>(index)?).ok();
        let doubtful = items(&data["doubtful"]).iter().filter_map(cell).collect();
        Some(Self {
            text: text(&data["text"]),
            transcript: Transcript::new(layer("givens"), layer("entries"), doubtful),
            author: AUTHORS.read(&data["author"]),
        })
    }

    fn write(data: &mut Value, draft: &Self) {
        let doubtful = draft.transcript.doubtful().iter();
        *field(data, "text") = draft.text.as_str().into();
        *field(data, "givens") = draft.transcript.givens().to_string().into();
        *field(data, "entries") = draft.transcript.entries().to_string().into();
        *field(data, "doubtful") = doubtful.map(|cell| cell.index() as u64).collect();
        AUTHORS.write(field(data, "author"), draft.author);
    }
}

impl Format for SheetsDraft {
    type Meaning = Self;

    fn read(data: &Value) -> Option<Self> {
        let is_chosen = |&grade: &Grade| {
            items(&data["grades"])
                .iter()
                .any(|code| GRADES.known(code) == Some(grade))
        };
        Some(Self {
            grades: Grade::ALL.into_iter().filter(is_chosen).collect(),
            level: level(&data["level"]),
            count: text(&data["count"]),
            symmetry: SYMMETRIES.read(&data["symmetry"]),
            is_rising: data["rising"] != false,
            clues: text(&data["clues"]),
            technique: order::technique(&data["technique"]),
            open: number(&data["open"]).map(SetId),
        })
    }

    fn write(data: &mut Value, draft: &Self) {
        *field(data, "grades") = draft
            .grades
            .iter()
            .map(|&grade| (GRADES.code)(grade))
            .collect();
        write_level(data, draft.level);
        *field(data, "count") = draft.count.as_str().into();
        SYMMETRIES.write(field(data, "symmetry"), draft.symmetry);
        *field(data, "rising") = draft.is_rising.into();
        *field(data, "clues") = draft.clues.as_str().into();
        *field(data, "technique") = draft.technique.map(technique_code).into();
        *field(data, "open") = draft.open.map(|SetId(id)| u64::from(id)).into();
    }
}

impl Format for ModeDraft {
    type Meaning = Self;

    fn read(data: &Value) -> Option<Self> {
        Some(Self(
            CurrentFormat::read(&data["game"]).map(|id| (id, text(&data["mode"]))),
        ))
    }

    fn write(data: &mut Value, Self(mode): &Self) {
        if let Some((id, code)) = mode {
            CurrentFormat::write(field(data, "game"), id);
            *field(data, "mode") = code.as_str().into();
        }
    }
}

fn cell(value: &Value) -> Option<Cell> {
    Cell::try_from(number::<u8>(value)?).ok()
}

impl Format for HintDraft {
    type Meaning = Self;

    fn read(data: &Value) -> Option<Self> {
        let candidate = |pair: &Value| Some((cell(&pair[0])?, Digit::new(number(&pair[1])?)?));
        let given = || {
            Some(GivenHint {
                game: CurrentFormat::read(&data["game"])?,
                attempt: number(&data["attempt"])?,
                board: grid(&data["board"])?,
                working: Working {
                    board: grid(&data["board_before"])?,
                    listed: items(&data["listed"]).iter().filter_map(cell).collect(),
                    struck: items(&data["struck"])
                        .iter()
                        .filter_map(candidate)
                        .collect(),
                },
                paid: cell(&data["paid"]),
                judges_notes: data["judges_notes"].as_bool()?,
                is_nudge: data["nudge"].as_bool()?,
            })
        };
        Some(Self(given()))
    }

    fn write(data: &mut Value, Self(given): &Self) {
        let Some(given) = given else { return };
        let (working, number) = (&given.working, |cell: Cell| cell.index() as u64);
        CurrentFormat::write(field(data, "game"), &given.game);
        *field(data, "attempt") = u64::from(given.attempt).into();
        *field(data, "board") = given.board.to_string().into();
        *field(data, "board_before") = working.board.to_string().into();
        *field(data, "listed") = working.listed.iter().map(number).collect();
        let pair = |&(cell, digit): &(Cell, Digit)| vec![number(cell), digit.get().into()];
        *field(data, "struck") = working.struck.iter().map(pair).collect();
        *field(data, "paid") = given.paid.map(number).into();
        *field(data, "judges_notes") = given.judges_notes.into();
        *field(data, "nudge") = given.is_nudge.into();
    }
}
