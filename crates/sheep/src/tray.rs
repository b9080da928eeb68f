//! The tray as a search sees it: how many of each kind, in no order.

use crate::game::Game;

/// The most tiles that the tray can hold without losing.
pub const SAFE_LEN: usize = Game::TRAY_SIZE - 1;
/// The most tiles that the tray can hold just after a triple.
pub const SETTLED_LEN: usize = SAFE_LEN - 2;

/// A bit for each kind of which the tray holds one tile, and one for each pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tray {
    singles: u32,
    pairs: u32,
}

impl Tray {
    /// A bit for each kind in the tray.
    #[inline]
    pub fn kinds(self) -> u32 {
        self.singles | self.pairs
    }

    #[inline]
    pub fn holds(self, kind: u8) -> bool {
        self.kinds() >> kind & 1 == 1
    }

    #[inline]
    pub fn count(self, kind: u8) -> usize {
        ((self.singles >> kind & 1) + 2 * (self.pairs >> kind & 1)) as usize
    }

    #[inline]
    #[expect(clippy::len_without_is_empty, reason = "no search asks")]
    pub fn len(self) -> usize {
        (self.singles.count_ones() + 2 * self.pairs.count_ones()) as usize
    }

    /// After a click on this kind: none, one, two, and none again.
    #[inline]
    pub fn clicked(self, kind: u8) -> Tray {
        let bit = 1 << kind;
        Tray {
            singles: self.singles ^ (bit & !self.pairs),
            pairs: self.pairs ^ (bit & self.kinds()),
        }
    }

    /// Before a click on this kind: none, two, one, and none again.
    #[inline]
    pub fn unclicked(self, kind: u8) -> Tray {
        let bit = 1 << kind;
        Tray {
            singles: self.singles ^ (bit & self.kinds()),
            pairs: self.pairs ^ (bit & !self.singles),
        }
    }
}
