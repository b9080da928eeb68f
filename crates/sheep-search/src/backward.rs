//! The game played backwards: tiles go back on an empty board.
//!
//! Putting back a kind that is not in the tray undoes a triple, and *opens* the kind: two of it
//! appear in the tray. Putting back a kind that is in the tray *fills*: the tray loses one.
//!
//! A fill only shortens the tray, so a solution stays one if each fill is made as early as its tile
//! and its kind allow. Then a fill always follows the opening that allowed it, with only other
//! fills between. So a move here is one opening and any fills that it allows, and the only states
//! are those with room to open again. That leaves a small part of all the positions.

use std::hash::{Hash, Hasher};
use std::ops::ControlFlow;

use arrayvec::ArrayVec;
use sheep::internal::{SETTLED_LEN, Tray};
use sheep::{Level, Step, TileId};

use crate::chains::{Chains, Counts};
use crate::graph::gain;
use crate::space::{Move, Space};

type TileList = ArrayVec<u16, { Level::MAX_TILES }>;
/// A bit for each tile, and one for the number that ends a chain.
type TileSet = [u64; Level::MAX_TILES / 64 + 1];

/// The tiles put back so far. The tray follows from them, and is kept to save work.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Position<const K: usize> {
    counts: Counts<K>,
    pub(crate) tray: Tray,
}

impl<const K: usize> PartialEq for Position<K> {
    /// The derived comparison calls `memcmp`, which costs more than comparing.
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let differences =
            (0..K).fold(0, |bits, word| bits | self.counts[word] ^ other.counts[word]);
        differences == 0 && self.tray == other.tray
    }
}

impl<const K: usize> Hash for Position<K> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        // As a slice, the words are mixed well. One by one, their high counts would collide.
        u64::hash_slice(&self.counts, hasher);
    }
}

pub(crate) struct Backward<const K: usize> {
    chains: Chains,
    /// The least counts at which each tile can be put back. The last entry is never met.
    needs: Vec<Counts<K>>,
    guards: Counts<K>,
    /// The counts of the full board.
    full: Counts<K>,
    /// The tray once every tile has been clicked. It is empty, unless the pile is part of a game.
    last_tray: Tray,
}

impl<const K: usize> Backward<K> {
    pub(crate) fn new(chains: Chains, tray: Tray) -> Backward<K> {
        let (mut guards, mut full) = ([0; K], [0; K]);
        for chain in &chains.chains {
            chain.field.add(&mut guards, chain.field.guard());
            chain.field.add(&mut full, usize::from(chain.len));
        }
        // Of the tiles that one directly needs, none needs another. So each is in its own chain.
        let mut needs = vec![[0; K]; chains.links.len() + 1];
        for link in &chains.links {
            for &next in &link.next {
                link.field.add(&mut needs[usize::from(next)], usize::from(link.count));
            }
        }
        needs[chains.links.len()] = guards;
        let last_tray = chains.links.iter().fold(tray, |tray, link| tray.clicked(link.kind));
        Backward { chains, needs, guards, full, last_tray }
    }

    /// The weight of the heaviest tile.
    pub(crate) fn top_weight(&self) -> i32 {
        self.chains.links.iter().map(|link| link.weight).max().unwrap_or(0)
    }

    /// How many tiles are back.
    pub(crate) fn depth(&self, position: &Position<K>) -> usize {
        self.chains.chains.iter().map(|chain| chain.field.read(&position.counts)).sum()
    }

    /// The tiles that a move puts back, in order.
    pub(crate) fn tiles_between(&self, from: &Position<K>, to: &Position<K>) -> Vec<TileId> {
        self.chains.between(&from.counts, &to.counts)
    }

    /// Whether no count is below its value in `least`.
    #[inline]
    fn reaches(&self, counts: &Counts<K>, least: &Counts<K>) -> bool {
        let cleared =
            |word: usize| self.guards[word] & !((counts[word] | self.guards[word]) - least[word]);
        (0..K).fold(0, |bits, word| bits | cleared(word)) == 0
    }

    /// The tiles that can be put back now. Each is the next one of its chain.
    #[inline]
    fn free(&self, counts: &Counts<K>) -> TileSet {
        let mut free = TileSet::default();
        for chain in &self.chains.chains {
            let place = usize::from(chain.start) + chain.field.read(counts);
            let tile = usize::from(self.chains.members[place]);
            free[tile / 64] |= u64::from(self.reaches(counts, &self.needs[tile])) << (tile % 64);
        }
        free
    }

    /// The moves that leave at most `max_tray` tiles in the tray.
    #[inline]
    pub(crate) fn expand_within(
        &self,
        from: &Position<K>,
        max_tray: usize,
        visit: &mut impl FnMut(Move<Position<K>>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let links = &self.chains.links;
        let free = self.free(&from.counts);
        let mut openers = TileList::new();
        let (mut kinds_free, mut kinds_free_twice) = (0_u32, 0);
        for (word, &bits) in free[..links.len().div_ceil(64)].iter().enumerate() {
            for tile in tiles_in(word, bits) {
                let kind = links[tile].kind;
                kinds_free_twice |= kinds_free & 1 << kind;
                kinds_free |= 1 << kind;
                if !from.tray.holds(kind) {
                    openers.push(tile as u16);
                }
            }
        }

        let (tray_len, fills) = (from.tray.len(), TileList::new());
        let mut builder =
            MoveBuilder { space: self, free, kinds_free, tray_len, max_tray, fills, visit };
        let opened = Partial { position: *from, tiles: 0, tray_len: tray_len + 2, weight: 0 };
        for (index, &opener) in openers.iter().enumerate() {
            let link = &links[usize::from(opener)];
            let kind_bit = 1 << link.kind;
            let is_twinned = kinds_free_twice & kind_bit != 0;
            let can_fill = is_twinned || link.next_kinds & (from.tray.kinds() | kind_bit) != 0;
            if !can_fill && opened.tray_len > max_tray && !link.next.is_empty() {
                continue;
            }
            builder.fills.clear();
            if is_twinned {
                if builder.has_better(usize::from(opener), &from.counts) {
                    continue;
                }
                // Of the free tiles of one kind in a move, the first is always the opener.
                // Otherwise the same move would be listed once for each of them.
                let is_twin = |&other: &u16| links[usize::from(other)].kind == link.kind;
                builder.fills.extend(openers[index + 1..].iter().copied().filter(is_twin));
            }
            builder.put_back(&opened, usize::from(opener), 0)?;
        }
        ControlFlow::Continue(())
    }
}

/// The tiles in one word of a [`TileSet`], in ascending order.
#[inline]
fn tiles_in(word: usize, mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let tile = (bits != 0).then(|| word * 64 + bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(tile)
    })
}

impl<const K: usize> Space for Backward<K> {
    type State = Position<K>;

    fn start(&self) -> Position<K> {
        Position { counts: [0; K], tray: self.last_tray }
    }

    fn length(&self) -> usize {
        self.chains.links.len()
    }

    #[inline]
    fn expand(
        &self,
        from: &Position<K>,
        visit: &mut impl FnMut(Move<Position<K>>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.expand_within(from, SETTLED_LEN, visit)
    }

    fn may_precede(&self, earlier: &Position<K>, later: &Position<K>) -> bool {
        self.reaches(&later.counts, &earlier.counts)
    }

    fn steps(&self, path: &[Position<K>]) -> Vec<Step> {
        let tiles = path.windows(2).flat_map(|pair| self.tiles_between(&pair[0], &pair[1]));
        tiles.rev().map(Step::Click).collect()
    }
}

/// A move under construction.
#[derive(Clone, Copy)]
struct Partial<const K: usize> {
    position: Position<K>,
    tiles: u32,
    /// The length of the tray once the next tile is put back.
    tray_len: usize,
    weight: i32,
}

/// Lists every choice of fills after one opening.
struct MoveBuilder<'a, const K: usize, V> {
    space: &'a Backward<K>,
    /// The tiles that were free before the move, and a bit for each of their kinds.
    free: TileSet,
    kinds_free: u32,
    /// The length of the tray before the move.
    tray_len: usize,
    max_tray: usize,
    /// A stack of the tiles that the move so far allows as fills.
    fills: TileList,
    visit: &'a mut V,
}

impl<const K: usize, V: FnMut(Move<Position<K>>) -> ControlFlow<()>> MoveBuilder<'_, K, V> {
    /// Whether a better tile than this one was free before the move, and is still not back.
    #[inline]
    fn has_better(&self, tile: usize, counts: &Counts<K>) -> bool {
        let chains = &self.space.chains;
        let is_out = |better: usize| {
            let link = &chains.links[better];
            link.field.read(counts) < usize::from(link.count)
        };
        let mut words = chains.betters(tile).iter().zip(&self.free).enumerate();
        self.kinds_free >> chains.links[tile].kind & 1 == 1
            && words.any(|(word, (betters, free))| tiles_in(word, betters & free).any(is_out))
    }

    /// Puts back `tile`, offers the move so far, and goes on with each fill from `first_fill` on.
    fn put_back(&mut self, so_far: &Partial<K>, tile: usize, first_fill: usize) -> ControlFlow<()> {
        let (space, links) = (self.space, &self.space.chains.links);
        let link = &links[tile];
        let tray = so_far.position.tray.unclicked(link.kind);
        let mut position = Position { counts: so_far.position.counts, tray };
        link.field.add(&mut position.counts, 1);
        let (tiles, weight) = (so_far.tiles + 1, so_far.weight + link.weight);

        // A game in progress may start with a longer tray than a move otherwise leaves.
        if so_far.tray_len <= self.max_tray
            || link.next.is_empty() && space.reaches(&position.counts, &space.full)
        {
            let gain = gain(weight, self.tray_len, so_far.tray_len);
            (self.visit)(Move { state: position, advance: tiles, gain })?;
        }

        let known_fills = self.fills.len();
        if link.next_kinds & tray.kinds() != 0 {
            for &next in &link.next {
                let freed = usize::from(next);
                if tray.holds(links[freed].kind)
                    & space.reaches(&position.counts, &space.needs[freed])
                {
                    self.fills.push(next);
                }
            }
        }
        for index in first_fill..self.fills.len() {
            let fill = usize::from(self.fills[index]);
            if tray.holds(links[fill].kind) && !self.has_better(fill, &position.counts) {
                let grown = Partial { position, tiles, tray_len: so_far.tray_len - 1, weight };
                self.put_back(&grown, fill, index + 1)?;
            }
        }
        self.fills.truncate(known_fills);
        ControlFlow::Continue(())
    }
}

#[cfg(test)]
mod tests {
    use deck::{Seed, below};
    use sheep::Game;

    use super::*;
    use crate::pile::Pile;
    use crate::tests::heap;

    #[test]
    fn counts_of_many_words_free_the_tiles_with_nothing_missing_under_them() {
        let mut most_words = 0;
        for (triples, side) in [(341, 1), (341, 6), (100, 20), (341, 60), (341, 250)] {
            let rng = &mut Seed::new(side as u64).generator();
            let level = heap(triples, 9, side, side, rng);
            let chains = Chains::of(&Pile::of(&Game::new(&level)));
            most_words = most_words.max(chains.words());
            let space = Backward::<40>::new(chains, Tray::default());
            let links = &space.chains.links;
            let (mut counts, mut is_back) = ([0; 40], vec![false; links.len()]);
            for _ in links {
                let is_free = |&tile: &usize| {
                    let id = links[tile].id;
                    !is_back[id.index()]
                        && level.below(id).iter().all(|under| is_back[under.index()])
                };
                let expected: Vec<usize> = (0..links.len()).filter(is_free).collect();
                let words = space.free(&counts).into_iter().enumerate();
                assert_eq!(
                    Vec::from_iter(words.flat_map(|(word, bits)| tiles_in(word, bits))),
                    expected
                );
                let link = &links[expected[below(rng, expected.len())]];
                link.field.add(&mut counts, 1);
                is_back[link.id.index()] = true;
            }
            assert_eq!(counts, space.full);
        }
        assert!(most_words > 24, "{most_words}");
    }
}
