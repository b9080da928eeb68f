//! A statistical test of whether a shuffle is fair.

use serde::Serialize;

use crate::{Budget, Card, CardSet, Deck, Lang, Localize, chi_square};

const CARDS: usize = 52;

/// An audit that could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AuditError {
    /// Fewer than [`Audit::MIN_SAMPLES`] shuffles were asked for.
    #[error("{0} samples are too few to judge a shuffle; use {min} or more", min = Audit::MIN_SAMPLES)]
    TooFewSamples(u64),
    /// The shuffle lost or repeated a card.
    #[error("the shuffle lost or repeated a card")]
    NotAPermutation,
    /// The budget ran out, after this many shuffles.
    #[error("the audit was stopped after {0} shuffles; give it more time, or fewer samples")]
    OutOfBudget(u64),
}

impl Localize for AuditError {
    fn chinese(&self) -> String {
        match self {
            Self::TooFewSamples(samples) => {
                format!("{samples} 个样本太少，无法判断；至少要 {} 个", Audit::MIN_SAMPLES)
            }
            Self::NotAPermutation => "洗牌时丢了牌或重复了牌".to_owned(),
            Self::OutOfBudget(done) => format!("检验在洗了 {done} 次后中止；请增加时间或减少样本"),
        }
    }
}

/// What one test of an audit looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AuditTest {
    /// How often each card lands in each position.
    Positions,
    /// How many cards stay in place. Sattolo's algorithm leaves none.
    FixedPoints,
    /// How many rising sequences there are. A riffle at most doubles them.
    RisingSequences,
    /// Whether odd and even permutations are equally common. Repeating Sattolo's gives one sort.
    Parity,
}

impl AuditTest {
    /// The test's name.
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            AuditTest::Positions => lang.pick("card positions", "各牌位置"),
            AuditTest::FixedPoints => lang.pick("cards left in place", "留在原位的牌"),
            AuditTest::RisingSequences => lang.pick("rising sequences", "上升序列"),
            AuditTest::Parity => lang.pick("odd permutations", "奇排列"),
        }
    }
}

/// The result of one test.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AuditCheck {
    /// Which test this is.
    pub test: AuditTest,
    /// The mean over the samples, or for [`AuditTest::Positions`] the chi-square statistic.
    pub observed: f64,
    /// What a fair shuffle gives on average.
    pub expected: f64,
    /// The chance that a fair shuffle strays this far.
    pub p_value: f64,
}

/// The findings of [`audit`].
#[derive(Clone, Debug, PartialEq)]
pub struct Audit {
    checks: Vec<AuditCheck>,
}

impl Audit {
    /// The fewest shuffles for which the tests' approximations hold.
    pub const MIN_SAMPLES: u64 = 100;
    /// A shuffle fails below this p-value, so a fair one fails about one audit in 10,000.
    pub const SIGNIFICANCE: f64 = 1e-4;

    /// Whether no test found a bias. A small bias can need more samples to show.
    pub fn is_fair(&self) -> bool {
        self.p_value() >= Audit::SIGNIFICANCE
    }

    /// The least p-value of the tests, times their number (Bonferroni's correction).
    pub fn p_value(&self) -> f64 {
        let tests = self.checks.len() as f64;
        self.checks.iter().map(|check| check.p_value * tests).fold(1.0, f64::min)
    }

    /// The result of each test.
    pub fn checks(&self) -> &[AuditCheck] {
        &self.checks
    }
}

/// Lets `shuffle` reorder a new 52-card deck `samples` times, and tests the orders for bias.
///
/// The budget counts a shuffle as a node.
///
/// ```
/// use deck::{Budget, Seed, audit};
///
/// let mut rng = Seed::new(1).generator();
/// assert!(audit(2_000, &Budget::new(), |cards| deck::shuffle(cards, &mut rng))?.is_fair());
/// assert!(!audit(2_000, &Budget::new(), |cards| deck::sattolo(cards, &mut rng))?.is_fair());
/// # Ok::<(), deck::AuditError>(())
/// ```
///
/// # Errors
///
/// If there are too few samples, the budget runs out, or `shuffle` changes which cards there are.
pub fn audit(
    samples: u64,
    budget: &Budget,
    mut shuffle: impl FnMut(&mut [Card]),
) -> Result<Audit, AuditError> {
    if samples < Audit::MIN_SAMPLES {
        return Err(AuditError::TooFewSamples(samples));
    }
    let (meter, new_deck) = (budget.start(), Deck::standard());
    let mut tally = Tally::new();
    let mut cards = new_deck.cards().to_vec();
    for done in 0..samples {
        if meter.is_exhausted() {
            return Err(AuditError::OutOfBudget(done));
        }
        cards.copy_from_slice(new_deck.cards());
        shuffle(&mut cards);
        if cards.iter().copied().collect::<CardSet>() != CardSet::STANDARD {
            return Err(AuditError::NotAPermutation);
        }
        tally.add(&cards);
        meter.add(1);
    }
    Ok(tally.judge(samples as f64))
}

/// The totals of each test's statistic.
struct Tally {
    landings: Vec<[u64; CARDS]>,
    rising_sequences: u64,
    odd_permutations: u64,
}

impl Tally {
    fn new() -> Tally {
        Tally { landings: vec![[0; CARDS]; CARDS], rising_sequences: 0, odd_permutations: 0 }
    }

    fn add(&mut self, cards: &[Card]) {
        let (mut seen, mut inversions) = (0_u64, 0);
        for (position, card) in cards.iter().map(|card| card.index()).enumerate() {
            self.landings[card][position] += 1;
            let follows_its_predecessor = (seen << 1) >> card & 1 == 1;
            self.rising_sequences += u64::from(!follows_its_predecessor);
            inversions += (seen >> card).count_ones();
            seen |= 1 << card;
        }
        self.odd_permutations += u64::from(inversions % 2);
    }

    fn judge(&self, samples: f64) -> Audit {
        let n = CARDS as f64;
        let test_mean = |test: AuditTest, total: u64, expected: f64, variance: f64| {
            let observed = total as f64 / samples;
            let z_squared = (observed - expected).powi(2) * samples / variance;
            AuditCheck { test, observed, expected, p_value: chi_square::tail(z_squared, 1) }
        };
        let fixed_points = (0..CARDS).map(|card| self.landings[card][card]).sum();
        let (rising_mean, rising_variance) = ((n + 1.0) / 2.0, (n + 1.0) / 12.0);
        let checks = vec![
            self.test_positions(samples),
            test_mean(AuditTest::FixedPoints, fixed_points, 1.0, 1.0),
            test_mean(
                AuditTest::RisingSequences,
                self.rising_sequences,
                rising_mean,
                rising_variance,
            ),
            test_mean(AuditTest::Parity, self.odd_permutations, 0.5, 0.25),
        ];
        Audit { checks }
    }

    fn test_positions(&self, samples: f64) -> AuditCheck {
        let n = CARDS as f64;
        let each = samples / n;
        let pearson: f64 =
            self.landings.iter().flatten().map(|&count| (count as f64 - each).powi(2) / each).sum();
        // A sample fills each row and column once, which inflates Pearson's sum by n / (n − 1).
        let observed = pearson * (n - 1.0) / n;
        let degrees = (CARDS - 1).pow(2);
        let p_value = chi_square::tail(observed, degrees);
        AuditCheck { test: AuditTest::Positions, observed, expected: degrees as f64, p_value }
    }
}
