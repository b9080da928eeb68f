//! The arithmetic of hands.

use deck::Deck;
use doudizhu_split::{Hand, Rank};
use proptest::prelude::*;

use crate::hand;
use crate::strategies::{hands, seeded};

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn arithmetic_goes_rank_by_rank(a in hands(54), b in hands(6)) {
        let each = |f: fn(u8, u8) -> u8| Rank::ALL.map(|rank| f(a.count(rank), b.count(rank)));
        let counts = |hand: Hand| Rank::ALL.map(|rank| hand.count(rank));
        let fits = counts(b) == each(u8::min);
        let sum = each(|a, b| a + b);
        let excess = Rank::ALL.into_iter().find(|rank| sum[rank.index()] > rank.copies());

        prop_assert_eq!(counts(a - b), each(u8::saturating_sub));
        prop_assert_eq!((a.contains(b), a.checked_sub(b)), (fits, fits.then_some(a - b)));
        let added = a.try_add(b).map(counts).map_err(|error| error.rank);
        prop_assert_eq!(added, excess.map_or(Ok(sum), Err));
        prop_assert_eq!(a.len(), a.cards().count());
        prop_assert_eq!((a.lowest(), a.highest()), (a.cards().min(), a.cards().max()));
        prop_assert_eq!(Hand::from_bits(a.to_bits()), Some(a));
    }
}

#[test]
fn hands_are_in_dictionary_order() {
    let parts = crate::brute::parts(hand("33344455B"));
    for (a, b) in parts.iter().flat_map(|a| parts.iter().map(move |b| (a, b))) {
        assert_eq!(a.cmp(b), a.cards().cmp(b.cards()), "{a} and {b}");
    }
}

#[test]
fn bits_that_no_deck_has_are_refused() {
    for bits in [5, 8, 9, 0xf, 2 << 52, 2 << 56, 1 << 60, u64::MAX] {
        assert_eq!(Hand::from_bits(bits), None, "{bits:x}");
    }
}

#[test]
fn playing_cards_lose_their_suits() {
    assert_eq!(Hand::from_cards(Deck::with_jokers().cards().iter().copied()), Ok(Hand::DECK));
    let cards =
        ["♠A", "2h", "3c", "10d", "Ks", "小王"].map(|card| card.parse::<deck::Card>().unwrap());
    assert_eq!(Hand::from_cards(cards), Ok(hand("3XKA2S")));
}
