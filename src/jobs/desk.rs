use std::fmt::Display;

use rand::SeedableRng;

use super::import;
use super::messages::*;
use crate::engine::generate::{Order, Random, Search};
use crate::engine::grid::Puzzle;
use crate::engine::logic::Technique;
use crate::engine::notation::{self, Entry, Found};
use crate::teach::{self, Walkthrough};
use crate::{paper, words};

const PAGES_PER_SLICE: usize = 8;
/// Some tens of milliseconds of work.
const ROUNDS_PER_SLICE: usize = 12;

/// Does jobs, and keeps the work that is under way between slices.
#[derive(Default)]
pub struct Desk {
    search: Option<((Order, u64), Search)>,
    walkthrough: Option<((Puzzle, usize), Walkthrough)>,
    file: Option<(u64, Vec<Entry>)>,
}

fn refusal(reason: impl Display) -> String {
    words::sentence(&reason.to_string())
}

fn work<J: Job>(job: &str, work: impl FnOnce(J) -> Reply<J>) -> Option<String> {
    serde_json::to_string(&work(serde_json::from_str(job).ok()?)).ok()
}

impl Desk {
    /// Takes a job and gives its reply, both as JSON. `None` means that the job is unknown or unreadable.
    pub fn answer(
        &mut self,
        name: &str,
        job: &str,
        file: &dyn Fn() -> Option<Vec<u8>>,
    ) -> Option<String> {
        match name {
            Generate::NAME => work(job, |job| self.generate(job)),
            OpenLink::NAME => work(job, |OpenLink(fragment)| import::open_link(&fragment)),
            Examine::NAME => work(job, |Examine(givens)| {
                Ok(import::preview(&Entry {
                    line: 1,
                    found: Ok(Found::plain(givens)),
                }))
            }),
            AddClues::NAME => work(job, |AddClues(givens, seed)| {
                import::add_clues(&givens, &mut Random::seed_from_u64(seed))
            }),
            ReadFile::NAME => work(job, |ReadFile(id)| {
                Ok(import::survey(self.entries(id, file)?))
            }),
            PreviewEntry::NAME => work(job, |PreviewEntry(id, index)| {
                self.entries(id, file)?
                    .get(index)
                    .map(import::preview)
                    .ok_or_else(|| refusal("the file has changed"))
            }),
            ListPlayable::NAME => work(job, |ListPlayable(id, first, count)| {
                let rest = self.entries(id, file)?.get(first..).unwrap_or_default();
                Ok(import::playable(&rest[..count.min(rest.len())]))
            }),
            Describe::NAME => work(job, |Describe(puzzle)| {
                Ok(words::assessment(puzzle.assess()))
            }),
            GiveHint::NAME => work(job, |GiveHint(puzzle, board, style)| {
                teach::hint(&puzzle, &board, style).ok_or_else(|| refusal("the board is full"))
            }),
            Walk::NAME => work(job, |job| self.walk(job)),
            Teach::NAME => work(job, |Teach(slug)| Ok(teach::lesson(&slug))),
            Practise::NAME => work(job, |Practise(slug, seed)| {
                let found = Technique::from_slug(&slug)
                    .and_then(|technique| teach::practice(technique, seed));
                found.ok_or_else(|| refusal("no position was found for this technique"))
            }),
            DrawSheets::NAME => work(job, |DrawSheets(puzzles, options)| {
                Ok(paper::sheets(&puzzles, &options))
            }),
            _ => None,
        }
    }

    fn entries(&mut self, id: u64, file: &dyn Fn() -> Option<Vec<u8>>) -> Result<&[Entry], String> {
        let known = self.file.take().filter(|(known, _)| *known == id);
        let read = || {
            notation::read(&file().ok_or_else(|| refusal("the browser could not read it"))?)
                .map_err(refusal)
        };
        let entries = known.map_or_else(read, |(_, entries)| Ok(entries))?;
        Ok(&self.file.insert((id, entries)).1)
    }

    fn walk(&mut self, Walk(puzzle, first): Walk) -> Reply<Walk> {
        let under_way = self
            .walkthrough
            .take()
            .filter(|(key, _)| *key == (puzzle, first));
        let (mut walkthrough, skip) = under_way.map_or_else(
            || (Walkthrough::new(puzzle), first),
            |(_, known)| (known, 0),
        );
        let pages = walkthrough
            .by_ref()
            .skip(skip)
            .take(PAGES_PER_SLICE)
            .collect();
        let is_finished = walkthrough.is_finished();
        self.walkthrough = Some(((puzzle, first + PAGES_PER_SLICE), walkthrough));
        Ok((pages, is_finished))
    }

    fn generate(&mut self, Generate(order, seed): Generate) -> Reply<Generate> {
        let mut search = match self.search.take() {
            Some((key, search)) if key == (order, seed) => search,
            _ => Search::new(order, seed).map_err(refusal)?,
        };
        for _ in 0..ROUNDS_PER_SLICE {
            if let Some(puzzle) = search.advance().map_err(refusal)? {
                return Ok(Slice::Done(puzzle));
            }
        }
        let progress = search.progress();
        self.search = Some(((order, seed), search));
        Ok(Slice::Going(progress))
    }
}
