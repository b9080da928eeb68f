//! Dealing the unseen cards afresh, into a world that fits a view.

use deck::{Card, Generator, Seed, below, shuffle};

use super::{Hand, OldMaid};
use crate::action::Phase;
use crate::options::{MAX_PLAYERS, Variant};
use crate::view::View;

/// One swap in this many is kept although it makes a pair, so that the repair cannot get stuck.
const BAD_SWAP_ODDS: usize = 32;

pub(super) fn sample(view: &View, rng: &mut Generator) -> OldMaid {
    let table = view.table.clone();
    let placing = (table.phase == Phase::Place).then_some(table.drawer);

    let mut cards = table.options.deck();
    for seen in table.discards.iter().chain(view.hand.iter().copied()).chain(view.drawn) {
        if let Some(index) = cards.iter().position(|&card| card == seen) {
            cards.swap_remove(index);
        }
    }
    // A card that waits to be placed counts as its drawer's. The removed card is nobody's.
    let size = |seat: usize| table.counts[seat] + usize::from(placing == Some(seat));
    let others = (0..table.options.players).filter(|&seat| seat != view.seat);
    let mut owners: Vec<Option<usize>> =
        others.flat_map(|seat| std::iter::repeat_n(Some(seat), size(seat))).collect();
    owners.resize(cards.len(), None);
    shuffle(&mut cards, rng);
    break_up_pairs(&mut cards, &owners, table.options.variant, rng);

    let mut hands: [Hand; MAX_PLAYERS] = Default::default();
    let mut removed = None;
    for (card, owner) in cards.into_iter().zip(owners) {
        match owner {
            Some(seat) => hands[seat].push(card),
            None => removed = Some(card),
        }
    }
    // The view of a seat that is not at the table is an onlooker's.
    if let Some(hand) = hands.get_mut(view.seat) {
        hand.clone_from(&view.hand);
    }
    let drawn = view.drawn.or_else(|| hands[placing?].pop());
    let rng = Seed::new(below(rng, u32::MAX as usize) as u64).generator();
    OldMaid { table, hands, drawn, removed, rearrangements: view.rearrangements, rng }
}

/// Swaps cards until no owner holds a pair. The real game shows that it can be done.
fn break_up_pairs(
    cards: &mut [Card],
    owners: &[Option<usize>],
    variant: Variant,
    rng: &mut Generator,
) {
    let is_paired = |cards: &[Card], slot: usize| {
        let mut beside = (0..cards.len()).filter(|&at| at != slot && owners[at] == owners[slot]);
        beside.any(|at| variant.is_pair(cards[at], cards[slot]))
    };
    loop {
        let paired: Vec<usize> = (0..cards.len()).filter(|&slot| is_paired(cards, slot)).collect();
        if paired.is_empty() {
            return;
        }
        let (a, b) = (paired[below(rng, paired.len())], below(rng, cards.len()));
        cards.swap(a, b);
        if is_paired(cards, a) && is_paired(cards, b) && below(rng, BAD_SWAP_ODDS) > 0 {
            cards.swap(a, b);
        }
    }
}
