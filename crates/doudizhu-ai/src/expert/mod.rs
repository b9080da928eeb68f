//! The expert: a wide network that corrects the heuristic's scores for its best options.
//!
//! It sees the hand itself, the count of every unseen rank, what each player has played, and a second
//! network's guess at their hands. It was trained beside a critic that sees every hand, which the
//! search and the bidding use on the deals that they guess. In a game that the networks do not know,
//! the heuristic stands in for them.
//! Seats here are roles, as in the heuristic.

mod belief;
pub(crate) mod critic;
mod dealer;
pub(crate) mod guess;
mod inputs;
mod past;
pub(crate) mod player;
#[cfg(test)]
mod tests;
pub(crate) mod weights;

use doudizhu::View;
use doudizhu_split::{Hand, Play, Rank};

use crate::Objective;
use crate::policy::{Policy, Situation, lower_feed};
use critic::{Cast, Value};
pub(crate) use dealer::Dealer;
pub(crate) use past::{Line, Past};
use player::GAP_WORTH;
use weights::Weights;

/// How a score for points is scaled. A win is worth two stakes more than a loss, and the usual game
/// is doubled a little.
pub(crate) const STAKES_A_WIN: f32 = 2.6;

/// The most plays that are ranked.
pub(crate) const MOST_PLAYS: usize = 12;

/// The weights, if they suit the game of `situation`: one of three players, with no wild rank.
pub(crate) fn weights_for(situation: &Situation) -> Option<&'static Weights> {
    weights::trained().filter(|_| !situation.is_for_two && situation.rules.wild().is_none())
}

/// The plays worth a look, best first, each with how far behind that it is in win rate.
pub(crate) fn ranked(
    view: &View,
    objective: Objective,
    policy: &mut Policy,
) -> Vec<(Option<Play>, f32)> {
    let (situation, hand, mut scored) = (Situation::of(view), view.hand(), Vec::new());
    if objective == Objective::Points
        && let Some(rocket) = rocket_and_out(&situation, hand)
    {
        return vec![(Some(rocket), 0.0)];
    }
    match weights_for(&situation) {
        // With only one option worth a look, it scores none.
        Some(weights) => {
            let seen = (&situation, &Past::of(view), hand);
            _ = player::score(weights.for_play(), seen, policy, &mut scored);
        }
        None => _ = policy.scored(&situation, hand),
    }
    let mut plays =
        Vec::from_iter(scored.iter().map(|it| (it.play, it.scores[objective as usize])));
    // The rest keep the heuristic's order, behind those.
    let (worst, rest) = (plays.iter().map(|it| it.1).reduce(f32::min), policy.last_scored());
    let best = rest.clone().map(|(_, score)| score).fold(f32::MIN, f32::max);
    let rest = rest.filter(|&(play, _)| scored.iter().all(|it| it.play != play));
    plays.extend(rest.map(|(play, it)| (play, worst.unwrap_or(0.0) + GAP_WORTH * (it - best))));
    plays.sort_by(|a, b| b.1.total_cmp(&a.1));
    if !scored.is_empty()
        && let Some(feed) = lower_feed(&situation, hand, plays[0].0)
        && let Some(place) = plays.iter().position(|&(play, _)| play == Some(feed))
    {
        plays[place].1 = plays[0].1;
        plays[..=place].rotate_right(1);
    }
    plays.iter().take(MOST_PLAYS).map(|&(play, score)| (play, plays[0].1 - score)).collect()
}

/// Who makes the moves of a playout.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Mover {
    Expert(Objective),
    Heuristic,
}

/// The critic's value of `line` once `mover` has made `depth` more choices in it, each seat seeing
/// only its own hand. In a game that the networks do not know, the heuristic plays to the end.
pub(crate) fn foresee(mut line: Line, mover: Mover, depth: usize, policy: &mut Policy) -> Value {
    let (weights, mut scored) = (weights_for(&line.world.situation), Vec::new());
    for made in 0.. {
        let play = match (weights, mover) {
            _ if line.landlord_won.is_some() => break,
            (Some(weights), _) if made == depth => {
                return critic::value(&line, Cast::Experts, &weights.critic, policy.planner());
            }
            (Some(weights), Mover::Expert(objective)) => {
                player::choose(weights.for_play(), &line, objective, policy, &mut scored)
            }
            _ => policy.choose(&line.world.situation, line.world.hand()),
        };
        line.advance(play);
    }
    critic::final_value(&line)
}

/// The rocket, if the rest of `hand` is one play. That doubles a sure win, where giving the jokers
/// as kickers would not.
fn rocket_and_out(situation: &Situation, hand: Hand) -> Option<Play> {
    let jokers = Hand::from_cards([Rank::SmallJoker, Rank::BigJoker]).ok()?;
    situation.rules.reading(hand.checked_sub(jokers)?, None).ok()?;
    situation.rules.reading(jokers, None).ok()
}
