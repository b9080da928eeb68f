//! What the page draws of a game, and how that differs from one step to the next.

use serde::Serialize;

use crate::game::Game;
use crate::tile::TileId;

/// How a tile shows on the board. The numbers are those of `Look` in `page/data.d.ts`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Look {
    Absent = 0,
    Covered = 1,
    Open = 2,
}

/// A game at one moment. Tiles and kinds are indices into the level's lists.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Scene {
    looks: Vec<u8>,
    kinds: Vec<usize>,
    tray: Vec<usize>,
    stacks: Vec<Vec<usize>>,
}

/// What turns a scene into the next. It leaves out whatever stays the same.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Change {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    looks: Vec<(usize, u8)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    kinds: Vec<(usize, usize)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tray: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stacks: Option<Vec<Vec<usize>>>,
}

impl Scene {
    pub(super) fn of(game: &Game) -> Scene {
        let indices = |tiles: &[TileId]| tiles.iter().map(|tile| tile.index()).collect();
        Scene {
            looks: looks(game).into_iter().map(|look| look as u8).collect(),
            kinds: game.level().tile_ids().map(|tile| game.kind_index(tile)).collect(),
            tray: indices(game.tray()),
            stacks: game.stacks().map(indices).to_vec(),
        }
    }

    pub(super) fn change_to(&self, next: &Scene) -> Change {
        Change {
            looks: differences(&self.looks, &next.looks),
            kinds: differences(&self.kinds, &next.kinds),
            tray: (self.tray != next.tray).then(|| next.tray.clone()),
            stacks: (self.stacks != next.stacks).then(|| next.stacks.clone()),
        }
    }
}

/// This does not ask what is clickable, or a full tray would dim the whole board.
fn looks(game: &Game) -> Vec<Look> {
    let mut looks = vec![Look::Absent; game.level().tiles().len()];
    for tile in game.board() {
        looks[tile.index()] = if game.cover(tile).is_some() { Look::Covered } else { Look::Open };
    }
    looks
}

/// The index and the new value of each entry that differs.
fn differences<T: Copy + PartialEq>(old: &[T], new: &[T]) -> Vec<(usize, T)> {
    let pairs = old.iter().zip(new).enumerate();
    pairs.filter(|(_, (old, new))| old != new).map(|(index, (_, &new))| (index, new)).collect()
}
