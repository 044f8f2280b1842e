//! What the list of steps asks of a worker. Review asks for a hint.

use std::task::Poll;

use super::cache::Cache;
use super::job::{Job, Sliced, jobs, work_slice};
use crate::teach::Page;
use crate::teach::steps::{Group, Situation, StepSearch};
use crate::words::Message;

jobs! {
    /// The group with this index, or `None` past the last. A worker that has replaced another catches up in slices.
    ListSteps(Situation, usize) -> Option<Group>, progress Message;
    /// The page for a step, by its group and its place in that.
    ExplainStep(Situation, usize, usize) -> Option<Page>, progress Message;
}

#[derive(Default)]
pub(super) struct Reviewing {
    search: Cache<Situation, StepSearch>,
}

impl Reviewing {
    pub fn answer(&mut self, name: &str, job: &[u8]) -> Option<Vec<u8>> {
        match name {
            ListSteps::NAME => work_slice(job, |ListSteps(situation, group)| {
                let search = self.search(situation);
                Ok(sliced(search.group(group), search))
            }),
            ExplainStep::NAME => work_slice(job, |ExplainStep(situation, group, index)| {
                let search = self.search(situation);
                Ok(sliced(search.page(group, index), search))
            }),
            _ => None,
        }
    }

    fn search(&mut self, situation: Situation) -> &mut StepSearch {
        let known = self.search.take(&situation);
        let search = known.unwrap_or_else(|| StepSearch::new(&situation));
        self.search.keep(situation, search)
    }
}

fn sliced<T>(outcome: Poll<T>, search: &StepSearch) -> Sliced<Message, T> {
    match outcome {
        Poll::Ready(answer) => Sliced::Done(answer),
        Poll::Pending => Sliced::Going(search.progress()),
    }
}
