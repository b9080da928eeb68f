//! The rules, in their simplest form. The solvers use faster code, and these rules check its results.

mod specials;

use arrayvec::ArrayVec;
use deck::Seed;
use serde::Serialize;

use crate::kind::{Kind, TRIPLE};
use crate::level::Level;
use crate::map_seed::Dealer;
use crate::prop::{Prop, Props};
use crate::solvable_shuffle;
use crate::special::{Charges, Special};
use crate::step::{Outcome, Step, StepError};
use crate::tile::{Tile, TileId};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SheepStatus"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// There are tiles to click, and there is room in the tray.
    Playing,
    /// The tray is full, but there is a revive left. Nothing else can be done.
    Full,
    /// Every tile has vanished.
    Won,
    /// The tray is full, and there is no revive left.
    Lost,
}

impl Status {
    /// Whether the game is won or lost.
    pub fn is_over(self) -> bool {
        matches!(self, Status::Won | Status::Lost)
    }
}

/// Where a clicked tile came from, and so where undo puts it back.
#[derive(Clone, Copy, Debug)]
enum Source {
    Board,
    Stack(usize),
}

/// A level in play. It shows everything, so it is not what an honest player gets to see.
#[derive(Clone, Debug)]
pub struct Game {
    level: Level,
    kinds: Vec<Kind>,
    on_board: Vec<bool>,
    tray: ArrayVec<TileId, { Game::TRAY_SIZE }>,
    stacks: [Vec<TileId>; Game::STACKS],
    props: Props,
    /// What the next shuffle, mix or saucer draws from, if that is known.
    dealer: Option<Dealer>,
    /// The clicks since the last triple, move-out or revive. All are still in the tray.
    undoable: ArrayVec<(TileId, Source), { Game::TRAY_SIZE }>,
    /// In a level with energy tiles, until the saucer has come.
    charges: Option<Charges>,
    saucer_took: Vec<TileId>,
}

impl Game {
    /// The number of tiles that fills the tray, and so loses.
    pub const TRAY_SIZE: usize = 7;
    /// The number of holding stacks. Move-out and revive put at most one tile on each.
    pub const STACKS: usize = 3;

    /// The start of a game: a full board, an empty tray and no props.
    pub fn new(level: &Level) -> Game {
        let charges = match level.special() {
            Some(Special::Energy { kind, target }) => {
                let is_charged = |tile: &TileId| level.tiles()[tile.index()].kind() == kind;
                Some(Charges::new(level.tile_ids().filter(is_charged), target))
            }
            _ => None,
        };
        let mut game = Game {
            level: level.clone(),
            kinds: level.tiles().iter().map(Tile::kind).collect(),
            on_board: vec![true; level.tiles().len()],
            tray: ArrayVec::new(),
            stacks: Default::default(),
            props: Props::NONE,
            dealer: level.dealer(),
            undoable: ArrayVec::new(),
            charges,
            saucer_took: Vec::new(),
        };
        game.mix();
        game
    }

    /// The same game, in which the player has these props left. A level with special tiles takes
    /// none of [`Special::UNKNOWN_PROPS`].
    #[must_use]
    pub fn with_props(self, props: Props) -> Game {
        let props = self.unknown_props().iter().fold(props, |props, &prop| props.with(prop, 0));
        Game { props, ..self }
    }

    /// The same game, in which shuffles draw from `seed` unless the level's map seed fixes them.
    ///
    /// With neither, a shuffle is a chance event that no plan can go past, and is refused.
    #[must_use]
    pub fn with_shuffle_seed(self, seed: Seed) -> Game {
        Game { dealer: self.dealer.or(Some(Dealer::new(seed.into()))), ..self }
    }

    /// The level that is being played.
    #[inline]
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Whether the game is won, lost or still going.
    pub fn status(&self) -> Status {
        match self.tray.len() {
            Game::TRAY_SIZE if self.props.count(Prop::Revive) > 0 => Status::Full,
            Game::TRAY_SIZE => Status::Lost,
            0 if self.tiles_left() == 0 => Status::Won,
            _ => Status::Playing,
        }
    }

    /// The props that are left.
    #[inline]
    pub fn props(&self) -> Props {
        self.props
    }

    /// Whether there is a shuffle left, but no seed that says what it would give.
    pub fn is_shuffle_a_gamble(&self) -> bool {
        self.props.count(Prop::Shuffle) > 0 && self.dealer.is_none()
    }

    /// The kind that a tile has now, which a shuffle or a mix may have changed. Only a tile of a larger
    /// level gives `None`.
    #[inline]
    pub fn kind(&self, tile: TileId) -> Option<Kind> {
        self.kinds.get(tile.index()).copied()
    }

    /// The tiles in the tray, from left to right.
    #[inline]
    pub fn tray(&self) -> &[TileId] {
        &self.tray
    }

    /// The holding stacks, from left to right, each with its top last.
    #[inline]
    pub fn stacks(&self) -> [&[TileId]; Game::STACKS] {
        self.stacks.each_ref().map(Vec::as_slice)
    }

    /// The tiles that are still on the board, in ascending order.
    #[inline]
    pub fn board(&self) -> impl Iterator<Item = TileId> {
        self.level.tile_ids().filter(|tile| self.on_board[tile.index()])
    }

    /// How many tiles are still to be clicked, on the board and in the holding stacks.
    pub fn tiles_left(&self) -> usize {
        self.board().count() + self.stacks.iter().map(Vec::len).sum::<usize>()
    }

    /// The tiles that can be clicked now: those of the board in ascending order, then the top of
    /// each holding stack. There are none while the tray is full.
    #[inline]
    pub fn clickable(&self) -> impl Iterator<Item = TileId> {
        let uncovered = self.board().filter(|&tile| self.cover(tile).is_none());
        let tops = self.stacks.iter().filter_map(|stack| stack.last().copied());
        uncovered.chain(tops).filter(|_| !self.tray.is_full())
    }

    /// Whether `step` can be made now.
    ///
    /// # Errors
    ///
    /// The rule that it would break.
    pub fn check(&self, step: Step) -> Result<(), StepError> {
        match (self.status(), step) {
            (Status::Won | Status::Lost, _) => Err(StepError::GameOver),
            (Status::Full, Step::Use(Prop::Revive)) => Ok(()),
            (Status::Full, _) => Err(StepError::TrayFull),
            (Status::Playing, Step::Click(tile)) => self.check_click(tile),
            (Status::Playing, Step::Use(prop)) => self.check_prop(prop),
        }
    }

    /// Makes a step. A click that fills the tray is legal, and loses unless there is a revive left.
    ///
    /// # Errors
    ///
    /// If the step is against the rules. The game is then as it was.
    pub fn play(&mut self, step: Step) -> Result<Outcome, StepError> {
        self.check(step)?;
        Ok(match step {
            Step::Click(tile) if self.level.special().is_some() => self.click_among_specials(tile),
            Step::Click(tile) => self.click(tile),
            Step::Use(prop) => self.use_prop(prop),
        })
    }

    fn check_click(&self, tile: TileId) -> Result<(), StepError> {
        let id = |tile: TileId| self.level.tile(tile).map(|tile| tile.id().to_owned());
        let id = |tile: TileId| id(tile).ok_or(StepError::ForeignTile);
        let cover = match self.source(tile) {
            Some(Source::Board) => self.cover(tile),
            Some(Source::Stack(stack)) => {
                self.stacks[stack].last().copied().filter(|&top| top != tile)
            }
            None => return Err(StepError::Taken { tile: id(tile)? }),
        };
        match cover {
            Some(cover) => Err(StepError::Covered { tile: id(tile)?, by: id(cover)? }),
            None => Ok(()),
        }
    }

    /// Checks a prop while the tray has room.
    fn check_prop(&self, prop: Prop) -> Result<(), StepError> {
        match prop {
            _ if self.unknown_props().contains(&prop) => Err(StepError::UnknownWithSpecials(prop)),
            _ if self.props.count(prop) == 0 => Err(StepError::NoneLeft(prop)),
            Prop::MoveOut if self.tray.is_empty() => Err(StepError::TooFewToMoveOut(0)),
            Prop::Revive => Err(StepError::NothingToRevive),
            Prop::Shuffle if self.dealer.is_none() => Err(StepError::ShuffleUnknown),
            Prop::Undo if self.undoable.is_empty() => Err(StepError::NothingToUndo),
            Prop::MoveOut | Prop::Shuffle | Prop::Undo | Prop::Hint => Ok(()),
        }
    }

    /// Where a tile lies, unless it is in the tray or gone.
    fn source(&self, tile: TileId) -> Option<Source> {
        if *self.on_board.get(tile.index())? {
            return Some(Source::Board);
        }
        self.stacks.iter().position(|stack| stack.contains(&tile)).map(Source::Stack)
    }

    /// The highest tile on the board that covers `tile`.
    #[inline]
    pub(crate) fn cover(&self, tile: TileId) -> Option<TileId> {
        self.level.above(tile).iter().copied().rfind(|cover| self.on_board[cover.index()])
    }

    fn lift(&mut self, tile: TileId, source: Source) {
        match source {
            Source::Board => self.on_board[tile.index()] = false,
            Source::Stack(stack) => self.stacks[stack].retain(|&held| held != tile),
        }
    }

    fn click(&mut self, tile: TileId) -> Outcome {
        let source = self.source(tile).unwrap_or(Source::Board);
        self.lift(tile, source);
        let kind = self.kinds[tile.index()];
        let is_alike = |held: &TileId| self.kinds[held.index()] == kind;
        let alike = self.tray.iter().filter(|held| is_alike(held)).count();
        let end = self.tray.iter().rposition(is_alike).map_or(self.tray.len(), |last| last + 1);
        if alike + 1 == TRIPLE {
            self.tray.drain(end - alike..end);
            self.undoable.clear();
            Outcome::Triple(kind)
        } else {
            self.tray.insert(end, tile);
            self.undoable.push((tile, source));
            Outcome::Kept
        }
    }

    fn use_prop(&mut self, prop: Prop) -> Outcome {
        self.props = self.props.with(prop, self.props.count(prop) - 1);
        match prop {
            Prop::MoveOut | Prop::Revive => self.move_out(),
            Prop::Shuffle => self.shuffle(),
            Prop::Undo => self.undo(),
            Prop::Hint => {}
        }
        Outcome::Used(prop)
    }

    fn move_out(&mut self) {
        let moved = self.tray.len().min(Game::STACKS);
        for (stack, tile) in self.stacks.iter_mut().zip(self.tray.drain(..moved)) {
            stack.push(tile);
        }
        self.undoable.clear();
    }

    /// The tiles of the board as a shuffle, a mix and the saucer list them: by layer, row and column.
    #[doc(hidden)]
    pub fn shuffle_order(&self) -> Vec<TileId> {
        self.in_board_order(self.board())
    }

    fn in_board_order(&self, tiles: impl Iterator<Item = TileId>) -> Vec<TileId> {
        let place = |tile: &Tile| (tile.layer(), tile.y(), tile.x());
        let mut tiles: Vec<TileId> = tiles.collect();
        tiles.sort_by_key(|&tile| self.level.tile(tile).map(place));
        tiles
    }

    #[cfg(test)]
    pub(crate) fn swap_kinds(&mut self, tile: TileId, other: TileId) {
        self.kinds.swap(tile.index(), other.index());
    }

    /// What the next shuffle draws from, if that is known.
    #[doc(hidden)]
    pub fn dealer(&self) -> Option<Dealer> {
        self.dealer
    }

    fn shuffle(&mut self) {
        let before = self.clone();
        self.shuffle_at_random();
        if let (Some(order), Some(mut dealer)) = (before.level.shuffle_order(), before.dealer)
            && !solvable_shuffle::is_harmless(self)
        {
            for (tile, kind) in solvable_shuffle::redeal(&before, order, &mut dealer) {
                self.kinds[tile.index()] = kind;
            }
            self.dealer = Some(dealer);
        }
    }

    fn shuffle_at_random(&mut self) {
        let tiles = self.shuffle_order();
        let mut kinds: Vec<Kind> = tiles.iter().map(|tile| self.kinds[tile.index()]).collect();
        if let Some(dealer) = &mut self.dealer {
            dealer.redeal(&mut kinds);
        }
        for (tile, kind) in tiles.into_iter().zip(kinds) {
            self.kinds[tile.index()] = kind;
        }
    }

    /// The clicks that undos could take back, the earliest first. Each has its holding stack, if it
    /// came from one.
    #[doc(hidden)]
    pub fn undoable(&self) -> impl DoubleEndedIterator<Item = (TileId, Option<usize>)> {
        self.undoable.iter().map(|&(tile, source)| match source {
            Source::Board => (tile, None),
            Source::Stack(stack) => (tile, Some(stack)),
        })
    }

    fn undo(&mut self) {
        let Some((tile, source)) = self.undoable.pop() else { return };
        self.tray.retain(|held| *held != tile);
        match source {
            Source::Board => self.on_board[tile.index()] = true,
            Source::Stack(stack) => self.stacks[stack].push(tile),
        }
    }

    /// The position of a tile's present kind in the level's [`kinds`](Level::kinds).
    #[doc(hidden)]
    #[inline]
    pub fn kind_index(&self, tile: TileId) -> usize {
        self.level.kinds().partition_point(|&kind| kind < self.kinds[tile.index()])
    }
}
