//! Reading a position with no history, for `ddz.hint`.

use base::{fold, tr};
use doudizhu_ai::{Objective, SEATS, Snapshot, SnapshotError};
use doudizhu_split::{Hand, Notation};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::declared::{self, split_choice};
use super::lists::parts;
use super::spoken::written_out;
use super::typed::Typed;
use super::{Hint, Seat};
use crate::{Code, Context, Result};

/// How many cards each seat holds, the landlord's first.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "give three numbers of cards, as a list or as a text such as \"5,9,12\""
)]
#[schemars(rename = "DouDizhuCardsLeft")]
#[non_exhaustive]
pub enum CardsLeft {
    /// Parted by commas or spaces.
    Text(String),
    /// One item each.
    List(Vec<usize>),
}

impl CardsLeft {
    fn read(&self) -> Result<[usize; SEATS]> {
        let counts = match self {
            CardsLeft::List(counts) => Some(counts.clone()),
            CardsLeft::Text(text) => {
                parts(Some(text)).into_iter().map(|it| fold(it).parse().ok()).collect()
            }
        };
        counts.and_then(|counts| counts.try_into().ok()).ok_or_else(|| {
            let fault = tr!(
                "give three numbers of cards, the landlord's first, such as 5,9,12",
                "请给出三家的张数，地主在前，如 5,9,12"
            );
            Code::BadRequest.because(fault).at("left")
        })
    }
}

impl Hint {
    /// The position of a request that gives the cards `left`, and the notation to answer in.
    pub(super) fn snapshot(
        &self,
        left: &CardsLeft,
        context: &Context,
    ) -> Result<(Snapshot, Notation)> {
        if self.objective != Objective::Win {
            let fault =
                tr!("a position alone is ranked only by wins", "只给局面时，只能按胜率排序");
            return Err(Code::BadRequest.because(fault).at("objective"));
        }
        let (left, hand) = (left.read()?, self.hand.text("hand")?);
        let rules = self.conventions.wild_rules(self.wild.as_deref())?;
        let [beat, seen] =
            [&self.beat, &self.seen].map(|text| text.as_deref().filter(|it| !it.trim().is_empty()));
        let beat = beat.map(written_out);
        let (beat, mut typed) =
            (beat.as_deref().map(split_choice), vec![Typed::field("hand", &hand)]);
        typed.extend(beat.map(|(cards, _)| Typed::field("beat", cards)));
        typed.extend(seen.map(|cards| Typed::field("seen", cards)));
        let (cards, notation) = self.conventions.read(&typed, context)?;
        let seen = seen.map_or(Hand::EMPTY, |_| cards[cards.len() - 1]);

        let seat =
            self.seat.as_ref().map_or_else(|| seat_with(cards[0].len(), left), Seat::number)?;
        let by = self.by.as_ref().map_or(Ok((seat % SEATS + SEATS - 1) % SEATS), |by| {
            by.number().map_err(|error| error.at("by"))
        })?;
        let read = |(_, choice)| {
            declared::reading(rules, cards[1], choice, notation)
                .map_err(|it| typed[1].refuse(it.text))
        };
        let to_beat = beat.map(read).transpose()?.map(|play| (by, play));
        let snapshot =
            Snapshot::new(rules, seat, cards[0], left, to_beat, seen).map_err(|error| {
                let refusal = Code::BadInput.because(error);
                match error {
                    SnapshotError::Seat(nobody) if nobody == seat => refusal.at("seat"),
                    SnapshotError::Seat(_) | SnapshotError::OwnPlay(_) => refusal.at("by"),
                    SnapshotError::Left { .. } | SnapshotError::HandSize { .. } => {
                        refusal.at("left")
                    }
                    _ => refusal,
                }
            })?;
        Ok((snapshot, notation))
    }
}

/// The only seat that has this many `cards`.
fn seat_with(cards: usize, left: [usize; SEATS]) -> Result<usize> {
    match Vec::from_iter((0..SEATS).filter(|&seat| left[seat] == cards))[..] {
        [seat] => Ok(seat),
        _ => Err(Code::BadRequest.because(tr!(
            "the cards left do not tell which seat has your {cards}; give it, with 0 for the landlord",
            "从各家张数看不出哪一家是你的 {cards} 张牌；请给出座位，地主是 0"
        ))
        .at("seat")),
    }
}
