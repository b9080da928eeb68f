//! Sheep a Sheep (羊了个羊): levels, rules, solvers, players, a level generator, rating and a viewer.
//!
//! ```
//! use sheep_solver::{Game, Layout, Status};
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
//! for id in ["3-16-0", "2-12-0", "1-8-0"] {
//!     game.play(level.step(id).unwrap())?;
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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
mod tile;
mod tray;
mod verify;
mod viewer;
mod workers;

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
pub use map_seed::{MapSeed, ParseMapSeedError};
pub use players::{
    Effect, Hint, ParsePlayerError, Player, Playout, Reason, Record, RecordError, View, ViewTile,
};
pub use prop::{ParsePropsError, Prop, Props};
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
pub use tile::{Tile, TileId};
pub use verify::{VerifyError, verify};
pub use viewer::Walkthrough;
