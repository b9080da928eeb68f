//! Ranking the plays of a position whose history is not known.

use arena::Candidate;
use deck::{Budget, Seed};
use doudizhu::{deal, join};
use doudizhu_split::Hand;

use super::hint::{DEFAULT_NODES, Hint, race_options};
use super::race::Judge;
use crate::Snapshot;
use crate::expert::{Line, MOST_PLAYS, Past};
use crate::policy::{Situation, World};

pub(crate) fn hint_from(snapshot: &Snapshot, budget: &Budget, seed: Seed) -> Hint {
    let &Snapshot { rules, seat, hand, left, to_beat, unseen, .. } = snapshot;
    let situation = Situation {
        rules: rules.thrifty(),
        turn: seat,
        left,
        unplayed: join(hand, unseen),
        to_beat,
        ..Situation::opening(rules.plain(), Hand::EMPTY)
    };
    let (mut policy, mut judge) = (super::policy(), Judge::without_history());
    let mut plays = Vec::from_iter(policy.scored(&situation, hand));
    plays.sort_by(|a, b| b.1.total_cmp(&a.1));
    plays.truncate(MOST_PLAYS);

    let mut hidden = left;
    hidden[seat] = 0;
    let estimates = arena::search(
        plays.iter().map(|&(play, _)| Candidate::new(play)),
        |rng| {
            // The unseen cards that nobody gets count as played.
            let mut world = World { situation, hands: deal(unseen, hidden, rng) };
            world.hands[seat] = hand;
            world.situation.unplayed = world.hands.into_iter().fold(Hand::EMPTY, join);
            Line::new(world, Past::unknown())
        },
        |&line, &play, _| judge.value(line, play, &mut policy)[0].into(),
        &race_options(),
        &budget.or_nodes(DEFAULT_NODES),
        &mut seed.generator(),
    );
    Hint::of_plays(&plays, estimates).explained(|action| Some(snapshot.reason(action.play())))
}
