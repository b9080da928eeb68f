//! Random hands and rules for the property tests.

use doudizhu_split::{Hand, Kind, Rank, RuleSet};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

use crate::brute::Brute;

/// A run of `cases` cases that is the same every time.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let (rng_seed, failure_persistence) = (RngSeed::Fixed(1), None);
    ProptestConfig { cases, rng_seed, failure_persistence, ..ProptestConfig::default() }
}

/// Up to `most` cards. Most hands come from a few neighbouring ranks and the jokers, because
/// the hard cases are in planes and fours, which an honest deal seldom has.
pub(crate) fn hands(most: usize) -> impl Strategy<Value = Hand> {
    (0..13_usize, select(&[2, 3, 4, 4, 5, 6, 8, 13][..])).prop_flat_map(move |(low, ranks)| {
        let is_near = |rank: &Rank| rank.index() >= 13 || (rank.index() + 13 - low) % 13 < ranks;
        let pool: Vec<Rank> = Hand::DECK.cards().filter(is_near).collect();
        let most = most.min(pool.len());
        subsequence(pool, most / 2..=most).prop_map(|cards| Hand::from_cards(cards).unwrap())
    })
}

/// Any rule set, half of the time with some kinds banned.
pub(crate) fn rules() -> impl Strategy<Value = Brute> {
    let banned = prop_oneof![Just(vec![]), subsequence(Kind::ALL, 1..=5)];
    (select(RuleSet::ALL), banned).prop_map(|(set, banned)| Brute { set, banned })
}
