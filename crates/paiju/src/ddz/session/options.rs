//! The options of a Dou Dizhu session.

use deck::Seed;
use doudizhu::{Auction, Options, SEATS, Shuffle, Stack};
use doudizhu_split::RuleSet;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use crate::ddz::variant::refusal;
use crate::ddz::{Conventions, Variant};
use crate::{Code, Context, Result};

#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "DouDizhuOptions")]
pub(super) struct TableOptions {
    rules: RuleSet,
    /// 2 or 3.
    #[default(SEATS)]
    players: usize,
    /// By default three players bid, and two rob.
    auction: Option<Auction>,
    /// Skips the auction, and makes this seat the landlord.
    landlord: Option<usize>,
    /// The seat that speaks first. By default the seed picks one.
    first: Option<usize>,
    doubling: bool,
    show: bool,
    /// The most points that one peasant wins or loses.
    cap: Option<u32>,
    /// A rank from 3 to 2, or "random".
    wild: Option<Rank>,
    shuffle: Shuffle,
    /// For a stacked shuffle, the `stack` of the last game's final view.
    stack: Option<Stack>,
    /// Each seat's 17 cards and then the bottom, as a list or parted by commas.
    deal: Option<Piles>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "give a rank such as \"7\", or \"random\"")]
#[schemars(inline)]
enum Rank {
    Text(String),
    Number(u8),
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "give the hands and the bottom as a list, or parted by commas")]
#[schemars(inline)]
enum Piles {
    Text(String),
    List(Vec<String>),
}

impl TableOptions {
    pub(super) fn read(&self) -> Result<Options> {
        let TableOptions { rules, players, auction, first, doubling, show, cap, shuffle, .. } =
            *self;
        let wild = self.wild.clone().map(|rank| match rank {
            Rank::Text(text) => text,
            Rank::Number(number) => number.to_string(),
        });
        let deal = self.deal.clone().map_or(Vec::new(), |piles| match piles {
            Piles::Text(text) => vec![text],
            Piles::List(list) => list,
        });
        let variant = Variant { players, auction, first, doubling, show, cap, wild, shuffle, deal };
        let (conventions, context) =
            (Conventions { rules, ..Conventions::default() }, Context::new(Seed::default()));
        let mut options =
            variant.options(self.landlord, &conventions, &context).map_err(|mut error| {
                error.code = Code::BadOptions;
                error
            })?;
        options = self.stack.clone().into_iter().fold(options, Options::with_stack);
        options.check().map_err(refusal).map(|()| options)
    }

    pub(super) fn of(options: &Options) -> TableOptions {
        let by_default = Options::default().with_players(options.players()).auction();
        let texts = |piles: &[_]| Piles::List(piles.iter().map(ToString::to_string).collect());
        TableOptions {
            rules: options.rule_set(),
            players: options.players(),
            auction: Some(options.auction()).filter(|&auction| auction != by_default),
            landlord: options.landlord(),
            first: options.first(),
            doubling: options.doubling(),
            show: options.show(),
            cap: options.cap(),
            wild: options.wild().map(|wild| Rank::Text(wild.to_string())),
            shuffle: options.shuffle(),
            stack: options.stack().cloned(),
            deal: options.deal().map(texts),
        }
    }
}
