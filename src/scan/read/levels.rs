//! Parts measurements into a low group and a high one.

use crate::scan::ranks::greatest_by;

#[derive(Clone, Copy)]
pub struct Levels {
    pub low: f32,
    pub high: f32,
    /// Within each.
    pub spread: f32,
}

impl Levels {
    pub fn nearest(self, value: f32) -> f32 {
        if value - self.low < self.high - value {
            self.low
        } else {
            self.high
        }
    }
}

/// The means of the two groups that these sorted values fall into best.
pub fn two_levels(values: &[f32]) -> Option<Levels> {
    let mean = |group: &[f32]| group.iter().sum::<f32>() / group.len() as f32;
    let scatter = |group: &[f32]| {
        let middle = mean(group);
        group
            .iter()
            .map(|value| (value - middle).powi(2))
            .sum::<f32>()
    };
    let splits = (1..values.len()).map(|count| values.split_at(count));
    let (lower, upper) = greatest_by(splits, |(lower, upper)| -scatter(lower) - scatter(upper))?;
    Some(Levels {
        low: mean(lower),
        high: mean(upper),
        spread: ((scatter(lower) + scatter(upper)) / values.len() as f32).sqrt(),
    })
}
