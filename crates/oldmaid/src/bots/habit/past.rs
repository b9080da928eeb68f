//! A player's latest choices. Where one was not seen, its likeliest position stands in.

use super::frame::Spot;
use crate::options::MAX_HAND;

/// How many choices back recency is told apart.
const RECENT: usize = 4;

#[derive(Clone, Debug, Default)]
pub(super) struct Past {
    /// The latest first.
    recent: [Option<Spot>; RECENT],
    recent_by_size: [[Option<Spot>; RECENT]; MAX_HAND + 1],
    count: usize,
    /// The game of the latest choice, and the choices made in it.
    in_game: (usize, usize),
}

impl Past {
    pub(super) fn push(&mut self, spot: Spot, game: usize) {
        for recent in [&mut self.recent, &mut self.recent_by_size[spot.cards]] {
            recent.rotate_right(1);
            recent[0] = Some(spot);
        }
        self.count += 1;
        self.in_game = (game, self.count_in_game(game) + 1);
    }

    pub(super) fn latest(&self) -> Option<Spot> {
        self.recent[0]
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    pub(super) fn count_in_game(&self, game: usize) -> usize {
        if self.in_game.0 == game { self.in_game.1 } else { 0 }
    }

    /// How many choices have come since one at `position`, in any hand or in one of `cards`.
    pub(super) fn recency(&self, position: usize, cards: Option<usize>) -> usize {
        let recent = cards.map_or(&self.recent, |cards| &self.recent_by_size[cards]);
        recent.iter().flatten().position(|spot| spot.position == position).unwrap_or(RECENT)
    }
}
