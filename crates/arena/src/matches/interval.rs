//! Confidence intervals for games that come in correlated groups.
//!
//! The games of one deal share their cards, so the unit of evidence is a deal's mean score. The
//! deals of one block share their agents, so with enough blocks the spread between blocks counts too.

use base::Z_95;
use serde::{Deserialize, Serialize};

/// With fewer blocks than this, their spread says too little.
const MIN_BLOCKS: f64 = 8.0;

/// The sums from which the mean of the deals' values and its interval follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Sums {
    deals: f64,
    total: f64,
    squares: f64,
    blocks: f64,
    block_total_squares: f64,
    block_total_by_size: f64,
    block_size_squares: f64,
}

impl Sums {
    pub(super) fn add_block(&mut self, deals: impl Iterator<Item = f64>) {
        let (mut size, mut total) = (0.0, 0.0);
        for value in deals {
            size += 1.0;
            total += value;
            self.squares += value * value;
        }
        if size > 0.0 {
            self.deals += size;
            self.total += total;
            self.blocks += 1.0;
            self.block_total_squares += total * total;
            self.block_total_by_size += total * size;
            self.block_size_squares += size * size;
        }
    }

    pub(super) fn add(&mut self, other: &Sums) {
        self.deals += other.deals;
        self.total += other.total;
        self.squares += other.squares;
        self.blocks += other.blocks;
        self.block_total_squares += other.block_total_squares;
        self.block_total_by_size += other.block_total_by_size;
        self.block_size_squares += other.block_size_squares;
    }

    /// The mean, or `None` with no deals.
    pub(super) fn mean(&self) -> Option<f64> {
        (self.deals > 0.0).then(|| self.total / self.deals)
    }

    /// The 95% interval of the mean of values that lie from `low` to `high`.
    pub(super) fn ci95(&self, low: f64, high: f64) -> [f64; 2] {
        let Some(mean) = self.mean() else { return [low, high] };
        // As Agresti and Coull do, add two imaginary deals at each extreme, so that a short or
        // one-sided match does not claim certainty.
        let deals = self.deals + 4.0;
        let centre = (self.total + 2.0 * (low + high)) / deals;
        let squares = self.squares + 2.0 * (low * low + high * high);
        let by_deal = Z_95 * ((squares / deals - centre * centre) / deals).sqrt();
        let reach = by_deal.max(self.reach_by_block(mean));
        [(centre - reach).max(low).min(mean), (centre + reach).min(high).max(mean)]
    }

    /// Half the width of the cluster-robust interval, where blocks hold several deals.
    fn reach_by_block(&self, mean: f64) -> f64 {
        if self.blocks < MIN_BLOCKS || self.blocks == self.deals {
            return 0.0;
        }
        let spread = self.block_total_squares - 2.0 * mean * self.block_total_by_size
            + mean * mean * self.block_size_squares;
        let freedom = self.blocks - 1.0;
        // Student's quantile, to the first order.
        let quantile = Z_95 + (Z_95.powi(3) + Z_95) / (4.0 * freedom);
        quantile * (spread.max(0.0) * self.blocks / freedom).sqrt() / self.deals
    }
}

#[cfg(test)]
mod tests {
    use deck::{Generator, Seed, below};

    use super::*;

    /// How often in 1,000 matches the interval holds `truth`.
    fn coverage(truth: f64, blocks: usize, block: impl Fn(&mut Generator) -> Vec<f64>) -> usize {
        let rng = &mut Seed::new(5).generator();
        let covers = |_: &usize| {
            let mut sums = Sums::default();
            (0..blocks).for_each(|_| sums.add_block(block(rng).into_iter()));
            let [low, high] = sums.ci95(0.0, 1.0);
            (low..=high).contains(&truth)
        };
        (0..1_000).filter(covers).count()
    }

    fn win(percent: usize, rng: &mut Generator) -> f64 {
        f64::from(below(rng, 100) < percent)
    }

    #[test]
    fn covers_the_truth_when_a_deals_games_are_independent_or_identical() {
        let independent = coverage(0.7, 200, |rng| vec![(win(70, rng) + win(70, rng)) / 2.0]);
        let identical = coverage(0.7, 200, |rng| vec![win(70, rng)]);
        let rare = coverage(0.02, 50, |rng| vec![win(2, rng)]);
        assert!((930..=975).contains(&independent), "{independent}");
        assert!((930..=975).contains(&identical), "{identical}");
        assert!(rare >= 930, "{rare}");
    }

    #[test]
    fn covers_the_truth_when_whole_blocks_go_well_or_badly() {
        let covered = coverage(0.5, 20, |rng| {
            let percent = 30 + below(rng, 41);
            (0..50).map(|_| win(percent, rng)).collect()
        });
        assert!((920..=975).contains(&covered), "{covered}");
    }

    #[test]
    fn is_narrow_when_the_cards_alone_decide() {
        let mut sums = Sums::default();
        (0..500).for_each(|_| sums.add_block([0.5].into_iter()));
        let [low, high] = sums.ci95(0.0, 1.0);
        assert!(low < 0.5 && high > 0.5 && high - low < 0.01, "{low} to {high}");
    }
}
