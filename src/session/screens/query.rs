//! One question for a worker, from a screen that only shows the answer.

use super::{Model, WORKER};
use crate::jobs::Job;
use crate::session::task::{Report, Task};
use crate::session::{Context, Response};
use crate::words::Message;

pub struct Query<J: Job> {
    task: Task<J>,
    latest: Option<Report<J>>,
}

impl<J: Job> Query<J> {
    pub fn new(job: J, cx: &mut Context) -> Self {
        Self {
            task: Task::start(job, WORKER, cx),
            latest: None,
        }
    }

    pub const fn answer(&self) -> Option<&J::Answer> {
        match &self.latest {
            Some(Report::Done(answer)) => Some(answer),
            _ => None,
        }
    }

    pub const fn progress(&self) -> Option<&J::Progress> {
        match &self.latest {
            Some(Report::Going(progress)) => Some(progress),
            _ => None,
        }
    }

    pub const fn failure(&self) -> Option<&Message> {
        match &self.latest {
            Some(Report::Failed(reason)) => Some(reason),
            _ => None,
        }
    }
}

impl<J: Job> Model for Query<J> {
    fn hear(&mut self, response: &Response, cx: &mut Context) {
        self.latest = self.task.hear(response, cx).or(self.latest.take());
    }
}
