//! What a link, a text or a typed board asks of a worker.

use rand::SeedableRng;

use super::cache::Cache;
use super::checking::{self, Finding};
use super::file::JobFile;
use super::import::{self, Opened, Preview, Survey};
use super::job::{Job, Sliced, jobs, work, work_slice};
use crate::engine::generate::Random;
use crate::engine::grid::Grid;
use crate::engine::notation::Entry;
use crate::paper::SheetPuzzle;
use crate::words::{Message, say};

/// Few enough for a slice to be short, even if all are Extreme.
const GRADED_PER_SLICE: usize = 10;

jobs! {
    /// Reads, proves and grades what follows `#p=`, or a fragment from `#d=` on, or says why that is no puzzle.
    OpenLink(String) -> Result<Opened, Message>;
    /// Adds clues until the solution is unique.
    AddClues(Grid, u64) -> Grid;
    /// Judges givens, and the player's entries.
    CheckCopy(Grid, Grid) -> Finding;

    // These come with a file. Their first field names it, so that the worker reads it only once.
    ReadFile(u64) -> Survey;
    /// The entries from the first number up to the second, one a slice.
    PreviewEntries(u64, usize, usize) -> Preview, progress Preview, advance |job, _| job.1 += 1;
    /// The playable puzzles among such entries.
    ListPlayable(u64, usize, usize) -> Vec<SheetPuzzle>,
        progress Vec<SheetPuzzle>, advance |job, _| job.1 += GRADED_PER_SLICE;
}

#[derive(Default)]
pub(super) struct Entering {
    file: Cache<u64, Vec<Entry>>,
}

impl Entering {
    pub fn answer(&mut self, name: &str, job: &[u8], file: &dyn JobFile) -> Option<Vec<u8>> {
        match name {
            OpenLink::NAME => work(job, |OpenLink(fragment)| Ok(import::open_link(&fragment))),
            AddClues::NAME => work(job, |AddClues(givens, seed)| {
                import::add_clues(&givens, &mut Random::seed_from_u64(seed))
            }),
            CheckCopy::NAME => work(job, |CheckCopy(givens, entries)| {
                Ok(checking::check(givens, entries))
            }),
            ReadFile::NAME => work(job, |ReadFile(id)| {
                Ok(import::survey(self.entries(id, file)?))
            }),
            PreviewEntries::NAME => work_slice(job, |PreviewEntries(id, first, end)| {
                let entry = self
                    .entries(id, file)?
                    .get(first)
                    .ok_or_else(|| say!(file_has_changed))?;
                Ok(part_of_list(import::preview(entry), first + 1 < end))
            }),
            ListPlayable::NAME => work_slice(job, |ListPlayable(id, first, end)| {
                let count = GRADED_PER_SLICE.min(end.saturating_sub(first));
                Ok(part_of_list(
                    import::playable(self.entries(id, file)?, first, count),
                    first + count < end,
                ))
            }),
            _ => None,
        }
    }

    fn entries(&mut self, id: u64, file: &dyn JobFile) -> Result<&[Entry], Message> {
        let entries = self.file.take_or_try(&id, || import::read(file))?;
        Ok(self.file.keep(id, entries))
    }
}

fn part_of_list<T>(part: T, has_more: bool) -> Sliced<T, T> {
    if has_more {
        Sliced::Going(part)
    } else {
        Sliced::Done(part)
    }
}
