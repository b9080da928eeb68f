//! The rules of the duel, in their simplest form.

use std::cmp::Ordering;
use std::sync::Arc;

use arena::Outcome;
use deck::{Generator, Localize, Seed};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::view::DuelView;
use crate::board::Board;
use crate::game::Game;
use crate::kind::{Kind, TRIPLE};
use crate::shapes::{GenerateError, GenerateOptions, Shape, generate_layout};
use crate::tile::{Tile, TileId};

/// The board of a [`Duel`], which is a pyramid dealt at random.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct DuelOptions {
    /// How many tiles: a multiple of three. The default is 60.
    pub tiles: usize,
    /// How many kinds. The default is 6: with many more, a tray fills within a few turns.
    pub kinds: usize,
}

impl Default for DuelOptions {
    fn default() -> DuelOptions {
        DuelOptions { tiles: 60, kinds: 6 }
    }
}

impl DuelOptions {
    crate::setters! {
        with_tiles(tiles: usize);
        with_kinds(kinds: usize);
    }
}

/// Something that happened in a [`Duel`]. Both players see all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum DuelEvent {
    /// A player took a tile.
    #[non_exhaustive]
    Click {
        /// The player.
        seat: usize,
        /// The tile.
        tile: TileId,
        /// Its kind.
        kind: Kind,
        /// Whether it vanished with two of the tray.
        triple: bool,
    },
}

/// Why a [`Duel`] refused its options or a click.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum DuelError {
    /// No board has what the options ask for.
    #[error(transparent)]
    Board(#[from] GenerateError),
    /// The tile is covered, taken, or of another board.
    #[error("tile {} is not free to click", .0.index())]
    NotFree(TileId),
    /// The duel has ended.
    #[error("the duel is over")]
    Over,
}

impl Localize for DuelError {
    fn chinese(&self) -> String {
        match self {
            DuelError::Board(error) => error.chinese(),
            DuelError::NotFree(tile) => format!("{} 号牌现在不能点", tile.index()),
            DuelError::Over => "对决已经结束".to_owned(),
        }
    }
}

/// Two players click in turn on one board, each into a tray of their own. A full tray loses. A
/// cleared board goes to whoever made more triples, and is drawn if they made as many.
///
/// ```
/// use sheep::{Duel, DuelOptions};
///
/// let mut bots = [arena::Uniform; 2];
/// let outcome = arena::play::<Duel>(&DuelOptions::default(), 1.into(), &mut bots)?;
/// assert_eq!(outcome.score(0) + outcome.score(1), 1.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    pub(super) board: Arc<Board>,
    pub(super) kinds: Vec<Kind>,
    pub(super) on_board: Vec<bool>,
    pub(super) trays: [Vec<TileId>; 2],
    pub(super) triples: [usize; 2],
    pub(super) clicks: usize,
}

/// The whole state, hidden kinds included, for the bots' search.
#[doc(hidden)]
impl Duel {
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    /// The tray and the triples of the player to click, and then the other's.
    pub fn sides(&self) -> [(&[TileId], usize); 2] {
        let seats = [self.clicks % 2, 1 - self.clicks % 2];
        seats.map(|seat| (&self.trays[seat][..], self.triples[seat]))
    }

    #[inline]
    pub fn is_on_board(&self, tile: TileId) -> bool {
        self.on_board[tile.index()]
    }

    #[inline]
    pub fn tiles(&self) -> impl Iterator<Item = TileId> + use<> {
        (0..self.kinds.len()).map(TileId::new)
    }

    #[inline]
    pub fn is_free(&self, tile: TileId) -> bool {
        self.on_board.get(tile.index()) == Some(&true)
            && !self.board.above(tile).iter().any(|cover| self.on_board[cover.index()])
    }
}

impl arena::Game for Duel {
    const NAME: &'static str = "sheep-duel";

    type Options = DuelOptions;
    type Action = TileId;
    type Event = DuelEvent;
    type View = DuelView;
    type Error = DuelError;

    fn start(
        options: &DuelOptions,
        seed: Seed,
        _: &mut impl FnMut(DuelEvent),
    ) -> Result<Duel, DuelError> {
        let options = GenerateOptions {
            tiles: options.tiles,
            kinds: Some(options.kinds),
            shape: Some(Shape::Pyramid),
            ..GenerateOptions::default()
        };
        // The places and the deal have separate seeds, so that the one does not give the other away.
        let level = generate_layout(&options, seed.derive(0))?.deal(seed.derive(1).into());
        Ok(Duel {
            board: Arc::clone(level.board()),
            kinds: level.tiles().iter().map(Tile::kind).collect(),
            on_board: vec![true; level.tiles().len()],
            trays: Default::default(),
            triples: [0; 2],
            clicks: 0,
        })
    }

    fn seats(&self) -> usize {
        2
    }

    fn turn(&self) -> Option<usize> {
        self.outcome().is_none().then_some(self.clicks % 2)
    }

    fn legal_actions(&self, actions: &mut Vec<TileId>) {
        actions.clear();
        if self.turn().is_some() {
            actions.extend(self.tiles().filter(|&tile| self.is_free(tile)));
        }
    }

    fn play(
        &mut self,
        &tile: &TileId,
        events: &mut impl FnMut(DuelEvent),
    ) -> Result<(), DuelError> {
        let seat = self.turn().ok_or(DuelError::Over)?;
        if !self.is_free(tile) {
            return Err(DuelError::NotFree(tile));
        }
        let (kind, tray) = (self.kinds[tile.index()], &mut self.trays[seat]);
        let is_alike = |held: &TileId| self.kinds[held.index()] == kind;
        let triple = tray.iter().filter(|held| is_alike(held)).count() + 1 == TRIPLE;
        if triple {
            tray.retain(|held| !is_alike(held));
            self.triples[seat] += 1;
        } else {
            tray.insert(tray.iter().rposition(is_alike).map_or(tray.len(), |last| last + 1), tile);
        }
        self.on_board[tile.index()] = false;
        self.clicks += 1;
        events(DuelEvent::Click { seat, tile, kind, triple });
        Ok(())
    }

    fn view(&self, seat: usize) -> DuelView {
        DuelView::new(self, seat)
    }

    fn reveal(event: &DuelEvent, _: usize) -> Option<DuelEvent> {
        Some(*event)
    }

    fn outcome(&self) -> Option<Outcome> {
        if let Some(loser) = self.trays.iter().position(|tray| tray.len() == Game::TRAY_SIZE) {
            return Some(Outcome::won_by(2, [1 - loser]));
        }
        (self.clicks == self.kinds.len()).then(|| match self.triples[0].cmp(&self.triples[1]) {
            Ordering::Greater => Outcome::won_by(2, [0]),
            Ordering::Less => Outcome::won_by(2, [1]),
            Ordering::Equal => Outcome::draw(2),
        })
    }

    fn sample(view: &DuelView, rng: &mut Generator) -> Duel {
        view.sample(rng)
    }
}
