//! The JSON of a Dou Dizhu session, whose cards have suits.

use std::collections::BTreeMap;

use deck::Card;
use doudizhu::{Factors, Phase, Score, Stack, Suits};
use doudizhu_split::{Hand, Notation, Play, PlayKind, Wild};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "DouDizhuMove")]
pub(super) enum Move {
    Pass,
    Bid(u8),
    Call,
    Rob,
    Show,
    Double(u8),
    /// Cards, in their usual legal reading.
    Play(Vec<Card>),
    Declare(Declared),
}

/// Cards, and as much of their reading as is needed to tell it from the others. Any of the plays in
/// `legal` will do.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "DouDizhuDeclared")]
pub(super) struct Declared {
    pub(super) cards: Vec<Card>,
    /// The ranks with each wild replaced.
    #[serde(rename = "as", default)]
    pub(super) as_ranks: Option<Hand>,
    #[serde(default)]
    pub(super) kind: Option<PlayKind>,
    #[serde(default)]
    pub(super) body: Option<Hand>,
}

impl Move {
    pub(super) fn cards(&self) -> &[Card] {
        match self {
            Move::Play(cards) | Move::Declare(Declared { cards, .. }) => cards,
            _ => &[],
        }
    }
}

#[derive(Clone, Serialize, JsonSchema)]
pub(super) struct SuitedPlay {
    kind: PlayKind,
    ranks: Hand,
    /// The body first.
    cards: Vec<Card>,
    /// With a wild rank: the ranks with each wild replaced.
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    as_ranks: Option<Hand>,
    /// With a wild rank: those of the body.
    #[serde(skip_serializing_if = "Option::is_none")]
    body: Option<Hand>,
    /// With a wild rank: the rank that each of `cards` stands for.
    #[serde(skip_serializing_if = "Option::is_none")]
    faces: Option<String>,
}

impl SuitedPlay {
    pub(super) fn of(play: Play, held: &[Card]) -> SuitedPlay {
        let wild = Some(play).filter(|play| play.has_wild_rules());
        let faces =
            |play: Play| play.faces().map(|(_, face)| Notation::Standard.symbol(face)).collect();
        SuitedPlay {
            kind: play.into(),
            ranks: play.cards(),
            cards: Suits::cards_of(play, held),
            as_ranks: wild.map(Play::as_cards),
            body: wild.map(Play::body),
            faces: wild.map(faces),
        }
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

/// The last thing that a seat said in an auction of calls and robs.
#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "DouDizhuClaim")]
pub(super) enum Claim {
    Call,
    NoCall,
    Rob,
    NoRob,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "DouDizhuView")]
pub(super) struct Seen {
    pub(super) phase: Phase,
    pub(super) hand: Vec<Card>,
    /// The hand as a good player would group it, strongest first.
    pub(super) groups: Vec<Vec<Card>>,
    pub(super) cards_left: Vec<usize>,
    /// Each seat's bid, or 0 for a pass.
    pub(super) bids: Vec<Option<u8>>,
    pub(super) claims: Vec<Option<Claim>>,
    pub(super) landlord: Option<usize>,
    pub(super) bottom: Option<Vec<Card>>,
    pub(super) table: Vec<Option<Laid>>,
    pub(super) to_beat: Option<ToBeat>,
    /// The card counter: how many of each rank this seat has not seen.
    pub(super) unseen: BTreeMap<char, u8>,
    pub(super) bombs: u8,
    pub(super) stake: i32,
    pub(super) factors: Factors,
    /// What each seat has doubled by. Until all have chosen, it is 1 for the others.
    pub(super) doubling: Vec<u8>,
    /// Each hand that has been shown.
    pub(super) open_hands: Vec<Option<Vec<Card>>>,
    /// How many cards each seat may still hold when it wins.
    pub(super) spare: Vec<usize>,
    pub(super) wild: Option<Wild>,
    pub(super) score: Option<Score>,
    /// Every hand, once the game is over.
    pub(super) hands: Option<Vec<Vec<Card>>>,
    /// Once the game is over, its cards as they are gathered up for a stacked deal.
    pub(super) stack: Option<Stack>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "DouDizhuLegal")]
pub(super) struct Legal {
    pub(super) pass: bool,
    pub(super) bids: Vec<u8>,
    pub(super) call: bool,
    pub(super) rob: bool,
    pub(super) show: bool,
    pub(super) doubles: Vec<u8>,
    pub(super) plays: Vec<SuitedPlay>,
    /// The sensible plays, best first and with no cards twice, for a hint button to cycle through.
    pub(super) hints: Vec<SuitedPlay>,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
#[schemars(rename = "DouDizhuEvent")]
pub(super) enum Shown {
    Dealt { cards: Vec<Card> },
    Bid { seat: usize, bid: u8 },
    Called { seat: usize, called: bool },
    Robbed { seat: usize, robbed: bool },
    Showed { seat: usize, factor: u8 },
    FaceUp { seat: usize, cards: Vec<Card> },
    Doubled { seat: usize, factor: u8 },
    Wild { rank: Wild },
    Spared { seat: usize, cards: usize },
    Redeal,
    Landlord { seat: usize, bid: u8, bottom: Vec<Card> },
    Played { seat: usize, play: SuitedPlay, left: usize },
    Passed { seat: usize },
}
