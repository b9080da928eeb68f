//! A count out of a number of trials, and how far it can be trusted.

use base::{Z_95, wilson};

/// How many of some independent trials came out one way, such as games that were won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    count: u64,
    total: u64,
}

impl Share {
    /// `count` out of `total`. A count above the total is taken as the total.
    pub fn new(count: u64, total: u64) -> Share {
        Share { count: count.min(total), total }
    }

    /// The trials that came out this way.
    pub fn count(self) -> u64 {
        self.count
    }

    /// All the trials.
    pub fn total(self) -> u64 {
        self.total
    }

    /// The count over the total, unless there was no trial.
    pub fn rate(self) -> Option<f64> {
        (self.total > 0).then(|| self.count as f64 / self.total as f64)
    }

    /// The ends of Wilson's 95% interval for the true rate. With no trial they are 0 and 1.
    pub fn ci95(self) -> [f64; 2] {
        self.interval(Z_95)
    }

    /// How far the farther end of [`ci95`](Share::ci95) is from the rate; 1 with no trial.
    pub fn margin(self) -> f64 {
        let [low, high] = self.ci95();
        self.rate().map_or(1.0, |rate| (rate - low).max(high - rate))
    }

    /// Wilson's interval, `z` standard errors wide on each side.
    pub(crate) fn interval(self, z: f64) -> [f64; 2] {
        wilson(self.count as f64, self.total as f64, z)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_or_nothing_still_leaves_doubt() {
        let ([zero, high], [low, one]) = (Share::new(0, 20).ci95(), Share::new(20, 20).ci95());
        assert_eq!((zero, one, Share::new(0, 20).margin()), (0.0, 1.0, high));
        assert!((high - 0.1611).abs() < 1e-4 && (low - 0.8389).abs() < 1e-4);
        assert_eq!((Share::new(0, 0).rate(), Share::new(0, 0).ci95()), (None, [0.0, 1.0]));
    }
}
