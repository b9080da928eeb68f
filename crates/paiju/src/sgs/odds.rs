//! `sgs.odds`.

use std::collections::BTreeMap;

use base::{Lang, Localize, Text, tr};
use sanguosha::{
    Ability, Card, CardKind, CardPattern, CardSet, Deck, PlayerSetup, Position, PositionError,
    Seat, View,
};
use sanguosha_ai::{Holding, Odds as Counter, Trigger};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::{field_fault, position_fault, read_position};
use crate::text::{layout, percent, style};
use crate::{Answer, Call, Context, Result, parse};

const RESPONSES: [CardKind; 4] =
    [CardKind::Slash, CardKind::Dodge, CardKind::Peach, CardKind::Nullification];
/// The text leaves out the numbers of cards whose chance is below this.
const NEGLIGIBLE: f64 = 0.000_5;

/// Count cards: the odds of a hidden hand, of an attack, and of each judgement.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Odds {
    /// A position, for the odds at that table. The default is a duel.
    #[schemars(extend("file" = 1, "conflicts" = ["card", "cards", "seen"]))]
    pub position: Option<String>,
    /// The card to ask about, such as 闪 or 闪:红桃; 杀 takes in 火杀 and 雷杀. Without it, all
    /// the odds are given.
    pub card: Option<String>,
    /// How many unknown cards the other player holds.
    #[default = 4]
    #[schemars(range(max = 160))]
    pub cards: usize,
    /// The cards that cannot be among them: your own, the discards, and those on the table.
    pub seen: Vec<String>,
    /// The 108 standard cards, or all 160, which is the default.
    pub deck: Option<Deck>,
}

/// The odds of one card, or those of the whole table.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "SgsOddsAnswer")]
pub struct OddsAnswer {
    /// The answer if a card was named.
    #[serde(flatten)]
    pub card: Option<CardOdds>,
    /// The answer if none was.
    #[serde(flatten)]
    pub table: Option<TableOdds>,
    #[serde(skip)]
    text: Text,
}

/// The odds that the other player holds a card.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CardOdds {
    /// The card's name.
    pub card: CardKind,
    /// How many unseen cards match.
    pub left: usize,
    /// How many cards are unseen.
    pub unseen: usize,
    /// How many of them the hand holds.
    #[serde(flatten)]
    pub holding: HoldingOdds,
}

/// How many of some cards a hand holds.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct HoldingOdds {
    /// The chance of one or more.
    pub at_least_one: f64,
    /// The mean number.
    pub expected: f64,
    /// The chance of each number, from none up.
    pub distribution: Vec<f64>,
}

/// The odds at a table.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TableOdds {
    /// Each other living player.
    pub players: Vec<PlayerOdds>,
    /// Each skill or card that depends on a draw or a judgement.
    pub triggers: Vec<TriggerOdds>,
}

/// The odds against one player.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PlayerOdds {
    /// The player.
    pub seat: Seat,
    /// The cards that serve as 杀, 闪, 桃 and 无懈可击, by those names.
    pub holds: BTreeMap<&'static str, HoldingOdds>,
    /// The chance that your best 杀 lands, if you can use one on this player.
    pub slash_lands: Option<f64>,
    /// The chance that you win a 决斗, if you can use one on this player.
    pub duel_won: Option<f64>,
}

/// The odds of a skill or card.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TriggerOdds {
    /// Its Chinese name.
    pub ability: &'static str,
    /// The chance that it takes effect.
    pub chance: f64,
    /// The cards, HP or damage that it brings on average.
    pub gain: f64,
}

impl Call for Odds {
    const NAME: &str = "sgs.odds";
    type Answer = OddsAnswer;

    fn answer(self, _: &Context) -> Result<OddsAnswer> {
        let other = PlayerSetup::default().with_hand_size(self.cards);
        let mut position = match &self.position {
            Some(text) => read_position(text)?,
            None => Position::new([PlayerSetup::default(), other]).with_discards(&self.seen),
        };
        position.deck = self.deck.or(position.deck);
        let view = position.view().map_err(|error| match error {
            _ if self.position.is_some() => position_fault(error),
            PositionError::Hands => field_fault(&error, "cards"),
            _ => field_fault(&error, "seen"),
        })?;
        Ok(match &self.card {
            Some(card) => one_card(&view, parse(card, "card")?),
            None => whole_table(&view),
        })
    }
}

impl Answer for OddsAnswer {
    fn styled(&self, lang: Lang) -> String {
        self.text.localized(lang)
    }
}

impl HoldingOdds {
    fn of(holding: &Holding) -> HoldingOdds {
        let (at_least_one, expected) = (holding.at_least(1), holding.expected());
        HoldingOdds { at_least_one, expected, distribution: holding.distribution().to_vec() }
    }
}

fn one_card(view: &View, pattern: CardPattern) -> OddsAnswer {
    let is_any_slash = pattern == CardKind::Slash.into();
    let cards = if is_any_slash { CardSet::SLASHES } else { pattern.cards() };
    let other = view.next_after(view.seat());
    let holding = HoldingOdds::of(&Counter::new(view).holding(other, cards));
    let (left, unseen) = ((view.unseen() & cards).len(), view.unseen().len());

    let (size, expected) = (view.player(other).hand_size(), holding.expected);
    let chance = style::paint(style::HEADING, percent(holding.at_least_one));
    let likely = holding.distribution.iter().enumerate().filter(|(_, p)| **p >= NEGLIGIBLE);
    let row = |(count, &chance): (usize, &f64)| vec![format!("  {count}"), percent(chance)];
    let table = layout::table(">>", &likely.map(row).collect::<Vec<_>>());
    let text = Text::each(|lang| {
        let name = pattern_name(pattern, lang);
        tr!(
            lang,
            "{left} of the {unseen} unseen cards are {name}.\nA hand of {size} holds one or more with a chance of {chance}, and {expected:.2} on average.\n{table}",
            "未见的 {unseen} 张牌中有 {left} 张{name}。\n{size} 张手牌中至少有一张的概率为 {chance}，平均 {expected:.2} 张。\n{table}",
        )
    });
    let card = Some(CardOdds { card: pattern.kind(), left, unseen, holding });
    OddsAnswer { card, table: None, text }
}

/// The card's name, with the suit and the rank where they narrow it down.
fn pattern_name(pattern: CardPattern, lang: Lang) -> String {
    let (name, cards) = (pattern.kind().name(lang), pattern.cards());
    if cards == pattern.kind().cards() {
        return name.to_owned();
    }
    let shared = |part: fn(Card) -> String| {
        let first = cards.first().map(part);
        first.filter(|first| cards.iter().all(|card| part(card) == *first)).unwrap_or_default()
    };
    let suit = shared(|card| card.suit().to_string());
    let rank = shared(|card| card.rank().symbol().to_owned());
    tr!(lang, "{name} {suit}{rank}", "{name}{suit}{rank}")
}

fn whole_table(view: &View) -> OddsAnswer {
    let trigger = |&ability: &Ability| {
        let is_own = ability == CardKind::Lightning.into();
        let target = if is_own { view.seat() } else { view.next_after(view.seat()) };
        Some((ability, Counter::new(view).trigger(ability, target)?))
    };
    let triggers = Vec::from_iter(Trigger::ABILITIES.iter().filter_map(trigger));
    let players = Vec::from_iter(view.others(view.seat()).iter().map(|seat| against(view, seat)));
    let text = Text::each(|lang| {
        format!("{}\n\n{}", players_text(view, &players, lang), triggers_text(&triggers, lang))
    });
    let odds = |(ability, Trigger { chance, gain, .. }): (Ability, Trigger)| TriggerOdds {
        ability: ability.name(Lang::Zh),
        chance,
        gain,
    };
    let triggers = triggers.into_iter().map(odds).collect();
    OddsAnswer { card: None, table: Some(TableOdds { players, triggers }), text }
}

fn against(view: &View, seat: Seat) -> PlayerOdds {
    let odds = Counter::new(view);
    let holds = RESPONSES.map(|kind| {
        (kind.name(Lang::Zh), HoldingOdds::of(&odds.holding(seat, view.serving_as(seat, kind))))
    });
    let held = |kind| {
        let is_target = view.targets(view.seat(), kind).contains(seat);
        (view.hand() & view.serving_as(view.seat(), kind)).iter().filter(move |_| is_target)
    };
    let slash_lands =
        held(CardKind::Slash).map(|card| odds.slash_lands(card, seat)).reduce(f64::max);
    let duel_won = held(CardKind::Duel).map(|card| odds.duel_won(card, seat)).reduce(f64::max);
    PlayerOdds { seat, holds: holds.into(), slash_lands, duel_won }
}

fn players_text(view: &View, players: &[PlayerOdds], lang: Lang) -> String {
    let mut headings = vec![lang.pick("Player", "玩家")];
    headings.extend(RESPONSES.map(|kind| kind.name(lang)));
    headings.extend(lang.pick(["Slash lands", "Duel won"], ["杀命中", "决斗获胜"]));
    let mut rows = vec![headings.into_iter().map(str::to_owned).collect()];
    for player in players {
        let holds = RESPONSES.map(|kind| Some(player.holds[kind.name(Lang::Zh)].at_least_one));
        let chances = holds.into_iter().chain([player.slash_lands, player.duel_won]);
        let cells = chances.map(|chance| chance.map_or("-".to_owned(), percent));
        rows.push([view.name(player.seat, lang)].into_iter().chain(cells).collect());
    }
    let key = lang.pick(
        "The chance that each player can respond, and of your attack if they do whenever they can:",
        "各人手中有响应牌的概率，以及对方有牌必出时你进攻的胜算：",
    );
    format!("{key}\n{}", layout::table("<>>>>>>", &rows))
}

fn triggers_text(triggers: &[(Ability, Trigger)], lang: Lang) -> String {
    let headings = lang.pick(["Ability", "Chance", "Gain", ""], ["技能或牌", "概率", "期望", ""]);
    let mut rows = vec![headings.map(str::to_owned).to_vec()];
    for (ability, trigger) in triggers {
        let (name, gain) = (ability.name(lang).to_owned(), format!("{:.2}", trigger.gain));
        rows.push(vec![name, percent(trigger.chance), gain, trigger.unit(lang).to_owned()]);
    }
    layout::table("<>><", &rows)
}
