//! A duel that is described field by field, in place of a position.

use base::{Text, tr};
use sanguosha::{PlayerSetup, Position, PositionError};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::sgs::field_fault;
use crate::{Code, Context, Error};

const USUAL_HP: i32 = 4;
const USUAL_HAND: usize = 4;

/// You and one enemy, in your play phase. Commas or spaces part the cards of a list.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Duel {
    /// Your hand, in either language, with suits and ranks if you like: 杀:黑桃7,闪,Peach.
    pub hand: Vec<String>,
    /// Your HP. The default is your maximum.
    #[schemars(range(min = 1, max = 99))]
    pub hp: Option<i32>,
    /// Your maximum HP. The default is your general's, or 4.
    #[schemars(range(min = 1, max = 99))]
    pub max_hp: Option<i32>,
    /// Your general. Without one you have no skills.
    pub general: Option<String>,
    /// Your equipment.
    pub equipment: Vec<String>,
    /// The enemy's HP. The default is their maximum.
    #[schemars(range(min = 1, max = 99))]
    pub enemy_hp: Option<i32>,
    /// The enemy's maximum HP. The default is their general's, or 4, or their HP if that is more.
    #[schemars(range(min = 1, max = 99))]
    pub enemy_max_hp: Option<i32>,
    /// The number of cards in the enemy's hand. The default is 4.
    pub enemy_cards: Option<usize>,
    /// The cards of the enemy's hand that you know or guess.
    pub enemy_hand: Vec<String>,
    /// The enemy's general.
    pub enemy_general: Option<String>,
    /// The enemy's equipment.
    pub enemy_equipment: Vec<String>,
    /// Your distance to the enemy, horses included. The default is 1, changed by any horses.
    #[schemars(range(min = 1, max = 9))]
    pub distance: Option<u8>,
    /// The discard pile.
    pub seen: Vec<String>,
}

impl Duel {
    pub(super) fn position(&self) -> Position {
        let mut own = PlayerSetup::default().with_hand(&self.hand).with_equipment(&self.equipment);
        (own.general, own.hp, own.max_hp) = (self.general.clone(), self.hp, self.max_hp);

        let mut enemy = PlayerSetup::default()
            .with_hand(&self.enemy_hand)
            .with_equipment(&self.enemy_equipment);
        (enemy.general, enemy.hp) = (self.enemy_general.clone(), self.enemy_hp);
        let implied = self.enemy_hp.filter(|_| enemy.general.is_none());
        enemy.max_hp = self.enemy_max_hp.or(implied.map(|hp| hp.max(USUAL_HP)));

        let mut position = Position::new([own, enemy]).with_discards(&self.seen);
        // A card that cannot be read is reported when the position is started.
        let listed = position.hand(1).map_or(0, |cards| cards.len());
        position.players[1].hand_size = self.enemy_cards.or(Some(listed.max(USUAL_HAND)));
        position.distance = self.distance;
        position
    }
}

/// `error`, at the field of [`Duel`] that caused it.
pub(super) fn fault(error: &PositionError, context: &Context) -> Error {
    let field = match (error, error.field().as_deref().unwrap_or_default()) {
        (PositionError::HandSize { listed, .. }, _) => {
            let text = Text::each(|lang| {
                let hand = context.name_of("enemy_hand", lang);
                tr!(
                    lang,
                    "it is less than the {listed} cards of {hand}",
                    "小于 {hand} 中的 {listed} 张牌"
                )
            });
            return Code::BadInput.because(text).at("enemy_cards");
        }
        (PositionError::Hands, _) => "enemy_cards",
        (PositionError::Hp { seat: 0, .. }, _) => "hp",
        (PositionError::Hp { .. }, _) => "enemy_hp",
        (_, "players[0].hand") => "hand",
        (_, "players[0].general") => "general",
        (_, "players[0].equipment") => "equipment",
        (_, "players[1].hand") => "enemy_hand",
        (_, "players[1].general") => "enemy_general",
        (_, "players[1].equipment") => "enemy_equipment",
        (_, "discards") => "seen",
        (_, "distance") => "distance",
        _ => return Code::BadInput.because(error.clone()),
    };
    field_fault(error, field)
}
