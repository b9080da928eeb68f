//! The fields that give a level, or a game in progress.

use std::path::Path;

use base::{Localize, Text, tr};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sheep_solver::{
    Game, Layout, Level, MapSeed, Props, Record, RecordError, Solution, SolutionError, Step,
};

use crate::{Code, Context, Error, Result, parse};

/// A level, or a layout and the seed that deals it.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
#[schemars(rename = "SheepLevelSource")]
pub struct LevelSource {
    /// A level or a layout in the game's JSON.
    #[schemars(extend("file" = 8))]
    pub level: String,
    /// The game's seed, which deals a layout. Without it, the seed of the run does, if one is given.
    pub map_seed: Option<String>,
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
    /// Reads the file and the map seed, and notes a map seed that is of no use.
    pub(super) fn read(&self, context: &Context) -> Result<(Layout, Option<MapSeed>)> {
        let map_seed: Option<MapSeed> = parse_given(&self.map_seed, "map_seed")?;
        let layout = Layout::from_json(&self.level).map_err(bad("level"))?;
        if layout.is_dealt() && map_seed.is_some_and(|seed| !layout.was_dealt_by(seed)) {
            context.note(Text::each(|lang| {
                let name = context.source_of("level", lang);
                tr!(
                    lang,
                    "note: {name} is dealt already, and not by this map seed, so the seed is not used",
                    "注意：{name} 已经发过牌，且不是用这个地图种子发的，因此不用该种子",
                )
            }));
        }
        Ok((layout, map_seed))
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
        let start = saved_start(&level)?
            .unwrap_or_else(|| Game::new(&level).with_props(Props::ONE_OF_EACH));
        Ok(props.into_iter().fold(start, Game::with_props))
    }
}

impl GameSource {
    pub(super) fn load(&self, context: &Context) -> Result<GameSoFar> {
        let props: Option<Props> = parse_given(&self.props, "props")?;
        let (level, dealt_by) = self.source.deal(context)?;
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

/// How a saved game began, or `None` if the file is a plain level.
fn saved_start(level: &Level) -> Result<Option<Game>> {
    match Record::start_of(level) {
        Err(RecordError::NotARecord) => Ok(None),
        start => start.map(Some).map_err(bad("level")),
    }
}

/// `problem`, and the two ways to give a seed.
pub(super) fn ask_for_seed(problem: impl Localize, context: &Context) -> Error {
    Code::BadInput.because(Text::each(|lang| {
        let problem = problem.localized(lang);
        let [map_seed, seed] = ["map_seed", "seed"].map(|field| context.name_of(field, lang));
        tr!(
            lang,
            "{problem}; give the game's with {map_seed} A,B,C,D, or any with {seed} N",
            "{problem}；请用 {map_seed} A,B,C,D 给出游戏的种子，或用 {seed} N 任选一个",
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
