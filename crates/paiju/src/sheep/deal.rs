//! `sheep.deal`.

use base::{Lang, Text, tr};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sheep_solver::{Layout, MapSeed};

use super::source::{ask_for_seed, bad, parse_given};
use crate::{Answer, Call, Context, Result, Status};

/// Give a layout's tiles their kinds as the game does.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
#[schemars(extend("required" = ["layout"]))]
#[schemars(rename = "SheepDeal")]
pub struct Deal {
    /// A layout in the game's JSON.
    #[schemars(extend("file" = 8))]
    pub layout: String,
    /// The game's seed. Give this or the seed of the run, but not both.
    pub map_seed: Option<String>,
}

/// A level or a layout, in the game's own JSON.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(transparent)]
#[non_exhaustive]
pub struct LevelFile {
    /// The file. [`Level::try_from`](sheep_solver::Level::try_from) takes one that is dealt.
    #[schemars(with = "Map<String, Value>")]
    pub layout: Layout,
    #[serde(skip)]
    pub(super) is_cut_short: bool,
}

impl Call for Deal {
    const NAME: &str = "sheep.deal";
    type Answer = LevelFile;

    fn answer(self, context: &Context) -> Result<LevelFile> {
        let seed = match (parse_given(&self.map_seed, "map_seed")?, context.given_seed()) {
            (Some(map_seed), None) => map_seed,
            (None, Some(seed)) => MapSeed::from(seed),
            (None, None) => {
                return Err(ask_for_seed(
                    tr!("a deal needs one seed", "发牌需要一个种子"),
                    context,
                ));
            }
            _ => {
                return Err(ask_for_seed(
                    tr!("a deal needs one seed, not two", "发牌只要一个种子"),
                    context,
                ));
            }
        };
        let layout = Layout::from_json(&self.layout).map_err(bad("layout"))?;
        if layout.is_dealt() {
            context.note(Text::each(|lang| {
                let name = context.source_of("layout", lang);
                tr!(
                    lang,
                    "note: {name} is dealt already, so the seed changes nothing",
                    "注意：{name} 已经发过牌，种子不起作用"
                )
            }));
        }
        Ok(LevelFile { layout: Layout::from(&layout.deal(seed)), is_cut_short: false })
    }
}

impl Answer for LevelFile {
    fn styled(&self, _: Lang) -> String {
        self.layout.to_json()
    }

    fn status(&self) -> Status {
        Status::complete_if(!self.is_cut_short)
    }
}
