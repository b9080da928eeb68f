//! A board as plain data for a page to draw. The viewer and the web table both use it.

use base::Text;
use serde::Serialize;

use crate::board::{Board, Slot};
use crate::duel::DuelView;
use crate::game::Game;
use crate::kind::{Kind, MAX_KINDS};
use crate::level::Level;
use crate::special::Special;
use crate::tile::{Tile, TileId};
use crate::view::{View, ViewTile};

const ABSENT: u8 = 0;
const COVERED: u8 = 1;
const OPEN: u8 = 2;
const FACE_DOWN: i32 = -1;
/// The pictures are numbered from 1. The first 16 are those that [`Kind`] names.
const PICTURES: u32 = MAX_KINDS as u32;

/// What stays the same all through a game: the places and the kinds. It makes the game's scenes.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[doc(hidden)]
pub struct Scenery {
    tile_size: u32,
    tray_size: usize,
    tiles: Vec<SceneryTile>,
    kinds: Vec<SceneryKind>,
    /// The tiles that change colour while they are on the board.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    colour_changing: Vec<TileId>,
    /// In a level with energy tiles, how many fill the meter.
    #[serde(skip_serializing_if = "Option::is_none")]
    meter_target: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct SceneryTile {
    id: String,
    layer: u32,
    x: u32,
    y: u32,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct SceneryKind {
    #[serde(skip)]
    kind: Kind,
    name: Text,
    picture: u32,
}

/// A game at one moment. Tiles and kinds are indices into the lists of its [`Scenery`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
#[doc(hidden)]
pub struct Scene {
    /// For each tile: 0 if it is not on the board, 1 if it is covered, 2 if it is open.
    pub looks: Vec<u8>,
    /// For each tile its kind, or -1 if that is not shown.
    pub kinds: Vec<i32>,
    /// The tray, from left to right.
    pub tray: Vec<TileId>,
    /// The holding stacks, each with its top last.
    pub stacks: [Vec<TileId>; Game::STACKS],
    /// Each energy tile that shows and has a charge, and that charge.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub charges: Vec<(TileId, usize)>,
    /// How many charged tiles have been clicked, while the saucer has yet to come.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meter: Option<usize>,
}

impl Scenery {
    /// The scenery of a level. It does not tell which tile has which kind.
    pub fn of(level: &Level) -> Scenery {
        Scenery {
            colour_changing: level.tile_ids().filter(|&tile| level.changes_colour(tile)).collect(),
            meter_target: match level.special() {
                Some(Special::Energy { target, .. }) => Some(target),
                _ => None,
            },
            ..Scenery::new(level.board(), level.kinds())
        }
    }

    /// The scenery of a duel.
    pub fn of_duel(view: &DuelView) -> Scenery {
        let mut kinds = view.masked().kinds().to_vec();
        kinds.sort_unstable();
        kinds.dedup();
        Scenery::new(view.masked().board(), &kinds)
    }

    fn new(board: &Board, kinds: &[Kind]) -> Scenery {
        let tile = |Slot { id, place, .. }: &Slot| SceneryTile {
            id: id.to_string(),
            layer: place.layer,
            x: place.x,
            y: place.y,
        };
        let kind = |(&kind, picture)| SceneryKind { kind, name: Text::of(&kind), picture };
        Scenery {
            tile_size: Tile::SIZE,
            tray_size: Game::TRAY_SIZE,
            tiles: board.slots().iter().map(tile).collect(),
            kinds: kinds.iter().zip(pictures(kinds)).map(kind).collect(),
            colour_changing: Vec::new(),
            meter_target: None,
        }
    }

    /// The number of the picture that pages draw for `kind`.
    #[doc(hidden)]
    pub fn picture(&self, kind: Kind) -> Option<u32> {
        self.kinds.iter().find(|known| known.kind == kind).map(|known| known.picture)
    }

    /// What a scene calls `kind`: its index, or -1 for none.
    pub fn kind_index(&self, kind: Option<Kind>) -> i32 {
        let index = self.kinds.iter().position(|known| Some(known.kind) == kind);
        index.map_or(FACE_DOWN, |index| index as i32)
    }

    /// `game` with every kind shown, hidden or not.
    pub fn reveal(&self, game: &Game) -> Scene {
        // Not `clickable`: with a full tray that would dim the whole board.
        let board = game.board().map(|tile| (tile, game.cover(tile).is_none()));
        let faces = game.level().tile_ids().map(|tile| (tile, game.kind(tile)));
        let stacks = game.stacks().map(<[TileId]>::to_vec);
        let charges = game.board().map(|tile| (tile, game.charge(tile)));
        self.scene(board, faces, game.tray().to_vec(), stacks).with_energy(charges, game.meter())
    }

    /// What the player sees in `view`.
    pub fn show(&self, view: &View) -> Scene {
        let board = view.board().iter().map(|tile| (tile.id(), view.is_uncovered(tile.id())));
        let tiles = view.stacks().into_iter().chain([view.tray(), view.board()]).flatten();
        let faces = tiles.map(|tile| (tile.id(), view.picture(tile)));
        let charges = view.board().iter().map(|tile| (tile.id(), tile.charge()));
        let scene = self.scene(board, faces, ids(view.tray()), view.stacks().map(ids));
        scene.with_energy(charges, view.meter())
    }

    /// What a player sees of a duel. The tray is their own, and the kinds in both trays are shown.
    pub fn show_duel(&self, view: &DuelView) -> Scene {
        let trays = view.trays();
        let board = view.board().map(|tile| (tile.id(), view.is_free(tile.id())));
        let faces = view.board().chain(trays.concat()).map(|tile| (tile.id(), tile.kind()));
        self.scene(board, faces, ids(&trays[view.seat() % 2]), Default::default())
    }

    /// `board` gives each tile on the board, and whether it is open.
    fn scene(
        &self,
        board: impl Iterator<Item = (TileId, bool)>,
        faces: impl Iterator<Item = (TileId, Option<Kind>)>,
        tray: Vec<TileId>,
        stacks: [Vec<TileId>; Game::STACKS],
    ) -> Scene {
        let tiles = self.tiles.len();
        let (mut looks, mut kinds) = (vec![ABSENT; tiles], vec![FACE_DOWN; tiles]);
        for (tile, is_open) in board.filter(|(tile, _)| tile.index() < tiles) {
            looks[tile.index()] = if is_open { OPEN } else { COVERED };
        }
        for (tile, kind) in faces.filter(|(tile, _)| tile.index() < tiles) {
            kinds[tile.index()] = self.kind_index(kind);
        }
        Scene { looks, kinds, tray, stacks, charges: Vec::new(), meter: None }
    }
}

impl Scene {
    fn with_energy(
        self,
        charges: impl Iterator<Item = (TileId, usize)>,
        meter: Option<usize>,
    ) -> Scene {
        Scene { charges: charges.filter(|&(_, charge)| charge > 0).collect(), meter, ..self }
    }
}

fn ids(tiles: &[ViewTile]) -> Vec<TileId> {
    tiles.iter().map(ViewTile::id).collect()
}

/// A different picture for each of a level's kinds.
///
/// A kind gets the picture of its own number if there is one. The others take what is left from
/// the end, so that they borrow a named picture only when they must.
fn pictures(kinds: &[Kind]) -> Vec<u32> {
    let is_spare = |picture: &u32| kinds.iter().all(|kind| kind.number() != *picture);
    let mut spare = (1..=PICTURES).rev().filter(is_spare);
    let picture = |kind: &Kind| match kind.number() {
        own @ ..=PICTURES => Some(own),
        _ => spare.next(),
    };
    kinds.iter().filter_map(picture).collect()
}
