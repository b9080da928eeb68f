//! Judging a fresh hand, bidding on it, and what an auction tells of the hands.

use doudizhu::{Action, Auction, DEALT, MAX_BID, Shuffle, View};
use doudizhu_split::{Hand, Rank};

use super::counter::Counter;
use super::features::Features;
use super::net::logistic;
use super::plan::Plan;
use super::player::Policy;

/// The strengths from which a typical player calls, and robs.
const CALLS_FROM: f32 = 0.42;
const ROBS_FROM: f32 = 0.55;
/// How much better than a classic hand the usual one looks, in log odds: in the pack for two, and
/// from a stacked pack.
const LIFT_FOR_TWO: f32 = 1.0;
const LIFT_IF_STACKED: f32 = 1.0;
/// People judge hands roughly, and some bid on anything.
const ROUGHNESS: f32 = 0.06;
const WHIM: f32 = 0.1;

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
/// `highest` was bid.
fn bid_chance(strength: f32, highest: u8, bid: u8) -> f32 {
    let at_least = |bid: u8| match bid {
        0 => 1.0,
        1..=MAX_BID => logistic((strength - bid_threshold(bid)) / ROUGHNESS),
        _ => 0.0,
    };
    WHIM + (1.0 - WHIM) * (at_least(bid) - at_least(bid.max(highest) + 1))
}

/// A model of how the players of one game speak in its auction.
pub(crate) struct Bidders {
    auction: Auction,
    lift: f32,
    /// Each seat that has spoken, with the highest bid before it and its own. A call or a rob is 1.
    spoken: Vec<(usize, u8, u8)>,
}

impl Bidders {
    pub(crate) fn of(view: &View) -> Bidders {
        let spoken = view.bids().scan(0, |highest: &mut u8, (seat, action)| {
            let bid =
                if let Action::Bid(bid) = action { bid } else { u8::from(action != Action::Pass) };
            Some((seat, std::mem::replace(highest, bid.max(*highest)), bid))
        });
        let lift = LIFT_FOR_TWO * f32::from(view.seats() == 2)
            + LIFT_IF_STACKED * f32::from(view.shuffle() == Shuffle::Stacked);
        Bidders { auction: view.auction(), lift, spoken: spoken.collect() }
    }

    /// How strong the 17 cards `dealt` are among the hands of this game, from 0 to 1.
    pub(crate) fn strength(&self, dealt: Hand, policy: &mut Policy) -> f32 {
        logistic(policy.log_odds(dealt) - self.lift)
    }

    /// How likely `seat` was to speak as it has, if it was `dealt` these cards.
    pub(crate) fn fit(&self, seat: usize, dealt: Hand, policy: &mut Policy) -> f32 {
        let mut own = self.spoken.iter().filter(|spoken| spoken.0 == seat).peekable();
        let strength = own.peek().map_or(0.0, |_| self.strength(dealt, policy));
        let chance = |&(_, highest, bid): &(usize, u8, u8)| match self.auction {
            Auction::Bids => bid_chance(strength, highest, bid),
            _ => {
                let margin = strength - if highest == 0 { CALLS_FROM } else { ROBS_FROM };
                WHIM + (1.0 - WHIM) * logistic(if bid > 0 { margin } else { -margin } / ROUGHNESS)
            }
        };
        own.map(chance).product()
    }

    /// What a typical player does with `hand` before the play. It never shows or doubles.
    pub(crate) fn typical(&self, hand: Hand, legal: &[Action], policy: &mut Policy) -> Action {
        match legal[1] {
            Action::Bid(lowest) => bid_for(self.strength(hand, policy), lowest - 1),
            Action::Call if self.strength(hand, policy) >= CALLS_FROM => Action::Call,
            Action::Rob if self.strength(hand, policy) >= ROBS_FROM => Action::Rob,
            _ => Action::Pass,
        }
    }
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
