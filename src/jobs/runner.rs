use super::collections::Collections;
use super::entering;
use super::file::JobFile;
use super::learning::Learning;
use super::playing::PlayJobs;
use super::reviewing::Reviewing;

/// Does jobs, and keeps the work that is under way between slices.
#[derive(Default)]
pub struct JobRunner {
    playing: PlayJobs,
    collections: Collections,
    learning: Learning,
    reviewing: Reviewing,
}

impl JobRunner {
    /// Takes a job and gives its reply, both [encoded](super::wire). `None` means that the job is unknown or unreadable.
    pub fn answer(&mut self, name: &str, job: &[u8], file: &dyn JobFile) -> Option<Vec<u8>> {
        (self.playing.answer(name, job))
            .or_else(|| entering::answer(name, job, file))
            .or_else(|| self.collections.answer(name, job, file))
            .or_else(|| self.learning.answer(name, job))
            .or_else(|| self.reviewing.answer(name, job))
    }
}
