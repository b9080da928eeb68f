//! A duel that is described by flags.

use clap::Args;
use deck::{Lang, Localize};
use sanguosha::{PlayerSetup, Position, PositionError};

use crate::commands::sgs::input::split_cards;

const USUAL_HP: i32 = 4;
const USUAL_HAND: usize = 4;
const MOST_HP: i32 = 99;

#[derive(Debug, Args)]
#[command(next_help_heading = "A duel, in place of a position")]
pub(super) struct Duel {
    /// Your hand, in either language, with suits and ranks if you like: 杀:黑桃7,闪,Peach
    #[arg(long, value_name = "CARD,…")]
    hand: Vec<String>,
    /// Your HP [default: your maximum]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    hp: Option<i32>,
    /// Your maximum HP [default: your general's, or 4]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    max_hp: Option<i32>,
    /// Your general [default: none, so no skills]
    #[arg(long, value_name = "NAME")]
    general: Option<String>,
    /// Your equipment
    #[arg(long, value_name = "CARD,…")]
    equipment: Vec<String>,
    /// The enemy's HP [default: their maximum]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    enemy_hp: Option<i32>,
    /// The enemy's maximum HP [default: their general's, or 4, or --enemy-hp if that is more]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    enemy_max_hp: Option<i32>,
    /// The number of cards in the enemy's hand [default: 4]
    #[arg(long, value_name = "N")]
    enemy_cards: Option<usize>,
    /// Those of them that you know or guess
    #[arg(long, value_name = "CARD,…")]
    enemy_hand: Vec<String>,
    /// The enemy's general
    #[arg(long, value_name = "NAME")]
    enemy_general: Option<String>,
    /// The enemy's equipment
    #[arg(long, value_name = "CARD,…")]
    enemy_equipment: Vec<String>,
    /// Your distance to the enemy, horses included [default: 1, changed by any horses]
    #[arg(long, value_name = "N")]
    distance: Option<u8>,
    /// The discard pile
    #[arg(long, value_name = "CARD,…")]
    seen: Vec<String>,
}

fn cards(lists: &[String]) -> impl Iterator<Item = &str> {
    lists.iter().flat_map(|list| split_cards(list))
}

impl Duel {
    pub(super) fn position(&self) -> Position {
        let mut own = PlayerSetup::default()
            .with_hand(cards(&self.hand))
            .with_equipment(cards(&self.equipment));
        (own.general, own.hp, own.max_hp) = (self.general.clone(), self.hp, self.max_hp);

        let mut enemy = PlayerSetup::default()
            .with_hand(cards(&self.enemy_hand))
            .with_equipment(cards(&self.enemy_equipment));
        (enemy.general, enemy.hp) = (self.enemy_general.clone(), self.enemy_hp);
        let implied = self.enemy_hp.filter(|_| enemy.general.is_none());
        enemy.max_hp = self.enemy_max_hp.or(implied.map(|hp| hp.clamp(USUAL_HP, MOST_HP)));
        enemy.hand_size = self.enemy_cards.or(Some(enemy.hand.len().max(USUAL_HAND)));

        let mut position = Position::new([own, enemy]).with_discards(cards(&self.seen));
        position.distance = self.distance;
        position
    }
}

/// The message of `error`, with the flag at fault in place of the position's field.
pub(super) fn complaint(error: &PositionError, lang: Lang) -> String {
    let message = error.localized(lang);
    let (field, fault) = message.split_once(": ").unwrap_or(("", &message));
    let owner = if field.starts_with("players[1]") { "enemy-" } else { "" };
    let flag = match (error, field) {
        (PositionError::Hp { .. }, _) => "hp",
        (PositionError::MaxHp { .. }, _) => "max-hp",
        (PositionError::Hands, _) => "enemy-cards",
        (PositionError::HandSize { listed, .. }, _) => {
            return tr!(
                lang,
                "--enemy-cards is less than the {listed} cards of --enemy-hand",
                "--enemy-cards 小于 --enemy-hand 中的 {listed} 张牌"
            );
        }
        (_, "discards") => "seen",
        _ => field.rsplit('.').next().unwrap_or(field),
    };
    if flag.is_empty() { message } else { format!("--{owner}{flag}: {fault}") }
}
