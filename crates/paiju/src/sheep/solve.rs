//! `sheep.solve`.

use std::time::Duration;

use base::Lang;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sheep_solver::{
    Direction, Game, MapSeed, Prop, SolveError, SolveOptions, Strategy, Verdict, Walkthrough,
    solve_with_progress,
};
use smart_default::SmartDefault;

use super::source::{GameSoFar, GameSource};
use super::{line, solve_text};
use crate::{Answer, Call, Code, Context, Error, Result, Status};

const DEFAULT_TIME: Duration = Duration::from_secs(60);
const DEFAULT_MEMORY_MIB: usize = 1_024;

/// Find a way to clear a level, or prove that there is none (in 60 s, unless a time is given).
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
#[schemars(extend("required" = ["level"]))]
#[schemars(rename = "SheepSolve")]
pub struct Solve {
    /// The game to solve.
    #[serde(flatten)]
    pub game: GameSource,
    /// Once there is a plan, spends all the remaining time on finding one with fewer props.
    pub thorough: bool,
    /// How to search: an exact depth-first search, a beam search of growing width, or both.
    pub strategy: Strategy,
    /// Which end of the game to search from. Real levels are narrow at the back.
    pub direction: Direction,
    /// The most memory that the search may take, in MiB.
    #[default(DEFAULT_MEMORY_MIB)]
    #[schemars(range(min = 1, max = 1_048_576))]
    pub memory: usize,
    /// Stops after about this many nodes, which unlike a time gives the same result on every run.
    pub nodes: Option<u64>,
}

/// What the search found.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "SheepSolveAnswer")]
pub struct SolveAnswer {
    /// What it concluded.
    pub verdict: Verdict,
    /// The steps that were played, and then the solution or the furthest safe line.
    pub steps: Vec<String>,
    /// How many of the steps were played already.
    pub played: usize,
    /// The props that the other steps use.
    pub props: Vec<Prop>,
    /// Whether it is proved that no plan uses fewer props.
    pub fewest_props: bool,
    /// Whether only a shuffle of unknown result could still win.
    pub needs_luck: bool,
    /// The positions expanded and the moves tried.
    pub nodes: u64,
    #[serde(skip)]
    start: GameSoFar,
    #[serde(skip)]
    pub(super) found: sheep_solver::Answer,
}

impl Call for Solve {
    const NAME: &str = "sheep.solve";
    type Answer = SolveAnswer;

    fn answer(self, context: &Context) -> Result<SolveAnswer> {
        let start = self.game.load(context)?;
        let options = (search_options(self.nodes, context)
            .with_memory(context.memory(self.memory)))
        .with_strategy(self.strategy)
        .with_direction(self.direction);
        let options = if self.thorough { options.with_patience(u64::MAX) } else { options };
        SolveAnswer::find(start, &options, context)
    }
}

/// The solver's defaults, within the limits of `context`.
pub(super) fn search_options(nodes: Option<u64>, context: &Context) -> SolveOptions {
    (SolveOptions::default().with_budget(context.search_budget(nodes, DEFAULT_TIME)))
        .with_memory(context.memory(DEFAULT_MEMORY_MIB))
        .with_threads(context.threads())
}

pub(super) fn failure(error: SolveError) -> Error {
    match error {
        SolveError::TooLittleMemory => Code::BadRequest.because(error).at("memory"),
        SolveError::BackwardWithSpecials => Code::BadRequest.because(error).at("direction"),
        _ => Code::Failed.because(error),
    }
}

/// Scripts take an incomplete answer for `unknown`, even where it lacks luck and not time.
pub(super) fn status_of(verdict: Verdict) -> Status {
    Status::complete_if(verdict != Verdict::Unknown)
}

pub(super) fn search(
    game: &Game,
    options: &SolveOptions,
    context: &Context,
) -> Result<sheep_solver::Answer> {
    solve_with_progress(game, options, |work| context.progress(work.nodes, None)).map_err(failure)
}

impl SolveAnswer {
    pub(super) fn find(
        start: GameSoFar,
        options: &SolveOptions,
        context: &Context,
    ) -> Result<SolveAnswer> {
        let found = search(&start.game, options, context)?;
        Ok(SolveAnswer {
            verdict: found.verdict,
            steps: line::names(start.game.level(), start.played.iter().chain(&found.steps)),
            played: start.played.len(),
            props: found.steps.iter().filter_map(|step| step.prop()).collect(),
            fewest_props: found.is_fewest_props,
            needs_luck: found.needs_luck,
            nodes: found.work.nodes,
            start,
            found,
        })
    }

    /// The game that was searched.
    #[doc(hidden)]
    pub fn game(&self) -> &Game {
        &self.start.game
    }

    /// The seed that dealt the level, if the request gave a layout.
    #[doc(hidden)]
    pub fn map_seed(&self) -> Option<MapSeed> {
        self.start.dealt_by
    }

    /// The steps that were found, ready to be shown as a web page.
    ///
    /// # Errors
    /// Only if the solver has a bug.
    #[doc(hidden)]
    pub fn walkthrough(&self) -> Result<Walkthrough> {
        Walkthrough::new(self.game(), &self.found.steps, self.verdict)
            .map(|page| page.with_needs_luck(self.needs_luck))
            .map_err(|error| Code::Failed.because(error))
    }
}

impl Answer for SolveAnswer {
    fn styled(&self, lang: Lang) -> String {
        line::render(self.game(), self.played, &self.found.steps, lang)
            + &solve_text::summary(self.game(), &self.found, lang)
    }

    fn status(&self) -> Status {
        status_of(self.verdict)
    }
}
