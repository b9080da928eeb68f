//! The decisions that players make.

use deck::Suit;
use serde::{Deserialize, Serialize};

use crate::{Ability, Card, CardKind, General, Seat, Skill};

/// An answer to a [`Question`](crate::Question), which says which of these can answer it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SgsAction"))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Action {
    /// Uses or plays a card.
    Use {
        /// The card, from the hand or, through a skill, from the equipment or those set aside.
        card: Card,
        /// What it counts as: its own kind, unless a skill converts it.
        kind: CardKind,
        /// The chosen target. `None` in a response, and for a card whose targets are fixed.
        target: Option<Seat>,
    },
    /// Recasts a 铁索连环, or a card that serves as one.
    Recast(Card),
    /// Starts an active skill, or calls on 丈八蛇矛, 八卦阵, 激将 or 护驾 for a card.
    /// Any cards that it costs are picked next.
    Invoke {
        /// The skill or equipment.
        ability: Ability,
        /// Its target, in the play phase. For 离间, the man who is to use the 决斗.
        target: Option<Seat>,
    },
    /// Picks a card that the player can see.
    Pick(Card),
    /// Picks a card blind from another player's hand.
    Blind,
    /// Names a player.
    Target(Seat),
    /// Hands out a card of 遗计.
    Give {
        /// The card.
        card: Card,
        /// Who gets it.
        to: Seat,
    },
    /// Puts a card of 观星 on top, under those already put there: the first placed is drawn first.
    Top(Card),
    /// Puts a card of 观星 at the very bottom.
    Bottom(Card),
    /// Names a suit.
    Suit(Suit),
    /// Chooses a general.
    General(General),
    /// Says yes to an optional skill or piece of equipment.
    Accept,
    /// Declines, stops picking, or ends the play phase.
    Pass,
    /// Names a card by 蛊惑. The hand card to lay face down is picked next.
    Claim {
        /// What the card is said to be.
        kind: CardKind,
        /// Its target, as for `Use`.
        target: Option<Seat>,
    },
    /// Takes the first, 0, or the second, 1, of a skill's two effects.
    Alternative(u8),
    /// Shows a form by 化身, and takes one of its skills.
    Borrow {
        /// The form.
        form: General,
        /// The skill.
        skill: Skill,
    },
}

impl Action {
    /// The card that the action names, if it names one.
    #[inline]
    pub fn card(self) -> Option<Card> {
        match self {
            Action::Use { card, .. }
            | Action::Give { card, .. }
            | Action::Recast(card)
            | Action::Pick(card)
            | Action::Top(card)
            | Action::Bottom(card) => Some(card),
            _ => None,
        }
    }

    /// The player whom the action names, if it names one.
    #[inline]
    pub fn target(self) -> Option<Seat> {
        match self {
            Action::Use { target, .. }
            | Action::Invoke { target, .. }
            | Action::Claim { target, .. } => target,
            Action::Target(seat) | Action::Give { to: seat, .. } => Some(seat),
            _ => None,
        }
    }
}
