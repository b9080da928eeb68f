//! Splits with wild cards.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use doudizhu_split::{Hand, Split, Splitter, WildRules};
use proptest::prelude::*;

use crate::brute::partitions;
use crate::hand;
use crate::strategies::{rules, seeded};
use crate::wild::classic;
use crate::wild_brute::{leads, wild_hands};

fn combos(split: Split) -> Vec<Hand> {
    split.sorted_combos().collect()
}

fn assert_splits(splitter: &Splitter, rules: WildRules, expected: &BTreeSet<Vec<Hand>>) {
    let mut listed = Vec::from_iter(splitter.iter().map(combos));
    listed.sort();
    assert!(listed.iter().eq(expected));
    assert_eq!(splitter.tally().splits(), expected.len() as u64);
    assert_eq!(splitter.tally().fewest_plays(), expected.iter().map(Vec::len).min());

    listed.sort_by_cached_key(|split| {
        let plays = split.iter().map(|&combo| rules.reading(combo, None).unwrap());
        let mut ranks = Vec::from_iter(plays.clone().map(|play| play.rank()));
        ranks.sort();
        (split.len(), Reverse(plays.filter(|play| play.bomb().is_some()).count()), Reverse(ranks))
    });
    for places in [0, 1, 7, usize::MAX] {
        assert!(
            splitter.best(places).into_iter().map(combos).eq(listed.iter().take(places).cloned())
        );
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn splits_agree_with_substitution((hand, wild) in wild_hands(10), brute in rules(), pick: usize) {
        let rules = brute.rules().with_wild(wild);
        let all = BTreeSet::from_iter(leads(&brute, hand, wild).into_iter().map(|(_, cards, _)| cards));
        let mut expected = partitions(hand, &all, &mut HashMap::new());
        let splitter = rules.splitter(hand).unwrap();
        assert_splits(&splitter, rules, &expected);

        if let Some(&combo) = all.iter().nth(pick % all.len().max(1)) {
            expected.retain(|split| split.contains(&combo));
            assert_splits(&splitter.containing(combo).unwrap(), rules, &expected);
        }
    }
}

#[test]
fn a_full_hand_lists_as_many_as_it_counts() {
    let splitter = classic("2").splitter(hand("33445566789XJQKA22SB")).unwrap();
    assert_eq!(splitter.iter().count() as u64, splitter.tally().splits());
}

#[test]
fn a_split_has_room_for_four_pairs_with_wilds_and_four_trios() {
    let (cards, pairs) = (hand("333555777999XJQK2222"), ["X2", "J2", "Q2", "K2"].map(hand));
    let all = classic("2").splitter(cards).unwrap();
    let splitter = pairs.into_iter().try_fold(all, Splitter::containing).unwrap();
    assert_eq!(splitter.iter().map(|split| split.large_combos().len()).max(), Some(8));
}
