//! `ddz.moves` and `ddz.classify`.

use std::ops::ControlFlow::{Break, Continue};

use base::{Lang, Localize, Text, tr};
use doudizhu_split::{Hand, Notation, Play, PlayKind, WildRules};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Conventions;
use super::declared::{self, split_choice};
use super::typed::Typed;
use super::voice::{Voice, as_read, counted};
use crate::text::{layout, style};
use crate::{Answer, Call, Code, Context, Result};

/// How wide a row of plays may be, so that with its kind it fits 80 columns.
const ROW_WIDTH: usize = 60;
/// Twenty cards have far fewer plays than this. A whole deck with wilds has millions.
const MAX_PLAYS: usize = 200_000;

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
    /// Lists only the sensible plays, best first, as a hint button (提示) offers them.
    pub sensible: bool,
    /// The rank whose cards are wild (癞子), from 3 to 2.
    pub wild: Option<String>,
    /// The rules and the notation.
    #[serde(flatten)]
    pub conventions: Conventions,
}

impl Call for Moves {
    const NAME: &str = "ddz.moves";
    type Answer = PlaysAnswer;

    fn answer(self, context: &Context) -> Result<PlaysAnswer> {
        let rules = self.conventions.wild_rules(self.wild.as_deref())?;
        let beat = self.beat.as_deref().map(split_choice);
        let mut typed = vec![Typed::field("hand", &self.hand)];
        typed.extend(beat.map(|(cards, _)| Typed::field("beat", cards)));
        let (hands, notation) = self.conventions.read(&typed, context)?;
        let hand = hands[0];
        let plays = |lasts: &[Play]| match self.sensible {
            true if hand.len() > Hand::MAX_IN_PLAY => Err(typed[0].refuse(tr!(
                "only a hand of up to 20 cards has sensible plays",
                "只能对最多 20 张的手牌给出提示"
            ))),
            true => Ok(rules.hints(hand, lasts.first().copied())),
            false => legal_plays(rules, hand, lasts),
        };

        let Some((_, choice)) = beat else {
            let plays = plays(&[])?;
            let (count, english) = (plays.len(), counted(plays.len() as u64, "play"));
            return Ok(PlaysAnswer::new(hand, notation, tr!("{english}", "{count} 种出法"), plays));
        };
        hand.try_add(hands[1]).map_err(|error| typed[0].refuse_with(&typed[1], error, context))?;
        let lasts = match self.sensible {
            true => declared::reading(rules, hands[1], choice, notation).map(|last| vec![last]),
            false => declared::readings(rules, hands[1], choice, notation),
        };
        let lasts = lasts.map_err(|error| typed[1].refuse(error.text))?;
        let plays = plays(&lasts)?;
        let summary = Text::each(|lang| {
            let readings = lasts.iter().map(|&play| Voice { lang, notation }.named(play));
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

/// The plays of `hand` that beat at least one of `lasts`, or its leads if there are none.
fn legal_plays(rules: WildRules, hand: Hand, lasts: &[Play]) -> Result<Vec<Play>> {
    let mut plays = Vec::new();
    let mut keep = |play| {
        plays.push(play);
        if plays.len() > MAX_PLAYS { Break(()) } else { Continue(()) }
    };
    let listed = match lasts {
        [] => rules.visit_leads(hand, keep),
        &[last] => rules.visit_replies(hand, last, keep),
        _ => rules.visit_leads(hand, |play| {
            match lasts.iter().any(|&last| rules.beats(play, last)) {
                true => keep(play),
                false => Continue(()),
            }
        }),
    };
    listed.continue_value().map(|()| plays).ok_or_else(|| {
        let fault = tr!(
            "these cards have more than {MAX_PLAYS} plays; give fewer cards",
            "这些牌的出法超过 {MAX_PLAYS} 种；请少给一些牌"
        );
        Code::TooLarge.because(fault).at("hand")
    })
}

/// Name every reading of some cards as one play (牌型).
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["cards"]))]
#[non_exhaustive]
pub struct Classify {
    /// The cards of one play.
    pub cards: String,
    /// The rank whose cards are wild (癞子), from 3 to 2.
    pub wild: Option<String>,
    /// The rules and the notation.
    #[serde(flatten)]
    pub conventions: Conventions,
}

impl Call for Classify {
    const NAME: &str = "ddz.classify";
    type Answer = PlaysAnswer;

    fn answer(self, context: &Context) -> Result<PlaysAnswer> {
        let rules = self.conventions.wild_rules(self.wild.as_deref())?;
        let (hands, notation) =
            self.conventions.read(&[Typed::field("cards", &self.cards)], context)?;
        let plays = rules.readings(hands[0]);
        let (count, english) = (plays.len(), counted(plays.len() as u64, "reading"));
        let summary = match rules.reading(hands[0], None) {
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
    /// One entry for each reading, in order of kind. Sensible plays come best first.
    pub plays: Vec<Reading>,
    #[serde(skip)]
    listed: Vec<Play>,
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
    pub kind: PlayKind,
    /// All the real cards.
    pub cards: String,
    /// With a wild rank, the cards with each wild replaced. The body and the kickers are of these.
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    pub as_cards: Option<String>,
    /// The cards that decide what the play beats.
    pub body: String,
    /// The cards that go along with the body.
    pub kickers: String,
}

impl Reading {
    pub(super) fn of(play: Play, notation: Notation) -> Reading {
        let text = |cards: Hand| cards.display(notation).to_string();
        let [cards, body, kickers] = [play.cards(), play.body(), play.kickers()].map(text);
        let as_cards = play.has_wild_rules().then(|| text(play.as_cards()));
        Reading { kind: play.into(), cards, as_cards, body, kickers }
    }

    /// The readings of `moves`, with `None` for a pass, if `rules` have a wild rank.
    pub(super) fn if_wild(
        rules: WildRules,
        moves: impl IntoIterator<Item = Option<Play>>,
        notation: Notation,
    ) -> Option<Vec<Option<Reading>>> {
        let reading = |play: Option<Play>| play.map(|play| Reading::of(play, notation));
        rules.wild().map(|_| moves.into_iter().map(reading).collect())
    }
}

impl PlaysAnswer {
    fn new(hand: Hand, notation: Notation, summary: Text, listed: Vec<Play>) -> PlaysAnswer {
        let plays = listed.iter().map(|&play| Reading::of(play, notation)).collect();
        PlaysAnswer { hand: hand.display(notation).to_string(), plays, listed, notation, summary }
    }
}

impl Answer for PlaysAnswer {
    /// A summary, and then each kind's name beside its plays, on as many rows as they need.
    fn styled(&self, lang: Lang) -> String {
        let mut rows: Vec<Vec<String>> = Vec::new();
        for of_kind in self.listed.chunk_by(|a, b| a.name(lang) == b.name(lang)) {
            let texts =
                Vec::from_iter(of_kind.iter().map(|play| play.display(self.notation).to_string()));
            let longest = texts.iter().map(String::len).max().unwrap_or(0);
            let mut name = of_kind[0].name(lang).to_owned();
            for row in texts.chunks(ROW_WIDTH / (longest + 1)) {
                rows.push(vec![std::mem::take(&mut name), row.join(" ")]);
            }
        }
        let hand = style::paint(style::HEADING, as_read(&self.hand, self.notation, lang));
        let (summary, table) = (self.summary.localized(lang), layout::table("<<", &rows));
        tr!(lang, "{hand}: {summary}\n{table}", "{hand}：{summary}\n{table}").trim_end().to_owned()
    }
}
