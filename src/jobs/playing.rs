//! What the game on screen asks of a worker: puzzles, hints, the walkthrough and the rating.
//!
//! A puzzle crosses as it was proved, and is not proved again: the page never searches.

use std::task::Poll;

use serde::{Deserialize, Serialize};

use super::cache::Cache;
use super::job::{Job, Reply, Sliced, jobs, work, work_slice};
use crate::engine::generate::{Order, Progress, Search};
use crate::engine::grid::{Puzzle, stored_puzzle};
use crate::engine::logic::{Assessor, Level, Slice, Technique};
use crate::library::course::Topic;
use crate::teach::course::{puzzle_for, suits_lesson};
use crate::teach::{Hint, HintSearch, Page, Question, Walkthrough};
use crate::words::{self, Message, say};

const PAGES_PER_SLICE: usize = 8;
/// About every other puzzle suits a lesson, so this only bounds the search.
const MOST_PASSED_OVER: u64 = 100;

jobs! {
    /// Searches from this seed.
    Generate(Order, u64) -> Generated, progress Progress;
    /// The same for a lesson, until a puzzle needs nothing that has not been taught.
    GenerateForLesson(Topic, u64) -> Generated, progress Progress;
    /// The rating, the hardest technique and the typical time.
    Describe(#[serde(with = "stored_puzzle")] Puzzle) -> Description, progress Message;
    GiveHint(Question) -> Hint, progress Message;
    /// The pages of the whole solve from this one on, a few at a time. A slice may find none.
    Walk(#[serde(with = "stored_puzzle")] Puzzle, usize) -> Vec<Page>,
        progress Vec<Page>, advance |job, pages| job.1 += pages.len();
    /// The level, and a typical player's seconds.
    Measure(#[serde(with = "stored_puzzle")] Puzzle) -> (Level, u32);
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Generated {
    #[serde(with = "stored_puzzle")]
    pub puzzle: Puzzle,
    /// It is a stored example, shuffled, as the search has met no puzzle with the technique.
    pub is_example: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Description {
    pub assessment: Message,
    /// `None` for a puzzle that needs nested chains, of which no time is typical.
    pub typical_seconds: Option<u32>,
}

#[derive(Default)]
pub(super) struct PlayJobs {
    search: Cache<(Order, u64), Search>,
    /// How many puzzles have not suited it.
    lesson: Cache<GenerateForLesson, u64>,
    hint: Cache<GiveHint, HintSearch>,
    assessor: Cache<Puzzle, Assessor>,
    /// With how many pages it has given.
    walkthrough: Cache<Puzzle, (usize, Walkthrough)>,
}

impl PlayJobs {
    pub fn answer(&mut self, name: &str, job: &[u8]) -> Option<Vec<u8>> {
        match name {
            Generate::NAME => work_slice(job, |job| self.generate(job)),
            GenerateForLesson::NAME => work_slice(job, |job| self.generate_for_lesson(job)),
            Describe::NAME => work_slice(job, |job| self.describe(job)),
            GiveHint::NAME => work_slice(job, |job| self.give_hint(job)),
            Walk::NAME => work_slice(job, |job| self.walk(job)),
            Measure::NAME => work(job, |Measure(puzzle)| Ok(puzzle.effort())),
            _ => None,
        }
    }

    fn describe(&mut self, Describe(puzzle): Describe) -> Reply<Describe> {
        let known = self.assessor.take(&puzzle);
        let mut assessor = known.unwrap_or_else(|| Assessor::new(puzzle.start()));
        if let Poll::Ready(found) = assessor.advance(&mut Slice::new()) {
            let is_ordinary = found
                .hardest
                .is_some_and(|hardest| hardest != Technique::NestedForcingChain);
            return Ok(Sliced::Done(Description {
                assessment: words::assessment(found),
                typical_seconds: is_ordinary.then(|| puzzle.effort().1),
            }));
        }
        let progress = words::cases::rating_under_way(assessor.nested_steps());
        self.assessor.keep(puzzle, assessor);
        Ok(Sliced::Going(progress))
    }

    fn give_hint(&mut self, job: GiveHint) -> Reply<GiveHint> {
        let known = self.hint.take(&job);
        let mut search = known.unwrap_or_else(|| HintSearch::new(job.0.clone()));
        if let Poll::Ready(hint) = search.advance(&mut Slice::new()) {
            return hint.map(Sliced::Done).ok_or_else(|| say!(board_is_full));
        }
        let progress = search.progress();
        self.hint.keep(job, search);
        Ok(Sliced::Going(progress))
    }

    /// A worker that has replaced another catches up in slices too, which give no pages.
    fn walk(&mut self, Walk(puzzle, first): Walk) -> Reply<Walk> {
        let (mut given, mut walkthrough) = self
            .walkthrough
            .take(&puzzle)
            .filter(|&(given, _)| given <= first)
            .unwrap_or_else(|| (0, Walkthrough::new(puzzle)));
        let (mut slice, mut pages) = (Slice::new(), Vec::new());
        while pages.len() < PAGES_PER_SLICE
            && let Poll::Ready(Some(page)) = walkthrough.advance(&mut slice)
        {
            pages.extend((given >= first).then_some(page));
            given += 1;
        }
        let is_finished = walkthrough.is_finished();
        self.walkthrough.keep(puzzle, (given, walkthrough));
        Ok(if is_finished {
            Sliced::Done(pages)
        } else {
            Sliced::Going(pages)
        })
    }

    fn generate_for_lesson(&mut self, job: GenerateForLesson) -> Reply<GenerateForLesson> {
        let (GenerateForLesson(topic, seed), mut passed_over) =
            (job.clone(), self.lesson.take(&job).unwrap_or(0));
        let mut outcome =
            self.generate(Generate(puzzle_for(topic), seed.wrapping_add(passed_over)))?;
        if let Sliced::Done(made) = &outcome
            && passed_over < MOST_PASSED_OVER
            && !suits_lesson(&made.puzzle, topic)
        {
            (passed_over, outcome) = (passed_over + 1, Sliced::Going(Progress::default()));
        }
        self.lesson.keep(job, passed_over);
        Ok(outcome)
    }

    fn generate(&mut self, Generate(order, seed): Generate) -> Reply<Generate> {
        let make = || Search::new(order, seed).map_err(words::generate_error);
        let mut search = self.search.take_or_try(&(order, seed), make)?;
        let with_reason = |error| words::generate_error(error).then(words::reason_not_found(order));
        if let Some(puzzle) = search.advance().map_err(with_reason)? {
            let is_example = search.is_from_example();
            return Ok(Sliced::Done(Generated { puzzle, is_example }));
        }
        let progress = search.progress();
        self.search.keep((order, seed), search);
        Ok(Sliced::Going(progress))
    }
}
