//! What the special tiles add to a position of the beam.

use sheep::internal::{Charges, Dealer, mix};
use sheep::{Game, TileId};

use crate::bits::Bits;
use crate::graph::Graph;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Marks {
    /// The kinds of the colour-changing tiles that are left, in board order, and the generator.
    Colours(Vec<u8>, Dealer),
    Energy(Charges),
}

/// The graph of a game, and which of its tiles are special.
pub(super) struct Specials<const W: usize> {
    /// The colour-changing tiles in board order, by their numbers in the graph.
    pub(super) changing: Vec<usize>,
    pub(super) charged: Vec<usize>,
    /// The number in the graph of each tile of the level.
    numbers: Vec<usize>,
}

impl<const W: usize> Specials<W> {
    pub(super) fn new(game: &Game, graph: &Graph<W>) -> Specials<W> {
        let mut numbers = vec![0; game.level().tiles().len()];
        graph.nodes.iter().enumerate().for_each(|(number, node)| numbers[node.id.index()] = number);
        let number = |tile: TileId| numbers[tile.index()];
        Specials {
            changing: game.changing_tiles().into_iter().map(number).collect(),
            charged: game.board().filter(|&tile| game.charge(tile) > 0).map(number).collect(),
            numbers,
        }
    }

    pub(super) fn number(&self, tile: TileId) -> usize {
        self.numbers[tile.index()]
    }

    /// The colour-changing tiles that are left, each with its kind.
    pub(super) fn colours<'a>(
        &'a self,
        marks: &'a Marks,
        taken: &'a Bits<W>,
    ) -> impl Iterator<Item = (usize, u8)> + Clone {
        let kinds = if let Marks::Colours(kinds, _) = marks { &kinds[..] } else { &[] };
        self.changing
            .iter()
            .copied()
            .filter(|&tile| !taken.contains(tile))
            .zip(kinds.iter().copied())
    }

    /// Notes a click on `tile`, which is not yet among `taken`. Tells whether it calls the saucer.
    pub(super) fn click(
        &self,
        graph: &Graph<W>,
        marks: &mut Marks,
        taken: &Bits<W>,
        tile: usize,
    ) -> bool {
        let place = self.colours(marks, taken).position(|(changing, _)| changing == tile);
        match marks {
            Marks::Colours(kinds, _) => {
                place.into_iter().for_each(|place| _ = kinds.remove(place));
                false
            }
            Marks::Energy(charges) => {
                let is_free =
                    |other: TileId| graph.nodes[self.number(other)].before.is_subset(taken);
                charges.click(graph.nodes[tile].id, is_free);
                charges.missing() == 0
            }
        }
    }
}

impl Marks {
    pub(super) fn of(game: &Game) -> Option<Marks> {
        let kinds = game.changing_tiles().into_iter().map(|tile| game.kind_index(tile) as u8);
        match game.charges() {
            Some(charges) => Some(Marks::Energy(charges.clone())),
            None => Some(Marks::Colours(kinds.collect(), game.dealer()?)),
        }
    }

    pub(super) fn note_triple(&mut self) {
        if let Marks::Colours(kinds, dealer) = self {
            mix(kinds, dealer);
        }
    }
}
