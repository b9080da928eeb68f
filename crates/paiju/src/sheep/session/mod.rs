//! The solo game, the race and the duel as sessions.

mod duel;
mod options;
mod race;
mod special;

use schemars::JsonSchema;
use serde::Serialize;
use sheep_solver::{Prop, Status, TileId};

pub(crate) use self::duel::DUEL;
pub use self::race::RaceSession;
pub(crate) use self::race::{RACE, SOLO};

/// What a seat may do.
#[derive(Serialize, JsonSchema)]
struct SheepLegal {
    tiles: Vec<TileId>,
    props: Vec<Prop>,
}

/// Something that a seat did.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "lowercase")]
enum SheepEvent {
    /// It took a tile. `kind` is an index into the layout's kinds.
    Click { seat: usize, tile: TileId, kind: i32, triple: bool },
    /// Its click filled the meter, and the saucer took so many tiles.
    Saucer { seat: usize, tiles: usize },
    /// It used a prop.
    Prop { seat: usize, prop: Prop },
    /// It won its board, lost it or gave up.
    Finished { seat: usize, status: Status },
}
