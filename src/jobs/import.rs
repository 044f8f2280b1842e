//! Judging givens from elsewhere.

use std::task::Poll;

use serde::{Deserialize, Serialize};

use super::file::JobFile;
use crate::engine::generate::Random;
use crate::engine::grid::{Cell, Clues, Grid, Position, Puzzle, stored_puzzle};
use crate::engine::logic::{Assessor, Candidates, Grade, Slice, Tier};
use crate::engine::notation::daily_link::Challenge;
use crate::engine::notation::parcel_link::{self, ParcelError};
use crate::engine::notation::{self, Entry, Flaw, Found, Remark, Rival, link, rival};
use crate::engine::setting::made_unique;
use crate::engine::solve::NotUnique;
use crate::game::fingerprint;
use crate::words::{self, Joint, Message, say};

/// A report names this many of a text's flaws.
const MOST_FLAWS_NAMED: usize = 3;

/// A puzzle that is ready to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opened {
    #[serde(with = "stored_puzzle")]
    pub puzzle: Puzzle,
    pub grade: Grade,
    pub position: Position,
    /// What a daily's link says of it, if the grade and the level are true.
    pub challenge: Option<Challenge>,
    pub rival: Option<Rival>,
    pub title: String,
}

/// What one of our own links holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Linked {
    Puzzle(Box<Opened>),
    /// A small backup, from another device.
    Parcel(String),
}

/// All that an entry brings to the editor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Copied {
    pub clues: Clues,
    pub position: Position,
    pub title: String,
    /// A choice that the reader made.
    pub remark: Option<Message>,
}

/// What a text holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reading {
    One(Box<Copied>),
    /// A daily, a challenge or a game, which is played as it is.
    Link(Linked),
    Several(Gathered),
}

/// The makings of a collection. Its puzzles are judged only when they are wanted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gathered {
    /// It follows from the puzzles, so that bringing them in again finds their collection.
    pub id: u32,
    /// As [`collections`](super::collections) reads them.
    pub lines: String,
    pub size: usize,
    /// What was found, and what was not.
    pub report: Message,
    pub has_flaws: bool,
}

pub fn read(file: &dyn JobFile) -> Result<Reading, Message> {
    let text = file.text().ok_or_else(|| say!(file_not_read))?;
    if let Some(fragment) = lone_link(&text) {
        return open_link(fragment).map(Reading::Link);
    }
    let mut entries = notation::list(&text)
        .map_err(|error| say!(as_sentence, clause = words::read_error(&error)))?;
    // Beside other grids, full ones are answers. One that comes alone may be somebody's work, to be checked.
    let count = entries.len();
    entries.retain(|entry| {
        count == 1
            || !entry
                .found
                .as_ref()
                .is_ok_and(|found| found.clues().is_full())
    });
    let full = count - entries.len();
    let left_out = (full > 0).then(|| say!(full_grids_left_out, count = full));
    match &entries[..] {
        [
            Entry {
                found: Ok(found), ..
            },
        ] => Ok(
            match found
                .challenge
                .and_then(|_| open(found).ok())
                .filter(|opened| opened.challenge.is_some())
            {
                Some(daily) => Reading::Link(Linked::Puzzle(Box::new(daily))),
                None => Reading::One(Box::new(copy(found, left_out))),
            },
        ),
        _ => gather(&entries, left_out).map(Reading::Several),
    }
}

fn copy(found: &Found, left_out: Option<Message>) -> Copied {
    Copied {
        clues: found.clues(),
        position: found.position.as_deref().cloned().unwrap_or_default(),
        title: found.title.clone(),
        remark: reader_choice(found)
            .into_iter()
            .chain(left_out)
            .reduce(Message::then),
    }
}

/// That a puzzle comes with moves is not told, as it can be seen on the board.
fn reader_choice(found: &Found) -> Option<Message> {
    let remark = found
        .remark
        .filter(|&remark| remark == Remark::LoneDigits)?;
    Some(say!(as_sentence, clause = words::remark(remark)))
}

fn gather(entries: &[Entry], left_out: Option<Message>) -> Result<Gathered, Message> {
    let flaws = entries
        .iter()
        .filter_map(|entry| Some((entry.line, entry.found.as_ref().err()?)));
    let named = flaws
        .clone()
        .take(MOST_FLAWS_NAMED)
        .map(|(line, flaw)| flaw_at(line, flaw));
    let mut sentences: Vec<Message> = named.chain(left_out).collect();
    let unreadable = flaws.count();
    let found = match (entries.len() - unreadable, unreadable) {
        (0, _) => return Err(Message::List(Joint::Sentences, sentences)),
        (count, 0) => say!(puzzles_found, count),
        (count, unreadable) => say!(puzzles_found_and_unreadable, count, unreadable),
    };
    sentences.insert(0, found);
    sentences.extend(
        entries
            .iter()
            .find_map(|entry| reader_choice(entry.found.as_ref().ok()?)),
    );

    let (mut lines, unplayed) = (String::new(), Position::default());
    for entry in entries {
        if let Ok(found) = &entry.found {
            lines += &link::write(
                &found.clues(),
                found.position.as_deref().unwrap_or(&unplayed),
            );
        }
        lines.push('\n');
    }
    Ok(Gathered {
        id: fingerprint(lines.bytes().map(u32::from)),
        lines,
        size: entries.len(),
        report: Message::List(Joint::Sentences, sentences),
        has_flaws: unreadable > 0,
    })
}

fn flaw_at(line: usize, flaw: &Flaw) -> Message {
    say!(at_line, line, clause = words::flaw(flaw))
}

/// The puzzle, or why there is none: in a few words, and in full.
pub(super) fn open(found: &Found) -> Result<Opened, (Message, Message)> {
    let clues = found.clues();
    if let Some(detail) = words::clash(&clues) {
        return Err((say!(verdict_clash), detail));
    }
    match Puzzle::of(clues) {
        Ok(_) if clues.is_full() => Err((say!(verdict_complete), say!(already_complete))),
        Ok(puzzle) => {
            let grade = Tier::needed_for(&puzzle.start()).grade();
            let is_true = |said: &Challenge| {
                said.grade == grade && said.level.is_none_or(|level| level == puzzle.effort().0)
            };
            Ok(Opened {
                puzzle,
                grade,
                position: unfinished_position(found, &puzzle),
                challenge: found.challenge.filter(is_true),
                rival: found
                    .challenge
                    .filter(is_true)
                    .and_then(|said| Some(Rival::timed(said.seconds?.into()))),
                title: found.title.clone(),
            })
        }
        Err(NotUnique::NoSolution) => Err((say!(verdict_no_solution), say!(no_solution))),
        Err(NotUnique::Undecided) => Err((say!(verdict_undecided), say!(undecided))),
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

pub fn open_link(fragment: &str) -> Result<Linked, Message> {
    let refusal = |flaw| say!(as_sentence, clause = words::flaw(&flaw));
    if let Some(packed) = fragment.strip_prefix(parcel_link::PREFIX) {
        return parcel_link::read(packed)
            .map(Linked::Parcel)
            .map_err(|error| match error {
                ParcelError::Damaged => refusal(Flaw::Position),
                ParcelError::Newer => say!(link_is_newer),
            });
    }
    let found = link::read(fragment).map_err(refusal)?;
    let mut opened = open(&found).map_err(|(_, detail)| detail)?;
    if let Some((_, text)) = fragment.split_once(rival::PARAMETER) {
        opened.rival =
            Some(Rival::read(text, &found.clues()).ok_or_else(|| refusal(Flaw::Position))?);
    }
    Ok(Linked::Puzzle(Box::new(opened)))
}

/// If the text's one link is a game or a challenge, its fragment as [`open_link`] takes it.
fn lone_link(text: &str) -> Option<&str> {
    let mut fragments = text
        .split_whitespace()
        .filter_map(|word| Some(&word[word.find('#')?..]))
        .filter(|fragment| fragment.contains('='));
    let fragment = fragments.next().filter(|_| fragments.next().is_none())?;
    let is_whole = fragment.starts_with(parcel_link::PREFIX) || fragment.contains(rival::PARAMETER);
    is_whole.then(|| fragment.strip_prefix("#p=").unwrap_or(fragment))
}

/// It does not wait for nested forcing chains, and says only that the rating takes them.
pub(super) fn quick_assessment(start: Candidates) -> Message {
    let mut assessor = Assessor::new(start);
    while assessor.nested_steps().is_none() {
        if let Poll::Ready(found) = assessor.advance(&mut Slice::new()) {
            return words::assessment(found);
        }
    }
    words::cases::nested_rating()
}

pub fn add_clues(clues: &Clues, random: &mut Random) -> Result<Grid, Message> {
    // Other boards take too long to try many ways for the fewest clues.
    let attempts = if clues.shape.is_classic() { 300 } else { 1 };
    made_unique(clues, attempts, random).ok_or_else(|| say!(no_solution))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::generate::examples::stored;
    use crate::engine::logic::Technique;
    use crate::words::tests::english;

    #[test]
    fn a_preview_does_not_wait_for_nested_chains() {
        let detail = |technique| english(&quick_assessment(Candidates::new(&stored(technique)[0])));
        assert_eq!(
            detail(Technique::NestedForcingChain),
            "Rating above 10.5 · beyond dynamic forcing chains"
        );
        assert!(detail(Technique::DynamicForcingChain).contains("Hardest step: "));
    }
}
