//! The bit tricks, against plain ways to the same answers.

use deck::{Seed, below};
use doudizhu::deal;
use doudizhu_split::{Hand, Rank, Rules};

use super::counter::{Counter, MANY};
use super::layers::{Layers, members};

/// Hands of 1 to 20 cards. Every other one comes from few ranks, and so is rich in chains.
pub(super) fn random_hands(count: usize) -> impl Iterator<Item = Hand> {
    let (mut rng, dense) = (Seed::new(5).generator(), Hand::from_bits(0x4444_4444).unwrap());
    (0..count).map(move |index| {
        let size = 1 + below(&mut rng, Hand::MAX_IN_PLAY);
        deal(if index % 2 == 0 { Hand::DECK } else { dense }, [size], &mut rng)[0]
    })
}

#[test]
fn layers_hold_the_counts() {
    for hand in random_hands(500).chain([Hand::DECK, Hand::EMPTY]) {
        for count in 1..=4 {
            let ranks = Rank::ALL.into_iter().filter(|&rank| hand.count(rank) == count);
            assert!(members(Layers::of(hand).exactly(count)).eq(ranks.map(Rank::index)), "{hand}");
        }
    }
}

#[test]
fn the_counter_finds_the_replies_that_the_rules_do() {
    let rules = Rules::default().without_kickers();
    for (hand, others) in random_hands(400).zip(random_hands(402).skip(2)) {
        let unseen = others - hand;
        let counter = Counter::new(unseen, unseen.len());
        for play in rules.leads(hand) {
            let replies = rules.replies(unseen, play);
            let replies = replies.iter().filter(|reply| reply.kind() == play.kind()).count();
            assert_eq!(counter.beaters(play), replies, "{play} against {unseen}");
            if let (1, width @ 1..=3) = (play.length(), play.cards().len()) {
                assert_eq!(counter.set_beaters(width, play.rank().index()), replies.min(MANY));
            }
        }
    }
}
