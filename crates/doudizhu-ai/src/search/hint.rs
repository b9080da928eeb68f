//! Advice for a person: the options of a view, ranked by how often they win.

use arena::{Candidate, Estimate, SearchOptions};
use deck::{Budget, Generator, Seed};
use doudizhu::{Action, GameError, Phase, SEATS, View, join};
use doudizhu_split::Hand;
use serde::Serialize;

use super::{or_nodes, race, ranked};
use crate::policy::{Policy, Situation, World, bid_chance, bid_for, fraction};

/// What a hint takes when its budget sets no limit.
const DEFAULT_NODES: u64 = 20_000;
/// The most plays that a hint ranks.
const MAX_CHOICES: usize = 12;
/// Every play is tried in this many deals, if the budget allows.
const MIN_SAMPLES: u64 = 500;
/// A fresh hand is tried in this many deals, if the budget allows.
const BID_SAMPLES: u64 = 4_000;

/// An action, with how often it won.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Choice {
    /// The action.
    pub action: Action,
    /// The share of sampled deals that this side won after it, to the nearest 0.01. It assumes
    /// that everyone goes on as [`Bot::Heuristic`](crate::Bot::Heuristic) would.
    pub win_rate: f64,
    /// The number of deals that it was tried in.
    pub samples: u64,
}

impl Choice {
    fn new<A>(action: Action, estimate: &Estimate<A>) -> Choice {
        let win_rate = (100.0 * estimate.value).round() / 100.0;
        Choice { action, win_rate, samples: estimate.samples }
    }
}

/// The advice of [`hint`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Hint {
    choices: Vec<Choice>,
    strength: Option<f64>,
}

impl Hint {
    /// The action to take.
    pub fn best(&self) -> Action {
        self.choices[0].action
    }

    /// The advised action, and then others. Plays are the dozen most promising at most, in order
    /// of win rate. In the bidding, a bid has the win rate of the hand as the landlord, and the
    /// pass has its win rate as a peasant.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// In the bidding, how often the hand wins as the landlord.
    pub fn strength(&self) -> Option<f64> {
        self.strength
    }
}

/// Ranks the options of the seat of `view`, by playing them out in deals that fit the game so far.
///
/// A node of `budget` is one action tried in one deal. With no limit set it takes 20,000.
///
/// # Errors
/// If it is not that seat's turn.
pub fn hint(view: &View, budget: &Budget, seed: Seed) -> Result<Hint, GameError> {
    view.check_turn()?;
    let advise = if view.phase() == Phase::Bidding { advise_bid } else { advise_play };
    Ok(advise(view, &mut super::policy(), &or_nodes(budget, DEFAULT_NODES), &mut seed.generator()))
}

fn advise_play(view: &View, policy: &mut Policy, budget: &Budget, rng: &mut Generator) -> Hint {
    let mut plays = ranked(policy, &Situation::of(view), view);
    plays.truncate(MAX_CHOICES);
    let candidates = plays.iter().map(|&(play, _)| Candidate::new(play));
    let options = SearchOptions::default().with_min_samples(MIN_SAMPLES).with_confidence(4.0);
    let mut estimates = race(view, policy, candidates, &options, budget, rng);

    // Of plays with equal win rates, the heuristic's favourite comes first.
    estimates.sort_by_key(|estimate| plays.iter().position(|&(play, _)| play == estimate.action));
    let choice = |estimate: &Estimate<_>| Choice::new(Action::from(estimate.action), estimate);
    let mut choices: Vec<Choice> = estimates.iter().map(choice).collect();
    choices.sort_by(|a, b| b.win_rate.total_cmp(&a.win_rate));
    Hint { choices, strength: None }
}

fn advise_bid(view: &View, policy: &mut Policy, budget: &Budget, rng: &mut Generator) -> Hint {
    let mut judge = policy.clone();
    let mut estimates = arena::search(
        [false, true].map(Candidate::new),
        |rng| FreshDeal::that_fits(view, &mut judge, rng),
        |deal, &bids, _| {
            let landlord = if bids { view.seat() } else { deal.keenest_rival };
            f64::from(policy.roll_out(deal.world(view, landlord)) == bids)
        },
        &SearchOptions::default().with_min_samples(BID_SAMPLES).with_tolerance(f64::INFINITY),
        budget,
        rng,
    );
    estimates.sort_by_key(|estimate| estimate.action);
    let choice = |action| Choice::new(action, &estimates[usize::from(action != Action::Pass)]);
    let strength = choice(Action::Bid(1)).win_rate;
    let best = bid_for(strength as f32, view.highest_bid());
    let mut choices: Vec<Choice> = view.legal_actions().into_iter().map(choice).collect();
    choices.sort_by_key(|choice| choice.action != best);
    Hint { choices, strength: Some(strength) }
}

/// A guess at the cards during the bidding.
struct FreshDeal {
    hands: [Hand; SEATS],
    bottom: Hand,
    /// Who would be the landlord if this seat passed.
    keenest_rival: usize,
}

impl FreshDeal {
    fn that_fits(view: &View, policy: &mut Policy, rng: &mut Generator) -> FreshDeal {
        loop {
            let (hands, bottom) = view.guess_hands(rng);
            let strengths = hands.map(|hand| policy.strength(hand));
            let chance = |seat| {
                let bid = view.bid_of(seat);
                bid.map_or(1.0, |(bid, highest)| bid_chance(strengths[seat], highest, bid))
            };
            if fraction(rng) < (0..SEATS).map(chance).product() {
                let [one, other] = [1, 2].map(|step| (view.seat() + step) % SEATS);
                let stronger = if strengths[one] > strengths[other] { one } else { other };
                let keenest_rival = view.highest_bidder().unwrap_or(stronger);
                return FreshDeal { hands, bottom, keenest_rival };
            }
        }
    }

    fn world(&self, view: &View, landlord: usize) -> World {
        let [dealt, second, third] = [0, 1, 2].map(|role| self.hands[(landlord + role) % SEATS]);
        let situation = Situation::opening(view.rules(), self.bottom);
        World { situation, hands: [join(dealt, self.bottom), second, third] }
    }
}
