//! The value of a position in which every hand is known: a game of the trainer's, or a deal that
//! the search has guessed. After changing its facts, rename [`INPUTS`](super::weights::INPUTS) and
//! train again.

use doudizhu::{SEATS, join};
use doudizhu_split::Play;
use network::{Context, Net, Pass};

use super::inputs::{Facts, RANKS, STANCES, Shared, bombs, count, flag, outline, stance};
use super::past::Line;
use crate::policy::{Counter, Group, LANDLORD, Layers, Plan, Planner, Ranks, World};
use crate::policy::{logistic, members};

/// Who plays on from a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "tuner"), expect(dead_code, reason = "only training has other players"))]
pub(crate) enum Cast {
    Experts,
    HeuristicLandlord,
    HeuristicPeasants,
    GreedyLandlord,
    GreedyPeasants,
}

/// The landlord's chance to win, and the stakes that it can expect from each peasant. It is indexed
/// by [`Objective`](crate::Objective).
pub(crate) type Value = [f32; 2];

/// One position, as the critic saw it.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "tuner"), expect(dead_code, reason = "only training looks back"))]
pub(crate) struct Critique {
    pub(crate) shared: Shared,
    pub(crate) facts: Facts,
    pub(crate) context: Context,
    pub(crate) pass: Pass,
    /// About how many more stakes the bombs in all hands and a spring could add.
    pub(crate) swing: f32,
}

impl Critique {
    /// Judges a game that is not over.
    #[inline]
    pub(crate) fn of(line: &Line, cast: Cast, critic: &Net, planner: &mut Planner) -> Critique {
        let (shared, facts, swing) = describe(line, cast, planner);
        let context = critic.context(shared.setting());
        let pass = critic.pass(&context, facts.rows());
        Critique { shared, facts, context, pass, swing }
    }

    /// The value, in the stakes of this position.
    #[inline]
    pub(crate) fn value(&self) -> Value {
        let chance = logistic(self.pass.outputs[0]);
        [chance, 2.0 * chance - 1.0 + self.swing * self.pass.outputs[1]]
    }
}

/// The value of `line`, in the stakes of its start.
#[inline]
pub(crate) fn value(line: &Line, cast: Cast, critic: &Net, planner: &mut Planner) -> Value {
    if line.landlord_won.is_some() {
        return final_value(line);
    }
    let [chance, stakes] = Critique::of(line, cast, critic, planner).value();
    [chance, stakes * line.factor]
}

/// The value of a `line` that has ended.
#[inline]
pub(super) fn final_value(line: &Line) -> Value {
    if line.landlord_won == Some(true) { [1.0, line.factor] } else { [0.0, -line.factor] }
}

/// The facts of a position, and its swing.
#[inline]
pub(super) fn describe(line: &Line, cast: Cast, planner: &mut Planner) -> (Shared, Facts, f32) {
    let World { situation, hands } = &line.world;
    let (plans, layers) = (hands.map(|hand| planner.plan(hand)), hands.map(Layers::of));
    let mut shared = Shared { stance: stance(situation), ..Shared::default() };
    let Shared { gates, context, stance } = &mut shared;
    let (stance, cast, springs) = ((*stance, STANCES), (cast as usize, 5), line.past.springs());
    let ([group, rank], mut facts) = (outline(situation.last_play()), Facts::default());
    let leader = situation.to_beat.map_or(situation.turn, |(owner, _)| owner);

    gates.add([cast]);
    gates.add([stance, group]);
    context.add([cast, (situation.turn, SEATS)]);
    context.add([(leader, SEATS), group, rank]);
    context.add([flag(springs[0]), flag(springs[1])]);
    let mut replies = [(0, 4); SEATS];
    for (role, (&hand, plan)) in hands.iter().zip(&plans).enumerate() {
        let (rivals, most_held) = match role {
            LANDLORD => (join(hands[1], hands[2] - hands[1]), hands[1].len().max(hands[2].len())),
            _ => (hands[LANDLORD], hands[LANDLORD].len()),
        };
        let counter = Counter::new(rivals, most_held);
        let (standing, leads) = (counter.standing(plan), flag(leader == role));
        let ranks = members(layers[role].at_least(1));
        let highest = rivals.highest().map_or(0, |rank| rank.index());
        let tops = members(layers[role].at_least(1) >> highest << highest);
        let tops: usize = tops.map(|rank| count(hand, rank)).sum();

        gates.add([(hand.len(), 18)]);
        gates.add([leads, (standing.losers, 7)]);
        context.add_each([RANKS, 4], ranks.map(|rank| [rank, count(hand, rank) - 1]));
        context.add([(hand.len(), 21)]);
        context.add([leads, (standing.losers, 7), (standing.masters, 4), flag(plan.bombs > 0)]);
        context.add([(plan.plays(), 10), (tops, 5)]);
        facts.add([(standing.weak_singles, 5), (standing.weak_pairs, 4)]);
        facts.add_plan(plan, &counter);
        for other in [1, 2].map(|step| (role + step) % SEATS) {
            let theirs = &plans[other];
            let [singles, pairs] = [(plan.singles, theirs.singles), (plan.pairs, theirs.pairs)]
                .map(|(own, theirs)| sheds(own, theirs));
            let feeds = hand.lowest() < hands[other].highest();
            facts.add([(singles, 4), (pairs, 3), flag(feeds), (hands[other].len().max(1) - 1, 3)]);
        }
        if let Some(last) = situation.last_play().filter(|_| leader != role) {
            replies[role].0 = ease_of_reply(plan, layers[role], last);
        }
    }
    context.add([stance, replies[situation.turn], replies[(situation.turn + 1) % SEATS]]);
    context.add(layers.map(|cards| (bombs(cards), 3)));

    let doubled = (1 << layers.map(bombs).iter().sum::<usize>().min(4)) as f32;
    (shared, facts, doubled * if springs == [false; 2] { 1.0 } else { 1.25 } - 1.0)
}

/// How many of the ranks `own` could each go on a different, lower one of `theirs`.
#[inline]
fn sheds(own: Ranks, mut theirs: Ranks) -> usize {
    let fits = |&rank: &usize| {
        let fits = (theirs.trailing_zeros() as usize) < rank;
        theirs &= theirs.wrapping_sub(fits.into());
        fits
    };
    members(own).filter(fits).count()
}

/// 0 if `cards` hold no higher play like `last`, 1 if it breaks up their `plan`, 2 if the plan has
/// one, and 3 if it has one below the aces.
#[inline]
fn ease_of_reply(plan: &Plan, cards: Layers, last: Play) -> usize {
    const BELOW_ACES: Ranks = (1 << 11) - 1;
    let (width, length) = (last.body().count(last.rank()), last.length() as u8);
    let higher = Ranks::MAX << (last.rank().index() + 1);
    let held = if length > 1 { cards.chain_starts(width, length) } else { cards.at_least(width) };
    let planned = match Group::of(Some(last)) {
        Group::Single => plan.singles,
        Group::Pair => plan.pairs,
        Group::Trio => plan.trios,
        _ => (plan.chains().iter())
            .filter(|chain| (chain.width, chain.length) == (width, length))
            .fold(0, |starts, chain| starts | 1 << chain.start),
    };
    [held, planned, planned & BELOW_ACES].iter().filter(|&&ranks| ranks & higher != 0).count()
}
