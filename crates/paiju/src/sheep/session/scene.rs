//! A sheep board in the shapes that the viewer's page draws.

use base::{Text, tr};
use serde_json::{Value, json};
use sheep_solver::{Game, Kind, Tile, TileId, ViewTile};

use crate::session::setup::check_range;
use crate::{Code, Result};

const COVERED: u8 = 1;
const OPEN: u8 = 2;
const FACE_DOWN: i64 = -1;

pub(super) fn check_tiles(tiles: usize) -> Result<()> {
    check_range("tiles", tiles, 18..=300)?;
    if tiles.is_multiple_of(3) {
        return Ok(());
    }
    Err(Code::BadOptions.because(tr!(
        "`tiles` is {tiles}, and must be a multiple of 3",
        "`tiles` 是 {tiles}，应为 3 的倍数"
    )))
}

/// The layout of a generated level, from its full board. Its kinds are numbered from 1.
pub(super) fn layout(board: &[ViewTile], kinds: usize) -> Value {
    let tiles = board.iter().map(|tile| {
        let (layer, x, y) = (tile.layer(), tile.x(), tile.y());
        json!({"id": format!("{layer}-{x}-{y}"), "layer": layer, "x": x, "y": y})
    });
    let kinds = (1..).filter_map(Kind::new).take(kinds);
    let kinds = kinds.map(|kind| json!({"name": Text::of(&kind), "picture": kind.number()}));
    json!({
        "tileSize": Tile::SIZE,
        "traySize": Game::TRAY_SIZE,
        "tiles": Vec::from_iter(tiles),
        "kinds": Vec::from_iter(kinds),
    })
}

/// A kind's place in the kinds of a [`layout`].
fn kind_index(kind: Option<Kind>) -> i64 {
    kind.map_or(FACE_DOWN, |kind| i64::from(kind.number()) - 1)
}

pub(super) fn click_event(seat: usize, tile: TileId, kind: Option<Kind>, triple: bool) -> Value {
    let kind = kind_index(kind);
    json!({"event": "click", "seat": seat, "tile": tile, "kind": kind, "triple": triple})
}

pub(super) fn ids(tiles: &[ViewTile]) -> Vec<TileId> {
    tiles.iter().map(ViewTile::id).collect()
}

/// A scene, which is built only from tiles of a view.
pub(super) struct Scene {
    looks: Vec<u8>,
    kinds: Vec<i64>,
}

impl Scene {
    pub(super) fn new(
        layout: &Value,
        board: impl IntoIterator<Item = ViewTile>,
        is_open: impl Fn(TileId) -> bool,
    ) -> Scene {
        let tiles = layout["tiles"].as_array().map_or(0, Vec::len);
        let mut scene = Scene { looks: vec![0; tiles], kinds: vec![FACE_DOWN; tiles] };
        for tile in board {
            scene.looks[tile.id().index()] = if is_open(tile.id()) { OPEN } else { COVERED };
            scene.show(&[tile]);
        }
        scene
    }

    /// Turns these tiles face up, as far as the view knows them.
    pub(super) fn show(&mut self, tiles: &[ViewTile]) {
        for tile in tiles {
            self.kinds[tile.id().index()] = kind_index(tile.kind());
        }
    }

    pub(super) fn finish(
        mut self,
        tray: &[ViewTile],
        stacks: [&[ViewTile]; Game::STACKS],
    ) -> Value {
        for tiles in stacks.into_iter().chain([tray]) {
            self.show(tiles);
        }
        json!({
            "looks": self.looks,
            "kinds": self.kinds,
            "tray": ids(tray),
            "stacks": stacks.map(ids),
        })
    }
}
