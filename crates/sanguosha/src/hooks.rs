//! How cards and skills hook into the engine.
//!
//! Each has a [`Rule`]. The engine reads its hooks, and calls its `run` function, which is a small
//! state machine: it is given a [`Call`] at some step, and leaves a `Call` at a later step on the
//! stack whenever it must wait for an answer or for another effect.
//!
//! Every condition here is given only the public [`Table`], so that no hook can leak a secret.

use serde::{Deserialize, Serialize};

use crate::flow::Flow;
use crate::{
    Action, Card, CardKind, CardSet, Kingdom, Played, Player, Seat, SeatSet, Skill, Table,
};

/// A general's skill, or what a card does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SgsAbility"))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Ability {
    /// A skill.
    Skill(Skill),
    /// A piece of equipment, or the effect of another card.
    Card(CardKind),
}

impl Ability {
    /// The cards on which its judgement takes effect. Empty if it does not judge.
    pub fn judgement_hits(self) -> CardSet {
        self.rule().hits
    }

    /// The kind of card that invoking it tries to come up with, as 八卦阵 does a 闪.
    #[doc(hidden)]
    pub fn supplies(self) -> Option<CardKind> {
        self.rule().supplies.map(|(kind, _)| kind)
    }

    /// Whether it is optional, costs nothing and only helps its owner. The engine still asks, and
    /// a front end may say yes for the player.
    pub fn only_helps(self) -> bool {
        self.rule().terms == Terms::OnlyHelps
    }

    /// Whether saying yes to it gives something up, such as the draw or a card.
    #[doc(hidden)]
    pub fn has_price(self) -> bool {
        self.rule().terms == Terms::AtAPrice
    }

    pub(crate) fn rule(self) -> &'static Rule {
        match self {
            Ability::Skill(skill) => skill.rule(),
            Ability::Card(kind) => kind.rule(),
        }
    }
}

impl From<Skill> for Ability {
    fn from(skill: Skill) -> Ability {
        Ability::Skill(skill)
    }
}

impl From<CardKind> for Ability {
    fn from(kind: CardKind) -> Ability {
        Ability::Card(kind)
    }
}

/// The named moments at which the owner's skills and equipment can trigger.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Timing {
    /// Before the first hands are dealt.
    GameStart,
    TurnBegan,
    /// Just before the phase that the turn is at, unless it is already due to be skipped.
    BeforePhase,
    StartPhase,
    JudgementPhase,
    /// Before any card is drawn.
    DrawPhase,
    BeforeDiscardPhase,
    /// Anybody's discard phase is ending.
    DiscardsMade,
    EndPhase,
    AfterEndPhase,
    TurnEnded,
    /// The owner declares a 杀. A trick's own rule hears this of itself.
    Declared,
    /// The owner has used an instant trick.
    TrickUsed,
    /// A trick is about to resolve on its first target. Only its own rule hears this.
    Resolving,
    /// The owner becomes the target of a 杀.
    Targeted,
    /// A target of the owner's 杀 is final.
    TargetFixed,
    /// The targets of anybody's 杀 or instant trick are final.
    Aimed,
    /// Anybody's instant trick is about to be discarded.
    Finished,
    /// The owner has used or played a 闪, which does not count yet.
    DodgePlayed,
    /// The owner's 杀 was cancelled by 闪.
    Dodged,
    /// The owner is about to deal damage that is not spread.
    Dealing,
    /// The owner is about to take damage.
    Taking,
    /// The owner's HP has fallen to 0 or less, and the dying round has not begun.
    Fallen,
    /// The owner dealt damage, whether or not the victim lives.
    Dealt,
    /// Anybody dealt damage. The other party is the source.
    AnyDealt,
    /// Anybody took damage, and lives. The other party is the victim.
    AnyDamaged,
    /// The owner took damage, and lives.
    Damaged,
    /// The same, once for each point.
    DamagedByPoint,
    /// Someone used a card to rescue the dying owner.
    Rescued,
    /// Anybody's judgement card is face up.
    Judging,
    /// The owner's judgement is final.
    Judged,
    /// Anybody's judgement is final, and its owner has had the chance to take the card.
    AnyJudged,
    /// The owner has recovered one point.
    Recovered,
    /// The owner has died. The other party is the killer.
    Killed,
    /// Another player has died, and still has cards.
    AnyDied,
    /// The same, once the cards are discarded.
    AnyBuried,
    /// The owner has lost hand or equipment cards in another player's turn.
    CardsLostOutOfTurn,
    HandEmptied,
    /// Once for each card.
    EquipmentLost,
    /// This armor left its owner. Only its own rule hears this.
    Unequipped,
}

impl Timing {
    /// The first of the timings that the rules count as one moment with this one.
    pub(crate) fn moment(self) -> Timing {
        match self {
            Timing::Damaged | Timing::DamagedByPoint => Timing::AnyDamaged,
            Timing::HandEmptied | Timing::EquipmentLost => Timing::CardsLostOutOfTurn,
            timing => timing,
        }
    }
}

/// A card or skill at some step of its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Call {
    pub(crate) ability: Ability,
    /// The owner of the skill, or the user of the card.
    pub(crate) seat: Seat,
    /// The other party.
    pub(crate) target: Option<Seat>,
    pub(crate) step: u8,
    /// A number that the ability keeps between steps.
    pub(crate) count: u8,
}

impl Call {
    pub(crate) fn new(ability: impl Into<Ability>, seat: Seat, target: Option<Seat>) -> Call {
        Call { ability: ability.into(), seat, target, step: 0, count: 0 }
    }

    pub(crate) fn at(self, step: u8) -> Call {
        Call { step, ..self }
    }

    pub(crate) fn counting(self, count: u8) -> Call {
        Call { count, ..self }
    }

    pub(crate) fn on(self, target: Seat) -> Call {
        Call { target: Some(target), ..self }
    }

    /// One of its ability's triggers.
    pub(crate) fn trigger(self, index: u8) -> Option<Trigger> {
        *self.ability.rule().triggers.get(usize::from(index))?
    }

    /// The other party, or the owner where there is none.
    pub(crate) fn other(self) -> Seat {
        self.target.unwrap_or(self.seat)
    }
}

/// One step of an ability. The action is the answer, if the step before asked a question.
pub(crate) type Run = fn(&mut Flow<'_>, Call, Option<Action>);

/// Whether an ability has anything to do now.
pub(crate) type Condition = fn(&Table, Call) -> bool;

/// Whom a card or active skill can be used on, by this seat, once this card is spent.
pub(crate) type Aim = fn(&Table, Seat, Option<Card>) -> Targets;

/// What a player has to pick from for a skill.
#[derive(Clone, Copy)]
pub(crate) struct Holding {
    pub(crate) seat: Seat,
    pub(crate) target: Option<Seat>,
    pub(crate) hand: CardSet,
    /// The card that the player has already picked in secret.
    pub(crate) picked: Option<Card>,
}

/// Which of their cards a player may pick. It alone sees a hand, and only shapes that player's
/// own legal actions. The pick must be optional, since others cannot tell that there is one.
pub(crate) type Picks = fn(&Table, Holding) -> CardSet;

/// The words for the question that a skill asks before a step, in English and Chinese.
/// `_` stands for the other party, `#` for the number of cards still wanted, and `@` for the phase.
pub(crate) type Prompt = (u8, &'static str, &'static str);

#[derive(Clone, Copy)]
pub(crate) enum Targets {
    Unusable,
    /// It affects these players, and there is nothing to choose.
    Fixed(SeatSet),
    /// The user chooses one of these.
    OneOf(SeatSet),
}

impl Targets {
    pub(crate) fn only_if(self, usable: bool) -> Targets {
        if usable { self } else { Targets::Unusable }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Consent {
    /// The owner is asked first.
    Optional,
    /// 锁定技: it is announced and run.
    Locked,
    /// It is run unannounced, and asks its own question.
    Silent,
}

#[derive(Clone, Copy)]
pub(crate) struct Trigger {
    pub(crate) timing: Timing,
    pub(crate) consent: Consent,
    pub(crate) applies: Condition,
    pub(crate) run: Run,
}

/// Where the cards of a conversion come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    Hand,
    HandOrEquipment,
    SetAside,
}

/// Cards that serve as another kind.
#[derive(Clone, Copy)]
pub(crate) struct Conversion {
    pub(crate) cards: CardSet,
    pub(crate) into: CardKind,
    pub(crate) source: Source,
    pub(crate) only_if: Option<fn(&Table, Seat) -> bool>,
}

impl Conversion {
    #[inline]
    pub(crate) fn is_open(&self, table: &Table, seat: Seat) -> bool {
        self.only_if.is_none_or(|holds| holds(table, seat))
    }

    /// The cards that it can convert for `player`, who holds `hand`.
    #[inline]
    pub(crate) fn among(&self, player: &Player, hand: CardSet) -> CardSet {
        self.cards
            & match self.source {
                Source::Hand => hand,
                Source::HandOrEquipment => hand | player.equipment(),
                Source::SetAside => player.set_aside,
            }
    }

    pub(crate) const fn of_hand(cards: CardSet, into: CardKind) -> Conversion {
        let cards = cards.difference(into.cards());
        Conversion { cards, into, source: Source::Hand, only_if: None }
    }

    pub(crate) const fn of_any(cards: CardSet, into: CardKind) -> Conversion {
        Conversion { source: Source::HandOrEquipment, ..Conversion::of_hand(cards, into) }
    }

    pub(crate) const fn only_if(self, holds: fn(&Table, Seat) -> bool) -> Conversion {
        Conversion { only_if: Some(holds), ..self }
    }
}

/// Standing changes to the rules, which the engine looks up where they matter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Passive {
    UnlimitedSlashes,
    /// The distance to others is one less.
    Nearer,
    /// Tricks have no limit of distance.
    FarTricks,
    /// The opponent in a 杀 or 决斗 needs two cards each time.
    DoubleResponses,
    /// A 杀 between the owner and a woman takes two 闪.
    DoubleDodgesWithWomen,
    OneMoreSlash,
    /// The distance to others is one less for each card set aside.
    NearerBySetAside,
    /// 兵粮寸断 reaches distance 2.
    FarShortage,
    SpadesAreHearts,
    /// An empty armor slot counts as 八卦阵.
    BareTrigrams,
    /// The owner is no target for a black trick.
    ShunsBlackTricks,
    /// The hand limit is 2 higher for each other Qun player.
    RoomForQun,
    /// In the owner's turn, only the owner and the dying can use 桃.
    NoRescuers,
    /// The owner may claim that any hand card is a basic card or an instant trick.
    Bluffs,
    /// The dying owner may invoke the skill in place of a 桃.
    Revives,
}

/// Whether a card or skill does its target good or harm. It is only used to tally acts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Intent {
    Hostile,
    Friendly,
    Unclear,
}

/// What saying yes to an optional ability means for its owner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Terms {
    /// It is free, but may harm a friend or help an enemy.
    Free,
    OnlyHelps,
    AtAPrice,
}

/// How often a skill works.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Limit {
    Unlimited,
    OnceAPhase,
    /// A limited or an awakening skill.
    OnceAGame,
}

/// All that the engine knows about a card or skill.
#[derive(Clone, Copy)]
pub(crate) struct Rule {
    /// The effect, from step 0, and every later step of a trigger.
    pub(crate) run: Run,
    pub(crate) triggers: [Option<Trigger>; 3],
    /// A bit for the timing of each trigger.
    pub(crate) timings: u64,
    /// Set for what can be used in the play phase.
    pub(crate) aim: Option<Aim>,
    pub(crate) limit: Limit,
    pub(crate) lord_only: bool,
    /// It is the other players of this kingdom who use it, on its owner.
    pub(crate) lent_to: Option<Kingdom>,
    /// Whether a use of it earlier in this turn is still at work, and so outlasts the skill.
    pub(crate) lingers: Option<fn(&crate::Turn) -> bool>,
    /// The cards set aside on its owner are its own, and go when it does.
    pub(crate) sets_aside: bool,
    pub(crate) picks: Option<Picks>,
    pub(crate) prompts: &'static [Prompt],
    /// The two answers to its `Question::Either`, each in English and Chinese.
    pub(crate) alternatives: [[&'static str; 2]; 2],
    /// It can try to come up with a card of this kind, which `run` leaves in `Table::supplied`.
    pub(crate) supplies: Option<(CardKind, Condition)>,
    pub(crate) conversions: &'static [Conversion],
    /// Whether the owner cannot be chosen as a target of this kind.
    pub(crate) forbids: Option<fn(&Player, CardKind) -> bool>,
    /// Whether a card is void on the owner.
    pub(crate) voids: Option<fn(Played) -> bool>,
    pub(crate) passive: Option<Passive>,
    /// The cards on which its judgement takes effect.
    pub(crate) hits: CardSet,
    pub(crate) intent: Intent,
    pub(crate) terms: Terms,
}

pub(crate) fn always(_: &Table, _: Call) -> bool {
    true
}

impl Rule {
    /// A rule with no hook.
    pub(crate) const INERT: Rule = Rule {
        run: |_, _, _| {},
        triggers: [None; 3],
        timings: 0,
        aim: None,
        limit: Limit::Unlimited,
        lord_only: false,
        lent_to: None,
        lingers: None,
        sets_aside: false,
        picks: None,
        prompts: &[],
        alternatives: [[""; 2]; 2],
        supplies: None,
        conversions: &[],
        forbids: None,
        voids: None,
        passive: None,
        hits: CardSet::EMPTY,
        intent: Intent::Unclear,
        terms: Terms::Free,
    };

    /// A card or skill that is used in the play phase.
    pub(crate) const fn active(aim: Aim, run: Run) -> Rule {
        Rule { aim: Some(aim), run, ..Rule::INERT }
    }

    pub(crate) const fn optional(timing: Timing, applies: Condition, run: Run) -> Rule {
        Rule { run, ..Rule::INERT }.and(timing, Consent::Optional, applies, run)
    }

    pub(crate) const fn locked(timing: Timing, applies: Condition, run: Run) -> Rule {
        Rule { run, ..Rule::INERT }.and(timing, Consent::Locked, applies, run)
    }

    pub(crate) const fn silent(timing: Timing, applies: Condition, run: Run) -> Rule {
        Rule { run, ..Rule::INERT }.and(timing, Consent::Silent, applies, run)
    }

    /// 觉醒技: it fires in the first start phase in which it applies.
    pub(crate) const fn awakening(applies: Condition, run: Run) -> Rule {
        Rule::locked(Timing::StartPhase, applies, run).once_a_game()
    }

    pub(crate) const fn supplying(kind: CardKind, applies: Condition, run: Run) -> Rule {
        Rule { supplies: Some((kind, applies)), run, ..Rule::INERT }
    }

    pub(crate) const fn converting(conversions: &'static [Conversion]) -> Rule {
        Rule { conversions, ..Rule::INERT }
    }

    pub(crate) const fn forbidding(forbids: fn(&Player, CardKind) -> bool) -> Rule {
        Rule { forbids: Some(forbids), ..Rule::INERT }
    }

    pub(crate) const fn passive(passive: Passive) -> Rule {
        Rule { passive: Some(passive), ..Rule::INERT }
    }

    /// Adds a trigger. A rule has room for three.
    pub(crate) const fn and(
        mut self,
        timing: Timing,
        consent: Consent,
        applies: Condition,
        run: Run,
    ) -> Rule {
        self.triggers[self.timings.count_ones() as usize] =
            Some(Trigger { timing, consent, applies, run });
        self.timings |= 1 << timing as u32;
        self
    }

    /// Sets the function that takes the later steps, where that is not the first trigger's.
    pub(crate) const fn running(self, run: Run) -> Rule {
        Rule { run, ..self }
    }

    pub(crate) const fn once_a_phase(self) -> Rule {
        Rule { limit: Limit::OnceAPhase, ..self }
    }

    pub(crate) const fn once_a_game(self) -> Rule {
        Rule { limit: Limit::OnceAGame, ..self }
    }

    pub(crate) const fn lent_to(self, kingdom: Kingdom) -> Rule {
        Rule { lent_to: Some(kingdom), lord_only: true, ..self }
    }

    pub(crate) const fn lingering(self, lingers: fn(&crate::Turn) -> bool) -> Rule {
        Rule { lingers: Some(lingers), ..self }
    }

    pub(crate) const fn setting_aside(self) -> Rule {
        Rule { sets_aside: true, ..self }
    }

    pub(crate) const fn picking(self, picks: Picks) -> Rule {
        Rule { picks: Some(picks), ..self }
    }

    pub(crate) const fn asking(self, prompts: &'static [Prompt]) -> Rule {
        Rule { prompts, ..self }
    }

    pub(crate) const fn either(self, first: [&'static str; 2], second: [&'static str; 2]) -> Rule {
        Rule { alternatives: [first, second], ..self }
    }

    pub(crate) const fn with_passive(self, passive: Passive) -> Rule {
        Rule { passive: Some(passive), ..self }
    }

    pub(crate) const fn with_conversions(self, conversions: &'static [Conversion]) -> Rule {
        Rule { conversions, ..self }
    }

    pub(crate) const fn lord_only(self) -> Rule {
        Rule { lord_only: true, ..self }
    }

    pub(crate) const fn voiding(self, voids: fn(Played) -> bool) -> Rule {
        Rule { voids: Some(voids), ..self }
    }

    pub(crate) const fn hitting_on(self, hits: CardSet) -> Rule {
        Rule { hits, ..self }
    }

    /// It fires without a prompt, unless the player asks for one.
    pub(crate) const fn only_helping(self) -> Rule {
        Rule { terms: Terms::OnlyHelps, ..self }
    }

    pub(crate) const fn at_a_price(self) -> Rule {
        Rule { terms: Terms::AtAPrice, ..self }
    }

    pub(crate) const fn hostile(self) -> Rule {
        Rule { intent: Intent::Hostile, ..self }
    }

    pub(crate) const fn friendly(self) -> Rule {
        Rule { intent: Intent::Friendly, ..self }
    }
}
