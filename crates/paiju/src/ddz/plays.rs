//! `ddz.moves` and `ddz.classify`.

use base::{Lang, Localize, Text, tr};
use doudizhu_split::{Hand, Kind, Notation, Play};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Conventions;
use super::typed::Typed;
use super::voice::{Voice, as_read, counted};
use crate::text::{layout, style};
use crate::{Answer, Call, Context, Result};

/// How wide a row of plays may be, so that with its kind it fits 80 columns.
const ROW_WIDTH: usize = 60;

/// List the plays that a hand can lead, or those that beat some cards.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["hand"]))]
#[non_exhaustive]
pub struct Moves {
    /// Any cards, up to a whole deck.
    pub hand: String,
    /// Lists the replies to another player's cards: the plays that beat any reading of them.
    pub beat: Option<String>,
    /// The rules and the notation.
    #[serde(flatten)]
    pub conventions: Conventions,
}

impl Call for Moves {
    const NAME: &str = "ddz.moves";
    type Answer = PlaysAnswer;

    fn answer(self, context: &Context) -> Result<PlaysAnswer> {
        let rules = self.conventions.rules()?;
        let mut typed = vec![Typed::field("hand", &self.hand)];
        typed.extend(self.beat.as_deref().map(|cards| Typed::field("beat", cards)));
        let (hands, notation) = self.conventions.read(&typed, context)?;
        let hand = hands[0];

        let Some(&last) = hands.get(1) else {
            let plays = rules.leads(hand);
            let (count, english) = (plays.len(), counted(plays.len() as u64, "play"));
            return Ok(PlaysAnswer::new(hand, notation, tr!("{english}", "{count} 种出法"), plays));
        };
        hand.try_add(last).map_err(|error| typed[0].refuse_with(&typed[1], error, context))?;
        let plays = rules.replies_to_combo(hand, last).map_err(|error| typed[1].refuse(error))?;
        let summary = Text::each(|lang| {
            let readings = rules.readings(last).map(|play| Voice { lang, notation }.named(play));
            let last = Vec::from_iter(readings).join(lang.pick(" or ", "或 "));
            match plays.len() {
                0 => tr!(lang, "nothing beats {last}", "要不起 {last}"),
                1 => tr!(lang, "1 play beats {last}", "1 种出法能压过 {last}"),
                count => tr!(lang, "{count} plays beat {last}", "{count} 种出法能压过 {last}"),
            }
        });
        Ok(PlaysAnswer::new(hand, notation, summary, plays))
    }
}

/// Name every reading of some cards as one play (牌型).
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["cards"]))]
#[non_exhaustive]
pub struct Classify {
    /// The cards of one play.
    pub cards: String,
    /// The rules and the notation.
    #[serde(flatten)]
    pub conventions: Conventions,
}

impl Call for Classify {
    const NAME: &str = "ddz.classify";
    type Answer = PlaysAnswer;

    fn answer(self, context: &Context) -> Result<PlaysAnswer> {
        let rules = self.conventions.rules()?;
        let (hands, notation) =
            self.conventions.read(&[Typed::field("cards", &self.cards)], context)?;
        let plays = Vec::from_iter(rules.readings(hands[0]));
        let (count, english) = (plays.len(), counted(plays.len() as u64, "reading"));
        let summary = match rules.reading(hands[0]) {
            Ok(_) => tr!("{english}", "{count} 种牌型"),
            Err(why_not) => Text::of(&why_not),
        };
        Ok(PlaysAnswer::new(hands[0], notation, summary, plays))
    }
}

/// Some cards and their plays.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PlaysAnswer {
    /// The cards as they were read.
    pub hand: String,
    /// One entry for each reading, in order of kind.
    pub plays: Vec<Reading>,
    #[serde(skip)]
    notation: Notation,
    #[serde(skip)]
    summary: Text,
}

/// A combo under one reading. Cards are in ascending order.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "DouDizhuReading")]
pub struct Reading {
    /// The kind of play.
    pub kind: Kind,
    /// The body and the kickers together.
    pub cards: String,
    /// The cards that decide what the play beats.
    pub body: String,
    /// The cards that go along with the body.
    pub kickers: String,
}

impl PlaysAnswer {
    fn new(hand: Hand, notation: Notation, summary: Text, plays: Vec<Play>) -> PlaysAnswer {
        let text = |cards: Hand| cards.display(notation).to_string();
        let reading = |play: Play| {
            let [cards, body, kickers] = [play.cards(), play.body(), play.kickers()].map(text);
            Reading { kind: play.kind(), cards, body, kickers }
        };
        PlaysAnswer {
            hand: text(hand),
            plays: plays.into_iter().map(reading).collect(),
            notation,
            summary,
        }
    }
}

impl Answer for PlaysAnswer {
    /// A summary, and then each kind's name beside its plays, on as many rows as they need.
    fn styled(&self, lang: Lang) -> String {
        let mut rows: Vec<Vec<String>> = Vec::new();
        for of_kind in self.plays.chunk_by(|a, b| a.kind == b.kind) {
            let longest = of_kind.iter().map(|play| play.cards.len()).max().unwrap_or(0);
            let mut name = of_kind[0].kind.name(lang).to_owned();
            for row in of_kind.chunks(ROW_WIDTH / (longest + 1)) {
                let row = Vec::from_iter(row.iter().map(|play| play.body.clone() + &play.kickers));
                rows.push(vec![std::mem::take(&mut name), row.join(" ")]);
            }
        }
        let hand = style::paint(style::HEADING, as_read(&self.hand, self.notation, lang));
        let (summary, table) = (self.summary.localized(lang), layout::table("<<", &rows));
        tr!(lang, "{hand}: {summary}\n{table}", "{hand}：{summary}\n{table}").trim_end().to_owned()
    }
}
