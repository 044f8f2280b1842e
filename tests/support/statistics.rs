//! Rank correlation, and a fit.

pub fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

pub fn spearman(one: &[f64], other: &[f64]) -> f64 {
    let centred_ranks = |values: &[f64]| -> Vec<f64> {
        let rank = |value: &f64| {
            values
                .iter()
                .map(|other| f64::from(value.total_cmp(other) as i8))
                .sum()
        };
        values.iter().map(rank).collect()
    };
    let (x, y) = (centred_ranks(one), centred_ranks(other));
    dot(&x, &y) / (dot(&x, &x) * dot(&y, &y)).sqrt()
}

/// The weights for which the weighted terms come nearest to each value, by the squares of the logarithms of the ratios.
/// It takes a Gauss-Newton step in one weight at a time.
pub fn fit_ratios<const N: usize>(samples: &[([f64; N], f64)]) -> [f64; N] {
    let mut weights = [1.0; N];
    for term in (0..N).cycle().take(200 * N) {
        let (mut pull, mut stiffness) = (0.0, 0.0);
        for (terms, value) in samples {
            let estimate = dot(terms, &weights);
            let slope = terms[term] / estimate;
            pull += slope * (value / estimate).ln();
            stiffness += slope * slope;
        }
        weights[term] = (weights[term] + pull / stiffness).max(0.0);
    }
    weights
}
