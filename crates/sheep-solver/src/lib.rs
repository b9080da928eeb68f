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
//! | Read and deal levels | [`Layout`], [`Level`], [`MapSeed`], [`Reply`] |
//! | Play by the rules, and save a game | [`Game`], [`Step`], [`Props`], [`Record`] |
//! | Solve, and check a solution | [`solve()`], [`solve_game`], [`Solution`] |
//! | Play or advise without seeing hidden tiles | [`View`], [`Hint`], [`Player`] |
//! | Make levels | [`generate()`], [`tune`], [`pack()`], [`Mask`] |
//! | Measure how hard they are | [`rate()`], [`rate_layout`], [`rate_each`], [`rate_sweep`] |
//! | Show a solution as a web page | [`Walkthrough`] |
//! | Play against others | [`Race`], [`Duel`], [`DuelBot`] |
//!
//! All but the viewer comes from four smaller crates: `sheep`, `sheep-search`, `sheep-players` and
//! `sheep-design`. The default feature `threads` searches and rates on all cores. No result depends on it.

mod viewer;

pub use sheep::{
    Duel, DuelError, DuelEvent, DuelOptions, DuelView, Game, GenerateError, GenerateOptions,
    JsonError, Kind, Layout, Level, LevelError, MapSeed, Mask, Outcome, Outline, ParseError, Prop,
    Props, Race, Record, RecordError, Reply, ReplyError, Runner, Scene, Scenery, Shape, Solution,
    SolutionError, Special, Status, Step, StepError, Tile, TileId, VerifyError, View, ViewTile,
    binary_map_text, generate_layout,
};
pub use sheep_design::*;
pub use sheep_players::*;
pub use sheep_search::*;
pub use viewer::{Walkthrough, contact_sheet};
