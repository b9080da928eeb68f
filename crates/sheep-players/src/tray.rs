//! The tray as the players count it. Their rollouts ask for its length at every click, so unlike
//! the searches' tray it keeps that at hand.

use sheep::Game;
use sheep::internal::TRIPLE;

/// How many tiles of each kind the tray holds, in two bits a kind. Kinds are dense indices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tray {
    counts: u64,
    len: u8,
}

impl Tray {
    pub(crate) fn len(self) -> usize {
        usize::from(self.len)
    }

    /// The free slots. The last of them is safe only for the third tile of a kind.
    pub(crate) fn room(self) -> usize {
        Game::TRAY_SIZE - self.len()
    }

    pub(crate) fn is_full(self) -> bool {
        self.room() == 0
    }

    #[inline]
    pub(crate) fn count(self, kind: u8) -> usize {
        (self.counts >> (2 * kind) & 3) as usize
    }

    /// How many kinds have two tiles here.
    pub(crate) fn pairs(self) -> usize {
        (self.counts & 0xaaaa_aaaa_aaaa_aaaa).count_ones() as usize
    }

    /// Whether a tile of this kind would make a triple.
    #[inline]
    pub(crate) fn awaits(self, kind: u8) -> bool {
        self.count(kind) == TRIPLE - 1
    }

    /// The tray after a click on a tile of this kind.
    #[inline]
    pub(crate) fn with(self, kind: u8) -> Tray {
        if self.awaits(kind) {
            Tray { counts: self.counts - (2 << (2 * kind)), len: self.len - 2 }
        } else {
            Tray { counts: self.counts + (1 << (2 * kind)), len: self.len + 1 }
        }
    }
}

impl FromIterator<u8> for Tray {
    fn from_iter<I: IntoIterator<Item = u8>>(kinds: I) -> Tray {
        kinds.into_iter().fold(Tray::default(), Tray::with)
    }
}
