//! The tail of the chi-square distribution.

/// The chance that a chi-square variable with `degrees` of freedom is `statistic` or more.
pub(crate) fn tail(statistic: f64, degrees: usize) -> f64 {
    let (shape, x) = (degrees as f64 / 2.0, statistic / 2.0);
    if x <= 0.0 {
        return 1.0;
    }
    let scale = (shape * x.ln() - x - ln_gamma_of_half(degrees)).exp();
    // Each expansion of the incomplete gamma function converges quickly on its own side.
    let tail = if x < shape + 1.0 {
        1.0 - scale * lower_series(shape, x)
    } else {
        scale * upper_fraction(shape, x)
    };
    tail.clamp(0.0, 1.0)
}

/// ln Γ(n / 2), by stepping down to Γ(1) = 1 or Γ(½) = √π.
fn ln_gamma_of_half(n: usize) -> f64 {
    let base = if n.is_multiple_of(2) { 0.0 } else { std::f64::consts::PI.ln() / 2.0 };
    let factors = (1..n.saturating_sub(1)).rev().step_by(2);
    base + factors.map(|twice| (twice as f64 / 2.0).ln()).sum::<f64>()
}

/// Enough terms for full precision at the few thousand degrees of freedom that an audit has.
const TERMS: u32 = 1_000;

fn lower_series(shape: f64, x: f64) -> f64 {
    (1..=TERMS).rev().fold(1.0, |rest, n| 1.0 + rest * x / (shape + f64::from(n))) / shape
}

fn upper_fraction(shape: f64, x: f64) -> f64 {
    let rest = (1..=TERMS)
        .rev()
        .map(f64::from)
        .fold(0.0, |rest, n| n * (shape - n) / (x + 2.0 * n + 1.0 - shape + rest));
    1.0 / (x + 1.0 - shape + rest)
}

#[cfg(test)]
mod tests {
    use super::tail;

    #[test]
    fn matches_the_critical_values_of_the_usual_tables() {
        for (statistic, degrees, expected) in [
            (3.841_459, 1, 0.05),
            (0.454_936, 1, 0.5),
            (23.209_251, 10, 0.01),
            (77.929_465, 100, 0.95),
        ] {
            assert!((tail(statistic, degrees) - expected).abs() < 1e-6, "{degrees} degrees");
        }
    }

    #[test]
    fn matches_the_poisson_sum_at_the_size_of_an_audit() {
        for statistic in [2400.0_f64, 2600.0, 2603.0, 2900.0] {
            let mean = statistic / 2.0;
            let mut ln_term = -mean;
            let mut expected = ln_term.exp();
            for k in 1..1300 {
                ln_term += (mean / f64::from(k)).ln();
                expected += ln_term.exp();
            }
            assert!((tail(statistic, 2600) / expected - 1.0).abs() < 1e-7, "{statistic}");
        }
    }
}
