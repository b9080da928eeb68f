//! What happens in a game.

use deck::Suit;
use serde::Serialize;

use crate::{
    Ability, Card, CardKind, CardSet, Damage, Ending, General, Judgement, Phase, Played, Role,
    Seat, SeatSet, Skill,
};

/// Something that happened. [`Event::text`] puts it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SgsEvent"))]
#[serde(tag = "event", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line describes its fields")]
pub enum Event {
    /// `seat` was dealt `role`. Others see only the lord's.
    RoleDealt { seat: Seat, role: Role },
    /// `seat` showed its general.
    GeneralShown { seat: Seat, general: General },
    /// The game's turn `number`, counted from 1, began.
    TurnBegan { seat: Seat, number: u16 },
    /// `seat` skipped a phase.
    Skipped { seat: Seat, phase: Phase },
    /// `seat` drew `count` cards. To others, `cards` is empty.
    Drew { seat: Seat, count: u8, cards: CardSet },
    /// A card was used on `targets`. For 借刀杀人, `victim` is the one to be attacked.
    Used { card: Played, targets: SeatSet, victim: Option<Seat> },
    /// A 杀 or 闪 was handed in on demand.
    Responded { card: Played },
    /// `seat` did not hand in the 杀 or 闪 that was demanded.
    Declined { seat: Seat, kind: CardKind },
    /// A skill or piece of equipment took effect.
    Invoked { seat: Seat, ability: Ability, target: Option<Seat> },
    /// `seat` recast a card.
    Recast { seat: Seat, card: Card },
    /// A card went from the areas of `seat` to the discard pile.
    Discarded { seat: Seat, card: Card },
    /// A card went to the hand of `to`. Unless it was `open`, others see no `card`.
    Passed { from: Seat, to: Seat, card: Option<Card>, open: bool },
    /// `seat` took a face-up card from the table.
    Took { seat: Seat, card: Card },
    /// `seat` showed a hand card.
    Shown { seat: Seat, card: Card },
    /// 五谷丰登 or 再起 turned up these cards.
    TurnedUp { cards: CardSet },
    /// A delayed trick moved to the judgement area of `to`.
    Moved { card: Card, to: Seat },
    /// A trick was cancelled for `target` by 无懈可击.
    Nullified { kind: CardKind, target: Seat },
    /// A card was void on `target`.
    Void { kind: CardKind, target: Seat },
    /// A judgement's card was turned up.
    Flipped { judgement: Judgement },
    /// `seat` replaced a judgement's card with the one now in `judgement`.
    Replaced { seat: Seat, judgement: Judgement },
    /// A judgement became final.
    Judged { judgement: Judgement },
    /// Damage was dealt, leaving its victim at `hp`.
    Damaged { damage: Damage, hp: i8 },
    /// `seat` lost 1 HP without damage, and is at `hp`.
    LostHp { seat: Seat, hp: i8 },
    /// `seat` recovered 1 HP, and is at `hp`.
    Recovered { seat: Seat, hp: i8 },
    /// `seat` was chained or unchained.
    Chained { seat: Seat, chained: bool },
    /// `seat` is dying.
    Dying { seat: Seat },
    /// `seat` died, and showed `role`.
    Died { seat: Seat, role: Role, killer: Option<Seat> },
    /// The discard pile's `count` cards were shuffled and put under the draw pile.
    Reshuffled { count: u8 },
    /// `seat` looked at the top `count` cards. To others, `cards` is empty.
    Looked { seat: Seat, count: u8, cards: CardSet },
    /// `seat` put a card on the `top` of the pile, or else the bottom. Others see no `card`.
    Arranged { seat: Seat, top: bool, card: Option<Card> },
    /// `seat` named a suit.
    SuitNamed { seat: Seat, suit: Suit },
    /// The game ended.
    Ended { ending: Ending },
    /// In a mode with open sides, `seat` has `role`.
    Seated { seat: Seat, role: Role },
    /// `seat` turned over, and is now face down or not.
    TurnedOver { seat: Seat, face_down: bool },
    /// `seat` was promised a turn after this one.
    ExtraTurn { seat: Seat },
    /// The maximum HP of `seat` became `max_hp`, and the HP is `hp`.
    MaxHpChanged { seat: Seat, max_hp: i8, hp: i8 },
    /// `seat` gained a skill.
    SkillGained { seat: Seat, skill: Skill },
    /// `seat` lost a skill.
    SkillLost { seat: Seat, skill: Skill },
    /// A card was set aside on the general of `seat`.
    SetAside { seat: Seat, card: Card },
    /// A skill put a card into the equipment of `to`.
    Fitted { card: Card, to: Seat },
    /// A point duel's cards were shown, that of `starter` first, and `starter` `won` or did not.
    PointDuel { starter: Seat, other: Seat, cards: [Card; 2], won: bool },
    /// `seat` laid a card face down, and said that it is a `kind`. `others` are its further
    /// targets, or the victim of 借刀杀人.
    Claimed { seat: Seat, kind: CardKind, target: Option<Seat>, others: SeatSet },
    /// `seat` said whether it `challenges` the claim.
    Challenged { seat: Seat, challenges: bool },
    /// The claimed card was shown. It was `genuine` or not, and `counts` or not.
    Revealed { seat: Seat, card: Card, genuine: bool, counts: bool },
    /// `seat` took a form. Others see no `form`.
    FormTaken { seat: Seat, form: Option<General> },
    /// `seat` showed a form.
    Transformed { seat: Seat, form: General },
}

impl Event {
    /// The event as `viewer` sees it, if at all.
    pub(crate) fn seen_by(mut self, viewer: usize) -> Option<Event> {
        let other = |seat: Seat| seat.index() != viewer;
        match &mut self {
            Event::RoleDealt { seat, role } if other(*seat) && *role != Role::Lord => return None,
            Event::Drew { seat, cards, .. } | Event::Looked { seat, cards, .. } if other(*seat) => {
                *cards = CardSet::EMPTY
            }
            Event::Passed { from, to, card, open: false } if other(*from) && other(*to) => {
                *card = None
            }
            Event::Arranged { seat, card, .. } if other(*seat) => *card = None,
            Event::FormTaken { seat, form } if other(*seat) => *form = None,
            _ => {}
        }
        Some(self)
    }
}
