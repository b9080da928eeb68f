//! `sheep.deal`.

use base::{Lang, Text, tr};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sheep_solver::{Layout, MapSeed, Reply};

use super::source::{LevelSource, ask_for_seed};
use crate::{Answer, Call, Context, Result, Status};

/// Give a layout's tiles their kinds as the game does.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
#[schemars(extend("required" = ["layout"]))]
#[schemars(rename = "SheepDeal")]
pub struct Deal {
    /// A layout: the game's JSON, or its binary map.
    #[schemars(extend("file" = 8))]
    pub layout: String,
    /// The game's seed. Give this or the seed of the run, but not both.
    pub map_seed: Option<String>,
    /// The game's start reply, which has the seed or the dealt board.
    #[schemars(extend("file" = 8, "conflicts" = ["map_seed"]))]
    pub reply: Option<String>,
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
        let names_a_seed = self.map_seed.is_some() || self.reply.is_some();
        if names_a_seed && context.given_seed().is_some() {
            let problem = tr!("a deal needs one seed, not two", "发牌只要一个种子");
            return Err(ask_for_seed(problem, context));
        }
        let is_board = Reply::is_one(&self.layout) || self.reply.is_some();
        let source = LevelSource { level: self.layout, map_seed: self.map_seed, reply: self.reply };
        let (layout, map_seed) = source.read_as("layout", context)?;
        let seed = map_seed.or(context.given_seed().map(MapSeed::from));
        // `read_as` has noted a map seed that did not deal the file.
        let is_noted = names_a_seed && seed.is_some_and(|seed| !layout.was_dealt_by(seed));
        if layout.is_dealt()
            && layout.special().is_none()
            && seed.is_some()
            && !is_board
            && !is_noted
        {
            context.note(Text::each(|lang| {
                let name = context.source_of("layout", lang);
                tr!(
                    lang,
                    "note: {name} is dealt already, so the seed changes nothing",
                    "注意：{name} 已经发过牌，种子不起作用"
                )
            }));
        }
        let layout = match seed {
            Some(seed) => Layout::from(&layout.deal(seed)),
            None if is_board && layout.is_dealt() => layout,
            None => {
                return Err(ask_for_seed(
                    tr!("a deal needs one seed", "发牌需要一个种子"),
                    context,
                ));
            }
        };
        Ok(LevelFile { layout, is_cut_short: false })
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
