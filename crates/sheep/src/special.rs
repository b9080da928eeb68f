//! The rules of the special tiles. [`Game`](crate::Game) and the solver both play by these.
//!
//! Both kinds draw from the generator that dealt the level, so they need its map seed. *Board
//! order* is by layer, then row, then column.

use std::fmt;

use deck::Localize;

use crate::game::Game;
use crate::kind::{Kind, TRIPLE};
use crate::map_seed::Dealer;
use crate::prop::Prop;
use crate::tile::TileId;

/// The special tiles of a level. No level has both kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Special {
    /// 变色: some places trade kinds, before the first click and after every triple.
    ColourChanging,
    /// 闪电: charged tiles fill a meter. When it is full, a saucer clears the tray.
    #[non_exhaustive]
    Energy {
        /// The kind whose tiles begin with a charge.
        kind: Kind,
        /// How many charged tiles fill the meter.
        target: usize,
    },
}

impl Special {
    /// The charge that an energy tile begins with.
    pub const FULL_CHARGE: usize = 4;
    /// The props whose effect on special tiles is not known. A level with such tiles has neither.
    #[doc(hidden)]
    pub const UNKNOWN_PROPS: &[Prop] = &[Prop::Shuffle, Prop::Undo];
}

impl fmt::Display for Special {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Special::ColourChanging => "colour-changing tiles",
            Special::Energy { .. } => "energy tiles",
        })
    }
}

impl Localize for Special {
    fn chinese(&self) -> String {
        match self {
            Special::ColourChanging => "变色牌",
            Special::Energy { .. } => "闪电牌",
        }
        .to_owned()
    }
}

/// Mixes the kinds of the colour-changing tiles that are on the board, given in board order.
pub fn mix<T>(kinds: &mut [T], dealer: &mut Dealer) {
    if kinds.len() > 1 {
        dealer.shuffle(kinds);
    }
}

/// The charges and the meter, until the saucer comes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Charges {
    /// The tiles of the board that have some charge left, in ascending order, and how much.
    charged: Vec<(TileId, u8)>,
    /// How many more of them fill the meter.
    missing: usize,
}

impl Charges {
    pub(crate) fn new(tiles: impl Iterator<Item = TileId>, target: usize) -> Charges {
        let charged = tiles.map(|tile| (tile, Special::FULL_CHARGE as u8)).collect();
        Charges { charged, missing: target }
    }

    /// A charged tile that is clicked goes to the meter. Every other one loses a charge if it was
    /// free before the click.
    #[inline]
    pub fn click(&mut self, clicked: TileId, was_free: impl Fn(TileId) -> bool) {
        self.charged.retain_mut(|(tile, charge)| {
            if *tile == clicked {
                self.missing = self.missing.saturating_sub(1);
                return false;
            }
            *charge -= u8::from(was_free(*tile));
            *charge > 0
        });
    }

    /// The charge of `tile`, or 0.
    pub fn of(&self, tile: TileId) -> usize {
        let entry = self.charged.iter().find(|&&(charged, _)| charged == tile);
        entry.map_or(0, |&(_, charge)| charge.into())
    }

    /// How many more charged tiles fill the meter.
    #[inline]
    pub fn missing(&self) -> usize {
        self.missing
    }

    /// Whether enough tiles are still charged for the saucer to come.
    #[inline]
    pub fn can_fill(&self) -> bool {
        self.charged.len() >= self.missing
    }
}

/// The tiles that the saucer takes besides the tray's: enough to finish each of its triples, or
/// with an empty tray, one whole triple. They may be covered.
pub(crate) fn saucer(game: &Game, dealer: &mut Dealer) -> Vec<TileId> {
    let board = game.shuffle_order();
    let tray: Vec<Option<Kind>> = game.tray().iter().map(|&tile| game.kind(tile)).collect();
    let mut wanted: Vec<_> =
        tray.chunk_by(PartialEq::eq).map(|held| (held[0], TRIPLE - held.len())).collect();
    if tray.is_empty() && !board.is_empty() {
        wanted.push((game.kind(board[dealer.below(board.len())]), TRIPLE));
    }

    let mut taken = Vec::new();
    for (kind, count) in wanted {
        let is_alike = |tile: &TileId| game.kind(*tile) == kind;
        let mut alike: Vec<TileId> = board.iter().copied().filter(is_alike).collect();
        if let Some(first) = alike.len().checked_sub(count) {
            dealer.shuffle_last(&mut alike, count);
            taken.extend(&alike[first..]);
        } else {
            let held = game.stacks().into_iter().flat_map(|stack| stack.iter().rev().copied());
            taken.extend(alike.into_iter().chain(held.filter(is_alike)).take(count));
        }
    }
    taken
}
