//! Picking positions.

use arrayvec::ArrayVec;
use deck::{Generator, below, shuffle};

use crate::action::Action;
use crate::memory::Chance;
use crate::options::MAX_HAND;

/// Positions in a hand, from left to right.
pub(super) type Positions = ArrayVec<usize, MAX_HAND>;

/// How much making a pair is worth, beside not getting a ghost.
const PAIR_WORTH: f64 = 0.25;
/// Absorbs rounding, so that equal chances count as equal.
const ROUNDING: f64 = 1e-9;

/// The positions that are within `slack` of the best to draw.
pub(super) fn safest(hand: &[Chance], slack: f64) -> Positions {
    let worth = hand.iter().map(|chance| PAIR_WORTH * chance.pairs - chance.ghost);
    best(&worth.collect::<ArrayVec<f64, MAX_HAND>>(), 1, slack)
}

/// The `count` positions of most worth, and any within `slack` of the last of them.
pub(super) fn best(worth: &[f64], count: usize, slack: f64) -> Positions {
    let better = |than: f64| worth.iter().filter(|&&other| other > than + slack + ROUNDING).count();
    (0..worth.len()).filter(|&position| better(worth[position]) < count).collect()
}

/// The positions of the cards that are more likely ghosts than not.
pub(super) fn suspects(hand: &[Chance]) -> Positions {
    (0..hand.len()).filter(|&position| hand[position].ghost > 0.5 + ROUNDING).collect()
}

/// One of `positions`, or of all `cards` if it has none that are in the hand.
pub(super) fn any_of(mut positions: Positions, cards: usize, rng: &mut Generator) -> usize {
    positions.retain(|position| *position < cards);
    match positions.len() {
        0 => below(rng, cards),
        choices => positions[below(rng, choices)],
    }
}

/// A move that brings the cards at `ghosts` closer to all being on `baits`, unless they are.
pub(super) fn move_onto(
    ghosts: &[usize],
    mut baits: Positions,
    rng: &mut Generator,
) -> Option<Action> {
    if ghosts.iter().all(|ghost| baits.contains(ghost)) {
        return None;
    }
    shuffle(&mut baits, rng);
    baits.truncate(ghosts.len());
    baits.sort_unstable();
    // In this order, no move disturbs a ghost that is in place.
    let mut moves = ghosts.iter().copied().zip(baits.iter().copied());
    let leftwards = moves.clone().find(|(from, to)| to < from);
    let (from, to) = leftwards.or_else(|| moves.rfind(|(from, to)| to > from))?;
    Some(Action::Move { from, to })
}
