//! Guessing the hidden hands with a network. After changing its facts, rename
//! [`INPUTS`](super::weights::INPUTS) and train again.
//!
//! For a deal, it shares out the hidden cards a rank at a time, from the highest. For each rank the network sees
//! how the two players have played and what they have been given so far, and shifts the odds of a
//! blind deal. So each guess is fresh, and a network of zeros deals blind. It can also be asked about
//! each rank apart, which is quicker than many deals.

use doudizhu::{SEATS, join};
use doudizhu_split::{Hand, Play, Rank};
use network::{Context, Net, Pass};

use super::inputs::{Facts, RANKS, Shared, count, flag, outline};
use super::past::{Habits, Past};
use crate::policy::{Group, LANDLORD, Layers, Ranks, Situation, members, size};

/// The ranks that can be part of a chain.
const LINKS: Ranks = (1 << 12) - 1;

/// The chance that the next player holds none of a rank's hidden cards, one, and so on up to four.
pub(crate) type Chances = [f32; 5];

/// What the network is asked. Each has later layers of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Deal,
    EachRank,
}

/// A rank whose hidden cards could be shared out in more than one way.
#[cfg_attr(not(feature = "tuner"), expect(dead_code, reason = "only training looks back"))]
pub(crate) struct Doubt {
    pub(crate) rank: usize,
    /// In a blind deal, and as the network has it.
    pub(super) blind: Chances,
    pub(crate) chances: Chances,
    pub(crate) facts: Facts,
    pub(crate) pass: Pass,
}

/// What the player to act knows of the other two hands.
#[derive(Clone, Debug)]
pub(crate) struct Clues {
    situation: Situation,
    past: Past,
    /// The cards that the next player and the one after are known to hold.
    known: [Hand; 2],
    hidden: Hand,
}

impl Clues {
    pub(crate) fn new(situation: Situation, past: Past, hand: Hand) -> Clues {
        let known = situation.others().map(|role| match situation.open[role] {
            Hand::EMPTY if role == LANDLORD => situation.shown,
            open => open,
        });
        let hidden = situation.unplayed - hand - known[0] - known[1];
        Clues { situation, past, known, hidden }
    }

    /// For the next player and the one after: the chances of each number of each rank.
    pub(super) fn chances(&self, net: &Net) -> [[Chances; RANKS]; 2] {
        let context = net.context(self.shared(Question::EachRank).setting());
        let mut doubts = [None; RANKS];
        let held = self.ask(net, &context, Question::EachRank, |doubt| {
            doubts[doubt.rank] = Some(doubt.chances);
            0
        });
        let mut both = [[[0.0; 5]; RANKS]; 2];
        for (rank, doubt) in doubts.into_iter().enumerate() {
            let [next, last] = held.map(|held| count(held, rank));
            let chances = doubt.unwrap_or([1.0, 0.0, 0.0, 0.0, 0.0]);
            for (given, chance) in chances.into_iter().enumerate().take(last + 1).take(5 - next) {
                both[0][rank][next + given] = chance;
                both[1][rank][last - given] = chance;
            }
        }
        both
    }

    /// The hidden ones among the cards of the `next` player.
    #[cfg(any(test, feature = "tuner"))]
    pub(crate) fn hidden_in(&self, next: Hand) -> Hand {
        next - self.known[0]
    }

    /// The hands of the next player and the one after. Wherever there is a doubt, `pick` says how
    /// many of a rank go to the next player.
    pub(crate) fn ask(
        &self,
        net: &Net,
        context: &Context,
        question: Question,
        mut pick: impl FnMut(Doubt) -> usize,
    ) -> [Hand; 2] {
        let (mut held, others) = (self.known, self.situation.others());
        for rank in (0..RANKS).rev() {
            let so_far = if question == Question::Deal { held } else { self.known };
            let cards = count(self.hidden, rank);
            let room = [0, 1].map(|other| self.situation.left[others[other]] - so_far[other].len());
            let (mut given, most) = (cards.saturating_sub(room[1]), cards.min(room[0]));
            if given < most {
                let facts = self.facts(rank, so_far, room);
                let pass = net.pass(context, facts.rows());
                let blind = blind_chances(cards, room);
                let chances = shifted(blind, &pass);
                given = pick(Doubt { rank, blind, chances, facts, pass });
            }
            for (held, cards) in held.iter_mut().zip([given, cards - given]) {
                let cards = Hand::from_bits((cards as u64) << (4 * rank));
                *held = join(*held, cards.unwrap_or_default());
            }
        }
        held
    }

    /// The facts that hold for every rank.
    pub(crate) fn shared(&self, question: Question) -> Shared {
        let Clues { situation, past, hidden, .. } = self;
        let stance = SEATS * question as usize + situation.turn;
        let mut shared = Shared { stance, ..Shared::default() };
        let (Shared { gates, context, .. }, role) = (&mut shared, (situation.turn, SEATS));
        let rank = |rank: Option<Rank>| (rank.map_or(0, |rank| 1 + rank.index() / 2), 9);

        let in_play = members(Layers::of(*hidden).at_least(1));
        context.add_each([RANKS, 4], in_play.map(|rank| [rank, count(*hidden, rank) - 1]));
        for other in situation.others() {
            let (tells, habits) = (situation.tells[other], past.habits[other]);
            let [group, _] = outline(past.last_play[other]);
            let lead = (tells.last_lead.unwrap_or(Group::Pass) as usize, Group::COUNT);
            gates.add([role, (situation.left[other], 19)]);
            gates.add([(size(habits.shed[0]), 6), (size(habits.shed[1]), 4)]);
            context.add([(situation.left[other], 19)]);
            context.add([group, rank(past.last_play[other].map(|play| play.rank()))]);
            context.add([role, lead]);
            context.add([(usize::from(past.passed_on[other] >> Group::Trio as u8), 8)]);
            context.add([role, rank(tells.passed_single)]);
            context.add([role, rank(tells.passed_pair)]);
            context.add([rank(tells.last_discard)]);
            context.add([(count(past.played[other], 12), 3), (past.played[other].len() / 3, 6)]);
        }
        gates.add([(stance, 2 * SEATS)]);
        context.add([(stance, 2 * SEATS)]);
        shared
    }

    /// The facts of one rank, when the two players have been given `held`, and have `room` left.
    pub(super) fn facts(&self, rank: usize, held: [Hand; 2], room: [usize; 2]) -> Facts {
        let Clues { situation, past, hidden, .. } = self;
        let (cards, role) = ((count(*hidden, rank) - 1, 4), (situation.turn, SEATS));
        // Low, middling, a king or an ace, a two, or a joker.
        let height = ([0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 3, 4, 4][rank], 5);
        let has = |ranks: Ranks| flag(ranks >> rank & 1 == 1);
        let mut facts = Facts::default();

        facts.add([role, (rank, RANKS), cards]);
        for (place, other) in situation.others().into_iter().enumerate() {
            let (habits, played) = (past.habits[other], past.played[other]);
            let [own, spent] = [held[place], played].map(Layers::of);
            let skipped = past.skipped[other].map(has);
            let passed = [situation.tells[other].passed_single, situation.tells[other].passed_pair]
                .map(|passed| flag(passed.is_some_and(|passed| passed.index() < rank)));
            let shed_as = if has(habits.chained).0 == 1 { 2 } else { has(habits.shed[0]).0 };
            // How far a chain through this rank could reach above it and below it.
            let above = ((own.at_least(1) & LINKS) >> (rank + 1)).trailing_ones() as usize;
            let lower = (own.at_least(1) | Layers::of(*hidden).at_least(1)) << 1;
            let below = (lower << (Ranks::BITS as usize - 1 - rank)).leading_ones() as usize;
            let loose = [1, 2].map(|width| size((own.exactly(width) & LINKS) >> (rank + 1)));
            let ends_chain = has(habits.chained << 1 | habits.chained >> 1);

            facts.add([cards, (room[place] - 1, 12), (count(held[place], rank), 2)]);
            facts.add([(count(played, rank), 3), (shed_as, 3), cards, (height.0 / 2, 2)]);
            facts.add([role, height, skipped[0], passed[0]]);
            facts.add([role, (height.0, 4), skipped[1], passed[1]]);
            facts.add([has(habits.kept[0]), has(habits.kept[1]), has(habits.kept[2]), cards]);
            facts.add([has(habits.let_by[0]), has(habits.let_by[1]), role, (height.0, 3)]);
            facts.add([(above, 6), (below, 5), ends_chain]);
            let next_up = |cards: Hand| (count(cards, rank + 1), 4);
            facts.add([
                next_up(held[place]),
                (count(held[place], (rank + 2).min(RANKS)), 3),
                next_up(played),
            ]);
            facts.add([(loose[0], 4), (loose[1], 3), (size(own.at_least(3)), 2)]);
            let tops =
                |layers: Layers| size(layers.at_least(1) >> 12) + size(layers.at_least(2) >> 12);
            facts.add([(tops(own), 3), (tops(spent), 3), height]);
        }
        // The latest choices say most, and above all those of a short hand.
        for other in situation.others() {
            let Habits { just_skipped, skipped_again, had_to_beat, last_lead, .. } =
                past.habits[other];
            let [single, pair] = just_skipped.map(has);
            let left =
                ([1, 2, 3, 5, 8].iter().filter(|&&few| situation.left[other] > few).count(), 6);
            let against = |play: Option<Play>| {
                let side = play.map_or(0, |play| 1 + rank.cmp(&play.rank().index()) as isize);
                [(Group::of(play) as usize, 5), (side as usize, 3)]
            };
            let ([led, from_lead], [last, from_last]) =
                (against(last_lead), against(past.last_play[other]));

            facts.add([left, single, pair, has(had_to_beat[0]), has(had_to_beat[1])]);
            facts.add([has(skipped_again[0]), has(skipped_again[1]), single, height]);
            facts.add([led, from_lead, left]);
            facts.add([last, from_last, flag(last_lead == past.last_play[other]), (left.0 / 2, 3)]);
        }
        facts
    }
}

/// The chances in a blind deal of a rank's `cards`, into two hands with this `room`.
pub(super) fn blind_chances(cards: usize, room: [usize; 2]) -> Chances {
    let (mut odds, mut ways) = ([0.0; 5], 1.0);
    let (fewest, most) = (cards.saturating_sub(room[1]), cards.min(room[0]));
    for (given, odds) in (fewest..).zip(&mut odds[fewest..=most]) {
        *odds = ways;
        ways *= ((cards - given) * (room[0] - given)) as f32
            / ((given + 1) * (room[1] + given + 1 - cards)) as f32;
    }
    chances_of(odds)
}

/// The network's outputs add to the log odds of one card, two, three and four, against none.
fn shifted(mut odds: Chances, pass: &Pass) -> Chances {
    for (odds, shift) in odds[1..].iter_mut().zip(pass.outputs).filter(|(odds, _)| **odds > 0.0) {
        *odds *= shift.clamp(-12.0, 12.0).exp();
    }
    chances_of(odds)
}

fn chances_of(odds: Chances) -> Chances {
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}
