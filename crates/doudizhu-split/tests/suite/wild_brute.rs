//! Wild cards the slow and obvious way: every rank is put in for every wild.

use std::collections::BTreeSet;

use doudizhu_split::{Hand, Kind, Rank, Wild};
use proptest::prelude::*;

use crate::brute::{Brute, Reading, parts};
use crate::strategies::hands;

/// Every set of cards that `cards` can stand for.
pub(crate) fn substitutions(cards: Hand, wild: Wild) -> BTreeSet<Hand> {
    let wilds = wild.cards_in(cards);
    if wilds == cards {
        return BTreeSet::from([cards]);
    }
    wilds.cards().fold(BTreeSet::from([cards - wilds]), |so_far, _| {
        let with = |cards: Hand| Rank::ALL[..13].iter().flat_map(move |&r| cards.try_add(r.into()));
        so_far.into_iter().flat_map(with).collect()
    })
}

pub(crate) fn readings(brute: &Brute, cards: Hand, wild: Wild) -> BTreeSet<Reading> {
    let plain = substitutions(cards, wild).into_iter().flat_map(|read| brute.readings(read));
    plain.map(|(kind, _, body)| (kind, cards, body)).collect()
}

pub(crate) fn leads(brute: &Brute, hand: Hand, wild: Wild) -> BTreeSet<Reading> {
    parts(hand).into_iter().flat_map(|part| readings(brute, part, wild)).collect()
}

pub(crate) fn beats(play: Reading, last: Reading, wild: Wild) -> bool {
    let class = |(kind, cards, _): Reading| match (kind, cards.count(wild.rank())) {
        (Kind::Rocket, _) => 4,
        (Kind::Bomb, 4) => 3,
        (Kind::Bomb, 0) => 2,
        (Kind::Bomb, _) => 1,
        _ => 0,
    };
    let shape = |(kind, cards, body): Reading| (kind, cards.len(), body.len());
    let is_higher = shape(play) == shape(last) && play.2.lowest() > last.2.lowest();
    class(play) > class(last) || (class(play) == class(last) && is_higher)
}

/// A hand of up to `most` cards that has 0 to 4 wilds, each as often.
pub(crate) fn wild_hands(most: usize) -> impl Strategy<Value = (Hand, Wild)> {
    (0..=4_usize, 0..13_usize).prop_flat_map(move |(wilds, index)| {
        let wild = Wild::ALL[index];
        hands(most - wilds).prop_map(move |hand| {
            let naturals = (hand - wild.cards_in(hand)).cards();
            (Hand::from_cards(naturals.chain(vec![wild.rank(); wilds])).unwrap(), wild)
        })
    })
}
