//! `sheep.rate`, and what it shares with `sheep.sweep`.

use std::collections::BTreeMap;

use base::{Lang, fold, tr};
use deck::Seed;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sheep_solver::{
    Level, Player, PlayerRating, RateError, RateOptions, RateProgress, Rating, Ratings, Share,
    Subject, rate_each,
};
use smart_default::SmartDefault;

use super::source::{LevelSource, check_props};
use super::{rate_text, solve};
use crate::{Answer, Call, Code, Context, Error, Result, Status, parse};

/// Measure how often each player wins a level, or the deals of a layout, and where they lose.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
#[schemars(extend("required" = ["level"]))]
#[schemars(rename = "SheepRate")]
pub struct Rate {
    /// The level. A layout with no map seed is dealt anew for each game.
    #[serde(flatten)]
    pub source: LevelSource,
    /// More levels or layouts, each rated in the same way.
    #[schemars(extend("file" = 8, "conflicts" = ["map_seed", "reply"]))]
    pub more: Vec<String>,
    /// Gives a row for each level, even if there is only one.
    pub each: bool,
    /// Who plays, and how much.
    #[serde(flatten)]
    pub games: Games,
}

/// Who plays, and how much.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
#[schemars(rename = "SheepGames")]
pub struct Games {
    /// The games that each player plays, up to a billion.
    #[default(RateOptions::default().games)]
    pub games: u64,
    /// Who plays: random, greedy, lookahead, sampling. The default is all.
    pub players: Option<String>,
    /// The props that the players start with, such as move-out,revive or all.
    #[default = "none"]
    pub props: String,
    /// The nodes that the solver may spend on each random deal; 0 leaves it out.
    #[default(RateOptions::default().solver_nodes)]
    pub nodes: u64,
}

/// How the players did.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "SheepRateAnswer")]
pub struct RateAnswer {
    /// The figures, of all the levels together.
    #[serde(flatten)]
    pub rated: Rated,
    /// The figures of each level, if there are several or `each` was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub levels: Option<Vec<RatedLevel>>,
    /// How to repeat the run.
    #[serde(flatten)]
    pub run: Run,
    #[serde(skip)]
    rating: Rating,
    #[serde(skip)]
    is_one_level: bool,
}

/// One of several levels, and its rating.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "SheepRatedLevel")]
pub struct RatedLevel {
    /// The path of its file, if it came from one.
    pub file: Option<String>,
    /// The figures.
    #[serde(flatten)]
    pub rated: Rated,
    #[serde(skip)]
    rating: Rating,
}

/// The figures of one rating, by the player's name.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "SheepRated")]
pub struct Rated {
    /// The games that each player played.
    pub games: u64,
    /// The share of games won, unless none was played.
    pub win_rate: BTreeMap<&'static str, Option<f64>>,
    /// Its 95% interval.
    pub ci95: BTreeMap<&'static str, [f64; 2]>,
    /// The games won.
    pub wins: BTreeMap<&'static str, u64>,
    /// The games lost with under a tenth of the tiles cleared, with one to two tenths, and so on.
    pub losses_by_progress: BTreeMap<&'static str, [u64; 10]>,
    /// The games lost by a click on each layer.
    pub losses_by_layer: BTreeMap<&'static str, BTreeMap<u32, u64>>,
    /// What the solver made of the same deals, if it ran.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deals: Option<DealVerdicts>,
}

/// The solver's verdicts on random deals, without props.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "SheepDealVerdicts")]
pub struct DealVerdicts {
    /// The deals with a solution.
    pub solvable: DealShare,
    /// The deals that were proved to have none.
    pub dead: DealShare,
    /// The deals on which the solver was stopped first.
    pub undecided: DealShare,
}

/// The deals that got one verdict.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "SheepDealShare")]
pub struct DealShare {
    /// Their share, unless there was no deal.
    pub share: Option<f64>,
    /// Its 95% interval.
    pub ci95: [f64; 2],
    /// Their number.
    pub count: u64,
}

/// What is needed to repeat a rating or a sweep.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "SheepRun")]
pub struct Run {
    /// The seed of the games.
    pub seed: Seed,
    /// The props that the players started with.
    pub props: String,
    /// Whether every game was played, and the solver was never cut short.
    pub complete: bool,
    #[serde(skip)]
    pub(super) options: RateOptions,
}

impl Call for Rate {
    const NAME: &str = "sheep.rate";
    type Answer = RateAnswer;

    fn answer(self, context: &Context) -> Result<RateAnswer> {
        let options = self.games.options(context)?;
        let more = self.more.into_iter().enumerate().map(|(index, level)| {
            (format!("more[{index}]"), LevelSource { level, ..LevelSource::default() })
        });
        let (mut files, mut paths) = (Vec::new(), Vec::new());
        for (field, source) in [("level".to_owned(), self.source)].into_iter().chain(more) {
            let (layout, map_seed) = source.read_as(&field, context)?;
            check_props(layout.special(), Some(options.props))?;
            // Here the seed of the run chooses no deal, so a seed in the file does.
            let level = map_seed
                .map(|seed| layout.deal(seed))
                .or_else(|| Level::try_from(layout.clone()).ok());
            files.push(level.map_or(Subject::Deals(layout), Subject::Level));
            paths.push(context.path_of(&field));
        }
        let Ratings { each, all, .. } =
            rate_each(&files, &options, reporter(context)).map_err(failure)?;
        let level = |(file, rating)| RatedLevel { file, rated: Rated::of(&rating), rating };
        Ok(RateAnswer {
            rated: Rated::of(&all),
            levels: (self.each || files.len() > 1)
                .then(|| paths.into_iter().zip(each).map(level).collect()),
            run: Run::new(options, !all.stopped),
            rating: all,
            is_one_level: matches!(files[..], [Subject::Level(_)]),
        })
    }
}

impl RateAnswer {
    fn table_of(&self, levels: &[RatedLevel], lang: Lang) -> String {
        let name = |level: &RatedLevel, number: usize| {
            level
                .file
                .as_ref()
                .map_or(number.to_string(), |path| path.replace(char::is_control, "?"))
        };
        let rows =
            levels.iter().zip(1..).map(|(level, number)| (name(level, number), &level.rating));
        let rows =
            Vec::from_iter(rows.chain([(lang.pick("all", "合计").to_owned(), &self.rating)]));
        let (count, Run { options, complete, .. }) = (levels.len(), &self.run);
        let played = tr!(lang, "Levels: {count}", "共 {count} 关");
        rate_text::ratings(('<', lang.pick("level", "关卡")), &rows, lang)
            + "\n\n"
            + &rate_text::footer(&played, options, !complete, lang)
    }
}

impl Answer for RateAnswer {
    fn styled(&self, lang: Lang) -> String {
        if let Some(levels) = &self.levels {
            return self.table_of(levels, lang);
        }
        let games = self.rated.games;
        let tables = (games > 0).then(|| rate_text::rating(&self.rating, lang) + "\n\n");
        let played = match self.is_one_level {
            true => tr!(lang, "Games a player: {games}", "每个玩家 {games} 局"),
            false => tr!(lang, "Random deals: {games}", "随机发牌 {games} 次"),
        };
        tables.unwrap_or_default()
            + &rate_text::footer(&played, &self.run.options, !self.run.complete, lang)
    }

    fn status(&self) -> Status {
        Status::complete_if(self.run.complete)
    }
}

impl Games {
    pub(super) fn options(&self, context: &Context) -> Result<RateOptions> {
        let options = (RateOptions::default().with_games(self.games).with_seed(context.seed()))
            .with_props(parse(&self.props, "props")?)
            .with_solver_nodes(self.nodes)
            .with_budget(context.budget(None))
            .with_threads(context.threads());
        Ok(parse_players(&self.players)?.into_iter().fold(options, RateOptions::with_players))
    }
}

impl Rated {
    pub(super) fn of(rating: &Rating) -> Rated {
        fn each<T>(rating: &Rating, figure: fn(&PlayerRating) -> T) -> BTreeMap<&'static str, T> {
            rating.players.iter().map(|it| (it.player.name(), figure(it))).collect()
        }
        let share = |it: Share| DealShare { share: it.rate(), ci95: it.ci95(), count: it.count() };
        Rated {
            games: rating.games,
            win_rate: each(rating, |it| it.wins.rate()),
            ci95: each(rating, |it| it.wins.ci95()),
            wins: each(rating, |it| it.wins.count()),
            losses_by_progress: each(rating, |it| it.losses_by_progress),
            losses_by_layer: each(rating, |it| it.losses_by_layer.clone()),
            deals: rating.deals.map(|deals| DealVerdicts {
                solvable: share(deals.solvable),
                dead: share(deals.dead),
                undecided: share(deals.undecided),
            }),
        }
    }
}

impl Run {
    pub(super) fn new(options: RateOptions, complete: bool) -> Run {
        Run { seed: options.seed, props: options.props.to_string(), complete, options }
    }
}

pub(super) fn parse_players(text: &Option<String>) -> Result<Option<Vec<Player>>> {
    let Some(text) = text.as_deref().map(fold) else { return Ok(None) };
    if matches!(text.as_str(), "all" | "全部") {
        return Ok(Some(Player::ALL.to_vec()));
    }
    let names = text.split([',', '、', '+']).filter(|name| !name.trim().is_empty());
    names.map(|name| parse(name, "players")).collect::<Result<_>>().map(Some)
}

pub(super) fn reporter(context: &Context) -> impl FnMut(RateProgress) + Send {
    |progress| context.progress(progress.games, Some(progress.total))
}

pub(super) fn failure(error: RateError) -> Error {
    match error {
        RateError::Solve(error) => solve::failure(error),
        _ => Code::BadOptions.because(error),
    }
}
