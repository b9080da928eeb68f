//! What the deal tells a seat.

use deck::Card;

use super::bag::{KINDS, Kind, kind_of};
use super::layout::{Layout, NOBODY};
use super::posterior::Posterior;
use crate::options::{MAX_HAND, Options, Variant};

/// A seat that discarded a pair and kept a third of the rank was dealt three. There are a third as
/// many ways for that as for the third card to go to a seat that showed none.
const THIRD_OF_A_RANK: f64 = 1.0 / 3.0;

/// The deal, as far as it has been told.
#[derive(Clone, Debug)]
pub(super) struct Deal {
    options: Options,
    layout: Layout,
    weights: Vec<[f64; KINDS]>,
}

impl Deal {
    pub(super) fn new(options: Options, viewer: usize) -> Option<Deal> {
        let mut deal = Deal { options, layout: Layout::new(viewer), weights: Vec::new() };
        for card in options.deck() {
            deal.layout.left[kind_of(card, options.variant)] += 1;
        }
        if options.variant == Variant::Hidden {
            deal.add_cell(NOBODY, 1, [1.0; KINDS])?;
        }
        Some(deal)
    }

    fn add_cell(&mut self, owner: usize, size: usize, weights: [f64; KINDS]) -> Option<usize> {
        let cell = self.layout.add_cell(owner, size)?;
        self.weights.resize(self.layout.span(), weights);
        self.weights[cell] = weights;
        Some(cell)
    }

    /// The next seat discarded `pairs` and kept `count` cards, which are `own` if they are known.
    pub(super) fn add(
        &mut self,
        pairs: &[[Card; 2]],
        count: usize,
        own: Option<&[Kind]>,
    ) -> Option<()> {
        let mut weights = [1.0; KINDS];
        for pair in pairs {
            let rank = kind_of(pair[0], self.options.variant);
            self.layout.left[rank] = self.layout.left[rank].checked_sub(2)?;
            weights[rank] = THIRD_OF_A_RANK;
        }
        if let Some(own) = own {
            weights = [0.0; KINDS];
            own.iter().for_each(|&kind| weights[kind] += 1.0);
        }
        let cell = self.add_cell(self.layout.hands.len(), count, weights)?;
        self.layout.hands.try_push(std::iter::repeat_n(cell, count.min(MAX_HAND)).collect()).ok()
    }

    /// The posterior, once every seat has been told of.
    pub(super) fn finish(&self, max_worlds: usize) -> Option<Posterior> {
        let is_whole = self.layout.hands.len() == self.options.players;
        is_whole.then(|| Posterior::new(self.layout.clone(), &self.weights, max_worlds))
    }
}
