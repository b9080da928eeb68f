//! The fields that choose a variant of the whole game.

use base::{Text, tr};
use doudizhu_ai::{Auction, GameError, Options, SEATS, Shuffle, WildRank};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::Conventions;
use super::lists::parts;
use super::typed::Typed;
use crate::{Code, Context, Error, Result};

/// How the game differs from the classic one.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Variant {
    /// Two players play without threes and fours, and their peasant wins with a card left for each
    /// call and rob.
    #[default(SEATS)]
    #[schemars(range(min = 2, max = 3))]
    pub players: usize,
    /// How the landlord is chosen: by bids of 1 to 3, or by calling and robbing. Three players bid
    /// by default, and two always rob.
    pub auction: Option<Auction>,
    /// The seat that speaks first. By default the seed picks one.
    #[schemars(range(max = 2))]
    pub first: Option<usize>,
    /// Lets each player multiply their own account by 2 or 4, once the bottom is shown.
    pub doubling: bool,
    /// Lets a hand be played face up: anyone's before the deal for ×5, or the landlord's for ×2.
    pub show: bool,
    /// The most points that one peasant wins or loses, such as 32.
    #[schemars(range(min = 1, max = 1_000_000_000))]
    pub cap: Option<u32>,
    /// Makes a rank wild: one from 3 to 2, or random to draw one once the landlord is settled.
    pub wild: Option<String>,
    /// With stacked, the cards of the last game are only cut, so that bombs and chains are common.
    pub shuffle: Shuffle,
    /// Starts from given cards: each seat's 17 and then the bottom, parted by commas.
    pub deal: Vec<String>,
}

impl Variant {
    /// The options of a game of this variant, with a fixed `landlord` or else an auction.
    #[doc(hidden)]
    pub fn options(
        &self,
        landlord: Option<usize>,
        conventions: &Conventions,
        context: &Context,
    ) -> Result<Options> {
        let mut options = (conventions.options()?.with_players(self.players))
            .with_doubling(self.doubling)
            .with_show(self.show)
            .with_shuffle(self.shuffle);
        options = landlord.into_iter().fold(options, Options::with_landlord);
        options = self.auction.into_iter().fold(options, Options::with_auction);
        options = self.first.into_iter().fold(options, Options::with_first);
        options = self.cap.into_iter().fold(options, Options::with_cap);
        if let Some(wild) = &self.wild {
            options = options.with_wild(read_wild(wild)?);
        }
        if !self.deal.is_empty() {
            let list = self.deal.join(",");
            let piles = parts(Some(&list)).into_iter();
            let typed = Vec::from_iter(piles.map(|pile| Typed::field("deal", pile)));
            options = options.with_deal(conventions.read(&typed, context)?.0);
        }
        options.check().map_err(refusal)?;
        Ok(options)
    }
}

fn read_wild(text: &str) -> Result<WildRank> {
    text.parse().map_err(|error| {
        let Text { en, zh, .. } = Text::each(|lang| base::Localize::localized(&error, lang));
        let text = tr!("{en}. Or write random", "{zh}；也可以写 random（随机）");
        Code::BadOptions.because(text).at("wild")
    })
}

/// The refusal of a game's options, which names the field to change.
pub(super) fn refusal(error: GameError) -> Error {
    Code::BadOptions.because(error).at(match error {
        GameError::Options(error) => error.option(),
        GameError::NoSuchSeat(_) => "landlord",
        _ => "ban",
    })
}
