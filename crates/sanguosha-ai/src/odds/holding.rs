//! How many cards of some sort a hand holds.

use sanguosha::CardSet;

/// The chances of holding none, one, two or more of some cards.
#[derive(Clone, Debug, PartialEq)]
pub struct Holding(Vec<f64>);

impl Holding {
    /// The hypergeometric odds for a hand of `size` cards out of `unseen`, or `None` if there are
    /// not so many.
    ///
    /// ```
    /// use sanguosha::{CardKind, CardSet};
    /// use sanguosha_ai::Holding;
    ///
    /// let dodges = Holding::among(CardSet::ALL, CardKind::Dodge.cards(), 4).unwrap();
    /// assert!((dodges.expected() - 4.0 * 24.0 / 160.0).abs() < 1e-12);
    /// ```
    pub fn among(unseen: CardSet, cards: CardSet, size: usize) -> Option<Holding> {
        (size <= unseen.len())
            .then(|| Holding::from_weights(draw_without(unseen, cards, CardSet::EMPTY, size)))
    }

    pub(super) fn from_weights(weights: Vec<f64>) -> Holding {
        let total: f64 = weights.iter().sum();
        Holding(weights.iter().map(|weight| weight / total.max(f64::MIN_POSITIVE)).collect())
    }

    /// The chance of each number, from none up to the size of the hand.
    pub fn distribution(&self) -> &[f64] {
        &self.0
    }

    /// The chance of `count` or more.
    pub fn at_least(&self, count: usize) -> f64 {
        self.0.iter().skip(count).fold(0.0, |sum: f64, chance| sum + chance).min(1.0)
    }

    /// The mean number.
    pub fn expected(&self) -> f64 {
        self.0.iter().enumerate().map(|(count, chance)| count as f64 * chance).sum()
    }
}

/// For each number, the chance that `size` cards of `pool` hold so many of `cards` and none of
/// `lacking`.
pub(super) fn draw_without(
    pool: CardSet,
    cards: CardSet,
    lacking: CardSet,
    size: usize,
) -> Vec<f64> {
    let allowed = pool - lacking;
    let (wanted, others) = ((allowed & cards).len(), (allowed - cards).len());
    (0..=size).map(|held| share(wanted, others, held, size, pool.len())).collect()
}

/// The share of the hands of `size` out of `pool` that are `held` of `wanted` and the rest of
/// `others`.
pub(super) fn share(wanted: usize, others: usize, held: usize, size: usize, pool: usize) -> f64 {
    choose(wanted, held) * choose(others, size - held) / choose(pool, size).max(1.0)
}

/// At most C(160, 80), about 10^47, which a float holds with room to spare.
fn choose(items: usize, taken: usize) -> f64 {
    (0..taken).map(|step| items.saturating_sub(step) as f64 / (step + 1) as f64).product()
}
