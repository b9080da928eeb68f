//! The rules, written to be plainly right. The solvers have faster ones, and answer to these.

use arrayvec::ArrayVec;
use deck::Localize;
use thiserror::Error;

use crate::kind::{Kind, TRIPLE};
use crate::level::Level;
use crate::tile::{Tile, TileId};

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// Moves an uncovered tile to the tray.
    Click(TileId),
}

/// What a step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The tile stays in the tray.
    Kept,
    /// The tile was the third of this kind, and all three vanished.
    Triple(Kind),
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// There are tiles on the board, and there is room in the tray.
    Playing,
    /// Every tile has vanished.
    Won,
    /// The tray is full.
    Lost,
}

/// A level in play.
#[derive(Clone, Debug)]
pub struct Game {
    level: Level,
    on_board: Vec<bool>,
    tray: ArrayVec<TileId, { Game::TRAY_SIZE }>,
}

impl Game {
    /// The number of tiles that fills the tray, and so loses.
    pub const TRAY_SIZE: usize = 7;

    /// The start of a game: a full board and an empty tray.
    pub fn new(level: &Level) -> Game {
        let on_board = vec![true; level.tiles().len()];
        Game { level: level.clone(), on_board, tray: ArrayVec::new() }
    }

    /// The level that is being played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Whether the game is won, lost or still going.
    pub fn status(&self) -> Status {
        if self.tray.is_full() {
            Status::Lost
        } else if self.tray.is_empty() && self.board().next().is_none() {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// The tiles in the tray, from left to right.
    pub fn tray(&self) -> &[TileId] {
        &self.tray
    }

    /// The tiles that are still on the board, in ascending order.
    pub fn board(&self) -> impl Iterator<Item = TileId> {
        self.level.tile_ids().filter(|tile| self.on_board[tile.index()])
    }

    /// The tiles that can be clicked now, in ascending order. There are none once the game is over.
    pub fn clickable(&self) -> impl Iterator<Item = TileId> {
        let is_playing = self.status() == Status::Playing;
        self.board().filter(move |&tile| is_playing && self.cover(tile).is_none())
    }

    /// Makes a step. One that fills the tray is legal, and loses.
    ///
    /// # Errors
    ///
    /// If the step is against the rules. The game is then as it was.
    pub fn play(&mut self, step: Step) -> Result<Outcome, StepError> {
        if self.status() != Status::Playing {
            return Err(StepError::GameOver);
        }
        match step {
            Step::Click(tile) => {
                self.check_click(tile)?;
                self.on_board[tile.index()] = false;
                Ok(self.put_in_tray(tile))
            }
        }
    }

    fn check_click(&self, tile: TileId) -> Result<(), StepError> {
        let id = self.level.tile(tile).ok_or(StepError::ForeignTile)?.id();
        if !self.on_board[tile.index()] {
            return Err(StepError::Taken { tile: id.to_owned() });
        }
        match self.cover(tile) {
            Some(cover) => Err(StepError::Covered {
                tile: id.to_owned(),
                by: self.tile(cover).id().to_owned(),
            }),
            None => Ok(()),
        }
    }

    /// The highest tile on the board that covers `tile`.
    fn cover(&self, tile: TileId) -> Option<TileId> {
        self.level.above(tile).iter().copied().rfind(|cover| self.on_board[cover.index()])
    }

    fn put_in_tray(&mut self, tile: TileId) -> Outcome {
        let kind = self.tile(tile).kind();
        let is_alike = |&held: &TileId| self.tile(held).kind() == kind;
        let alike = self.tray.iter().filter(|held| is_alike(held)).count();
        let end = self.tray.iter().rposition(is_alike).map_or(self.tray.len(), |last| last + 1);
        if alike + 1 == TRIPLE {
            self.tray.drain(end - alike..end);
            Outcome::Triple(kind)
        } else {
            self.tray.insert(end, tile);
            Outcome::Kept
        }
    }

    fn tile(&self, tile: TileId) -> &Tile {
        &self.level.tiles()[tile.index()]
    }
}

/// Why a step is against the rules.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum StepError {
    /// Another tile lies on the one that was clicked.
    #[error("tile {tile} is covered by {by}, which must go first")]
    Covered {
        /// The id of the clicked tile.
        tile: String,
        /// The id of the highest tile that covers it.
        by: String,
    },
    /// The tile was clicked before.
    #[error("tile {tile} has already left the board")]
    Taken {
        /// The id of the clicked tile.
        tile: String,
    },
    /// The [`TileId`] comes from a larger level.
    #[error("the tile belongs to another level")]
    ForeignTile,
    /// The game is won or lost.
    #[error("the game is already over")]
    GameOver,
}

impl Localize for StepError {
    fn chinese(&self) -> String {
        match self {
            Self::Covered { tile, by } => format!("牌 {tile} 被 {by} 压住，须先拿走后者"),
            Self::Taken { tile } => format!("牌 {tile} 已经拿走了"),
            Self::ForeignTile => "这张牌属于别的关卡".to_owned(),
            Self::GameOver => "游戏已经结束".to_owned(),
        }
    }
}
