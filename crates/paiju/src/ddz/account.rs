//! Reading the account of a game that is played elsewhere, for `ddz.hint` and `ddz.bot`.

use std::borrow::Cow;

use base::{Text, excerpt, fold, tr};
use doudizhu_ai::{SEATS, View};
use doudizhu_split::{Hand, Notation, Wild};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Conventions;
use super::declared::split_declaration;
use super::lists::parts;
use super::spoken::{is_passed_turn as is_pass, written_out};
use super::typed::{Place, Typed};
use crate::{Code, Context, Result, parse};

/// The ranks, written so that no notation reads them differently.
pub(super) static PLAIN_NAMES: [&str; 15] =
    ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "小王", "大王"];

/// Some cards. None at all are a pass.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "give cards as a text such as \"3344\", or as a list of DouZero's numbers"
)]
#[schemars(rename = "DouDizhuCards")]
#[non_exhaustive]
pub enum Cards {
    /// As people write them, such as "33X".
    Text(String),
    /// DouZero's numbers: 3 to 14, 17 for the two, and 20 and 30 for the jokers.
    Numbers(Vec<u8>),
}

impl Default for Cards {
    fn default() -> Cards {
        Cards::Text(String::new())
    }
}

impl Cards {
    /// The cards as a text that means the same in every notation.
    pub(super) fn text(&self, field: &str) -> Result<Cow<'_, str>> {
        let numbers = match self {
            Cards::Text(text) => return Ok(text.into()),
            Cards::Numbers(numbers) => numbers.iter(),
        };
        let words = numbers.map(|&number| match doudizhu_split::Rank::from_douzero(number) {
            Some(rank) => Ok(PLAIN_NAMES[rank.index()]),
            None => Err(Code::BadInput
                .because(tr!(
                    "{number} is no card; DouZero's are 3 to 14, 17, 20 and 30",
                    "{number} 不是牌；DouZero 的牌是 3 到 14、17、20 和 30",
                ))
                .at(field)),
        });
        Ok(words.collect::<Result<Vec<_>>>()?.join(" ").into())
    }
}

/// The turns of a game.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "give the turns as a list, or as a text such as \"33,pass,55\"")]
#[schemars(rename = "DouDizhuTurns")]
#[non_exhaustive]
pub enum Turns {
    /// Parted by commas or spaces.
    Text(String),
    /// One item each.
    List(Vec<Cards>),
}

impl Turns {
    pub(super) fn texts(&self) -> Result<Vec<Cow<'_, str>>> {
        match self {
            Turns::List(turns) => turns.iter().map(|cards| cards.text("history")).collect(),
            Turns::Text(list) => Ok(parts(Some(list)).into_iter().map(Into::into).collect()),
        }
    }
}

/// A seat, counted from the landlord's.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "give the seat as 0, 1 or 2, or by its name")]
#[schemars(rename = "DouDizhuSeat")]
#[non_exhaustive]
pub enum Seat {
    /// 0, 1 or 2.
    Number(usize),
    /// DouZero's names: landlord, landlord_down or landlord_up.
    Name(String),
}

impl Seat {
    pub(super) fn number(&self) -> Result<usize> {
        let name = match self {
            &Seat::Number(number) => return Ok(number),
            Seat::Name(name) => fold(name).replace(['-', ' '], "_"),
        };
        let names =
            [["landlord", "地主"], ["landlord_down", "地主下家"], ["landlord_up", "地主上家"]];
        let named = names.iter().position(|names| names.contains(&name.as_str()));
        named.or(name.parse().ok()).ok_or_else(|| {
            let name = excerpt(&name);
            let fault = tr!(
                "`{name}` is no seat; give 0, 1 or 2, or landlord, landlord_down or landlord_up",
                "“{name}”不是座位；应为 0、1、2，或地主、地主下家、地主上家",
            );
            Code::BadRequest.because(fault).at("seat")
        })
    }
}

pub(super) fn read_wild(text: Option<&str>) -> Result<Option<Wild>> {
    text.map(|text| parse(text, "wild")).transpose()
}

/// One seat's cards and the game so far, as they were typed.
pub(super) struct Account<'a> {
    /// The history decides the seat, so this is only checked.
    pub(super) seat: Option<&'a Seat>,
    pub(super) hand: &'a str,
    pub(super) bottom: Option<&'a str>,
    pub(super) history: Vec<Cow<'a, str>>,
    pub(super) wild: Option<Wild>,
}

impl Account<'_> {
    /// The seat's view, and the notation to answer in.
    pub(super) fn view(
        &self,
        conventions: &Conventions,
        context: &Context,
    ) -> Result<(View, Notation)> {
        let rules = conventions.options()?.rules().with_wild(self.wild);
        // DouZero's list of bottom cards is empty once the landlord has played them all.
        let bottom = self.bottom.filter(|cards| !is_blank(cards));
        let mut typed = vec![Typed::field("hand", self.hand)];
        typed.extend(bottom.map(|cards| Typed::field("bottom", cards)));
        let (cards, history, notation) =
            read_with_turns(&typed, &self.history, conventions, context)?;
        let (hand, bottom) = (cards[0], cards.get(1).copied());
        let seat = self.seat.map_or(Ok(history.len() % SEATS), Seat::number)?;
        let view =
            View::from_wild_history(rules, seat, hand, bottom, &history).map_err(|error| {
                Code::BadInput.because(Text::each(|lang| error.text(lang, notation)))
            })?;
        Ok((view, notation))
    }
}

/// The real cards of a turn, none for a pass, and what they were played as if that was said.
pub(super) type Turn = (Hand, Option<Hand>);

fn is_blank(text: &str) -> bool {
    matches!(text.trim(), "" | "[]")
}

/// Reads some `hands` and the turns of a `history`, all in one notation.
pub(super) fn read_with_turns(
    hands: &[Typed],
    history: &[Cow<str>],
    conventions: &Conventions,
    context: &Context,
) -> Result<(Vec<Hand>, Vec<Turn>, Notation)> {
    let history = Vec::from_iter(history.iter().map(|turn| written_out(turn)));
    let mut typed = hands.to_vec();
    for (number, text) in (1..).zip(&history).filter(|(_, text)| !is_pass(text)) {
        let (cards, meant) = split_declaration(text);
        typed.extend([cards].into_iter().chain(meant).map(|text| Place::Turn(number).holds(text)));
    }
    let (mut cards, notation) = conventions.read(&typed, context)?;
    let mut played = cards.split_off(hands.len()).into_iter();
    let turns = history.iter().map(|text| match is_pass(text) {
        true => (Hand::EMPTY, None),
        false => (
            played.next().unwrap_or_default(),
            split_declaration(text).1.and_then(|_| played.next()),
        ),
    });
    Ok((cards, turns.collect(), notation))
}
