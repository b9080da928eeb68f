//! Solving a level, or proving that it has no solution.

use std::time::Duration;

use base::Workers;
use deck::Localize;
use serde::Serialize;
use sheep::{Game, Level, Props, Step, VerifyError};

use crate::options::{Direction, MIB, SolveOptions};
use crate::planner::{self, Finding};

/// What a search concluded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SheepVerdict"))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// There is a solution, and the plain rules have replayed it.
    Solved,
    /// A complete search found none, with any use of the props that the game has.
    Unsolvable,
    /// The search ran out of budget or memory, or only a shuffle of unknown result could still win.
    Unknown,
}

/// The work that a search has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The positions expanded and the moves tried.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
}

/// The result of [`solve`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// What the search concluded.
    pub verdict: Verdict,
    /// The solution; or with [`Verdict::Unknown`], the furthest line found that does not fill the
    /// tray, which may still be a dead end; or with [`Verdict::Unsolvable`], nothing.
    pub steps: Vec<Step>,
    /// Whether the level is solved, and it is proved that no plan uses fewer props.
    pub is_fewest_props: bool,
    /// Whether the verdict is [`Verdict::Unknown`] only because a shuffle of unknown result might
    /// win. No plan is sure to, and a larger budget would change nothing.
    pub needs_luck: bool,
    /// The work that it took.
    pub work: Progress,
}

impl Answer {
    /// The props that the steps use.
    pub fn props_used(&self) -> Props {
        self.steps.iter().filter_map(|step| step.prop()).collect()
    }
}

/// Why a search could not give an answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The cap on memory is below [`SolveOptions::MIN_MEMORY`].
    #[error("a search needs a memory cap of at least {} MiB", SolveOptions::MIN_MEMORY / MIB)]
    TooLittleMemory,
    /// The game has special tiles, and the options ask for [`Direction::Backward`].
    #[error(
        "a backward search does not apply to special tiles, which depend on the order of the clicks"
    )]
    BackwardWithSpecials,
    /// The plain rules refused the search's line. This is a bug in the solver.
    #[error("the solver's line failed its replay, which is a bug in paiju: {0}")]
    FailedReplay(VerifyError),
}

impl Localize for SolveError {
    fn chinese(&self) -> String {
        match self {
            Self::TooLittleMemory => {
                format!("搜索至少需要 {} MiB 内存", SolveOptions::MIN_MEMORY / MIB)
            }
            Self::BackwardWithSpecials => "特殊牌的变化取决于点牌的先后，不能反向搜索".to_owned(),
            Self::FailedReplay(error) => {
                format!("求解结果未通过复核，这是 paiju 的缺陷：{}", error.chinese())
            }
        }
    }
}

/// Finds a way to clear `level` without props, or proves that there is none.
///
/// ```
/// use sheep::{Game, GenerateOptions, generate_layout};
/// use sheep_search::{SolveOptions, Verdict, solve};
///
/// let shape = GenerateOptions::default().with_tiles(264).with_kinds(8);
/// let level = generate_layout(&shape, 1.into())?.deal("1,2,3,4".parse()?);
/// let answer = solve(&level, &SolveOptions::default())?;
/// assert_eq!(answer.verdict, Verdict::Solved);
/// Game::new(&level).verify(&answer.steps)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the options allow too little memory, or ask for a backward search among special tiles.
pub fn solve(level: &Level, options: &SolveOptions) -> Result<Answer, SolveError> {
    solve_game(&Game::new(level), options)
}

/// Plans the rest of `game`, using as few of its props as it can.
///
/// # Errors
///
/// Those of [`solve`].
pub fn solve_game(game: &Game, options: &SolveOptions) -> Result<Answer, SolveError> {
    solve_with_progress(game, options, |_| {})
}

/// As [`solve_game`], calling `on_progress` many times a second.
///
/// # Errors
///
/// Those of [`solve`].
pub fn solve_with_progress(
    game: &Game,
    options: &SolveOptions,
    mut on_progress: impl FnMut(Progress),
) -> Result<Answer, SolveError> {
    if options.memory < SolveOptions::MIN_MEMORY {
        return Err(SolveError::TooLittleMemory);
    }
    if options.direction == Direction::Backward && !game.is_plain() {
        return Err(SolveError::BackwardWithSpecials);
    }
    let meter = options.budget.start();
    let progress = || Progress { nodes: meter.nodes(), elapsed: meter.elapsed() };
    let workers = Workers::new(options.threads);
    let finding = planner::plan(game, options, &meter, &workers, &mut || on_progress(progress()));
    let needs_luck = matches!(finding, Finding::Unknown { needs_luck: true, .. });
    let (verdict, steps, is_fewest_props) = match finding {
        Finding::Solved { steps, is_fewest_props } => (Verdict::Solved, steps, is_fewest_props),
        Finding::Refuted => (Verdict::Unsolvable, Vec::new(), false),
        Finding::Unknown { steps, .. } => (Verdict::Unknown, steps, false),
    };
    match (verdict, game.verify(&steps)) {
        (Verdict::Unsolvable, _)
        | (_, Ok(()))
        | (Verdict::Unknown, Err(VerifyError::StopsShort { .. })) => {
            Ok(Answer { verdict, steps, is_fewest_props, needs_luck, work: progress() })
        }
        (_, Err(error)) => Err(SolveError::FailedReplay(error)),
    }
}
