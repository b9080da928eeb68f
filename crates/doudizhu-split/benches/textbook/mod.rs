//! The benchmarks' hands, and the textbook move generator: classic rules, over arrays of counts.

use deck::{Deck, Seed};
use doudizhu_split::{Hand, Rank};

/// How many cards there are of each rank.
pub(crate) type Counts = [u8; 15];

/// Chains end at the ace.
const CHAIN_END: usize = 12;

/// The landlord's 20 cards in each of `count` seeded deals.
pub(crate) fn random_hands(count: usize) -> Vec<Hand> {
    let (mut deck, mut rng) = (Deck::with_jokers(), Seed::new(1).generator());
    let deal = |_| {
        deck.shuffle(&mut rng);
        Hand::from_cards(deck.cards()[..20].iter().copied()).expect("they come from one deck")
    };
    (0..count).map(deal).collect()
}

pub(crate) fn counts(hand: Hand) -> Counts {
    Rank::ALL.map(|rank| hand.count(rank))
}

/// The cards of every lead, once for each reading.
pub(crate) fn leads(hand: &Counts) -> Vec<Counts> {
    let mut plays = Vec::new();
    for rank in 0..15 {
        for width in 1..=hand[rank] {
            let mut body = [0; 15];
            body[rank] = width;
            plays.push(body);
            if width >= 3 {
                let mut others = *hand;
                others[rank] = 0;
                let kickers = usize::from(width) - 2;
                add_kickers(&others, body, 1, kickers, 0, &mut plays);
                add_kickers(&others, body, 2, kickers, 0, &mut plays);
            }
        }
    }
    for (width, shortest) in [(1, 5), (2, 3), (3, 2)] {
        for start in 0..CHAIN_END {
            let mut body = [0; 15];
            for end in (start..CHAIN_END).take_while(|&rank| hand[rank] >= width) {
                body[end] = width;
                let length = end - start + 1;
                if length >= shortest {
                    plays.push(body);
                    if width == 3 {
                        add_kickers(hand, body, 1, length, 0, &mut plays);
                        add_kickers(hand, body, 2, length, 0, &mut plays);
                    }
                }
            }
        }
    }
    if hand[13] == 1 && hand[14] == 1 {
        plays.push(std::array::from_fn(|rank| u8::from(rank >= 13)));
    }
    plays
}

/// Adds each way to give `play` `wanted` more kickers of `width` cards, of rank `from` or above.
fn add_kickers(
    hand: &Counts,
    mut play: Counts,
    width: u8,
    wanted: usize,
    from: usize,
    plays: &mut Vec<Counts>,
) {
    if wanted == 0 {
        plays.push(play);
        return;
    }
    for rank in from..15 {
        if play[rank] + width <= hand[rank] {
            play[rank] += width;
            add_kickers(hand, play, width, wanted - 1, rank, plays);
            play[rank] -= width;
        }
    }
}
