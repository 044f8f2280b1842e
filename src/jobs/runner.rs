use std::task::Poll;

use rand::SeedableRng;

use super::cache::Cache;
use super::helping::{self, CheckCopy, ReadPasted};
use super::learning::Learning;
use super::requests::*;
use super::reviewing::Reviewing;
use super::{JobFile, import, wire};
use crate::engine::generate::{Order, Random, Search};
use crate::engine::grid::Puzzle;
use crate::engine::logic::{Assessor, Slice, Technique};
use crate::engine::notation::{Entry, Found};
use crate::teach::{HintSearch, Walkthrough};
use crate::words::{self, Message, say};

const PAGES_PER_SLICE: usize = 8;
/// Some tens of milliseconds of work.
const ROUNDS_PER_SLICE: usize = 12;

/// Does jobs, and keeps the work that is under way between slices.
#[derive(Default)]
pub struct JobRunner {
    search: Cache<(Order, u64), Search>,
    hint: Cache<GiveHint, HintSearch>,
    assessor: Cache<Puzzle, Assessor>,
    /// With how many pages it has given.
    walkthrough: Cache<Puzzle, (usize, Walkthrough)>,
    learning: Learning,
    reviewing: Reviewing,
    file: Cache<u64, Vec<Entry>>,
}

pub(super) fn work<J: Job>(job: &[u8], work: impl FnOnce(J) -> Reply<J>) -> Option<Vec<u8>> {
    Some(wire::encode(&work(wire::decode(job)?)))
}

impl JobRunner {
    /// Takes a job and gives its reply, both [encoded](wire). `None` means that the job is unknown or unreadable.
    pub fn answer(&mut self, name: &str, job: &[u8], file: &dyn JobFile) -> Option<Vec<u8>> {
        match name {
            Generate::NAME => work(job, |job| self.generate(job)),
            OpenLink::NAME => work(job, |OpenLink(fragment)| Ok(import::open_link(&fragment))),
            Examine::NAME => work(job, |Examine(givens)| {
                Ok(import::preview_of(&Found::plain(givens)))
            }),
            AddClues::NAME => work(job, |AddClues(givens, seed)| {
                import::add_clues(&givens, &mut Random::seed_from_u64(seed))
            }),
            ReadFile::NAME => work(job, |ReadFile(id)| {
                Ok(import::survey(self.entries(id, file)?))
            }),
            PreviewEntry::NAME => work(job, |PreviewEntry(id, index)| {
                let entry = self.entries(id, file)?.get(index);
                entry
                    .map(import::preview)
                    .ok_or_else(|| say!(file_has_changed))
            }),
            ListPlayable::NAME => work(job, |ListPlayable(id, first, count)| {
                Ok(import::playable(self.entries(id, file)?, first, count))
            }),
            ReadPasted::NAME => work(job, |ReadPasted(id)| {
                helping::only_puzzle(self.entries(id, file)?)
            }),
            CheckCopy::NAME => work(job, |CheckCopy(givens, entries)| {
                Ok(helping::check(givens, entries))
            }),
            Describe::NAME => work(job, |job| self.describe(job)),
            GiveHint::NAME => work(job, |job| self.give_hint(job)),
            Walk::NAME => work(job, |job| self.walk(job)),
            Measure::NAME => work(job, |Measure(puzzle)| Ok(puzzle.effort())),
            _ => self
                .learning
                .answer(name, job)
                .or_else(|| self.reviewing.answer(name, job)),
        }
    }

    fn entries(&mut self, id: u64, file: &dyn JobFile) -> Result<&[Entry], Message> {
        let entries = self.file.take_or_try(&id, || import::read(file))?;
        Ok(self.file.keep(id, entries))
    }

    fn describe(&mut self, Describe(puzzle): Describe) -> Reply<Describe> {
        let known = self.assessor.take(&puzzle);
        let mut assessor = known.unwrap_or_else(|| Assessor::new(puzzle.givens()));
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
        Ok((pages, is_finished))
    }

    fn generate(&mut self, Generate(order, seed): Generate) -> Reply<Generate> {
        let make = || Search::new(order, seed).map_err(words::generate_error);
        let mut search = self.search.take_or_try(&(order, seed), make)?;
        let with_reason = |error| words::generate_error(error).then(words::reason_not_found(order));
        for _ in 0..ROUNDS_PER_SLICE {
            if let Some(puzzle) = search.advance().map_err(with_reason)? {
                return Ok(match search.is_from_example() {
                    true => Generated::Example(puzzle),
                    false => Generated::Done(puzzle),
                });
            }
        }
        let progress = search.progress();
        self.search.keep((order, seed), search);
        Ok(Generated::Going(progress))
    }
}
