//! Judging givens from elsewhere.

use serde::{Deserialize, Serialize};

use crate::engine::generate::{Random, made_unique};
use crate::engine::grid::{Cell, CellSet, Grid, Position, Puzzle};
use crate::engine::logic::{Grade, Tier};
use crate::engine::notation::{Entry, Found, link};
use crate::engine::solve::NotUnique;
use crate::words;

/// A puzzle that is ready to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opened {
    pub puzzle: Puzzle,
    pub grade: Grade,
    pub position: Position,
}

/// What the player is shown of one entry before playing it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub line: usize,
    /// `None` if the entry is no grid at all.
    pub givens: Option<Grid>,
    pub headline: String,
    pub detail: String,
    /// The cells that a refusal speaks of.
    pub marked: CellSet,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    Playable(Box<Opened>),
    NeedsClues,
    Refused,
}

/// What a text holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    pub entries: usize,
    pub unreadable: usize,
    /// The first few of those, each with its line.
    pub flaws: Vec<String>,
}

pub fn survey(entries: &[Entry]) -> Survey {
    let flaws = entries
        .iter()
        .filter_map(|entry| Some((entry.line, entry.found.as_ref().err()?)));
    let told = flaws
        .clone()
        .take(3)
        .map(|(line, flaw)| format!("Line {line}: {flaw}."))
        .collect();
    Survey {
        entries: entries.len(),
        unreadable: flaws.count(),
        flaws: told,
    }
}

struct Refusal {
    headline: &'static str,
    detail: String,
    marked: CellSet,
    needs_clues: bool,
}

fn open(found: &Found) -> Result<Opened, Refusal> {
    let refuse = |headline, detail, marked| Refusal {
        headline,
        detail,
        marked,
        needs_clues: false,
    };
    let (givens, position) = (
        found.givens,
        found.position.as_deref().cloned().unwrap_or_default(),
    );
    if let Some(detail) = words::clash(&givens) {
        return Err(refuse("Givens clash", detail, givens.clashes()));
    }
    match Puzzle::new(givens) {
        Ok(_) if givens.clue_count() == 81 => Err(refuse(
            "Already complete",
            words::COMPLETE.to_owned(),
            CellSet::EMPTY,
        )),
        Ok(puzzle) => {
            // A finished game is still a puzzle, to be started afresh.
            let is_solved = Cell::all().all(|cell| {
                givens.get(cell).or(position.entries.get(cell)) == puzzle.solution().get(cell)
            });
            Ok(Opened {
                puzzle,
                grade: Tier::needed_for(&givens).grade(),
                position: if is_solved {
                    Position::default()
                } else {
                    position
                },
            })
        }
        Err(NotUnique::NoSolution) => Err(refuse(
            "No solution",
            words::NO_SOLUTION.to_owned(),
            CellSet::EMPTY,
        )),
        Err(NotUnique::Several(both)) => {
            let cell = Cell::all()
                .find(|&cell| both[0].get(cell) != both[1].get(cell))
                .unwrap_or(Cell::at(0, 0));
            Err(Refusal {
                needs_clues: true,
                ..refuse(
                    "Several solutions",
                    words::several_solutions(cell, &both),
                    CellSet::only(cell),
                )
            })
        }
    }
}

pub fn open_link(fragment: &str) -> Result<Opened, String> {
    open(&link::read(fragment).map_err(|flaw| words::sentence(&flaw.to_string()))?)
        .map_err(|refusal| refusal.detail)
}

pub fn preview(entry: &Entry) -> Preview {
    let told = |headline: &str, detail, marked, verdict| {
        let found = entry.found.as_ref().ok();
        let remark = found
            .and_then(|found| found.remark)
            .map(|remark| format!(" {}", words::sentence(&remark.to_string())));
        let detail = [detail, remark.unwrap_or_default()].concat();
        Preview {
            line: entry.line,
            givens: found.map(|found| found.givens),
            headline: headline.to_owned(),
            detail,
            marked,
            verdict,
        }
    };
    match entry.found.as_ref().map(open) {
        Err(flaw) => told(
            "Cannot be read",
            format!("Line {}: {flaw}.", entry.line),
            CellSet::EMPTY,
            Verdict::Refused,
        ),
        Ok(Err(Refusal {
            headline,
            detail,
            marked,
            needs_clues,
        })) => told(
            headline,
            detail,
            marked,
            if needs_clues {
                Verdict::NeedsClues
            } else {
                Verdict::Refused
            },
        ),
        Ok(Ok(opened)) => {
            let (headline, detail) = (
                words::summary(opened.grade, opened.puzzle.givens()),
                words::assessment(opened.puzzle.assess()) + ".",
            );
            told(
                &headline,
                detail,
                CellSet::EMPTY,
                Verdict::Playable(Box::new(opened)),
            )
        }
    }
}

/// The entries that can be played, for printing.
pub fn playable(entries: &[Entry]) -> Vec<(Puzzle, Grade)> {
    let opened = entries
        .iter()
        .filter_map(|entry| open(entry.found.as_ref().ok()?).ok());
    opened.map(|opened| (opened.puzzle, opened.grade)).collect()
}

pub fn add_clues(givens: &Grid, random: &mut Random) -> Result<Grid, String> {
    made_unique(givens, random).ok_or_else(|| words::NO_SOLUTION.to_owned())
}
