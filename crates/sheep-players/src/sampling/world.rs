//! A game as the player imagines it: what a view shows, and a guess at each hidden kind.

use arrayvec::ArrayVec;
use deck::{Generator, shuffle};
use sheep::internal::TRIPLE;
use sheep::{Game, Kind, Level, Prop, Props, View, ViewTile};

use super::pile::{CLASSES, Pile};

/// The depth of a tile that is not on the board.
pub(super) const GONE: u16 = u16::MAX;

/// Tiles are positions in the [`Pile`], and kinds are dense indices.
#[derive(Clone)]
pub(super) struct World<'a> {
    pub(super) pile: &'a Pile,
    pub(super) tiles: Vec<Tile>,
    pub(super) tray: ArrayVec<u16, { Game::TRAY_SIZE }>,
    pub(super) stacks: [Vec<u16>; Game::STACKS],
    pub(super) totals: Totals,
    pub(super) props: Props,
    /// The clicks that undos can take back, each with its holding stack if it came from one.
    pub(super) undoable: ArrayVec<(u16, Option<usize>), { Game::TRAY_SIZE }>,
    /// How many hidden tiles there are of each kind.
    pub(super) unseen: [u16; Level::MAX_KINDS],
}

#[derive(Clone, Copy)]
pub(super) struct Tile {
    /// How many tiles must go before this one, or [`GONE`].
    pub(super) depth: u16,
    /// A guess, unless the tile is known.
    pub(super) kind: u8,
    pub(super) is_known: bool,
}

/// Sums over the tiles that are still to be clicked. Those of the holding stacks bury nothing.
#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    pub(super) tiles: u16,
    pub(super) by_class: [u16; CLASSES],
    /// The pairs of tiles of which one must go before the other.
    pub(super) burials: u32,
}

impl Totals {
    fn add(&mut self, class: u8, buried: usize) {
        self.tiles += 1;
        self.by_class[usize::from(class)] += 1;
        self.burials += buried as u32;
    }

    pub(super) fn remove(&mut self, class: u8, buried: usize) {
        self.tiles -= 1;
        self.by_class[usize::from(class)] -= 1;
        self.burials -= buried as u32;
    }
}

impl<'a> World<'a> {
    /// The hidden tiles get the unseen kinds in ascending order, until the first [`deal`](Self::deal).
    pub(super) fn of(pile: &'a Pile, view: &View) -> World<'a> {
        let tiles =
            || view.board().iter().chain(view.tray()).chain(view.stacks().into_iter().flatten());
        let mut kinds: ArrayVec<Kind, { Level::MAX_KINDS }> = ArrayVec::new();
        for kind in tiles().filter_map(ViewTile::kind).chain(view.unseen().map(|(kind, _)| kind)) {
            if let Err(position) = kinds.binary_search(&kind) {
                kinds.insert(position, kind);
            }
        }
        let dense = |kind: Kind| kinds.partition_point(|&other| other < kind) as u8;
        let find = |tile: &ViewTile| pile.find(tile.id()) as u16;
        let mut world = World {
            pile,
            tiles: vec![Tile { depth: GONE, kind: 0, is_known: true }; pile.spots.len()],
            tray: view.tray().iter().map(find).collect(),
            stacks: view.stacks().map(|stack| stack.iter().map(find).collect()),
            totals: Totals::default(),
            props: view.props(),
            undoable: view
                .undoable()
                .map(|(id, stack)| (pile.find(id) as u16, stack))
                .into_iter()
                .collect(),
            unseen: [0; Level::MAX_KINDS],
        };
        view.unseen()
            .for_each(|(kind, count)| world.unseen[usize::from(dense(kind))] = count as u16);
        let mut unseen = view.unseen().flat_map(|(kind, count)| std::iter::repeat_n(kind, count));
        for tile in tiles() {
            let entry = &mut world.tiles[pile.find(tile.id())];
            entry.kind = tile.kind().or_else(|| unseen.next()).map_or(0, dense);
            entry.is_known = tile.kind().is_some();
        }
        view.board().iter().for_each(|tile| world.lay(pile.find(tile.id())));
        view.stacks().into_iter().flatten().for_each(|_| world.totals.add(0, 0));
        world
    }

    /// Guesses anew at the hidden tiles. Every way is as likely.
    pub(super) fn deal(&mut self, rng: &mut Generator) {
        let mut kinds =
            Vec::from_iter(self.tiles.iter().filter(|it| !it.is_known).map(|it| it.kind));
        shuffle(&mut kinds, rng);
        let hidden = self.tiles.iter_mut().filter(|tile| !tile.is_known);
        hidden.zip(kinds).for_each(|(tile, kind)| tile.kind = kind);
    }

    pub(super) fn kind(&self, tile: u16) -> u8 {
        self.tiles[usize::from(tile)].kind
    }

    pub(super) fn has(&self, prop: Prop) -> bool {
        self.props.count(prop) > 0
    }

    pub(super) fn is_won(&self) -> bool {
        self.totals.tiles == 0 && self.tray.is_empty()
    }

    /// Whether a tile of the board shows its kind.
    pub(super) fn shows(&self, tile: usize) -> bool {
        let spot = &self.pile.spots[tile];
        let is_gone = |shade: &u16| self.tiles[usize::from(*shade)].depth == GONE;
        self.tiles[tile].depth == 0 || spot.juts_out || spot.shades.iter().any(is_gone)
    }

    /// Learns the kinds of the hidden tiles that show.
    pub(super) fn look(&mut self) {
        for tile in 0..self.tiles.len() {
            if !self.tiles[tile].is_known && self.shows(tile) {
                self.tiles[tile].is_known = true;
                self.unseen[usize::from(self.tiles[tile].kind)] -= 1;
            }
        }
    }

    /// Clicks a free tile while the tray has room. What that uncovers stays hidden until a look.
    pub(super) fn click(&mut self, tile: u16) {
        let stack = self.stacks.iter().position(|stack| stack.last() == Some(&tile));
        if let Some(stack) = stack {
            self.stacks[stack].pop();
            self.totals.remove(0, 0);
        } else {
            let spot = &self.pile.spots[usize::from(tile)];
            spot.buried.iter().for_each(|&lower| self.tiles[usize::from(lower)].depth -= 1);
            self.tiles[usize::from(tile)].depth = GONE;
            self.totals.remove(spot.class, spot.buried.len());
        }
        let is_alike = |held: &u16| self.kind(*held) == self.kind(tile);
        let alike = self.tray.iter().filter(|held| is_alike(held)).count();
        let end = self.tray.iter().rposition(is_alike).map_or(self.tray.len(), |last| last + 1);
        if alike + 1 == TRIPLE {
            self.tray.drain(end - alike..end);
            self.undoable.clear();
        } else {
            self.tray.insert(end, tile);
            self.undoable.push((tile, stack));
        }
    }

    /// Uses a prop that the rules allow. A shuffle hides the whole board, to be dealt and looked at.
    pub(super) fn use_prop(&mut self, prop: Prop) {
        self.props = self.props.with(prop, self.props.count(prop) - 1);
        match prop {
            Prop::Shuffle => {
                for tile in self.tiles.iter_mut().filter(|it| it.is_known && it.depth != GONE) {
                    tile.is_known = false;
                    self.unseen[usize::from(tile.kind)] += 1;
                }
            }
            Prop::Undo => {
                let Some((tile, stack)) = self.undoable.pop() else { return };
                self.tray.retain(|held| *held != tile);
                match stack {
                    Some(stack) => self.hold(tile, stack),
                    None => self.lay(tile.into()),
                }
            }
            _ => {
                for stack in 0..self.tray.len().min(Game::STACKS) {
                    let tile = self.tray.remove(0);
                    self.hold(tile, stack);
                }
                self.undoable.clear();
            }
        }
    }

    /// Puts a tile on the board, where all that it buries must be already.
    fn lay(&mut self, tile: usize) {
        let spot = &self.pile.spots[tile];
        spot.buried.iter().for_each(|&lower| self.tiles[usize::from(lower)].depth += 1);
        self.tiles[tile].depth = 0;
        self.totals.add(spot.class, spot.buried.len());
    }

    fn hold(&mut self, tile: u16, stack: usize) {
        self.stacks[stack].push(tile);
        self.totals.add(0, 0);
    }
}
