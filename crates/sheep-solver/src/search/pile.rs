//! What is left of a game, with no geometry: kinds, and which tile lies on which.

use crate::game::Game;
use crate::tile::TileId;
use crate::tray::Tray;

/// The tiles that are still to be clicked, and the tray. A holding stack is just more tiles.
#[derive(Clone, Debug)]
pub(super) struct Pile {
    pub(super) tiles: Vec<PileTile>,
    pub(super) tray: Tray,
}

#[derive(Clone, Debug)]
pub(super) struct PileTile {
    pub(super) id: TileId,
    /// The kind's index, below 32.
    pub(super) kind: u8,
    /// The places in the pile of the tiles that this one covers. All come before its own.
    pub(super) covers: Vec<usize>,
}

impl Pile {
    pub(super) fn of(game: &Game) -> Pile {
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
    pub(super) fn of_board(game: &Game) -> Pile {
        let level = game.level();
        let kind = |tile: TileId| game.kind_index(tile) as u8;
        let mut places = vec![0; level.tiles().len()];
        let mut tiles = Vec::with_capacity(places.len());
        for id in game.board() {
            places[id.index()] = tiles.len();
            let covers = level.below(id).iter().map(|below| places[below.index()]).collect();
            tiles.push(PileTile { id, kind: kind(id), covers });
        }
        let tray = game.tray().iter().fold(Tray::default(), |tray, &tile| tray.clicked(kind(tile)));
        Pile { tiles, tray }
    }

    pub(super) fn len(&self) -> usize {
        self.tiles.len()
    }
}
