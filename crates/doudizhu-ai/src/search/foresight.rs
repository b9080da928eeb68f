//! The search bot's play: the expert's options in a race, in which its opinion has a head start.

use arena::{Candidate, SearchOptions};
use deck::{Budget, Generator};
use doudizhu::View;
use doudizhu_split::Play;

use super::DEFAULT_NODES;
use super::race::{Judge, is_endgame, race, worth_of_a_win};
use crate::policy::{Policy, Situation};
use crate::{Objective, expert};

/// A play that the expert puts this far behind in win rate is tried only in an endgame.
const HOPELESS_GAP: f32 = 0.18;
/// The expert's opinion counts for as much as this many deals.
const PRIOR_DEALS: f64 = 50.0;
/// What a move takes when its budget sets no limit, if its playouts are the expert's slower ones.
const EXPERT_NODES: u64 = 1_000;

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
    if !is_endgame(&situation) {
        plays.retain(|&(_, gap)| gap < HOPELESS_GAP);
    }
    if let [(only, _)] = plays[..] {
        return only;
    }
    let win = worth_of_a_win(objective);
    let candidates = plays.into_iter().map(|(play, gap)| {
        Candidate::new(play).with_head_start(-PRIOR_DEALS * win * f64::from(gap.min(HOPELESS_GAP)))
    });
    // Each deal is like the one before, so the race needs more proof than it would by default.
    let options = SearchOptions::default().with_min_samples(16).with_confidence(3.0);
    let nodes = expert::weights_for(&situation).map_or(DEFAULT_NODES, |_| EXPERT_NODES);
    let (options, budget) = (options.with_tolerance(0.005 * win), budget.or_nodes(nodes));
    race(view, Judge::for_play(objective), policy, candidates, (&options, &budget), rng, |_, _| {})
        [0]
    .action
}
