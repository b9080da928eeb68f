//! Judging a fresh hand, and bidding on it.

use doudizhu::{Action, DEALT, MAX_BID};
use doudizhu_split::{Hand, Rank};

use super::counter::Counter;
use super::features::Features;
use super::net::logistic;
use super::plan::Plan;

/// The chance of winning as the landlord that is worth `bid`, from 1 to 3.
fn bid_threshold(bid: u8) -> f32 {
    0.34 + 0.12 * f32::from(bid)
}

/// The bid of a hand that wins as the landlord with chance `strength`, when `highest` was bid.
pub(crate) fn bid_for(strength: f32, highest: u8) -> Action {
    let worth = (highest + 1..=MAX_BID).rfind(|&bid| strength >= bid_threshold(bid));
    worth.map_or(Action::Pass, Action::Bid)
}

/// How likely a player with a hand of `strength` is to make `bid`, or with 0 to pass, when
/// `highest` was bid. People judge hands roughly, and some bid on anything.
pub(crate) fn bid_chance(strength: f32, highest: u8, bid: u8) -> f32 {
    const ROUGHNESS: f32 = 0.06;
    const WHIM: f32 = 0.1;
    let at_least = |bid: u8| match bid {
        0 => 1.0,
        1..=MAX_BID => logistic((strength - bid_threshold(bid)) / ROUGHNESS),
        _ => 0.0,
    };
    WHIM + (1.0 - WHIM) * (at_least(bid) - at_least(bid.max(highest) + 1))
}

/// The context and the facts by which a fresh `hand` with `plan` is judged.
pub(crate) fn hand_features(hand: Hand, plan: &Plan) -> (Features, Features) {
    let (mut context, mut facts) = (Features::default(), Features::default());
    context.add([(0, 1)]);
    for rank in Rank::ALL {
        facts.add([(hand.count(rank).into(), 5)]);
    }
    facts.add([(plan.plays(), 12)]);
    facts.add_plan(plan, &Counter::new(Hand::DECK - hand, DEALT));
    (context, facts)
}
