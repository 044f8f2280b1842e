//! Judging givens from elsewhere.

use std::task::Poll;

use serde::{Deserialize, Serialize};

use super::file::JobFile;
use crate::engine::generate::{Random, made_unique};
use crate::engine::grid::{Cell, CellSet, Grid, Position, Puzzle};
use crate::engine::logic::{Assessor, Grade, Slice, Tier};
use crate::engine::mend::{self, Suspects};
use crate::engine::notation::daily_link::Challenge;
use crate::engine::notation::{self, Entry, Flaw, Found, link};
use crate::engine::solve::NotUnique;
use crate::paper::SheetPuzzle;
use crate::words::{self, Joint, Message, say};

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

/// What the player is shown of one entry before playing it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    /// `None` if the entry is no grid at all.
    pub givens: Option<Grid>,
    /// The moves that came with it.
    pub position: Position,
    pub headline: Message,
    pub detail: Message,
    /// The cells that the detail speaks of.
    pub marked: CellSet,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    Playable(Box<Opened>),
    NeedsClues,
    /// Although no givens clash.
    Unsolvable,
    Refused,
}

/// What a text holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    pub entries: usize,
    pub unreadable: usize,
    /// The first few of those, each with its line.
    pub flaws: Vec<Message>,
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

/// The puzzle, or the preview that says why there is none.
fn open(found: &Found) -> Result<Opened, Box<Preview>> {
    let givens = found.givens;
    let refusal = |headline, detail, marked, verdict| {
        Err(Box::new(Preview {
            givens: Some(givens),
            position: found.position.as_deref().cloned().unwrap_or_default(),
            headline,
            detail,
            marked,
            verdict,
        }))
    };
    if let Some(detail) = words::clash(&givens) {
        return refusal(
            say!(verdict_clash),
            detail,
            givens.clashes(),
            Verdict::Refused,
        );
    }
    match Puzzle::new(givens) {
        Ok(_) if givens.is_full() => refusal(
            say!(verdict_complete),
            say!(already_complete),
            CellSet::EMPTY,
            Verdict::Refused,
        ),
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
        Err(NotUnique::NoSolution) => refusal(
            say!(verdict_no_solution),
            say!(no_solution),
            CellSet::EMPTY,
            Verdict::Unsolvable,
        ),
        Err(NotUnique::Several(both)) => {
            let cell = Cell::all()
                .find(|&cell| both[0].get(cell) != both[1].get(cell))
                .unwrap_or(Cell::at(0, 0));
            let detail = words::several_solutions(cell, &both);
            refusal(
                say!(verdict_several),
                detail,
                CellSet::only(cell),
                Verdict::NeedsClues,
            )
        }
    }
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
    open(&found).map_err(|refusal| refusal.detail)
}

pub fn preview(entry: &Entry) -> Preview {
    match &entry.found {
        Ok(found) => preview_of(found),
        Err(flaw) => Preview {
            givens: None,
            position: Position::default(),
            headline: say!(verdict_unreadable),
            detail: flaw_at(entry.line, flaw),
            marked: CellSet::EMPTY,
            verdict: Verdict::Refused,
        },
    }
}

pub fn preview_of(found: &Found) -> Preview {
    let preview = match open(found) {
        Err(refusal) if refusal.verdict == Verdict::Unsolvable => with_suspects(*refusal, found),
        Err(refusal) => *refusal,
        Ok(opened) => Preview {
            givens: Some(found.givens),
            position: opened.position.clone(),
            headline: words::summary(opened.grade, None, &found.givens),
            detail: say!(as_sentence, clause = quick_assessment(&found.givens)),
            marked: CellSet::EMPTY,
            verdict: Verdict::Playable(Box::new(opened)),
        },
    };
    let remark = found
        .remark
        .map(|remark| say!(as_sentence, clause = words::remark(remark)));
    Preview {
        detail: preview.detail.then(remark),
        ..preview
    }
}

/// Marks the givens that may be miscopied. That takes many searches, so it is left until someone looks.
fn with_suspects(refusal: Preview, found: &Found) -> Preview {
    let name = |cells| words::cells(cells, Joint::Or);
    let (marked, detail) = match mend::suspects(&found.givens, &refusal.position.entries) {
        Suspects::Mending(marked) => (
            marked,
            say!(
                no_solution_mending,
                count = marked.len(),
                cells = name(marked)
            ),
        ),
        Suspects::Loosening(marked) => (marked, say!(no_solution_loosening, cells = name(marked))),
        Suspects::Unknown => (CellSet::EMPTY, say!(no_solution_no_suspect)),
    };
    Preview {
        marked,
        detail,
        ..refusal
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
        assert!(detail(Technique::DynamicForcingChain).contains("hardest step: "));
    }
}
