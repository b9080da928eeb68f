//! What the expert believes of the other two hands, as facts for its policy. After changing any,
//! rename [`INPUTS`](super::weights::INPUTS) and train again.

use doudizhu::SEATS;
use doudizhu_split::{Hand, Play};

use super::guess::Chances;
use super::inputs::{Facts, RANKS, Shared, count};
use crate::policy::{Group, LANDLORD, Layers, Plan, Ranks, Situation, members};

/// The ranks below the twos.
const PLAIN: usize = 12;

/// For singles, pairs and trios, and for each rank: a number of ranks from that one up.
type Tally = [[f32; RANKS + 1]; 3];

/// The likely cards of one other player.
#[derive(Clone, Copy, Debug, Default)]
struct Likely {
    /// The ranks of which it is expected to hold at least that many cards.
    held: Tally,
    /// The plain ranks of which it is expected to hold just that many, and so can spare.
    loose: Tally,
    bombs: f32,
}

impl Likely {
    #[inline]
    fn of(chances: &[Chances; RANKS]) -> Likely {
        let mut likely = Likely::default();
        for (rank, chances) in chances.iter().enumerate().rev() {
            let mut at_least = chances[4];
            likely.bombs += chances[4];
            for width in (0..3).rev() {
                let (held, loose) = (&mut likely.held[width], &mut likely.loose[width]);
                at_least += chances[width + 1];
                held[rank] = held[rank + 1] + at_least;
                loose[rank] = loose[rank + 1] + if rank < PLAIN { chances[width + 1] } else { 0.0 };
            }
        }
        likely
    }
}

/// Which of ten steps holds an expected number. They are finest near zero.
#[inline]
fn step(expected: f32) -> (usize, usize) {
    const LIMITS: [f32; 9] = [0.01, 0.08, 0.2, 0.4, 0.65, 0.9, 1.2, 1.8, 2.6];
    (LIMITS.iter().filter(|&&limit| expected > limit).count(), 10)
}

#[inline]
fn coarse(expected: f32) -> (usize, usize) {
    (step(expected).0 / 2, 5)
}

/// A hand of one card, two, up to five, or more.
#[inline]
fn shortness(left: usize) -> (usize, usize) {
    ([1, 2, 5].iter().filter(|&&limit| left > limit).count(), 4)
}

pub(super) struct Belief<'a> {
    situation: &'a Situation,
    /// The chances of each number of each rank, in the next player's hand.
    next: [Chances; RANKS],
    /// For the next player and the one after.
    others: [Likely; 2],
    /// The [`Likely::held`] of the opponents together.
    opposed: Tally,
}

impl<'a> Belief<'a> {
    #[inline]
    pub(super) fn new(situation: &'a Situation, chances: [[Chances; RANKS]; 2]) -> Belief<'a> {
        let others = chances.each_ref().map(Likely::of);
        let mut opposed = Tally::default();
        for (role, likely) in situation.others().into_iter().zip(&others) {
            if (role == LANDLORD) != (situation.turn == LANDLORD) {
                let sums = opposed.as_flattened_mut().iter_mut();
                sums.zip(likely.held.as_flattened()).for_each(|(sum, held)| *sum += held);
            }
        }
        Belief { situation, next: chances[0], others, opposed }
    }

    /// Adds the facts that the options share.
    #[inline]
    pub(super) fn describe(&self, unseen: Hand, Shared { gates, context, .. }: &mut Shared) {
        let role = (self.situation.turn, SEATS);
        // From the queens up, the share of each rank that the next player is expected to hold.
        let shares = members(Layers::of(unseen).at_least(1) >> 9).map(|high| {
            let chances = self.next[9 + high].iter().enumerate();
            let cards: f32 = chances.map(|(cards, chance)| cards as f32 * chance).sum();
            [role.0, high, (6.0 * cards / count(unseen, 9 + high) as f32 + 0.5) as usize]
        });
        context.add_each([SEATS, RANKS - 9, 7], shares);
        for (other, likely) in self.situation.others().into_iter().zip(&self.others) {
            let (Likely { held, loose, bombs }, short) =
                (likely, shortness(self.situation.left[other]));
            gates.add([role, step(held[0][PLAIN] + held[1][PLAIN])]);
            gates.add([role, coarse(loose[0][0]), coarse(loose[1][0])]);
            context.add([role, short, step(loose[0][0] - loose[0][7])]);
            context.add([role, short, step(loose[1][0])]);
            context.add([role, coarse(held[2][0]), coarse(*bombs)]);
        }
    }

    /// Adds the facts of `play`, which leaves the plan `after`.
    #[inline]
    pub(super) fn describe_option(&self, play: Option<Play>, after: &Plan, facts: &mut Facts) {
        let (role, group) = (self.situation.turn, Group::of(play));
        // A pass leaves the last play for the others to beat.
        let laid = play.or(self.situation.last_play()).map(|laid| (Group::of(Some(laid)), laid));
        let set =
            laid.filter(|(group, _)| matches!(group, Group::Single | Group::Pair | Group::Trio));
        let set = set.map(|(group, laid)| (group as usize - 1, laid.rank().index() + 1));
        let is_pass = usize::from(group == Group::Pass);
        for (other, likely) in self.situation.others().into_iter().zip(&self.others) {
            let short = shortness(self.situation.left[other]).0;
            let beaters =
                set.map(|(width, from)| [role, is_pass, short, step(likely.held[width][from]).0]);
            facts.add_each([SEATS, 2, 4, 10], beaters);
            let spare =
                set.map(|(width, from)| [role, is_pass, width, step(likely.loose[width][from]).0]);
            facts.add_each([SEATS, 2, 2, 10], spare);
        }

        // About how likely an opponent is to beat this play, and each set that is left.
        let risk = |width: usize, from: usize| self.opposed[width][from].min(1.0);
        let now =
            if play.is_none() { 1.0 } else { set.map_or(0.25, |(width, from)| risk(width, from)) };
        let now = ((3.0 * now + 0.7) as usize, 4);
        let (mut total, mut worst) = (0.0, 0.0_f32);
        for (width, ranks) in [after.singles, after.pairs, after.trios].into_iter().enumerate() {
            for rank in members(ranks) {
                (total, worst) = (total + risk(width, rank + 1), worst.max(risk(width, rank + 1)));
            }
        }
        // The last play need not hold the trick.
        facts.add([now, step(total - worst), (after.trios.count_ones() as usize, 2)]);
        let best = |width: usize, ranks: Ranks| {
            (
                ranks
                    .checked_ilog2()
                    .map_or(5, |rank| coarse(self.opposed[width][rank as usize + 1]).0),
                6,
            )
        };
        facts.add([(group as usize, 4), best(0, after.singles), best(1, after.pairs)]);
    }
}
