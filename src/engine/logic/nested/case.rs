use crate::engine::logic::{Candidate, Need};

/// A proof that a candidate is false: supposing it leads, by the inferences in turn, to a need that nothing can meet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub supposed: Candidate,
    pub inferences: Vec<Inference>,
    pub unmet: Need,
}

/// What follows from all that has been supposed and inferred so far, in this case and in those around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inference {
    /// Only this candidate can still meet the need.
    Forced(Candidate, Need),
    /// What the inner case supposes is false.
    Refuted(Case),
}

impl Case {
    pub fn inner_cases(&self) -> impl Iterator<Item = &Self> {
        self.inferences
            .iter()
            .filter_map(|inference| match inference {
                Inference::Forced(..) => None,
                Inference::Refuted(inner) => Some(inner),
            })
    }

    /// How many suppositions stand at once at its deepest point.
    pub fn levels(&self) -> usize {
        1 + self.inner_cases().map(Self::levels).max().unwrap_or(0)
    }

    /// How many suppositions and singles it takes, on all levels.
    pub fn size(&self) -> usize {
        let size = |inference: &Inference| match inference {
            Inference::Forced(..) => 1,
            Inference::Refuted(inner) => inner.size(),
        };
        1 + self.inferences.iter().map(size).sum::<usize>()
    }

    /// Whether it argues, on any level, from a need that passes the test.
    pub fn argues_from(&self, test: &dyn Fn(Need) -> bool) -> bool {
        test(self.unmet)
            || self.inferences.iter().any(|inference| match inference {
                Inference::Forced(_, need) => test(*need),
                Inference::Refuted(inner) => inner.argues_from(test),
            })
    }
}
