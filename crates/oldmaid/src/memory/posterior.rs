//! The posterior over the cards in each cell: exact while the worlds can be listed, else estimated.

use super::bag::{Bag, GHOST, KINDS, Kind};
use super::beliefs::Chance;
use super::enumerate::enumerate;
use super::layout::{Cell, Layout};
use super::shares::Shares;
use super::worlds::Worlds;

/// An estimate tries to go back to listing worlds once no more cards than this are left.
const FEW_CARDS: usize = 18;

#[derive(Clone, Debug)]
enum Method {
    Listed(Worlds),
    Estimated(Shares),
}

/// A card in a cell of its own, and the cell that it came from.
#[derive(Clone, Copy, Debug)]
struct Pulled {
    source: Cell,
    card: Cell,
}

/// Each method returns `None` if what it is told cannot be.
#[derive(Clone, Debug)]
pub(super) struct Posterior {
    layout: Layout,
    method: Method,
    is_exact: bool,
    max_worlds: usize,
    /// A card that has been drawn, and is neither paired nor placed yet.
    drawn: Option<Pulled>,
}

impl Posterior {
    /// The posterior after the deal, where `weights` say how likely each cell is to hold each kind.
    pub(super) fn new(layout: Layout, weights: &[[f64; KINDS]], max_worlds: usize) -> Posterior {
        let worlds = enumerate(&layout, weights, max_worlds);
        let is_exact = worlds.is_some();
        let estimate = || Method::Estimated(Shares::from_weights(weights, &layout));
        let method = worlds.map_or_else(estimate, Method::Listed);
        Posterior { layout, method, is_exact, max_worlds, drawn: None }
    }

    pub(super) fn is_exact(&self) -> bool {
        self.is_exact
    }

    pub(super) fn cards(&self, seat: usize) -> usize {
        self.layout.hands.get(seat).map_or(0, |hand| hand.len())
    }

    fn pull(&mut self, seat: usize, position: usize, seen: Option<Kind>) -> Option<Pulled> {
        let (source, card) = self.layout.pull(seat, position)?;
        match &mut self.method {
            Method::Listed(worlds) => worlds.pull(source, card, seen),
            Method::Estimated(shares) => {
                shares.pull(source, card, &self.layout);
                seen.into_iter().for_each(|kind| shares.reveal(source, card, kind, &self.layout));
            }
        }
        Some(Pulled { source, card })
    }

    /// A card is drawn from `holder`. `seen` is its kind, if that is known.
    pub(super) fn draw(
        &mut self,
        holder: usize,
        position: usize,
        seen: Option<Kind>,
    ) -> Option<()> {
        self.drawn.is_none().then_some(())?;
        self.drawn = Some(self.pull(holder, position, seen)?);
        if let (Method::Estimated(shares), Some(_)) = (&mut self.method, seen) {
            shares.balance(&self.layout);
        }
        Some(())
    }

    /// The drawn card pairs with the one at `position`.
    pub(super) fn pair(&mut self, seat: usize, position: usize, kind: Kind) -> Option<()> {
        let Pulled { source, card: drawn } = self.drawn.take()?;
        match &mut self.method {
            Method::Listed(worlds) => worlds.reveal(drawn, kind),
            Method::Estimated(shares) => shares.reveal(source, drawn, kind, &self.layout),
        }
        for card in [drawn, self.pull(seat, position, Some(kind))?.card] {
            self.layout.discard(card, kind)?;
            match &mut self.method {
                Method::Listed(worlds) => worlds.clear(card),
                Method::Estimated(shares) => shares.clear(card),
            }
        }
        self.settle()?;
        self.try_listing();
        Some(())
    }

    /// The drawn card makes no pair, and goes in at `position`.
    pub(super) fn place(&mut self, seat: usize, position: usize) -> Option<()> {
        let drawn = self.drawn.take()?.card;
        match &mut self.method {
            Method::Listed(worlds) => worlds.rule_out_pair(drawn, &self.layout.cells_of(seat)),
            Method::Estimated(shares) => shares.rule_out_pair(drawn, seat, &self.layout),
        }
        self.layout.insert(drawn, seat, position)?;
        self.settle()
    }

    /// Forgets the order of a hand.
    pub(super) fn mix(&mut self, seat: usize) -> Option<()> {
        self.drawn.is_none().then_some(())?;
        let cells = self.layout.cells_of(seat);
        if let [first, others @ ..] = &cells[..]
            && !others.is_empty()
        {
            self.layout.join(*first, others);
            match &mut self.method {
                Method::Listed(worlds) => worlds.join(*first, others),
                Method::Estimated(shares) => shares.join(*first, others),
            }
        }
        Some(())
    }

    fn settle(&mut self) -> Option<()> {
        match &mut self.method {
            Method::Listed(worlds) if worlds.len() == 0 => return None,
            Method::Listed(worlds) if worlds.len() > self.max_worlds => {
                self.method = Method::Estimated(worlds.shares(&self.layout));
                self.is_exact = false;
            }
            Method::Listed(_) => {}
            Method::Estimated(shares) => shares.balance(&self.layout),
        }
        Some(())
    }

    /// With few cards an estimate is at its worst, and listing is cheap.
    fn try_listing(&mut self) {
        if let Method::Estimated(shares) = &self.method
            && self.layout.left.iter().sum::<usize>() <= FEW_CARDS
            && let Some(mut worlds) = enumerate(&self.layout, shares.by_cell(), self.max_worlds)
        {
            worlds.fit(shares, &self.layout);
            self.method = Method::Listed(worlds);
        }
    }

    /// The chances at each position of each hand, when the viewer holds `own` in that order.
    pub(super) fn chances(&self, own: &[Kind]) -> Vec<Vec<Chance>> {
        let listed;
        let shares = match &self.method {
            Method::Listed(worlds) => {
                listed = worlds.shares(&self.layout);
                &listed
            }
            Method::Estimated(shares) => shares,
        };
        let removed = self.layout.removed();
        let ghosts = |cell: Cell| match (removed, &self.method) {
            (None, _) => shares.of(cell)[GHOST],
            (Some(removed), Method::Listed(worlds)) => worlds.odd_cards(cell, removed),
            (Some(removed), Method::Estimated(_)) => shares.odd_cards(cell, removed, &self.layout),
        };
        let ranks = own.iter().filter(|&&kind| kind != GHOST);
        let ranks = ranks.fold(Bag::EMPTY, |bag, &rank| bag.plus(Bag::of(rank)));
        let of_cell = |cell: Cell| {
            let size = self.layout.size(cell).max(1) as f64;
            let pairs = ranks.cards().fold(0.0, |sum, rank| sum + shares.of(cell)[rank]);
            Chance { ghost: (ghosts(cell) / size).min(1.0), pairs: (pairs / size).min(1.0) }
        };
        let of_own = |&kind: &Kind| {
            let ghost = removed.map_or(f64::from(kind == GHOST), |cell| shares.of(cell)[kind]);
            Chance { ghost: ghost.min(1.0), pairs: 0.0 }
        };
        let by_cell: Vec<Chance> = (0..self.layout.span()).map(of_cell).collect();
        let hands = self.layout.hands.iter().enumerate().map(|(holder, hand)| {
            match holder == self.layout.viewer {
                true => own.iter().map(of_own).collect(),
                false => hand.iter().map(|&cell| by_cell[cell]).collect(),
            }
        });
        hands.collect()
    }
}
