//! The fields that give a level, or a game in progress.

use std::path::Path;

use base::{Localize, Text, tr};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sheep_solver::{
    Game, Layout, Level, MapSeed, Props, Record, RecordError, Reply, Solution, SolutionError,
    Special, Step, StepError,
};

use crate::{Code, Context, Error, Result, parse};

/// A level, or a layout and the seed that deals it.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
#[schemars(rename = "SheepLevelSource")]
pub struct LevelSource {
    /// A level or a layout: the game's JSON, its binary map, or a start reply that holds the board.
    ///
    /// Where it must be text, a binary map is given in Base64.
    #[schemars(extend("file" = 8))]
    pub level: String,
    /// The game's seed, which deals a layout. Without it, the seed of the run does, if one is given.
    pub map_seed: Option<String>,
    /// The game's start reply, which has the seed or the dealt board.
    #[schemars(extend("file" = 8, "conflicts" = ["map_seed"]))]
    pub reply: Option<String>,
}

/// A level, and the steps that have been played on it.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
#[schemars(rename = "SheepGameSource")]
pub struct GameSource {
    /// The level.
    #[serde(flatten)]
    pub source: LevelSource,
    /// The steps played so far: a JSON list of tile ids and props, as in a solution. The default is
    /// those of a saved game, or else none.
    #[schemars(extend("file" = 8))]
    pub after: Option<String>,
    /// The props that the game began with, such as move-out,revive,shuffle or move-out=2. The
    /// default is those of a saved game, or else none.
    pub props: Option<String>,
}

/// A game in progress. The props that its steps used are gone.
#[derive(Clone, Debug)]
pub(super) struct GameSoFar {
    pub(super) game: Game,
    pub(super) played: Vec<Step>,
    /// The seed that dealt it, if the file was a layout.
    pub(super) dealt_by: Option<MapSeed>,
}

impl LevelSource {
    /// The layout, and the game's seed if the request or its files have it. Notes a seed that is of no use.
    #[doc(hidden)]
    pub fn read(&self, context: &Context) -> Result<(Layout, Option<MapSeed>)> {
        self.read_as("level", context)
    }

    /// The same, where the request calls the level `field`.
    pub(super) fn read_as(
        &self,
        field: &str,
        context: &Context,
    ) -> Result<(Layout, Option<MapSeed>)> {
        let map_seed: Option<MapSeed> = parse_given(&self.map_seed, "map_seed")?;
        let map = Layout::from_json(&self.level).map_err(bad(field))?;
        let (layout, map_seed) = match &self.reply {
            Some(reply) => {
                let reply = Reply::from_json(reply).map_err(bad("reply"))?;
                let name = file_name(field, context).unwrap_or_default();
                reply
                    .check_map_name(&name)
                    .and_then(|()| reply.apply_to(&map))
                    .map_err(bad("reply"))?
            }
            None => (map, map_seed),
        };
        match (map_seed, layout.special()) {
            (Some(seed), Some(special)) if layout.contradicts(seed) => {
                let chinese = special.chinese();
                return Err(bad(field)(tr!(
                    "it is dealt already, and not by this map seed; its {special} need the seed that dealt it",
                    "它已经发过牌，且不是用这个地图种子发的；其中的{chinese}需要发牌时的那个种子",
                )));
            }
            (Some(seed), None) if layout.is_dealt() && !layout.was_dealt_by(seed) => {
                context.note(Text::each(|lang| {
                    let name = context.source_of(field, lang);
                    tr!(
                        lang,
                        "note: {name} is dealt already, and not by this map seed, so the seed is not used",
                        "注意：{name} 已经发过牌，且不是用这个地图种子发的，因此不用该种子",
                    )
                }));
            }
            _ => {}
        }
        // The seed of the run asks for another deal, which only a layout can have.
        let own = layout.map_seed().filter(|_| layout.is_dealt() || context.given_seed().is_none());
        Ok((layout, map_seed.or(own)))
    }

    /// The level, and the seed that dealt it if the file was a layout.
    fn deal(&self, context: &Context) -> Result<(Level, Option<MapSeed>)> {
        let (layout, map_seed) = self.read(context)?;
        if let Some(seed) = map_seed.or(context.given_seed().map(MapSeed::from)) {
            return Ok((layout.deal(seed), (!layout.is_dealt()).then_some(seed)));
        }
        Level::try_from(layout)
            .map(|level| (level, None))
            .map_err(|error| ask_for_seed(error, context).at("level"))
    }

    /// The start of the game, with the props that a line of steps may use: `props` if given, or
    /// those that a saved game began with, or one of each.
    pub(super) fn start(&self, props: Option<Props>, context: &Context) -> Result<Game> {
        let (level, _) = self.deal(context)?;
        check_props(level.special(), props)?;
        let start = saved_start(&level)?
            .unwrap_or_else(|| Game::new(&level).with_props(Props::ONE_OF_EACH));
        Ok(props.into_iter().fold(start, Game::with_props))
    }
}

impl GameSource {
    /// The game as it stands.
    #[doc(hidden)]
    pub fn game(&self, context: &Context) -> Result<Game> {
        self.load(context).map(|so_far| so_far.game)
    }

    pub(super) fn load(&self, context: &Context) -> Result<GameSoFar> {
        let props: Option<Props> = parse_given(&self.props, "props")?;
        let (level, dealt_by) = self.source.deal(context)?;
        check_props(level.special(), props)?;
        let saved = saved_start(&level)?;
        let (field, steps) = match &self.after {
            Some(text) => ("after", Some(read_solution(text, "after")?)),
            // A saved game's steps must be legal with its own props, whatever `props` says.
            None if saved.is_some() => {
                Record::from_level(&level).map_err(bad("level"))?;
                ("level", level.operations().map_err(bad("level"))?)
            }
            // The operations of a plain level are its solution, which nobody has played yet.
            None => ("level", None),
        };
        let start =
            props.into_iter().fold(saved.unwrap_or_else(|| Game::new(&level)), Game::with_props);
        let Some(steps) = steps else {
            return Ok(GameSoFar { game: start, played: Vec::new(), dealt_by });
        };
        let game = steps.catch_up(&start).map_err(bad(field))?;
        Ok(GameSoFar { game, played: steps.steps(&level), dealt_by })
    }
}

/// Refuses a prop that was asked for, and whose effect on the level's special tiles is not known.
pub(super) fn check_props(special: Option<Special>, props: Option<Props>) -> Result<()> {
    let is_asked_for = |&&prop: &&_| special.and(props).is_some_and(|props| props.count(prop) > 0);
    let unknown = Special::UNKNOWN_PROPS.iter().find(is_asked_for);
    unknown.map_or(Ok(()), |&prop| Err(bad("props")(StepError::UnknownWithSpecials(prop))))
}

/// How a saved game began, or `None` if the file is a plain level.
fn saved_start(level: &Level) -> Result<Option<Game>> {
    match Record::start_of(level) {
        Err(RecordError::NotARecord) => Ok(None),
        start => start.map(Some).map_err(bad("level")),
    }
}

/// `problem`, and the ways to give a seed.
pub(super) fn ask_for_seed(problem: impl Localize, context: &Context) -> Error {
    Code::BadInput.because(Text::each(|lang| {
        let problem = problem.localized(lang);
        let [map_seed, reply, seed] = ["map_seed", "reply", "seed"].map(|field| context.name_of(field, lang));
        tr!(
            lang,
            "{problem}; give the game's with {map_seed} A,B,C,D or its start reply with {reply}, or any with {seed} N",
            "{problem}；请用 {map_seed} A,B,C,D 给出游戏的种子或用 {reply} 给出开局响应，也可用 {seed} N 任选一个",
        )
    }))
}

pub(super) fn read_solution(text: &str, field: &str) -> Result<Solution> {
    Solution::from_json(text).map_err(|error| match (&error, Text::of(&error)) {
        // The likeliest such file is a saved table of steps.
        (SolutionError::NotJson(_), Text { en, zh, .. }) => bad(field)(tr!(
            "{en}; `sheep solve` prints a solution file when it is given --json",
            "{zh}；`sheep solve` 加上 --json 才会输出解法文件",
        )),
        (_, problem) => bad(field)(problem),
    })
}

pub(super) fn parse_given<T: std::str::FromStr<Err: Localize>>(
    text: &Option<String>,
    field: &str,
) -> Result<Option<T>> {
    text.as_deref().map(|text| parse(text, field)).transpose()
}

/// Turns a library's error into a refusal of what `field` holds.
pub(super) fn bad<E: Localize>(field: &str) -> impl FnOnce(E) -> Error {
    move |error| Code::BadInput.because(error).at(field)
}

/// The name of the file that `field` came from, without its folder: pages and charts get shared.
pub(super) fn file_name(field: &str, context: &Context) -> Option<String> {
    Some(Path::new(&context.path_of(field)?).file_name()?.to_string_lossy().into_owned())
}
