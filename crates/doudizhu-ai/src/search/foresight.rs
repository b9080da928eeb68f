//! The search bot's play: the expert's options in a race, in which its opinion has a head start.

use arena::{Candidate, SearchOptions};
use deck::{Budget, Generator};
use doudizhu::View;
use doudizhu_split::Play;

use super::race::{is_endgame, race, worth_of_a_win};
use super::{DEFAULT_NODES, or_nodes};
use crate::policy::{Policy, Situation};
use crate::{Objective, expert};

/// A play that the expert puts this far behind in win rate is tried only in an endgame.
const HOPELESS_GAP: f32 = 0.12;
/// The expert's opinion counts for as much as this many deals.
const PRIOR_DEALS: f64 = 70.0;

/// The play for the seat of `view`, whose turn it is, or `None` for a pass.
pub(crate) fn choose(
    view: &View,
    objective: Objective,
    policy: &mut Policy,
    budget: &Budget,
    rng: &mut Generator,
) -> Option<Play> {
    let mut plays = expert::ranked(view, objective, policy);
    if !is_endgame(&Situation::of(view)) {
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
    let options = SearchOptions::default().with_min_samples(48).with_confidence(2.5);
    let (options, budget) = (options.with_tolerance(0.005 * win), or_nodes(budget, DEFAULT_NODES));
    race(view, objective, policy, candidates, (&options, &budget), rng, |_, _| {})[0].action
}
