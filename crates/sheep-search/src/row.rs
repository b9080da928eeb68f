//! A short row of kinds in one word: the tray in order, or a holding stack.

const KIND_BITS: usize = 6;

/// Up to [`Row::CAPACITY`] kind indices. Each is stored plus one, so that 0 is an empty place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Row(u64);

impl Row {
    pub(crate) const CAPACITY: usize = 64 / KIND_BITS;

    pub(crate) fn len(self) -> usize {
        ((u64::BITS - self.0.leading_zeros()) as usize).div_ceil(KIND_BITS)
    }

    /// The kinds from first to last.
    pub(crate) fn kinds(self) -> impl DoubleEndedIterator<Item = u8> + ExactSizeIterator {
        (0..self.len()).rev().map(move |place| (self.0 >> (place * KIND_BITS)) as u8 % 64 - 1)
    }

    pub(crate) fn pushed(self, kind: u8) -> Row {
        Row(self.0 << KIND_BITS | u64::from(kind + 1))
    }

    /// The last kind, and the row without it.
    pub(crate) fn popped(self) -> Option<(u8, Row)> {
        Some((self.kinds().next_back()?, Row(self.0 >> KIND_BITS)))
    }

    /// This tray after a click: the kind goes behind its like, and three vanish.
    pub(crate) fn clicked(self, kind: u8) -> Row {
        match self.kinds().filter(|&held| held == kind).count() {
            0 => self.pushed(kind),
            1 => self
                .kinds()
                .flat_map(|held| std::iter::repeat_n(held, 1 + usize::from(held == kind)))
                .collect(),
            _ => self.kinds().filter(|&held| held != kind).collect(),
        }
    }

    /// This tray without one tile of `kind`.
    pub(crate) fn without(self, kind: u8) -> Row {
        let place = self.kinds().position(|held| held == kind);
        self.kinds()
            .enumerate()
            .filter(|&(at, _)| Some(at) != place)
            .map(|(_, held)| held)
            .collect()
    }

    pub(crate) fn sorted(self) -> Row {
        let mut kinds: arrayvec::ArrayVec<u8, { Row::CAPACITY }> = self.kinds().collect();
        kinds.sort_unstable();
        kinds.into_iter().collect()
    }
}

impl FromIterator<u8> for Row {
    fn from_iter<I: IntoIterator<Item = u8>>(kinds: I) -> Row {
        kinds.into_iter().fold(Row::default(), Row::pushed)
    }
}
