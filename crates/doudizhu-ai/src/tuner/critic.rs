//! What the critic sees: every hand.

use doudizhu::SEATS;
use doudizhu_split::{Hand, Rank};

use crate::policy::{Counter, Features, Group, LANDLORD, Planner, World};

/// The context and the facts from which the critic estimates the landlord's chances. `opponents`
/// says which of the three kinds of game this is.
pub(super) fn world_features(
    world: &World,
    opponents: usize,
    planner: &mut Planner,
) -> (Features, Features) {
    let World { situation, hands } = world;
    let (last, turn) = (situation.last_play(), (situation.turn, SEATS));
    let owner = (situation.to_beat.map_or(SEATS, |(owner, _)| owner), SEATS + 1);
    let group = (Group::of(last) as usize, Group::COUNT);
    let can_beat = hands.map(|hand| {
        let mut can_beat = false;
        if last.is_some() {
            situation.for_each_play(hand, |_| can_beat = true);
        }
        (usize::from(can_beat), 2)
    });

    let (mut context, mut facts) = (Features::default(), Features::default());
    context.add([(opponents, 3)]);
    context.add([turn, owner, can_beat[0], can_beat[1], can_beat[2]]);
    context.add([owner, group, (last.map_or(0, |play| play.rank().index()), Rank::ALL.len())]);
    for (role, &hand) in hands.iter().enumerate() {
        let rivals = if role == LANDLORD { larger_counts(hands[1], hands[2]) } else { hands[0] };
        let (plan, counter) = (planner.plan(hand), Counter::new(rivals, rivals.len()));
        let standing = counter.standing(&plan);
        let has_the_lead = situation.to_beat.map_or(situation.turn, |(owner, _)| owner) == role;
        context.add([(hand.len(), 18)]);
        context.add([(usize::from(has_the_lead), 2), (standing.losers, 7), (standing.masters, 4)]);
        facts.add([(usize::from(situation.turn == role), 2), (plan.plays(), 10)]);
        facts.add([(standing.weak_singles, 5), (standing.weak_pairs, 4)]);
        facts.add_plan(&plan, &counter);
    }
    (context, facts)
}

/// Of each rank, as many cards as whichever hand has more.
fn larger_counts(one: Hand, other: Hand) -> Hand {
    doudizhu::join(one, other - one)
}
