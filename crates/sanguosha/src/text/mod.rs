//! Names, help and one-line texts, in Chinese and English.

mod events;
mod help;
mod json;
mod names;
mod notes;
mod pattern;
mod prompts;

use base::tr;
use deck::Lang;

pub(crate) use json::read_json;
pub use names::NameError;
pub(crate) use names::normalized;
pub use pattern::CardPattern;
pub(crate) use pattern::split_cards;

use crate::{Ability, Card, CardSet, Phase, Played, Seat, SeatSet, Table};

impl Table {
    /// What a player is called: the general's name, with the seat if that is needed.
    pub fn name(&self, seat: Seat, lang: Lang) -> String {
        let Some(general) = self.player(seat).general else {
            return tr!(lang, "Seat {seat}", "{seat}号位");
        };
        let name = general.name(lang);
        match self.seats.filter(|other| self.player(other).general == Some(general)).len() {
            0 | 1 => name.to_owned(),
            _ => tr!(lang, "{name} (seat {seat})", "{name}（{seat}号位）"),
        }
    }

    fn names(&self, seats: SeatSet, lang: Lang) -> String {
        list(seats.iter().map(|seat| self.name(seat, lang)), lang)
    }
}

pub(crate) fn list(items: impl Iterator<Item = String>, lang: Lang) -> String {
    items.collect::<Vec<_>>().join(lang.pick(", ", "、"))
}

impl Card {
    /// The name with the suit and rank, such as `Slash ♠7` or `杀♠7`.
    pub fn text(self, lang: Lang) -> String {
        format!("{}{}{}{}", self.kind().name(lang), lang.pick(" ", ""), self.suit(), self.rank())
    }
}

impl CardSet {
    /// The cards, as a list in words.
    pub fn text(self, lang: Lang) -> String {
        list(self.iter().map(|card| card.text(lang)), lang)
    }
}

impl Played {
    /// The card in words, with the cards behind it if it is converted.
    pub fn text(self, lang: Lang) -> String {
        let (kind, cards) = (self.kind.name(lang), self.cards().text(lang));
        match self.cards {
            [None, _] => kind.to_owned(),
            [Some(card), None] if card.kind() == self.kind => cards,
            _ => tr!(lang, "{kind} (from {cards})", "{kind}（{cards}）"),
        }
    }
}

impl Ability {
    /// The name of the skill or card.
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Ability::Skill(skill) => skill.name(lang),
            Ability::Card(kind) => kind.name(lang),
        }
    }

    /// What the skill or card does.
    pub fn help(self, lang: Lang) -> &'static str {
        match self {
            Ability::Skill(skill) => skill.help(lang),
            Ability::Card(kind) => kind.help(lang),
        }
    }
}

impl Phase {
    /// The name, such as `play phase` or `出牌阶段`.
    pub fn name(self, lang: Lang) -> &'static str {
        let english = [
            "start phase",
            "judgement phase",
            "draw phase",
            "play phase",
            "discard phase",
            "end phase",
        ];
        let chinese = ["准备阶段", "判定阶段", "摸牌阶段", "出牌阶段", "弃牌阶段", "结束阶段"];
        lang.pick(english, chinese)[self as usize]
    }
}
