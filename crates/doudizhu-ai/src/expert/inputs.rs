//! What the expert sees: the heuristic's facts, and more. After changing any, rename
//! [`INPUTS`](super::weights::INPUTS) and train again.

use doudizhu::SEATS;
use doudizhu_split::{Hand, Play, Rank};
use network::Setting;

use super::past::Past;
use crate::policy::{Features, Group, JOKERS, LANDLORD, Layers, Plan, Ranks, Situation};
use crate::policy::{members, size};

pub(super) const RANKS: usize = Rank::ALL.len();
/// Each role leads, replies to the player before, or replies after a pass.
pub(super) const STANCES: usize = 3 * SEATS;

/// A list with room for the facts of any position.
pub(crate) type Facts = Features<96>;

/// The facts that the options of a decision share.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shared {
    pub(super) gates: Facts,
    pub(super) context: Facts,
    pub(super) stance: usize,
}

impl Shared {
    pub(crate) fn setting(&self) -> Setting<'_> {
        Setting { gates: self.gates.rows(), context: self.context.rows(), stack: self.stance }
    }
}

/// Which of the [`STANCES`] the player to act has.
#[inline]
pub(super) fn stance(situation: &Situation) -> usize {
    let trick = situation
        .to_beat
        .map_or(0, |(owner, _)| 1 + usize::from(owner != (situation.turn + 2) % SEATS));
    3 * situation.turn + trick
}

#[inline]
pub(super) fn flag(is_set: bool) -> (usize, usize) {
    (is_set.into(), 2)
}

/// The group of a play and its rank.
#[inline]
pub(super) fn outline(play: Option<Play>) -> [(usize, usize); 2] {
    [(Group::of(play) as usize, Group::COUNT), (play.map_or(0, |play| play.rank().index()), RANKS)]
}

#[inline]
pub(super) fn count(cards: Hand, rank: usize) -> usize {
    (cards.to_bits() >> (4 * rank) & 7) as usize
}

/// The bombs and the rocket that `cards` hold.
#[inline]
pub(super) fn bombs(cards: Layers) -> usize {
    size(cards.at_least(4)) + usize::from(cards.at_least(1) & JOKERS == JOKERS)
}

/// The twos and the two jokers of a hand.
#[inline]
fn top_cards(cards: Hand) -> (usize, usize) {
    (4 * count(cards, 12) + 2 * count(cards, 13) + count(cards, 14), 20)
}

/// A decision, as the player who makes it sees it.
pub(super) struct Sight<'a> {
    situation: &'a Situation,
    past: &'a Past,
    hand: Hand,
    unseen: Hand,
    layers: Layers,
    /// For each rank, the share of the unseen cards that are higher, from 0 for none to 6.
    above: [u8; RANKS],
}

impl<'a> Sight<'a> {
    #[inline]
    pub(super) fn new(situation: &'a Situation, past: &'a Past, hand: Hand) -> Sight<'a> {
        let unseen = situation.unplayed - hand;
        let (mut higher, each) = (unseen.len(), 4.999 / unseen.len().max(1) as f32);
        let above = std::array::from_fn(|rank| {
            higher -= count(unseen, rank);
            (higher as f32 * each) as u8 + u8::from(higher > 0) + u8::from(higher == unseen.len())
        });
        Sight { situation, past, hand, unseen, layers: Layers::of(unseen), above }
    }

    /// Whether a bomb or a spring may still raise the stake.
    pub(super) fn stake_may_rise(&self) -> bool {
        bombs(self.layers) + bombs(Layers::of(self.hand)) > 0 || self.past.springs() != [false; 2]
    }

    /// The shared facts, given the heuristic's and the `plan` of the hand.
    #[inline]
    pub(super) fn shared(&self, heuristic: &Features, plan: &Plan) -> Shared {
        let Sight { situation, past, hand, unseen, .. } = *self;
        let mut shared = Shared { stance: stance(situation), ..Shared::default() };
        let Shared { gates, context, stance } = &mut shared;
        let (role, stance) = ((situation.turn, SEATS), (*stance, STANCES));
        let [group, rank] = outline(situation.last_play());
        let (own, springs) = (Layers::of(hand), past.springs());

        gates.add([stance, group]);
        gates.add([role, (plan.plays(), 9)]);
        gates.add([(hand.len(), 21)]);
        gates.add([top_cards(hand)]);
        gates.add([top_cards(unseen)]);
        gates.add([(bombs(own), 3), (bombs(self.layers), 4)]);
        gates.add([((plan.cost + 48).max(0) as usize / 12, 15)]);

        context.append(heuristic, role);
        context.add([stance, (group.0, 4), rank]);
        context.add([role, flag(springs[0]), flag(springs[1])]);
        let in_play = members(own.at_least(1) | self.layers.at_least(1));
        let counts = in_play.map(|rank| [rank, count(hand, rank), count(unseen, rank)]);
        context.add_each([RANKS, 5, 5], counts);
        let shown = members(Layers::of(situation.shown).at_least(1));
        context.add_each([SEATS, RANKS], shown.map(|rank| [role.0, rank]));
        for other in situation.others() {
            gates.add([role, (situation.left[other], 19)]);
            let [group, rank] = outline(past.last_play[other]);
            context.add([role, group, (rank.0 / 2, 8)]);
            context.add([role, (usize::from(past.passed_on[other] >> Group::Trio as u8), 8)]);
            // Who played a rank tells of the hands only while some of it is unseen.
            let played = past.played[other];
            let ranks = members(Layers::of(played).at_least(1) & self.layers.at_least(1));
            let counts = ranks.map(|rank| [role.0, rank, count(played, rank) - 1]);
            context.add_each([SEATS, RANKS, 3], counts);
        }
        shared
    }

    /// The facts of an option, given the heuristic's, the plan `after` it, and the `gap` by which
    /// the heuristic scores it below its own choice.
    #[inline]
    pub(super) fn option(
        &self,
        heuristic: &Features,
        play: Option<Play>,
        after: &Plan,
        gap: f32,
    ) -> Facts {
        let Sight { situation, hand, .. } = *self;
        let (cards, role) = (play.map_or(Hand::EMPTY, Play::cards), (situation.turn, SEATS));
        let ([group, rank], rest) = (outline(play), hand - cards);
        let mut facts = Facts::default();

        facts.append(heuristic, (0, 1));
        facts.add([((2.0 * gap.sqrt()) as usize + usize::from(gap > 0.0), 11)]);
        facts.add([(stance(situation), STANCES), (group.0, 5), rank]);
        let changed = members(Layers::of(cards).at_least(1));
        let changes = changed.map(|rank| [rank, count(hand, rank) - 1, count(rest, rank)]);
        facts.add_each([RANKS, 4, 4], changes);
        facts.add([top_cards(rest)]);
        let lowest =
            |ranks: Ranks| (members(ranks).next().map_or(7, |rank| self.above[rank].into()), 8);
        facts.add([lowest(after.singles), lowest(after.singles & after.singles.wrapping_sub(1))]);
        facts.add([lowest(after.pairs), (size(after.pairs), 4), (size(after.singles), 4)]);
        for other in situation.others() {
            let fit = 1 + situation.left[other].cmp(&cards.len()) as isize;
            let threat = play.map(|play| self.threat(other, play));
            let threat = threat.map(|[chance, loose]| [role.0, group.0 - 1, chance, loose]);
            facts.add_each([SEATS, 4, 7, 3], threat);
            facts.add([role, (fit as usize, 3), (after.plays(), 5)]);
        }
        facts
    }

    /// How likely `other` is to hold a higher play like `play`, from 0 for never to 6, and how many
    /// such ranks it has not skipped before. A chain counts as a set of up to four.
    #[inline]
    fn threat(&self, other: usize, play: Play) -> [usize; 2] {
        let Sight { situation, unseen, .. } = *self;
        let width = play.body().count(play.rank());
        let higher = Ranks::MAX << (play.rank().index() + 1);
        if situation.left[other] < play.cards().len() {
            return [0, 0];
        }
        let share = situation.left[other] as f32 / unseen.len() as f32;
        if play.length() > 1 || play.cards().len() > usize::from(width) * 3 {
            let chains = size(self.layers.chain_starts(width, play.length() as u8) & higher);
            return [if chains == 0 { 0 } else { 1 + (share * 5.9) as usize }, chains];
        }
        // `lacks[n]` is the chance that it holds fewer than `width` of `n` cards.
        let (mut lacks, mut holds) = ([1.0; 5], [1.0, 0.0, 0.0, 0.0]);
        for lacks in &mut lacks[1..] {
            let fewer = [0.0, holds[0], holds[1], holds[2]];
            holds = std::array::from_fn(|held| holds[held] * (1.0 - share) + fewer[held] * share);
            *lacks = holds[..usize::from(width)].iter().sum();
        }
        let shown = if situation.turn == LANDLORD { Hand::EMPTY } else { situation.shown };
        let cards = if other == LANDLORD { unseen } else { unseen - shown };
        let ranks = Layers::of(cards).at_least(width) & higher;
        let is_sure = other == LANDLORD && Layers::of(shown).at_least(width) & higher != 0;
        let safe: f32 = members(ranks).map(|rank| lacks[count(cards, rank)]).product();
        let chance =
            if is_sure { 6 } else { usize::from(ranks != 0) + ((1.0 - safe) * 5.1) as usize };
        let skipped = self.past.skipped[other].get(usize::from(width) - 1).unwrap_or(&0);
        [chance, size(ranks & !skipped)]
    }
}
