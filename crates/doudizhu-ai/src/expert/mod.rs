//! The expert: a wide network that corrects the heuristic's scores for its best few options.
//!
//! It sees the hand itself, the count of every unseen rank and what each player has played. It was
//! trained beside a critic that sees every hand, which the search and the bidding use on the deals
//! that they guess. Seats here are roles, as in the heuristic.

pub(crate) mod critic;
mod inputs;
mod past;
pub(crate) mod player;
#[cfg(test)]
mod tests;
pub(crate) mod weights;

use doudizhu::View;
use doudizhu_split::{Hand, Play, Rank};

use crate::Objective;
use crate::policy::{Policy, Situation};
use critic::{Cast, Value};
pub(crate) use past::{Line, Past};
use player::{GAP_WORTH, Player, SHORTLIST};
use weights::Weights;

/// How a score for points is scaled. A win is worth two stakes more than a loss, and the usual game
/// is doubled a little.
pub(crate) const STAKES_A_WIN: f32 = 2.6;

/// The trained networks, with working memory. In a game that they do not know, the heuristic
/// stands in for them.
#[derive(Clone, Debug)]
pub(crate) struct Expert {
    player: Player,
}

impl Expert {
    pub(crate) fn new() -> Expert {
        Expert { player: Player::new(8) }
    }

    /// The weights, if they suit the game of `situation`: one of three players, with no wild rank.
    fn weights(situation: &Situation) -> Option<&'static Weights> {
        weights::trained().filter(|_| !situation.is_for_two && situation.rules.wild().is_none())
    }

    /// The plays worth a look, best first, each with how far behind that it is in win rate.
    pub(crate) fn ranked(
        &mut self,
        view: &View,
        objective: Objective,
        policy: &mut Policy,
    ) -> Vec<(Option<Play>, f32)> {
        let (situation, mut scored) = (Situation::of(view), Vec::new());
        if objective == Objective::Points
            && let Some(rocket) = rocket_and_out(&situation, view.hand())
        {
            return vec![(Some(rocket), 0.0)];
        }
        let mut plays: Vec<_> = match Expert::weights(&situation) {
            Some(weights) => {
                let seen = (&situation, &Past::of(view), view.hand());
                if let Err(only) = self.player.score(&weights.policy, seen, &mut scored) {
                    return vec![(only, 0.0)];
                }
                scored
                    .iter()
                    .map(|option| (option.play, option.scores[objective as usize]))
                    .collect()
            }
            None => (policy.scored(&situation, view.hand()))
                .map(|(play, score)| (play, GAP_WORTH * score))
                .collect(),
        };
        plays.sort_by(|a, b| b.1.total_cmp(&a.1));
        plays.iter().take(SHORTLIST + 2).map(|&(play, score)| (play, plays[0].1 - score)).collect()
    }

    /// The value of `line` once the heuristic has made `depth` more choices in it. With no critic
    /// to ask, it plays to the end.
    pub(crate) fn foresee(&mut self, mut line: Line, depth: usize, policy: &mut Policy) -> Value {
        let critic = Expert::weights(&line.world.situation).map(|weights| &weights.critic);
        for made in 0.. {
            match critic {
                _ if line.landlord_won.is_some() => break,
                Some(critic) if made == depth => {
                    return critic::value(&line, Cast::Experts, critic, self.player.planner());
                }
                _ => line.advance(policy.choose(&line.world.situation, line.world.hand())),
            }
        }
        critic::final_value(&line)
    }
}

/// The rocket, if the rest of `hand` is one play. That doubles a sure win, where giving the jokers
/// as kickers would not.
fn rocket_and_out(situation: &Situation, hand: Hand) -> Option<Play> {
    let jokers = Hand::from_cards([Rank::SmallJoker, Rank::BigJoker]).ok()?;
    situation.rules.reading(hand.checked_sub(jokers)?, None).ok()?;
    situation.rules.reading(jokers, None).ok()
}
