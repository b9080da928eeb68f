//! The search bot's play: the expert's options in a race, in which its opinion has a head start.

use arena::{Candidate, SearchOptions};
use deck::{Budget, Generator};
use doudizhu::View;
use doudizhu_split::Play;

use super::DEFAULT_NODES;
use super::race::{Judge, is_endgame, race, worth_of_a_win};
use crate::policy::{Policy, Situation};
use crate::{Objective, expert};

/// How a race is run.
struct Terms {
    /// A play that the expert puts this far behind in win rate is tried only in an endgame.
    hopeless_gap: f32,
    /// The expert's opinion counts for as much as this many deals.
    prior_deals: f64,
    min_samples: u64,
    /// Each deal is like the one before, so the race needs more proof than it would by default.
    confidence: f64,
    /// What a move takes when its budget sets no limit.
    nodes: u64,
}

/// With the networks, deals are fewer and each says more.
const WITH_NETWORKS: Terms =
    Terms { hopeless_gap: 0.18, prior_deals: 50.0, min_samples: 16, confidence: 3.0, nodes: 1_000 };
const WITHOUT_NETWORKS: Terms = Terms {
    hopeless_gap: 0.12,
    prior_deals: 70.0,
    min_samples: 48,
    confidence: 2.5,
    nodes: DEFAULT_NODES,
};

/// The play for the seat of `view`, whose turn it is, or `None` for a pass.
pub(crate) fn choose(
    view: &View,
    objective: Objective,
    policy: &mut Policy,
    budget: &Budget,
    rng: &mut Generator,
) -> Option<Play> {
    let mut plays = expert::ranked(view, objective, policy);
    let situation = Situation::of(view);
    let Terms { hopeless_gap, prior_deals, min_samples, confidence, nodes } =
        expert::weights_for(&situation).map_or(WITHOUT_NETWORKS, |_| WITH_NETWORKS);
    if !is_endgame(&situation) {
        plays.retain(|&(_, gap)| gap < hopeless_gap);
    }
    if let [(only, _)] = plays[..] {
        return only;
    }
    let win = worth_of_a_win(objective);
    let candidates = plays.into_iter().map(|(play, gap)| {
        Candidate::new(play).with_head_start(-prior_deals * win * f64::from(gap.min(hopeless_gap)))
    });
    let options =
        SearchOptions::default().with_min_samples(min_samples).with_confidence(confidence);
    let (options, budget) = (options.with_tolerance(0.005 * win), budget.or_nodes(nodes));
    race(view, Judge::for_play(objective), policy, candidates, (&options, &budget), rng, |_, _| {})
        [0]
    .action
}
