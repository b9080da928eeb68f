//! The tiles of a level cut into chains, so that a position fits in a few words.
//!
//! In a chain, each tile can only be put back after the one before it. So a count for each chain
//! says which tiles are back. A deep level of 900 tiles has about 35 chains, and their counts fit
//! in three or four words, where a bit for each tile takes fifteen.
//!
//! Above each count lies a spare bit, its *guard*. To compare all the counts of a word at once, set
//! the guards and subtract: a guard is cleared just where its count was too small.

use std::array;

use sheep::TileId;

use crate::bits::with_width;
use crate::graph::{Graph, Node};
use crate::pile::Pile;

/// Calls `function::<K>(arguments)` with a `K` of at least this many words.
macro_rules! with_words {
    ($words:expr, $function:ident($($argument:expr),*)) => {
        match $words {
            0..=1 => $function::<1>($($argument),*),
            2..=3 => $function::<3>($($argument),*),
            4 => $function::<4>($($argument),*),
            5..=12 => $function::<12>($($argument),*),
            // A tile takes two bits at most, and a count that does not fit wastes ten at most.
            _ => $function::<40>($($argument),*),
        }
    };
}
pub(crate) use with_words;

/// How many tiles of each chain have been put back.
pub(crate) type Counts<const K: usize> = [u64; K];

/// Where the count of one chain lies.
#[derive(Clone, Copy, Default)]
pub(crate) struct Field {
    word: u8,
    shift: u8,
    mask: u16,
}

impl Field {
    #[inline]
    pub(crate) fn read<const K: usize>(self, counts: &Counts<K>) -> usize {
        (counts[usize::from(self.word)] >> self.shift) as usize & usize::from(self.mask)
    }

    #[inline]
    pub(crate) fn add<const K: usize>(self, counts: &mut Counts<K>, amount: usize) {
        // Touching every word keeps the counts in registers.
        let amount = (amount as u64) << self.shift;
        *counts = array::from_fn(|word| {
            counts[word] + if word == usize::from(self.word) { amount } else { 0 }
        });
    }

    /// The value of the guard.
    pub(crate) fn guard(self) -> usize {
        usize::from(self.mask) + 1
    }
}

pub(crate) struct Chain {
    pub(crate) field: Field,
    /// Where its tiles start in [`Chains::members`].
    pub(crate) start: u16,
    pub(crate) len: u16,
}

/// One tile, as in the backward [`Graph`], and its place in its chain.
pub(crate) struct Link {
    pub(crate) id: TileId,
    pub(crate) kind: u8,
    pub(crate) next: Vec<u16>,
    pub(crate) next_kinds: u32,
    pub(crate) weight: i32,
    pub(crate) field: Field,
    /// The count of its chain once it is back.
    pub(crate) count: u16,
}

pub(crate) struct Chains {
    /// The tiles, numbered as in the graph.
    pub(crate) links: Vec<Link>,
    pub(crate) chains: Vec<Chain>,
    /// The tiles of each chain in order. After each chain comes a number that no tile has.
    pub(crate) members: Vec<u16>,
    /// The betters of each tile, as the words of a bitset.
    betters: Vec<u64>,
}

impl Chains {
    pub(crate) fn of(pile: &Pile) -> Chains {
        with_width!(pile.len(), chains_of_width(pile))
    }

    /// The words that the counts take.
    pub(crate) fn words(&self) -> usize {
        self.chains.last().map_or(0, |chain| usize::from(chain.field.word) + 1)
    }

    /// The words of the set of tiles that are better than `tile`.
    #[inline]
    pub(crate) fn betters(&self, tile: usize) -> &[u64] {
        let words = self.links.len().div_ceil(64);
        &self.betters[tile * words..][..words]
    }

    /// The tiles that `later` has and `earlier` lacks, in an order in which they can be put back.
    pub(crate) fn between<const K: usize>(
        &self,
        earlier: &Counts<K>,
        later: &Counts<K>,
    ) -> Vec<TileId> {
        let new_in = |Chain { field, start, .. }: &Chain| {
            &self.members[usize::from(*start)..][field.read(earlier)..field.read(later)]
        };
        let mut tiles: Vec<u16> = self.chains.iter().flat_map(new_in).copied().collect();
        tiles.sort_unstable();
        tiles.into_iter().map(|tile| self.links[usize::from(tile)].id).collect()
    }
}

fn chains_of_width<const W: usize>(pile: &Pile) -> Chains {
    let graph = Graph::<W>::backward(pile);
    let tiles = graph.nodes.len();
    let (mut chains, mut members) = (Vec::new(), Vec::with_capacity(2 * tiles));
    let mut places = vec![(Field::default(), 0); tiles];
    let (mut left, mut word, mut shift) = (graph.all, 0, 0);
    while let Some(first) = left.first() {
        // Going on with the tile that blocks the most makes long chains, and so few.
        let (start, mut next) = (members.len(), Some(first));
        while let Some(tile) = next {
            members.push(tile as u16);
            left.remove(tile);
            next = (graph.nodes[tile].blocked & left).first();
        }
        let len = members.len() - start;
        let bits = len.ilog2() as u8 + 1;
        if shift + bits >= 64 {
            (word, shift) = (word + 1, 0);
        }
        let field = Field { word, shift, mask: (1 << bits) - 1 };
        shift += bits + 1;
        for (count, &tile) in (1..).zip(&members[start..]) {
            places[usize::from(tile)] = (field, count);
        }
        chains.push(Chain { field, start: start as u16, len: len as u16 });
        members.push(tiles as u16);
    }

    let mut betters = Vec::with_capacity(tiles * W);
    let mut links = Vec::with_capacity(tiles);
    for (node, (field, count)) in graph.nodes.into_iter().zip(places) {
        betters.extend(&node.betters.words()[..tiles.div_ceil(64)]);
        let Node { id, kind, next, next_kinds, weight, .. } = node;
        links.push(Link { id, kind, next, next_kinds, weight, field, count });
    }
    Chains { links, chains, members, betters }
}
