//! Sheep a Sheep (羊了个羊): levels, rules, solvers, players, a level generator, rating and a viewer.
//!
//! ```
//! use sheep_solver::{Game, Layout, SolveOptions, Status, solve};
//!
//! // Three tiles in a pile, in the game's own format. They have no kinds yet.
//! let layout = Layout::from_json(
//!     r#"{"blockTypeData": {"2": 1},
//!         "levelData": {"1": [{"rolNum": 8}], "2": [{"rolNum": 12}], "3": [{"rolNum": 16}]}}"#,
//! )?;
//! let level = layout.deal("1,2,3,4".parse()?);
//!
//! let mut game = Game::new(&level);
//! assert!(game.play(level.step("1-8-0").unwrap()).is_err(), "it is covered");
//! for step in solve(&level, &SolveOptions::default())?.steps {
//!     game.play(step)?;
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Start at |
//! |---|---|
//! | Read and deal levels | [`Layout`], [`Level`], [`MapSeed`] |
//! | Play by the rules, and save a game | [`Game`], [`Step`], [`Props`], [`Record`] |
//! | Solve, and check a solution | [`solve()`], [`solve_game`], [`Solution`] |
//! | Play or advise without seeing hidden tiles | [`View`], [`Hint`], [`Player`] |
//! | Make levels | [`generate()`], [`tune`] |
//! | Measure how hard they are | [`rate()`], [`rate_layout`], [`rate_sweep`] |
//! | Show a solution as a web page | [`Walkthrough`] |
//! | Play against someone on one board | [`Duel`], [`DuelBot`] |
//!
//! The default feature `threads` searches and rates on all cores. No result depends on it.

mod board;
mod duel;
mod format;
mod game;
mod generate;
mod kind;
mod layout;
mod level;
mod level_error;
mod map_seed;
mod players;
mod prop;
mod rate;
mod search;
mod solution;
mod solve;
mod step;
mod text;
mod tile;
mod tray;
mod verify;
mod viewer;

pub use duel::{Duel, DuelBot, DuelError, DuelEvent, DuelOptions, DuelView};
pub use format::JsonError;
pub use game::{Game, Status};
pub use generate::{
    Band, Fit, GenerateError, GenerateOptions, Outline, Shape, TuneOptions, Tuned, generate,
    generate_layout, tune,
};
pub use kind::Kind;
pub use layout::Layout;
pub use level::Level;
pub use level_error::LevelError;
pub use map_seed::MapSeed;
pub use players::{Effect, Hint, Player, Playout, Reason, Record, RecordError, View, ViewTile};
pub use prop::{Prop, Props};
pub use rate::{
    DealShares, Dimension, PlayerRating, RateError, RateOptions, RateProgress, Rating, Share,
    Sweep, SweepRating, rate, rate_layout, rate_sweep,
};
pub use solution::{Solution, SolutionError};
pub use solve::{
    Answer, Direction, Progress, SolveError, SolveOptions, Strategy, Verdict, solve, solve_game,
    solve_with_progress,
};
pub use step::{Outcome, Step, StepError};
pub use text::ParseError;
pub use tile::{Tile, TileId};
pub use verify::VerifyError;
pub use viewer::Walkthrough;
