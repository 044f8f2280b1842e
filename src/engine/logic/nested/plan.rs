//! From the suppositions that a search has made to a small case.

use super::options::{Choice, Event, NeedId, Options, Trail};
use super::{Case, Inference};

/// A supposition, and the inner ones to refute under it, in order. The singles in between go without saying.
pub struct Plan {
    pub supposed: Choice,
    pub inner: Vec<Plan>,
}

/// A case, and the choices that it needs to have been struck before it starts.
struct Written {
    case: Case,
    premises: Vec<Choice>,
}

impl Plan {
    pub const fn plain(supposed: Choice) -> Self {
        Self {
            supposed,
            inner: Vec::new(),
        }
    }

    pub fn of(case: &Case) -> Self {
        Self {
            supposed: Choice::of(case.supposed),
            inner: case.inner_cases().map(Self::of).collect(),
        }
    }

    /// The case, less each inner case that it is smaller without. `None` if the plan ends in no contradiction.
    pub fn smallest_case(&self, start: &Options) -> Option<Case> {
        let mut best = self.write(start)?.case;
        for spared in (0..best.inner_cases().count()).rev() {
            let mut shorter = Self::of(&best);
            if spared < shorter.inner.len() {
                shorter.inner.remove(spared);
                if let Some(Written { case, .. }) = shorter.write(start)
                    && case.size() < best.size()
                {
                    best = case;
                }
            }
        }
        Some(best)
    }

    /// Follows the plan up to its first contradiction. An inner supposition that does not fail is passed over.
    fn write(&self, start: &Options) -> Option<Written> {
        let (mut options, mut trail) = (start.clone(), Trail::new());
        let mut outcome = trail.follow(&mut options, Event::Supposed(self.supposed));
        let mut refuted = Vec::new();
        for inner in &self.inner {
            if outcome.is_ok()
                && options.has(inner.supposed)
                && let Some(written) = inner.write(&options)
            {
                refuted.push(written);
                outcome = trail.follow(&mut options, Event::Refuted(inner.supposed));
            }
        }
        Some(self.prune(start, &trail, refuted, outcome.err()?))
    }

    /// Goes back from the contradiction, and keeps the events that it rests on.
    fn prune(
        &self,
        start: &Options,
        trail: &Trail,
        mut refuted: Vec<Written>,
        unmet: NeedId,
    ) -> Written {
        let mut is_used = vec![false; trail.events.len()];
        let (mut inferences, mut premises) = (Vec::new(), Vec::new());
        let mut rest_on = |gone: &[Choice], kept: Option<Choice>, is_used: &mut [bool]| {
            for &choice in gone.iter().filter(|&&choice| Some(choice) != kept) {
                match start.has(choice) {
                    true => is_used[trail.striker_of(choice)] = true,
                    false => premises.push(choice),
                }
            }
        };
        rest_on(&unmet.ways(), None, &mut is_used);
        for (index, &event) in trail.events.iter().enumerate().rev() {
            match event {
                Event::Forced(choice, need) if is_used[index] => {
                    rest_on(&need.ways(), Some(choice), &mut is_used);
                    inferences.push(Inference::Forced(choice.candidate(), need.need()));
                }
                Event::Refuted(_) => {
                    if let Some(inner) = refuted.pop().filter(|_| is_used[index]) {
                        rest_on(&inner.premises, None, &mut is_used);
                        inferences.push(Inference::Refuted(inner.case));
                    }
                }
                Event::Forced(..) | Event::Supposed(_) => {}
            }
        }
        inferences.reverse();
        let case = Case {
            supposed: self.supposed.candidate(),
            inferences,
            unmet: unmet.need(),
        };
        Written { case, premises }
    }
}
