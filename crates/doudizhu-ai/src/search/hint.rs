//! Advice for a person: the options of a view, ranked by how often they win.

use arena::{Candidate, Estimate, SearchOptions};
use base::Text;
use deck::{Budget, Generator, Seed};
use doudizhu::{Action, Auction, GameError, Phase, SEATS, View};
use doudizhu_split::{Hand, Play};
use serde::Serialize;

use super::race::{Judge, race};
use super::{bids, stakes};
use crate::coach::{Snapshot, strengths};
use crate::policy::{Bidders, Policy, World, bid_for};
use crate::{Objective, expert};

/// What a hint takes when its budget sets no limit.
pub(super) const DEFAULT_NODES: u64 = 20_000;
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
    /// that everyone goes on as the bots would.
    pub win_rate: f64,
    /// The number of deals that it was tried in.
    pub samples: u64,
    /// For a call, a rob, a showing or a double, and in a hint for points: the mean points that the
    /// seat then won, to the nearest 0.1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<f64>,
}

impl Choice {
    fn new<A>(action: Action, estimate: &Estimate<A>) -> Choice {
        let win_rate = (100.0 * estimate.value).round() / 100.0;
        Choice { action, win_rate, samples: estimate.samples, points: None }
    }
}

/// The advice of [`hint`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Hint {
    choices: Vec<Choice>,
    strength: Option<f64>,
    #[serde(skip)]
    reasons: Vec<(Action, Text)>,
}

impl Hint {
    /// The action to take.
    pub fn best(&self) -> Action {
        self.choices[0].action
    }

    /// The advised action, and then others. Plays are the dozen most promising at most, in order
    /// of win rate. In the bidding, a bid has the win rate of the hand as the landlord, and the
    /// pass has its win rate as a peasant. Calls, robs, showings and doubles go by their points.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// In an auction of bids, how often the hand wins as the landlord.
    pub fn strength(&self) -> Option<f64> {
        self.strength
    }

    /// A sentence on one of the choices, in a player's words. Before the play it is on the hand.
    pub fn reason(&self, action: Action) -> Option<&Text> {
        self.reasons.iter().find(|(known, _)| *known == action).map(|(_, reason)| reason)
    }

    pub(super) fn new(choices: Vec<Choice>, strength: Option<f64>) -> Hint {
        Hint { choices, strength, reasons: Vec::new() }
    }

    /// The hint of a race among `plays`. Of equal win rates, the earlier play comes first.
    pub(super) fn of_plays(
        plays: &[(Option<Play>, f32)],
        mut estimates: Vec<Estimate<Option<Play>>>,
    ) -> Hint {
        estimates.sort_by_key(|it| plays.iter().position(|&(play, _)| play == it.action));
        let choice = |estimate: &Estimate<_>| Choice::new(Action::from(estimate.action), estimate);
        let mut choices: Vec<Choice> = estimates.iter().map(choice).collect();
        choices.sort_by(|a, b| b.win_rate.total_cmp(&a.win_rate));
        Hint::new(choices, None)
    }

    pub(super) fn explained_in(self, view: &View) -> Hint {
        match Snapshot::of(view) {
            Some(snapshot) => self.explained(|action| Some(snapshot.reason(action.play()))),
            None => self.explained(|_| strengths(view)),
        }
    }

    pub(super) fn explained(self, reason: impl Fn(Action) -> Option<Text>) -> Hint {
        let actions = self.choices.iter().map(|choice| choice.action);
        Hint { reasons: actions.filter_map(|it| Some((it, reason(it)?))).collect(), ..self }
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
    let advise = match (view.phase(), view.auction()) {
        (Phase::Playing, _) => advise_play,
        (Phase::Bidding, Auction::Bids) => advise_bid,
        _ => advise_stake,
    };
    let budget = budget.or_nodes(DEFAULT_NODES);
    Ok(advise(view, &mut super::policy(), &budget, &mut seed.generator()).explained_in(view))
}

pub(super) fn race_options() -> SearchOptions {
    SearchOptions::default().with_min_samples(MIN_SAMPLES).with_confidence(4.0)
}

fn advise_play(view: &View, policy: &mut Policy, budget: &Budget, rng: &mut Generator) -> Hint {
    let plays = expert::ranked(view, Objective::Win, policy);
    let candidates = plays.iter().map(|&(play, _)| Candidate::new(play));
    Hint::of_plays(
        &plays,
        race(
            view,
            Judge::for_advice(Objective::Win),
            policy,
            candidates,
            (&race_options(), budget),
            rng,
            |_, _| {},
        ),
    )
}

fn advise_stake(view: &View, policy: &mut Policy, budget: &Budget, rng: &mut Generator) -> Hint {
    let choice = |prospect: stakes::Prospect| Choice {
        action: prospect.action,
        win_rate: (100.0 * prospect.win_rate()).round() / 100.0,
        samples: prospect.deals,
        points: Some((10.0 * prospect.points()).round() / 10.0 + 0.0),
    };
    let prospects = stakes::weigh(view, policy, MIN_SAMPLES, budget, rng);
    Hint::new(prospects.into_iter().map(choice).collect(), None)
}

fn advise_bid(view: &View, policy: &mut Policy, budget: &Budget, rng: &mut Generator) -> Hint {
    let (mut judge, bidders) = (policy.clone(), Bidders::of(view));
    let mut estimates = arena::search(
        [false, true].map(Candidate::new),
        |rng| FreshDeal::that_fits(view, &bidders, &mut judge, rng),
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
    Hint::new(choices, Some(strength))
}

/// A guess at the cards during the bidding.
struct FreshDeal {
    hands: [Hand; SEATS],
    bottom: Hand,
    /// Who would be the landlord if this seat passed.
    keenest_rival: usize,
}

impl FreshDeal {
    fn that_fits(
        view: &View,
        bidders: &Bidders,
        policy: &mut Policy,
        rng: &mut Generator,
    ) -> FreshDeal {
        let (hands, bottom) = stakes::guess_hands(view, bidders, policy, rng);
        let [one, other] = [1, 2].map(|step| (view.seat() + step) % SEATS);
        let is_stronger = policy.strength(hands[one]) > policy.strength(hands[other]);
        let keenest_rival = view.highest_bidder().unwrap_or(if is_stronger { one } else { other });
        FreshDeal { hands, bottom, keenest_rival }
    }

    fn world(&self, view: &View, landlord: usize) -> World {
        bids::opening(view, self.hands, self.bottom, landlord)
    }
}
