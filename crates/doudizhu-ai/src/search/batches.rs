//! Measuring in batches, whose spread gives the noise.

use deck::Budget;

pub(crate) const BATCHES: u32 = 8;
/// Student's t for a 95% interval, with one degree of freedom fewer than there are batches.
const T_95: f64 = 2.365;

/// The mean of the batches' `results`, and half of its 95% interval.
pub(crate) fn mean_and_noise(results: &[f64]) -> (f64, f64) {
    let batches = f64::from(BATCHES);
    let mean = results.iter().sum::<f64>() / batches;
    let variance = results.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (batches - 1.0);
    (mean, T_95 * (variance / batches).sqrt())
}

/// One of `parts` equal parts of `budget`.
pub(crate) fn share(budget: &Budget, parts: u32) -> Budget {
    let (time, nodes) = (budget.time().map(|time| time / parts), budget.nodes());
    let timed = time.into_iter().fold(budget.clone(), Budget::with_time);
    nodes.map(|nodes| nodes.div_ceil(parts.into())).into_iter().fold(timed, Budget::with_nodes)
}
