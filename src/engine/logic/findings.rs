use std::ops::ControlFlow;

use super::{Candidate, Candidates, Evidence, Step, Technique};

/// Whether a technique should go on looking.
pub type Flow = ControlFlow<()>;
pub const GO_ON: Flow = ControlFlow::Continue(());

pub type Finder = fn(&Candidates, &mut Findings) -> Flow;

/// Collects what one technique finds: either every step, or just the plainest.
pub struct Findings {
    /// Only labels the steps. What a finder looks for is settled by its row in the table.
    technique: Technique,
    wants_all: bool,
    shortest: usize,
    steps: Vec<Step>,
}

impl Findings {
    pub const fn first(technique: Technique) -> Self {
        Self {
            technique,
            wants_all: false,
            shortest: usize::MAX,
            steps: Vec::new(),
        }
    }

    pub fn all(technique: Technique) -> Self {
        Self {
            wants_all: true,
            ..Self::first(technique)
        }
    }

    pub fn shorter_than(technique: Technique, size: usize) -> Self {
        Self {
            shortest: size,
            ..Self::first(technique)
        }
    }

    pub fn run(mut self, finder: Finder, position: &Candidates) -> Vec<Step> {
        let _ = finder(position, &mut self);
        self.steps
    }

    pub fn place(&mut self, placement: Candidate, evidence: Evidence) -> Flow {
        self.push(Step::placing(self.technique, placement, evidence))
    }

    /// Records a pattern, unless it rules nothing out.
    pub fn eliminate(
        &mut self,
        eliminations: Vec<Candidate>,
        evidence: impl FnOnce() -> Evidence,
    ) -> Flow {
        if eliminations.is_empty() {
            GO_ON
        } else {
            self.push(Step::eliminating(self.technique, eliminations, evidence()))
        }
    }

    /// Whether steps are being listed, so that even those too unwieldy for a hint are of interest.
    pub const fn wants_all(&self) -> bool {
        self.wants_all
    }

    /// Whether a pattern of this size is still of interest.
    pub const fn wants_size(&self, size: usize) -> bool {
        size < self.shortest
    }

    /// For searches that meet patterns in no order of size: a smaller one replaces the one before.
    pub fn offer(&mut self, size: usize, eliminations: Vec<Candidate>, evidence: Evidence) {
        let step = Step::eliminating(self.technique, eliminations, evidence);
        if self.wants_all {
            self.steps.push(step);
        } else if self.wants_size(size) {
            self.shortest = size;
            self.steps = vec![step];
        }
    }

    fn push(&mut self, step: Step) -> Flow {
        self.steps.push(step);
        if self.wants_all {
            GO_ON
        } else {
            ControlFlow::Break(())
        }
    }
}
