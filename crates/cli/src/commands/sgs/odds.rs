//! `paiju sgs odds`.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, value_parser};
use deck::{Lang, Localize};
use sanguosha::{
    Card, CardKind, CardPattern, CardSet, Deck, PlayerSetup, Position, PositionError, Seat, View,
};
use sanguosha_ai::{Holding, Odds, Trigger};
use serde_json::{Value, json};

use super::DeckChoice;
use super::input;
use crate::exit::Exit;
use crate::files;
use crate::run::Run;
use crate::terminal::{layout, style};

const RESPONSES: [CardKind; 4] =
    [CardKind::Slash, CardKind::Dodge, CardKind::Peach, CardKind::Nullification];
/// Chances below this end the listing of a distribution.
const NEGLIGIBLE: f64 = 0.000_5;

#[derive(Debug, Args)]
pub(super) struct AskOdds {
    /// A position, for the odds at that table [default: a duel]
    #[arg(conflicts_with_all = ["card", "cards", "seen"])]
    position: Option<PathBuf>,
    /// The card to ask about, such as 闪 or 闪:红桃; 杀 takes in 火杀 and 雷杀 [default: all odds]
    #[arg(long)]
    card: Option<String>,
    /// How many unknown cards the other player holds
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u8).range(..=160))]
    cards: u8,
    /// The cards that cannot be among them: your own, the discards, and those on the table
    #[arg(long, value_name = "CARD,…")]
    seen: Vec<String>,
}

impl AskOdds {
    pub(super) fn execute(self, deck: Option<DeckChoice>, run: &mut Run) -> Result<Exit> {
        let mut position = match &self.position {
            Some(path) => input::read_position(path, run)?,
            None => {
                let other = PlayerSetup::default().with_hand_size(self.cards.into());
                let seen = self.seen.iter().flat_map(|list| input::split_cards(list));
                Position::new([PlayerSetup::default(), other]).with_discards(seen)
            }
        };
        position.deck = deck.map(Deck::from).or(position.deck);
        let view = position
            .view()
            .map_err(|error| Exit::BadInput.because(self.complaint(&error, run.lang)))?;
        let (text, json) = match &self.card {
            Some(card) => {
                let pattern = card.parse().map_err(|error| run.refuse(error))?;
                one_card(&view, pattern, run.lang)
            }
            None => whole_table(&view, run.lang),
        };
        if run.json { run.say_json(&json) } else { run.say(text) }?;
        Ok(Exit::Answered)
    }

    /// The message of `error`, with the file or the flag at fault.
    fn complaint(&self, error: &PositionError, lang: Lang) -> String {
        match (&self.position, error) {
            (Some(path), _) => files::complaint(path, error, lang),
            (None, PositionError::Hands) => {
                format!("--cards {}: {}", self.cards, error.localized(lang))
            }
            (None, _) => error.localized(lang).replacen("discards: ", "--seen: ", 1),
        }
    }
}

fn percent(chance: f64) -> String {
    format!("{:.1}%", 100.0 * chance)
}

fn holding_json(holding: &Holding) -> Value {
    json!({
        "at_least_one": holding.at_least(1),
        "expected": holding.expected(),
        "distribution": holding.distribution(),
    })
}

fn one_card(view: &View, pattern: CardPattern, lang: Lang) -> (String, Value) {
    let is_any_slash = pattern == CardKind::Slash.into();
    let cards = if is_any_slash { CardSet::SLASHES } else { pattern.cards() };
    let other = view.next_after(view.seat());
    let holding = Odds::new(view).holding(other, cards);

    let (name, size) = (pattern_name(pattern, lang), view.player(other).hand_size());
    let (left, unseen) = ((view.unseen() & cards).len(), view.unseen().len());
    let chance = style::paint(style::HEADING, percent(holding.at_least(1)));
    let expected = holding.expected();
    let summary = tr!(
        lang,
        "{left} of the {unseen} unseen cards are {name}.\nA hand of {size} holds one or more with a chance of {chance}, and {expected:.2} on average.",
        "未见的 {unseen} 张牌中有 {left} 张{name}。\n{size} 张手牌中至少有一张的概率为 {chance}，平均 {expected:.2} 张。",
    );
    let likely = holding.distribution().iter().enumerate().filter(|(_, p)| **p >= NEGLIGIBLE);
    let row = |(count, &chance): (usize, &f64)| vec![format!("  {count}"), percent(chance)];
    let table = layout::table(">>", &likely.map(row).collect::<Vec<_>>());

    let mut json = holding_json(&holding);
    json["card"] = json!(pattern.kind());
    (json["left"], json["unseen"]) = (left.into(), unseen.into());
    (format!("{summary}\n{table}"), json)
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

fn whole_table(view: &View, lang: Lang) -> (String, Value) {
    let mut headings = vec![lang.pick("Player", "玩家").to_owned()];
    headings.extend(RESPONSES.map(|kind| kind.name(lang).to_owned()));
    headings
        .extend(lang.pick(["Slash lands", "Duel won"], ["杀命中", "决斗获胜"]).map(str::to_owned));
    let (rows, players): (Vec<_>, Vec<_>) =
        view.others(view.seat()).iter().map(|seat| against(view, seat, lang)).unzip();
    let key = lang.pick(
        "The chance that each player can respond, and of your attack if they do whenever they can:",
        "各人手中有响应牌的概率，以及对方有牌必出时你进攻的胜算：",
    );
    let hands = layout::table("<>>>>>>", &[vec![headings], rows].concat());

    let headings = lang.pick(["Ability", "Chance", "Gain", ""], ["技能或牌", "概率", "期望", ""]);
    let (mut rows, mut triggers) = (vec![headings.map(str::to_owned).to_vec()], Vec::new());
    for &ability in Trigger::ABILITIES {
        let is_own = ability == CardKind::Lightning.into();
        let target = if is_own { view.seat() } else { view.next_after(view.seat()) };
        let Some(trigger) = Odds::new(view).trigger(ability, target) else { continue };
        let (chance, gain, unit) = (trigger.chance, trigger.gain, trigger.unit(lang).to_owned());
        rows.push(vec![ability.name(lang).to_owned(), percent(chance), format!("{gain:.2}"), unit]);
        triggers.push(json!({"ability": ability.name(Lang::Zh), "chance": chance, "gain": gain}));
    }
    let text = format!("{key}\n{hands}\n\n{}", layout::table("<>><", &rows));
    (text, json!({"players": players, "triggers": triggers}))
}

/// One opponent's odds, as a row and as JSON. The odds of an attack are blank if no card in hand
/// can be used on that player.
fn against(view: &View, seat: Seat, lang: Lang) -> (Vec<String>, Value) {
    let odds = Odds::new(view);
    let (mut row, mut holds) = (vec![view.name(seat, lang)], json!({}));
    for kind in RESPONSES {
        let holding = odds.holding(seat, view.serving_as(seat, kind));
        row.push(percent(holding.at_least(1)));
        holds[kind.name(Lang::Zh)] = holding_json(&holding);
    }
    let held = |kind| {
        let is_target = view.targets(view.seat(), kind).contains(seat);
        (view.hand() & view.serving_as(view.seat(), kind)).iter().filter(move |_| is_target)
    };
    let lands = held(CardKind::Slash).map(|card| odds.slash_lands(card, seat)).reduce(f64::max);
    let wins = held(CardKind::Duel).map(|card| odds.duel_won(card, seat)).reduce(f64::max);
    row.extend([lands, wins].map(|chance| chance.map_or("-".to_owned(), percent)));
    (row, json!({"seat": seat, "holds": holds, "slash_lands": lands, "duel_won": wins}))
}
