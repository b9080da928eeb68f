//! What the heuristic knows of each skill: one entry a skill, in its pack's file.
//!
//! The rest of the heuristic names no skill. It asks whether a player has a [`Trait`], and hands
//! each question that a skill puts to that skill's entry. A skill with no entry is never begun.

mod fire;
mod forest;
mod modes;
mod mountain;
mod standard;
mod wind;

use sanguosha::{Card, Judgement, Player, Seat, Skill};

use super::mind::Mind;
use super::play::Stage;
use super::worth::CARD;

/// What a skill means for cards and attacks in general, for whoever has it.
#[derive(Clone, Copy)]
pub(super) enum Trait {
    UnlimitedSlashes,
    /// The opponent in a 决斗 needs two 杀 each time.
    DoublesDuels,
    /// Half of the owner's 杀 cannot be dodged.
    Pierces,
    /// Dodging the owner's 杀 costs a card.
    PunishesDodges,
    /// The owner's 闪 may bring thunder.
    Thunders,
    /// A 杀 on the owner costs a basic card.
    TollsSlashes,
    /// Damage that the owner deals at distance 1 heals them.
    Feeds,
    IgnoresInvasion,
    DrawsForTricks,
    DrawsForEquipment,
    DrawsForLastCard,
    SafeWhenEmpty,
    /// There is no discard phase after a turn without 杀.
    KeepsHand,
    /// The owner often holds many 杀 at once.
    Hoards,
    ConvertsEquipment,
    /// Any hand card may pass for a response.
    Bluffs,
    /// A countryman's 桃 restores 2.
    DoublesRescue,
    Stargazes,
    SteersJudgements,
    /// Replacing a judgement's card gains the old one.
    SwapsJudgements,
    KeepsJudgements,
    RidesAlready,
    /// The owner's killer loses their skills.
    Avenged,
}

/// A question for one of the seat's own cards.
#[derive(Clone, Copy)]
pub(super) struct Payment {
    /// The other party, or the seat itself.
    pub(super) other: Seat,
    /// How many cards, with this one, complete the cost.
    pub(super) left: u8,
    pub(super) card: Card,
}

/// Damage that its victim survives.
#[derive(Clone, Copy)]
pub(super) struct Blow {
    /// The source, if it is another player.
    pub(super) source: Option<Seat>,
    pub(super) victim: Seat,
    pub(super) amount: i8,
}

/// One skill's entry. Each function gives a gain to the deciding seat, against passing.
#[derive(Clone, Copy)]
pub(super) struct Knack {
    traits: u32,
    /// What it is worth to borrow by 化身: for one's own turn, and for the others'.
    pub(super) borrowed: [f32; 2],
    /// Beginning it, on this target.
    pub(super) active: fn(&Mind<'_>, Seat) -> (Stage, f32),
    /// Saying yes to it, with this other party.
    pub(super) accept: fn(&Mind<'_>, Seat) -> f32,
    /// Naming the last seat, after the one before if there was one.
    pub(super) target: fn(&Mind<'_>, Option<Seat>, Seat) -> f32,
    /// Giving up a card. Without it, the cheapest goes if one must.
    pub(super) pay: Option<fn(&Mind<'_>, Payment) -> f32>,
    /// Choosing a card of this player's, or a blind one.
    pub(super) take: fn(&Mind<'_>, Seat, Option<Card>) -> f32,
    /// Each of its two effects, with this other party.
    pub(super) either: fn(&Mind<'_>, Seat) -> [f32; 2],
    /// The starter winning its point duel with the other.
    pub(super) won: fn(&Mind<'_>, Seat, Seat) -> f32,
    /// What this player loses by refusing the 杀 that it demands.
    pub(super) refusal: fn(&Mind<'_>, Seat) -> f32,
    /// Its judgement taking effect.
    pub(super) judged: fn(&Mind<'_>, Judgement) -> f32,
    /// Its answer to damage.
    pub(super) reaction: Option<fn(&Mind<'_>, Blow) -> f32>,
    /// The chance that it saves its owner, who is short of this much HP.
    pub(super) saves: Option<fn(&Player, i8) -> f32>,
    /// What it makes a hand card worth at the least.
    pub(super) worth: Option<fn(Card) -> f32>,
}

/// The entry of a skill that calls for no judgement, and the base of every other.
const PLAIN: Knack = Knack {
    traits: 0,
    borrowed: [0.0; 2],
    active: |_, _| (Stage::Leftovers, -CARD),
    accept: |_, _| -CARD,
    target: |_, _, _| -CARD,
    pay: None,
    take: |mind, from, card| mind.taking(mind.me, from, card, false),
    either: |_, _| [0.0; 2],
    won: |_, _, _| 0.0,
    refusal: |_, _| 0.0,
    judged: |mind, judgement| mind.regard(judgement.seat) * 0.7 * CARD,
    reaction: None,
    saves: None,
    worth: None,
};

/// An optional skill that is always worth using.
const GLADLY: Knack = Knack { accept: |_, _| CARD, ..PLAIN };
/// One that is worth using on anybody but a friend.
const IN_SPITE: Knack = Knack { accept: |mind, other| mind.spite(other), ..PLAIN };

impl Knack {
    const fn with(self, mark: Trait) -> Knack {
        Knack { traits: self.traits | 1 << mark as u32, ..self }
    }

    const fn borrowed(self, own_turn: f32, others_turns: f32) -> Knack {
        Knack { borrowed: [own_turn, others_turns], ..self }
    }
}

const PACKS: &[&[(Skill, Knack)]] = &[
    standard::KNACKS,
    wind::KNACKS,
    fire::KNACKS,
    forest::KNACKS,
    mountain::KNACKS,
    modes::KNACKS,
];

/// The entries, by [`Skill::index`].
static KNACKS: [&Knack; 256] = {
    let (mut knacks, mut pack) = ([&PLAIN; 256], 0);
    while pack < PACKS.len() {
        let mut at = 0;
        while at < PACKS[pack].len() {
            knacks[PACKS[pack][at].0.index()] = &PACKS[pack][at].1;
            at += 1;
        }
        pack += 1;
    }
    knacks
};

/// The skills with each trait. Few share one, so asking for a trait compiles to a test or two.
const HOLDERS: [[Option<Skill>; 8]; 32] = {
    let (mut holders, mut counts, mut pack) = ([[None; 8]; 32], [0; 32], 0);
    while pack < PACKS.len() {
        let mut at = 0;
        while at < PACKS[pack].len() {
            let (skill, mut traits) = (PACKS[pack][at].0, PACKS[pack][at].1.traits);
            while traits != 0 {
                let mark = traits.trailing_zeros() as usize;
                holders[mark][counts[mark]] = Some(skill);
                counts[mark] += 1;
                traits &= traits - 1;
            }
            at += 1;
        }
        pack += 1;
    }
    holders
};

#[inline]
pub(super) fn knack(skill: Skill) -> &'static Knack {
    KNACKS[skill.index()]
}

impl Trait {
    #[inline(always)]
    pub(super) fn of(self, player: &Player) -> bool {
        let holders = HOLDERS[self as usize].iter().map_while(|skill| *skill);
        holders.fold(false, |found, skill| found | player.has(skill))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_skill_has_one_entry() {
        let mut listed: Vec<Skill> =
            PACKS.iter().flat_map(|pack| pack.iter()).map(|entry| entry.0).collect();
        listed.sort();
        assert_eq!(listed, Vec::from_iter(Skill::all()));
    }
}
