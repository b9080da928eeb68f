//! Reading an endgame's first position, and a play whose cards have several readings.

use base::{Localize, Text, fold, tr};
use doudizhu_ai::endgame::{Position, PositionError};
use doudizhu_split::{Hand, Notation, Play};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Conventions;
use super::typed::{Place, Typed};
use super::voice::Voice;
use crate::{Code, Context, Result};

/// The position from which an endgame starts.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Opening {
    /// Two or three hands in playing order, the landlord's first.
    pub hands: Vec<String>,
    /// The seat to move: 0 is the landlord, and 1 and 2 are the peasants.
    pub turn: usize,
    /// Starts in mid-trick: the play to beat, whose cards are in no hand any more.
    pub beat: Option<String>,
    /// The seat that made that play. The default is the seat before the one to move.
    #[schemars(extend("needs" = ["beat"]))]
    pub by: Option<usize>,
    /// The rules and the notation.
    #[serde(flatten)]
    pub conventions: Conventions,
}

impl Opening {
    /// The position, and the notation to answer in.
    pub(super) fn read(&self, context: &Context) -> Result<(Position, Notation)> {
        let players = self.hands.len();
        self.read_at(|index| Place::Field(if index < players { "hands" } else { "beat" }), context)
    }

    /// [`read`](Self::read), with the `place` of each hand and then of the cards to beat.
    pub(super) fn read_at<'a>(
        &'a self,
        place: impl Fn(usize) -> Place<'a>,
        context: &Context,
    ) -> Result<(Position, Notation)> {
        let (rules, players) = (self.conventions.rules()?, self.hands.len());
        let beat = self.beat.as_deref().map(split_choice);
        let texts = self.hands.iter().map(String::as_str).chain(beat.map(|(cards, _)| cards));
        let typed: Vec<Typed> =
            texts.enumerate().map(|(index, text)| place(index).holds(text)).collect();
        let (cards, notation) = self.conventions.read(&typed, context)?;

        let lead =
            Position::new(&cards[..players], self.turn, rules).map_err(|error| match error {
                PositionError::HandSize { seat, .. } => typed[seat].refuse(error),
                PositionError::Seat { .. } => Code::BadInput.because(error).at("turn"),
                PositionError::Players(4..) if !typed[0].is_of_tool() => {
                    let chinese = error.chinese();
                    Code::BadInput.because(tr!(
                        "{error}; put a hand with spaces in quotes",
                        "{chinese}；带空格的手牌请加引号"
                    ))
                }
                _ => Code::BadInput.because(error),
            })?;
        let Some((_, choice)) = beat else { return Ok((lead, notation)) };

        let (play, remark) =
            read_play(&lead, cards[players], choice, notation).map_err(|error| error.at("beat"))?;
        let by = self.by.unwrap_or((self.turn + players - 1) % players);
        let position = lead.with_play_to_beat(play, by).map_err(|error| match error {
            PositionError::Copies(_) => typed[players].refuse(error),
            _ => Code::BadInput.because(error).at("by"),
        })?;
        remark.into_iter().for_each(|remark| context.note(remark));
        Ok((position, notation))
    }
}

/// Parts `33334444#2` into the cards and the number of their reading.
pub(super) fn split_choice(text: &str) -> (&str, Option<&str>) {
    text.split_once(['#', '＃']).map_or((text, None), |(cards, number)| (cards, Some(number)))
}

/// The reading of `cards` that is numbered `choice`, or else the one that `position` picks. If it
/// picked among several, a remark says which, and how to ask for another.
pub(super) fn read_play(
    position: &Position,
    cards: Hand,
    choice: Option<&str>,
    notation: Notation,
) -> Result<(Play, Option<Text>)> {
    let picked = position.reading(cards).map_err(|error| Code::BadInput.because(error))?;
    let readings = Vec::from_iter(position.rules().readings(cards));
    if let Some(choice) = choice {
        let index = fold(choice).parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let (play, count) = (index.and_then(|index| readings.get(index)), readings.len());
        return play.map(|&play| (play, None)).ok_or_else(|| {
            Code::BadInput.because(tr!(
                "after #, give the number of a reading, from 1 to {count}",
                "# 后面应是牌型的序号，从 1 到 {count}"
            ))
        });
    }
    let remark = |lang| {
        let (voice, cards) = (Voice { lang, notation }, cards.display(notation));
        let choices = (1..)
            .zip(&readings)
            .map(|(n, &play)| format!("\n  {cards}#{n}  {}", voice.named(play)));
        let (taken, choices) = (voice.named(picked), String::from_iter(choices));
        tr!(
            lang,
            "Taking {cards} as {taken}. To choose a reading, write:{choices}",
            "{cards} 按 {taken}处理。要指定牌型，请写：{choices}"
        )
    };
    let is_legal = |play: &&Play| position.to_beat().is_none_or(|(last, _)| play.beats(last));
    Ok((picked, (readings.iter().filter(is_legal).count() > 1).then(|| Text::each(remark))))
}
