//! What Learn asks of a worker.

use super::cache::Cache;
use super::job::{Job, jobs, work};
use crate::engine::logic::Technique;
use crate::teach::Page;
use crate::teach::course::{Sketch, Stop};
use crate::teach::lesson::{Block, example};
use crate::teach::practice::{Exercise, Practice, exercise};
use crate::words::{Message, say};

jobs! {
    /// One for each stop, in order.
    SketchStops() -> Vec<Sketch>;
    FindExample(Technique) -> Vec<Block>;
    Practise(Technique, u64) -> Practice;
    /// The page for one of the answers to that.
    ExplainAnswer(Technique, u64, usize) -> Page;
}

#[derive(Default)]
pub(super) struct Learning {
    exercise: Cache<(Technique, u64), Exercise>,
}

impl Learning {
    pub fn answer(&mut self, name: &str, job: &[u8]) -> Option<Vec<u8>> {
        match name {
            SketchStops::NAME => work(job, |SketchStops()| {
                Ok(Stop::all().into_iter().map(Sketch::of).collect())
            }),
            FindExample::NAME => work(job, |FindExample(technique)| Ok(example(technique))),
            Practise::NAME => work(job, |Practise(technique, seed)| {
                Ok(self.exercise(technique, seed)?.practice.clone())
            }),
            ExplainAnswer::NAME => work(job, |ExplainAnswer(technique, seed, index)| {
                let page = self.exercise(technique, seed)?.explain(index);
                page.ok_or_else(|| say!(no_position_found))
            }),
            _ => None,
        }
    }

    fn exercise(&mut self, technique: Technique, seed: u64) -> Result<&Exercise, Message> {
        let key = (technique, seed);
        let make = || exercise(technique, seed).ok_or_else(|| say!(no_position_found));
        let exercise = self.exercise.take_or_try(&key, make)?;
        Ok(self.exercise.keep(key, exercise))
    }
}
