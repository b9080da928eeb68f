//! Sheep a Sheep (羊了个羊): level files, the game's deal, and the rules of a game, a race and a duel.
//!
//! ```
//! use sheep::{Game, Layout, Status};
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

#[doc(hidden)]
mod board;
#[doc(hidden)]
mod draft;
mod duel;
mod format;
mod game;
#[doc(hidden)]
mod json;
mod json_error;
mod kind;
mod layout;
mod level;
mod level_error;
mod map_seed;
mod parse_error;
mod prop;
mod race;
mod record;
mod scene;
mod setters;
mod shapes;
mod sight;
mod solution;
mod solvable_shuffle;
mod special;
mod step;
mod tile;
#[doc(hidden)]
mod tray;
mod verify;
mod view;

pub use duel::{Duel, DuelError, DuelEvent, DuelOptions, DuelView};
pub use format::{Reply, ReplyError, binary_map_text};
pub use game::{Game, Status};
pub use json_error::JsonError;
pub use kind::Kind;
pub use layout::Layout;
pub use level::Level;
pub use level_error::LevelError;
pub use map_seed::MapSeed;
pub use parse_error::ParseError;
pub use prop::{Prop, Props};
pub use race::{Race, Runner};
pub use record::{Record, RecordError};
pub use scene::{Scene, Scenery};
pub use shapes::{GenerateError, GenerateOptions, Mask, Outline, Shape, generate_layout};
pub use solution::{Solution, SolutionError};
pub use special::Special;
pub use step::{Outcome, Step, StepError};
pub use tile::{Tile, TileId};
pub use verify::VerifyError;
pub use view::{View, ViewTile};

/// What the other Sheep crates need. It may change with any version.
#[doc(hidden)]
pub mod internal {
    pub use crate::board::Board;
    pub use crate::draft::Draft;
    pub use crate::json::{Fields, Json};
    pub use crate::kind::TRIPLE;
    pub use crate::map_seed::Dealer;
    pub use crate::shapes::{MAX_PACK_LEVELS, MAX_TUNING_GAMES, SOLUTION_TRAYS, draw_layout};
    pub use crate::sight::overlap;
    pub use crate::solvable_shuffle::SHUFFLE_ORDER;
    pub use crate::special::{Charges, mix};
    pub use crate::tray::{SAFE_LEN, SETTLED_LEN, Tray};
}
