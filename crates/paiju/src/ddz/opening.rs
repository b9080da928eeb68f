//! Reading an endgame's first position, and a play whose cards have several readings.

use base::{Localize, Text, tr};
use doudizhu_ai::endgame::{Position, PositionError};
use doudizhu_split::{Hand, Notation, Play};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Conventions;
use super::declared::{self, Choice, numbered, split_choice};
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
    /// The rank whose cards are wild (癞子), from 3 to 2.
    pub wild: Option<String>,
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
        let (rules, players) =
            (self.conventions.wild_rules(self.wild.as_deref())?, self.hands.len());
        let beat = self.beat.as_deref().map(split_choice);
        let texts = self.hands.iter().map(String::as_str).chain(beat.map(|(cards, _)| cards));
        let typed: Vec<Typed> =
            texts.enumerate().map(|(index, text)| place(index).holds(text)).collect();
        let (cards, notation) = self.conventions.read(&typed, context)?;

        let lead =
            Position::new_wild(&cards[..players], self.turn, rules).map_err(
                |error| match error {
                    PositionError::HandSize { seat, cards } if typed[seat].is_of_tool() => {
                        let most = Hand::MAX_IN_PLAY;
                        typed[seat].refuse(tr!(
                            "it has {cards} cards, but a hand has at most {most}",
                            "有 {cards} 张牌，但一手最多 {most} 张"
                        ))
                    }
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
                },
            )?;
        let Some((_, choice)) = beat else { return Ok((lead, notation)) };

        let (play, remark) =
            read_play(&lead, cards[players], choice, notation).map_err(|error| error.at("beat"))?;
        let by = self.by.unwrap_or((self.turn + players - 1) % players);
        let position = lead.with_play_to_beat(play, by).map_err(|error| match error {
            PositionError::Copies(_) => typed[players].refuse(error),
            PositionError::OwnPlay(_) if typed[players].is_of_tool() => typed[players].refuse(tr!(
                "they cannot have been played by the player who is to move",
                "不能是现在轮到的这一家自己出的"
            )),
            _ => Code::BadInput.because(error).at("by"),
        })?;
        remark.into_iter().for_each(|remark| context.note(remark));
        Ok((position, notation))
    }
}

/// Whether `play` is high enough to be made in `position`.
pub(super) fn is_high_enough(position: &Position, play: Play) -> bool {
    position.to_beat().is_none_or(|(last, _)| position.wild_rules().beats(play, last))
}

/// The reading of `cards` that `choice` names, or else the one that `position` picks. If it
/// picked among several, a remark says which, and how to ask for another.
pub(super) fn read_play(
    position: &Position,
    cards: Hand,
    choice: Option<Choice>,
    notation: Notation,
) -> Result<(Play, Option<Text>)> {
    let rules = position.wild_rules();
    let readings = declared::readings(rules, cards, choice, notation)?;
    let legal = Vec::from_iter(readings.iter().filter(|&&play| is_high_enough(position, play)));
    let usual = position.reading(cards).ok().filter(|usual| readings.contains(usual));
    let picked = match usual {
        Some(usual) if choice.is_none() || legal.contains(&&usual) => usual,
        _ => *legal.last().copied().unwrap_or(&readings[0]),
    };
    let remark = |lang| {
        let voice = Voice { lang, notation };
        let (taken, choices) = (voice.named(picked), numbered(rules, cards, |_| true, voice));
        let cards = cards.display(notation);
        tr!(
            lang,
            "Taking {cards} as {taken}. To choose a reading, write:{choices}",
            "{cards} 按 {taken}处理。要指定牌型，请写：{choices}"
        )
    };
    Ok((picked, (legal.len() > 1).then(|| Text::each(remark))))
}
