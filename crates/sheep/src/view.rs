//! What a player knows of a game.

use std::collections::BTreeMap;

use crate::board::Slot;
use crate::game::{Game, Status};
use crate::kind::Kind;
use crate::prop::{Prop, Props};
use crate::sight;
use crate::special::Special;
use crate::step::Step;
use crate::tile::{Place, TileId};

/// A game as a person sees it. It holds no secret: not the kind of a hidden tile, nor anything
/// from which that or a shuffle could be worked out.
///
/// ```
/// use sheep::{Game, GenerateOptions, View, generate_layout};
///
/// let layout = generate_layout(&GenerateOptions::default(), 1.into())?;
/// let game = Game::new(&layout.deal(deck::Seed::new(1).into()));
/// let view = View::new(&game, &[]);
/// let hidden = view.board().iter().filter(|tile| tile.kind().is_none()).count();
/// assert_eq!(hidden, view.unseen().map(|(_, tiles)| tiles).sum::<usize>());
/// # Ok::<(), sheep::GenerateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    board: Vec<ViewTile>,
    tray: Vec<ViewTile>,
    stacks: [Vec<ViewTile>; Game::STACKS],
    unseen: BTreeMap<Kind, usize>,
    props: Props,
    status: Status,
    special: Option<Special>,
    meter: Option<usize>,
    /// The tile that an undo would put back, and its holding stack if it came from one.
    undoable: Option<(TileId, Option<usize>)>,
}

/// A tile in a [`View`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ViewTile {
    id: TileId,
    pub(crate) place: Place,
    kind: Option<Kind>,
    is_face_down: bool,
    changes_colour: bool,
    charge: u8,
}

impl ViewTile {
    pub(crate) fn new(id: TileId, slot: &Slot, kind: Option<Kind>) -> ViewTile {
        let &Slot { place, is_face_down, changes_colour, .. } = slot;
        ViewTile { id, place, kind, is_face_down, changes_colour, charge: 0 }
    }

    /// What a [`Step::Click`] calls the tile.
    #[inline]
    pub fn id(&self) -> TileId {
        self.id
    }

    #[doc(hidden)]
    #[inline]
    pub fn place(&self) -> Place {
        self.place
    }

    /// The layer on which the tile was dealt.
    pub fn layer(&self) -> u32 {
        self.place.layer
    }

    /// The left edge of the place where the tile was dealt.
    pub fn x(&self) -> u32 {
        self.place.x
    }

    /// The top edge of the place where the tile was dealt.
    pub fn y(&self) -> u32 {
        self.place.y
    }

    /// Whether the tile lies face down for as long as any tile covers it, as in the side piles.
    #[inline]
    pub fn is_face_down(&self) -> bool {
        self.is_face_down
    }

    /// Whether the tile was dealt to a colour-changing place. Off the board it keeps its kind.
    pub fn changes_colour(&self) -> bool {
        self.changes_colour
    }

    /// The charge of an energy tile. That of a hidden tile would tell its kind, and is given as 0.
    pub fn charge(&self) -> usize {
        self.charge.into()
    }

    /// The kind, if a quarter or more of the picture shows, or showed before an undo.
    #[inline]
    pub fn kind(&self) -> Option<Kind> {
        self.kind
    }
}

impl View {
    /// What a player knows of `game`, having made the steps `played` from the start of the level.
    ///
    /// The steps serve only to recall the tiles that an undo has covered again. With none, the
    /// player remembers nothing.
    pub fn new(game: &Game, played: &[Step]) -> View {
        let known = sight::known_tiles(game, played);
        let slots = game.level().board().slots();
        let look = |id: TileId| {
            let kind = game.kind(id).filter(|_| known[id.index()]);
            let charge = kind.map_or(0, |_| game.charge(id) as u8);
            ViewTile { charge, ..ViewTile::new(id, &slots[id.index()], kind) }
        };
        let hidden = game.board().filter(|tile| !known[tile.index()]);
        let mut unseen = BTreeMap::new();
        for kind in hidden.filter_map(|tile| game.kind(tile)) {
            *unseen.entry(kind).or_default() += 1;
        }
        View {
            board: game.board().map(look).collect(),
            tray: game.tray().iter().copied().map(look).collect(),
            stacks: game.stacks().map(|stack| stack.iter().copied().map(look).collect()),
            unseen,
            props: game.props(),
            status: game.status(),
            special: game.level().special(),
            meter: game.meter(),
            undoable: game.check(Step::Use(Prop::Undo)).ok().and(game.undoable().next_back()),
        }
    }

    /// The tiles on the board, from the lowest layer up.
    #[inline]
    pub fn board(&self) -> &[ViewTile] {
        &self.board
    }

    /// The tiles that `tile` covers, on the board or in its holding stack, from the highest down.
    pub fn under(&self, tile: TileId) -> impl Iterator<Item = &ViewTile> {
        let place = self.board.iter().find(|upper| upper.id == tile).map(|upper| upper.place);
        let is_covered = move |lower: &&ViewTile| place.is_some_and(|at| at.covers(lower.place));
        let held = self.stacks.iter().flat_map(move |stack| {
            stack.iter().rev().skip_while(move |held| held.id != tile).skip(1)
        });
        self.board.iter().rev().filter(is_covered).chain(held)
    }

    /// Whether `tile` is on the board with nothing on it.
    pub fn is_uncovered(&self, tile: TileId) -> bool {
        let lower = self.board.iter().find(|lower| lower.id == tile);
        lower.is_some_and(|lower| !self.board.iter().any(|upper| upper.place.covers(lower.place)))
    }

    /// The kind to draw on `tile`. A face-down tile that an undo has covered again has none,
    /// although the player remembers it.
    #[doc(hidden)]
    pub fn picture(&self, tile: &ViewTile) -> Option<Kind> {
        let is_covered = || self.board.contains(tile) && !self.is_uncovered(tile.id);
        tile.kind.filter(|_| !(tile.is_face_down && is_covered()))
    }

    /// The tiles in the tray, from left to right.
    #[inline]
    pub fn tray(&self) -> &[ViewTile] {
        &self.tray
    }

    /// The holding stacks, from left to right, each with its top last.
    pub fn stacks(&self) -> [&[ViewTile]; Game::STACKS] {
        self.stacks.each_ref().map(Vec::as_slice)
    }

    /// How many of the hidden tiles are of each kind, in ascending order of kind.
    ///
    /// This is no secret. The triples of each kind belong to the layout, which is the same for
    /// everyone whatever the deal, and a player who counts can subtract the tiles seen so far.
    pub fn unseen(&self) -> impl Iterator<Item = (Kind, usize)> {
        self.unseen.iter().map(|(&kind, &tiles)| (kind, tiles))
    }

    /// The level's special tiles, if it has any.
    pub fn special(&self) -> Option<Special> {
        self.special
    }

    /// How many charged tiles have been clicked, while the saucer has yet to come.
    pub fn meter(&self) -> Option<usize> {
        self.meter
    }

    /// The tile that an undo would put back, and its holding stack if it came from one.
    #[doc(hidden)]
    pub fn undoable(&self) -> Option<(TileId, Option<usize>)> {
        self.undoable
    }

    /// The props that are left.
    pub fn props(&self) -> Props {
        self.props
    }

    /// Whether the game is won, lost or still going.
    pub fn status(&self) -> Status {
        self.status
    }
}

#[cfg(test)]
mod tests {
    use deck::Seed;

    use super::*;
    use crate::{GenerateOptions, generate_layout};

    #[test]
    fn after_a_shuffle_the_view_still_holds_no_hidden_kind() {
        for seed in (0..15).map(Seed::new) {
            let layout =
                generate_layout(&GenerateOptions::default().with_tiles(120), seed).unwrap();
            let mut game = Game::new(&layout.deal(seed.into())).with_props(Props::ONE_OF_EACH);
            let mut clickable = game.clickable().map(Step::Click);
            let (first, second) = (clickable.next().unwrap(), clickable.next().unwrap());
            drop(clickable);
            let played = [first, Step::Use(Prop::Undo), Step::Use(Prop::Shuffle), second];
            played.iter().for_each(|&step| assert!(game.play(step).is_ok()));

            let view = View::new(&game, &played);
            let hidden = view.board().iter().filter(|tile| tile.kind().is_none());
            let (hidden, mut twin) = (Vec::from_iter(hidden.map(ViewTile::id)), game.clone());
            hidden.windows(2).for_each(|pair| twin.swap_kinds(pair[0], pair[1]));
            assert!(hidden.iter().any(|&tile| twin.kind(tile) != game.kind(tile)));
            assert_eq!(View::new(&twin, &played), view);
        }
    }
}
