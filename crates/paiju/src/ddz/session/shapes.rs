//! The JSON of a Dou Dizhu session, whose cards have suits.

use std::collections::BTreeMap;

use deck::Card;
use doudizhu::{Phase, SEATS, Score, Suits};
use doudizhu_split::{Hand, Kind, Play, RuleSet};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "DouDizhuOptions")]
pub(super) struct TableOptions {
    pub(super) rules: RuleSet,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "DouDizhuMove")]
pub(super) enum Move {
    Pass,
    Bid(u8),
    Play(Vec<Card>),
}

#[derive(Clone, Serialize, JsonSchema)]
pub(super) struct SuitedPlay {
    kind: Kind,
    ranks: Hand,
    /// The body first.
    cards: Vec<Card>,
}

impl SuitedPlay {
    pub(super) fn of(play: Play, held: &[Card]) -> SuitedPlay {
        SuitedPlay { kind: play.kind(), ranks: play.cards(), cards: Suits::cards_of(play, held) }
    }
}

/// What lies before a seat.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "DouDizhuLaid")]
pub(super) enum Laid {
    Pass,
    #[serde(untagged)]
    Play(SuitedPlay),
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "DouDizhuToBeat")]
pub(super) struct ToBeat {
    pub(super) seat: usize,
    pub(super) play: Option<Laid>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "DouDizhuView")]
pub(super) struct Seen {
    pub(super) phase: Phase,
    pub(super) hand: Vec<Card>,
    pub(super) cards_left: [usize; SEATS],
    /// Each seat's bid, or 0 for a pass.
    pub(super) bids: [Option<u8>; SEATS],
    pub(super) landlord: Option<usize>,
    pub(super) bottom: Option<Vec<Card>>,
    pub(super) table: [Option<Laid>; SEATS],
    pub(super) to_beat: Option<ToBeat>,
    /// The card counter: how many of each rank this seat has not seen.
    pub(super) unseen: BTreeMap<char, u8>,
    pub(super) bombs: u8,
    pub(super) stake: i32,
    pub(super) score: Option<Score>,
    /// Every hand, once the game is over.
    pub(super) hands: Option<[Vec<Card>; SEATS]>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "DouDizhuLegal")]
pub(super) struct Legal {
    pub(super) pass: bool,
    pub(super) bids: Vec<u8>,
    pub(super) plays: Vec<SuitedPlay>,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
#[schemars(rename = "DouDizhuEvent")]
pub(super) enum Shown {
    Dealt { cards: Vec<Card> },
    Bid { seat: usize, bid: u8 },
    Redeal,
    Landlord { seat: usize, bid: u8, bottom: Vec<Card> },
    Played { seat: usize, play: SuitedPlay, left: usize },
    Passed { seat: usize },
}
