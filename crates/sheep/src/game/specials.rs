//! Where a game meets the rules of its special tiles.

use super::Game;
use crate::kind::Kind;
use crate::prop::Prop;
use crate::special::{self, Charges, Special};
use crate::step::Outcome;
use crate::tile::TileId;

impl Game {
    /// The charge of an energy tile. It is 0 for any other, and for one that has run out.
    pub fn charge(&self, tile: TileId) -> usize {
        self.charges.as_ref().map_or(0, |charges| charges.of(tile))
    }

    /// How many charged tiles have been clicked, while the saucer has yet to come.
    pub fn meter(&self) -> Option<usize> {
        let Some(Special::Energy { target, .. }) = self.level.special() else { return None };
        Some(target - self.charges.as_ref()?.missing())
    }

    /// The tiles that the saucer took, once it has come: the tray's, and then those that it picked.
    pub fn saucer_took(&self) -> &[TileId] {
        &self.saucer_took
    }

    /// Whether the rest of the game goes by the plain rules: no kind can change, and no saucer come.
    #[doc(hidden)]
    pub fn is_plain(&self) -> bool {
        self.changing_tiles().len() < 2 && !self.charges.as_ref().is_some_and(Charges::can_fill)
    }

    /// The colour-changing tiles that are on the board, in board order.
    #[doc(hidden)]
    pub fn changing_tiles(&self) -> Vec<TileId> {
        match self.level.special() {
            Some(Special::ColourChanging) => {
                self.in_board_order(self.board().filter(|&tile| self.level.changes_colour(tile)))
            }
            _ => Vec::new(),
        }
    }

    #[doc(hidden)]
    pub fn charges(&self) -> Option<&Charges> {
        self.charges.as_ref()
    }

    pub(super) fn unknown_props(&self) -> &'static [Prop] {
        self.level.special().map_or(&[], |_| Special::UNKNOWN_PROPS)
    }

    pub(super) fn click_among_specials(&mut self, tile: TileId) -> Outcome {
        if let Some(mut charges) = self.charges.take() {
            charges.click(tile, |other| self.cover(other).is_none());
            self.charges = Some(charges);
        }
        let outcome = self.click(tile);
        if outcome.triple().is_some() {
            self.mix();
        }
        // The saucer saves no full tray. After a revive, it comes with the next click.
        if self.tray.is_full() || self.charges.take_if(|it| it.missing() == 0).is_none() {
            return outcome;
        }
        self.send_saucer();
        Outcome::Saucer { triple: outcome.triple() }
    }

    pub(super) fn mix(&mut self) {
        let tiles = self.changing_tiles();
        let mut kinds: Vec<Kind> = tiles.iter().map(|tile| self.kinds[tile.index()]).collect();
        self.dealer.iter_mut().for_each(|dealer| special::mix(&mut kinds, dealer));
        tiles.iter().zip(kinds).for_each(|(tile, kind)| self.kinds[tile.index()] = kind);
    }

    fn send_saucer(&mut self) {
        let Some(mut dealer) = self.dealer else { return };
        let picked = special::saucer(self, &mut dealer);
        for &tile in &picked {
            self.source(tile).into_iter().for_each(|source| self.lift(tile, source));
        }
        self.saucer_took = self.tray.drain(..).chain(picked).collect();
        self.undoable.clear();
        self.dealer = Some(dealer);
    }
}
