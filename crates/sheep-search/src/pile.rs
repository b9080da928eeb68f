//! What is left of a game, with no geometry: kinds, and which tile lies on which.

use sheep::internal::Tray;
use sheep::{Game, TileId};

/// The tiles that are still to be clicked, and the tray. A holding stack is just more tiles.
#[derive(Clone, Debug)]
pub(crate) struct Pile {
    pub(crate) tiles: Vec<PileTile>,
    pub(crate) tray: Tray,
}

#[derive(Clone, Debug)]
pub(crate) struct PileTile {
    pub(crate) id: TileId,
    /// The kind's index, below 32.
    pub(crate) kind: u8,
    /// The places in the pile of the tiles that this one covers. All come before its own.
    pub(crate) covers: Vec<usize>,
}

impl Pile {
    pub(crate) fn of(game: &Game) -> Pile {
        let mut pile = Pile::of_board(game);
        for stack in game.stacks() {
            for (height, &id) in stack.iter().enumerate() {
                let covers = (height > 0).then(|| pile.len() - 1).into_iter().collect();
                pile.tiles.push(PileTile { id, kind: game.kind_index(id) as u8, covers });
            }
        }
        pile
    }

    /// Leaves out the holding stacks.
    pub(crate) fn of_board(game: &Game) -> Pile {
        let level = game.level();
        let kind = |tile: TileId| game.kind_index(tile) as u8;
        let mut places = vec![None; level.tiles().len()];
        let mut tiles = Vec::with_capacity(places.len());
        for id in game.board() {
            places[id.index()] = Some(tiles.len());
            // The saucer may have taken a tile from under this one.
            let covers = level.below(id).iter().filter_map(|below| places[below.index()]).collect();
            tiles.push(PileTile { id, kind: kind(id), covers });
        }
        let tray = game.tray().iter().fold(Tray::default(), |tray, &tile| tray.clicked(kind(tile)));
        Pile { tiles, tray }
    }

    /// This pile without some tiles, which must include all that lie under them.
    pub(crate) fn without(mut self, is_gone: impl Fn(TileId) -> bool) -> Pile {
        let (mut places, mut kept) = (Vec::with_capacity(self.len()), 0);
        self.tiles.retain_mut(|tile| {
            tile.covers = tile.covers.iter().filter_map(|&lower| places[lower]).collect();
            let stays = !is_gone(tile.id);
            places.push(stays.then_some(kept));
            kept += usize::from(stays);
            stays
        });
        self
    }

    pub(crate) fn len(&self) -> usize {
        self.tiles.len()
    }
}
