//! What is agreed before the deal.

use std::fmt;
use std::str::FromStr;

use base::fold;
use doudizhu_split::{Hand, Kind, ParseWildError, Rank, RuleSet, Rules, Wild};
use serde::{Deserialize, Serialize};

use crate::mode::Mode;
use crate::{DouDizhu, GameError, OptionsError, SEATS, Stack};

/// How the landlord is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DouDizhuAuction"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Auction {
    /// 叫分: each player bids 1, 2 or 3, or passes.
    Bids,
    /// 叫地主 and 抢地主: one player calls, and each rob doubles the stake.
    Rob,
}

/// How the pack is mixed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DouDizhuShuffle"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Shuffle {
    /// Every order is as likely as the next.
    #[default]
    Fair,
    /// 不洗牌: the last game's cards are stacked, cut once and dealt in blocks.
    Stacked,
}

/// Which rank is wild (癞子). It is written as `random`, or as the rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String", inline))]
#[serde(into = "String", try_from = "String")]
#[non_exhaustive]
pub enum WildRank {
    /// One is drawn when the landlord has been settled.
    Random,
    /// This one, which all know from the start.
    Fixed(Wild),
}

impl fmt::Display for WildRank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            WildRank::Random => f.pad("random"),
            WildRank::Fixed(wild) => wild.fmt(f),
        }
    }
}

impl FromStr for WildRank {
    type Err = ParseWildError;

    fn from_str(text: &str) -> Result<WildRank, ParseWildError> {
        match fold(text).as_str() {
            "random" | "随机" => Ok(WildRank::Random),
            _ => text.parse().map(WildRank::Fixed),
        }
    }
}

impl From<WildRank> for String {
    fn from(wild: WildRank) -> String {
        wild.to_string()
    }
}

impl TryFrom<String> for WildRank {
    type Error = ParseWildError;

    fn try_from(text: String) -> Result<WildRank, ParseWildError> {
        text.parse()
    }
}

/// What is agreed before the deal. The default is the classic game: three players who bid.
///
/// ```
/// use doudizhu::{Auction, Options, WildRank};
///
/// let online = Options::default().with_auction(Auction::Rob).with_doubling(true);
/// assert!(online.clone().with_wild(WildRank::Random).check().is_ok());
/// assert!(online.with_landlord(0).check().is_err());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "DouDizhuGameOptions")
)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    rules: RuleSet,
    ban: Vec<Kind>,
    landlord: Option<usize>,
    // These are written only when set, so that every version reads a classic game's record.
    #[serde(skip_serializing_if = "is_default")]
    players: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    auction: Option<Auction>,
    #[serde(skip_serializing_if = "is_default")]
    first: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    doubling: bool,
    #[serde(skip_serializing_if = "is_default")]
    show: bool,
    #[serde(skip_serializing_if = "is_default")]
    cap: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    wild: Option<WildRank>,
    #[serde(skip_serializing_if = "is_default")]
    shuffle: Shuffle,
    #[serde(skip_serializing_if = "is_default")]
    stack: Option<Stack>,
    #[serde(skip_serializing_if = "is_default")]
    deal: Option<Vec<Hand>>,
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Options {
    /// Plays under this rule set.
    #[must_use]
    pub fn with_rule_set(self, rules: RuleSet) -> Options {
        Options { rules, ..self }
    }

    /// Leaves out the plays of `kind`. A game cannot be played without singles.
    #[must_use]
    pub fn with_ban(mut self, kind: Kind) -> Options {
        if let Err(place) = self.ban.binary_search(&kind) {
            self.ban.insert(place, kind);
        }
        self
    }

    /// Skips the auction: `seat` is the landlord, as after a bid of 1 or a call.
    #[must_use]
    pub fn with_landlord(self, seat: usize) -> Options {
        Options { landlord: Some(seat), ..self }
    }

    /// Seats two players or three. Two play without threes and fours, and call and rob. Their
    /// peasant wins with a card left over for each call and rob (让牌).
    #[must_use]
    pub fn with_players(self, players: usize) -> Options {
        Options { players: (players != SEATS).then_some(players), ..self }
    }

    /// Chooses the landlord in this way.
    #[must_use]
    pub fn with_auction(self, auction: Auction) -> Options {
        Options { auction: Some(auction), ..self }
    }

    /// Lets `seat` speak first. Otherwise the seed picks one.
    #[must_use]
    pub fn with_first(self, seat: usize) -> Options {
        Options { first: Some(seat), ..self }
    }

    /// Lets each player multiply their own account by 2 (加倍) or 4 (超级加倍).
    #[must_use]
    pub fn with_doubling(self, doubling: bool) -> Options {
        Options { doubling, ..self }
    }

    /// Lets a hand be played face up (明牌): anyone's before the deal for ×5, and the landlord's
    /// before the first lead for ×2.
    #[must_use]
    pub fn with_show(self, show: bool) -> Options {
        Options { show, ..self }
    }

    /// Limits what one peasant wins or loses to `points`.
    #[must_use]
    pub fn with_cap(self, points: u32) -> Options {
        Options { cap: Some(points), ..self }
    }

    /// Makes the four cards of one rank wild.
    #[must_use]
    pub fn with_wild(self, wild: WildRank) -> Options {
        Options { wild: Some(wild), ..self }
    }

    /// Mixes the pack in this way.
    #[must_use]
    pub fn with_shuffle(self, shuffle: Shuffle) -> Options {
        Options { shuffle, ..self }
    }

    /// Gives a stacked deal the cards of the last game. Without them, it plays a few games from
    /// the seed and stacks those.
    #[must_use]
    pub fn with_stack(self, stack: Stack) -> Options {
        Options { stack: Some(stack), ..self }
    }

    /// Starts from given cards: each seat's 17, and then the bottom. If nobody wants to be the
    /// landlord, the next deal is shuffled.
    #[must_use]
    pub fn with_deal(self, piles: impl IntoIterator<Item = Hand>) -> Options {
        Options { deal: Some(piles.into_iter().collect()), ..self }
    }

    /// The options for the game that follows `last` at the same table. The first call moves on by
    /// a seat, and a stacked deal takes the cards of `last`.
    #[must_use]
    pub fn after(mut self, last: &DouDizhu) -> Options {
        let view = arena::Game::view(last, 0);
        if view.seats() == self.players() {
            if self.auction() == Auction::Rob && self.landlord.is_none() {
                self.first = Some((view.first() + 1) % view.seats());
            }
            if self.shuffle == Shuffle::Stacked {
                self.stack = view.stack().or(self.stack);
            }
        }
        self
    }

    /// The rule set, whatever is banned.
    pub fn rule_set(&self) -> RuleSet {
        self.rules
    }

    /// The rule set, less the banned kinds.
    pub fn rules(&self) -> Rules {
        self.ban.iter().copied().fold(Rules::new(self.rules), Rules::ban)
    }

    /// The fixed landlord, or `None` if there is an auction.
    pub fn landlord(&self) -> Option<usize> {
        self.landlord
    }

    /// The number of players.
    pub fn players(&self) -> usize {
        self.players.unwrap_or(SEATS)
    }

    /// How the landlord is chosen, unless it is fixed.
    pub fn auction(&self) -> Auction {
        self.auction.unwrap_or(if self.players() == SEATS { Auction::Bids } else { Auction::Rob })
    }

    /// The seat that speaks first, if the seed does not pick it.
    pub fn first(&self) -> Option<usize> {
        self.first
    }

    /// Whether the players may double.
    pub fn doubling(&self) -> bool {
        self.doubling
    }

    /// Whether a hand may be shown.
    pub fn show(&self) -> bool {
        self.show
    }

    /// The most that one peasant wins or loses.
    pub fn cap(&self) -> Option<u32> {
        self.cap
    }

    /// The wild rank, if there is one.
    pub fn wild(&self) -> Option<WildRank> {
        self.wild
    }

    /// How the pack is mixed.
    pub fn shuffle(&self) -> Shuffle {
        self.shuffle
    }

    /// The last game's cards, for a stacked deal.
    pub fn stack(&self) -> Option<&Stack> {
        self.stack.as_ref()
    }

    /// The given hands and bottom.
    pub fn deal(&self) -> Option<&[Hand]> {
        self.deal.as_deref()
    }

    /// Whether every decision is one of the classic game's: a bid, or a play of plain cards among
    /// three players. The deal and the cap may be any.
    #[doc(hidden)]
    pub fn has_classic_moves(&self) -> bool {
        Mode::of(self).has_classic_moves()
    }

    /// Whether a game can be played with these options.
    ///
    /// # Errors
    /// If singles are banned, a seat or a card does not exist, or two options do not go together.
    pub fn check(&self) -> Result<(), GameError> {
        match self.landlord {
            _ if self.ban.contains(&Kind::Single) => Err(GameError::SinglesBanned),
            Some(seat @ SEATS..) if self.players() == SEATS => Err(GameError::NoSuchSeat(seat)),
            _ => self.check_variant().map_err(GameError::Options),
        }
    }

    fn check_variant(&self) -> Result<(), OptionsError> {
        let players = self.players();
        let refuse = |is_wrong: bool, error| if is_wrong { Err(error) } else { Ok(()) };
        refuse(!(2..=SEATS).contains(&players), OptionsError::Players(players))?;
        for (option, seat) in [("landlord", self.landlord), ("first", self.first)] {
            if let Some(seat) = seat {
                refuse(seat >= players, OptionsError::Seat { option, seat, players })?;
            }
        }
        let has_auction = self.auction.is_some() || self.first.is_some();
        refuse(self.landlord.is_some() && has_auction, OptionsError::AuctionSkipped)?;
        refuse(players == 2 && self.auction == Some(Auction::Bids), OptionsError::TwoDoNotBid)?;
        refuse(self.cap == Some(0), OptionsError::ZeroCap)?;

        let (pack, is_stacked) = (Mode::of(self).pack(), self.shuffle == Shuffle::Stacked);
        if let Some(WildRank::Fixed(wild)) = self.wild {
            refuse(pack.count(wild.rank()) == 0, OptionsError::WildTakenOut)?;
        }
        if let Some(stack) = &self.stack {
            refuse(!is_stacked, OptionsError::StackUnused)?;
            let cards = Hand::from_cards(stack.cards().iter().copied());
            refuse(cards != Ok(pack), OptionsError::Stack(pack.len()))?;
        }
        let Some(piles) = &self.deal else { return Ok(()) };
        refuse(is_stacked, OptionsError::DealStacked)?;
        refuse(piles.len() != players + 1, OptionsError::Piles { found: piles.len(), players })?;
        let mut all = Hand::EMPTY;
        for (pile, &cards) in piles.iter().enumerate() {
            let seat = (pile < players).then_some(pile);
            let (found, wanted) = (cards.len(), seat.map_or(crate::BOTTOM, |_| crate::DEALT));
            refuse(found != wanted, OptionsError::PileSize { seat, found })?;
            all = all.try_add(cards).map_err(OptionsError::Copies)?;
        }
        refuse(players == 2 && all.lowest() < Some(Rank::Five), OptionsError::CardTakenOut)
    }
}
