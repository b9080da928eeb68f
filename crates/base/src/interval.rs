//! How far a win rate can be trusted.

/// The standard normal quantile that leaves 2.5% above it.
pub const Z_95: f64 = 1.959_963_984_540_054;

/// Wilson's interval for the true rate behind `wins` in `trials`, `z` standard errors wide on each
/// side. With no trial it is 0 to 1.
pub fn wilson(wins: f64, trials: f64, z: f64) -> [f64; 2] {
    let centre = wins + z * z / 2.0;
    let radius = z * (wins * (1.0 - wins / trials) + z * z / 4.0).sqrt();
    let end = |offset: f64| (centre + offset) / (trials + z * z);
    // Rounding must not keep an end off 0 or 1.
    [if wins <= 0.0 { 0.0 } else { end(-radius) }, if wins >= trials { 1.0 } else { end(radius) }]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_each_end_of_the_interval_the_score_test_just_rejects() {
        for (wins, trials) in [(1.0, 29.0), (81.0, 263.0), (15.5, 148.0), (999.0, 1_000.0)] {
            for (end, side) in wilson(wins, trials, Z_95).into_iter().zip([1.0, -1.0]) {
                let error = (end * (1.0 - end) / trials).sqrt();
                assert!(((wins / trials - end) / error - side * 1.96).abs() < 1e-4);
            }
        }
    }
}
