//! Judging givens from elsewhere.

use std::task::Poll;

use serde::{Deserialize, Serialize};

use super::file::JobFile;
use crate::engine::generate::{Random, made_unique};
use crate::engine::grid::{Cell, Grid, Position, Puzzle};
use crate::engine::logic::{Assessor, Grade, Slice, Tier};
use crate::engine::notation::daily_link::Challenge;
use crate::engine::notation::{self, Entry, Flaw, Found, Remark, link};
use crate::engine::solve::NotUnique;
use crate::paper::SheetPuzzle;
use crate::words::{self, Message, say};

/// A survey names this many of a text's flaws.
const MOST_FLAWS_NAMED: usize = 3;

/// A puzzle that is ready to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opened {
    #[serde(deserialize_with = "Puzzle::deserialize_stored")]
    pub puzzle: Puzzle,
    pub grade: Grade,
    pub position: Position,
    /// What a daily's link says of it, if the grade and the level are true.
    pub challenge: Option<Challenge>,
}

/// What a list shows of one entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    /// `None` if the entry is no grid at all.
    pub copied: Option<Copied>,
    pub headline: Message,
    pub detail: Message,
    pub is_playable: bool,
}

/// All that an entry brings to the editor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Copied {
    pub givens: Grid,
    pub position: Position,
    /// If it is a daily's link, which is played as it is.
    pub daily: Option<Box<Opened>>,
    /// A choice that the reader made.
    pub remark: Option<Message>,
}

/// What a text holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    pub entries: usize,
    pub unreadable: usize,
    /// The first few of those, each with its line.
    pub flaws: Vec<Message>,
}

impl Survey {
    /// Whether there is something to choose from.
    pub const fn is_list(&self) -> bool {
        self.entries > 1 && self.unreadable < self.entries
    }
}

pub fn read(file: &dyn JobFile) -> Result<Vec<Entry>, Message> {
    let text = file.text().ok_or_else(|| say!(file_not_read))?;
    notation::list(&text).map_err(|error| say!(as_sentence, clause = words::read_error(&error)))
}

pub fn survey(entries: &[Entry]) -> Survey {
    let flaws = entries
        .iter()
        .filter_map(|entry| Some((entry.line, entry.found.as_ref().err()?)));
    let named = flaws.clone().take(MOST_FLAWS_NAMED);
    Survey {
        entries: entries.len(),
        unreadable: flaws.count(),
        flaws: named.map(|(line, flaw)| flaw_at(line, flaw)).collect(),
    }
}

fn flaw_at(line: usize, flaw: &Flaw) -> Message {
    say!(at_line, line, clause = words::flaw(flaw))
}

/// The puzzle, or why there is none: in a few words, and in full.
fn open(found: &Found) -> Result<Opened, (Message, Message)> {
    let givens = found.givens;
    if let Some(detail) = words::clash(&givens) {
        return Err((say!(verdict_clash), detail));
    }
    match Puzzle::new(givens) {
        Ok(_) if givens.is_full() => Err((say!(verdict_complete), say!(already_complete))),
        Ok(puzzle) => {
            let grade = Tier::needed_for(&givens).grade();
            let is_true = |said: &Challenge| {
                said.grade == grade && said.level.is_none_or(|level| level == puzzle.effort().0)
            };
            Ok(Opened {
                puzzle,
                grade,
                position: unfinished_position(found, &puzzle),
                challenge: found.challenge.filter(is_true),
            })
        }
        Err(NotUnique::NoSolution) => Err((say!(verdict_no_solution), say!(no_solution))),
        Err(NotUnique::Several(both)) => Err((
            say!(verdict_several),
            words::several_solutions(first_difference(&both), &both),
        )),
    }
}

pub(super) fn first_difference([one, other]: &[Grid; 2]) -> Cell {
    Cell::all()
        .find(|&cell| one.get(cell) != other.get(cell))
        .unwrap_or_default()
}

/// A finished game is still a puzzle, to be started afresh.
fn unfinished_position(found: &Found, puzzle: &Puzzle) -> Position {
    let is_solved =
        |position: &Position| found.givens.with_entries(&position.entries) == *puzzle.solution();
    let position = found.position.as_deref().cloned();
    position
        .filter(|position| !is_solved(position))
        .unwrap_or_default()
}

pub fn open_link(fragment: &str) -> Result<Opened, Message> {
    let found =
        link::read(fragment).map_err(|flaw| say!(as_sentence, clause = words::flaw(&flaw)))?;
    open(&found).map_err(|(_, detail)| detail)
}

pub fn preview(entry: &Entry) -> Preview {
    match &entry.found {
        Ok(found) => preview_of(found),
        Err(flaw) => Preview {
            copied: None,
            headline: say!(verdict_unreadable),
            detail: flaw_at(entry.line, flaw),
            is_playable: false,
        },
    }
}

fn preview_of(found: &Found) -> Preview {
    let opened = open(found);
    let remark = found
        .remark
        .map(|remark| say!(as_sentence, clause = words::remark(remark)));
    let copied = Copied {
        givens: found.givens,
        position: found.position.as_deref().cloned().unwrap_or_default(),
        daily: opened
            .clone()
            .ok()
            .filter(|opened| opened.challenge.is_some())
            .map(Box::new),
        // That it comes with moves can be seen on the board.
        remark: remark
            .clone()
            .filter(|_| found.remark == Some(Remark::LoneDigits)),
    };
    let is_playable = opened.is_ok();
    let (headline, detail) = match opened {
        Ok(opened) => (
            words::summary(opened.grade, None, &found.givens),
            say!(as_sentence, clause = quick_assessment(&found.givens)),
        ),
        Err(refusal) => refusal,
    };
    Preview {
        detail: detail.then(remark),
        copied: Some(copied),
        headline,
        is_playable,
    }
}

/// It does not wait for nested forcing chains, and says only that the rating takes them.
fn quick_assessment(givens: &Grid) -> Message {
    let mut assessor = Assessor::new(givens);
    while assessor.nested_steps().is_none() {
        if let Poll::Ready(found) = assessor.advance(&mut Slice::new()) {
            return words::assessment(found);
        }
    }
    words::cases::nested_rating()
}

/// The entries among these that can be played, for printing. Each keeps its number.
pub fn playable(entries: &[Entry], first: usize, count: usize) -> Vec<SheetPuzzle> {
    let printable = |(number, entry): (usize, &Entry)| {
        let puzzle = Puzzle::new(entry.found.as_ref().ok()?.givens).ok()?;
        (!puzzle.givens().is_full()).then(|| SheetPuzzle::graded(number, puzzle).0)
    };
    (1..)
        .zip(entries)
        .skip(first)
        .take(count)
        .filter_map(printable)
        .collect()
}

pub fn add_clues(givens: &Grid, random: &mut Random) -> Result<Grid, Message> {
    made_unique(givens, random).ok_or_else(|| say!(no_solution))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::generate::examples::stored;
    use crate::engine::logic::Technique;
    use crate::words::tests::english;

    #[test]
    fn a_preview_does_not_wait_for_nested_chains() {
        let detail = |technique| english(&preview_of(&Found::plain(stored(technique)[0])).detail);
        assert_eq!(
            detail(Technique::NestedForcingChain),
            "Rating above 10.5 · beyond dynamic forcing chains."
        );
        assert!(detail(Technique::DynamicForcingChain).contains("Hardest step: "));
    }
}
