//! The benchmarks' hands, and the textbook's leads and splits: classic rules, over arrays of counts.

#![allow(dead_code, reason = "each benchmark uses a part")]

use deck::{Deck, Seed};
use doudizhu_split::{Hand, Rank};

/// How many cards there are of each rank.
pub(crate) type Counts = [u8; 15];

/// A body's width, lowest rank and length.
pub(crate) type Body = (u8, u8, u8);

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
    visit_leads(hand, &mut |cards, _| plays.push(cards));
    plays
}

pub(crate) fn visit_leads(hand: &Counts, visit: &mut impl FnMut(Counts, Body)) {
    for rank in 0..15 {
        for width in 1..=hand[rank] {
            let mut body = [0; 15];
            body[rank] = width;
            let visit = &mut |cards| visit(cards, (width, rank as u8, 1));
            visit(body);
            if width >= 3 {
                let mut others = *hand;
                others[rank] = 0;
                let kickers = usize::from(width) - 2;
                add_kickers(&others, body, 1, kickers, 0, visit);
                add_kickers(&others, body, 2, kickers, 0, visit);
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
                    let visit = &mut |cards| visit(cards, (width, start as u8, length as u8));
                    visit(body);
                    if width == 3 {
                        add_kickers(hand, body, 1, length, 0, visit);
                        add_kickers(hand, body, 2, length, 0, visit);
                    }
                }
            }
        }
    }
    if hand[13] == 1 && hand[14] == 1 {
        visit(std::array::from_fn(|rank| u8::from(rank >= 13)), (1, 13, 2));
    }
}

/// Visits each way to give `play` `wanted` more kickers of `width` cards, of rank `from` or above.
fn add_kickers(
    hand: &Counts,
    mut play: Counts,
    width: u8,
    wanted: usize,
    from: usize,
    visit: &mut impl FnMut(Counts),
) {
    if wanted == 0 {
        return visit(play);
    }
    for rank in from..15 {
        if play[rank] + width <= hand[rank] {
            play[rank] += width;
            add_kickers(hand, play, width, wanted - 1, rank, visit);
            play[rank] -= width;
        }
    }
}

/// Visits each split of `hand` into `combos`, which may have repeats.
pub(crate) fn visit_splits(
    mut hand: Counts,
    mut combos: Vec<Counts>,
    visit: &mut impl FnMut(&[Counts]),
) {
    combos.sort_unstable_by_key(|combo| (lowest(combo), *combo));
    combos.dedup();
    let combos: Vec<_> = combos.into_iter().map(|combo| (lowest(&combo), combo)).collect();
    backtrack(&mut hand, &combos, &mut Vec::new(), visit);
}

fn lowest(cards: &Counts) -> Option<usize> {
    cards.iter().position(|&count| count > 0)
}

/// Covers the lowest rank left with each of `combos` in turn, which are sorted by lowest rank.
fn backtrack(
    left: &mut Counts,
    combos: &[(Option<usize>, Counts)],
    split: &mut Vec<Counts>,
    visit: &mut impl FnMut(&[Counts]),
) {
    let rank = lowest(left);
    if rank.is_none() {
        return visit(split);
    }
    for (index, (starts_at, combo)) in combos.iter().enumerate() {
        if *starts_at > rank {
            break;
        }
        if *starts_at == rank && combo.iter().zip(&*left).all(|(needed, held)| needed <= held) {
            left.iter_mut().zip(combo).for_each(|(held, taken)| *held -= taken);
            split.push(*combo);
            backtrack(left, &combos[index..], split, visit);
            split.pop();
            left.iter_mut().zip(combo).for_each(|(held, taken)| *held += taken);
        }
    }
}
