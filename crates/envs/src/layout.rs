//! Writing an observation part by part. The code that writes one also yields its description.

use serde::Serialize;

/// The bound of a number that has no small one. Larger numbers are cut to it.
pub(crate) const UNBOUNDED: usize = i8::MAX as usize;

/// A named stretch of an observation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Part {
    /// The name, such as `"hand"`.
    pub name: &'static str,
    /// The shape. Rows follow one another.
    pub shape: Vec<usize>,
    /// The values run from 0 to this.
    pub most: usize,
}

impl Part {
    /// The number of values.
    pub fn size(&self) -> usize {
        self.shape.iter().product()
    }
}

/// Fills an observation, which starts as zeros.
pub(crate) struct Writer<'a> {
    rest: &'a mut [i8],
    parts: Option<&'a mut Vec<Part>>,
}

impl<'a> Writer<'a> {
    pub(crate) fn new(zeros: &'a mut [i8]) -> Writer<'a> {
        Writer { rest: zeros, parts: None }
    }

    /// The parts that `write` writes.
    pub(crate) fn describe(write: impl FnOnce(&mut Writer)) -> Vec<Part> {
        // The largest observation, of a sheep level with 1,024 tiles, is under a third of this.
        let (mut zeros, mut parts) = (vec![0; 1 << 18], Vec::new());
        write(&mut Writer { rest: &mut zeros, parts: Some(&mut parts) });
        parts
    }

    /// The next part, to be filled with values up to `most`.
    #[inline]
    pub(crate) fn part(&mut self, name: &'static str, shape: &[usize], most: usize) -> &mut [i8] {
        if let Some(parts) = &mut self.parts {
            parts.push(Part { name, shape: shape.to_vec(), most });
        }
        let part;
        (part, self.rest) = std::mem::take(&mut self.rest).split_at_mut(shape.iter().product());
        part
    }

    /// A part of `len` values, which are 1 at the places `set`.
    #[inline]
    pub(crate) fn flags(
        &mut self,
        name: &'static str,
        len: usize,
        set: impl IntoIterator<Item = usize>,
    ) {
        let part = self.part(name, &[len], 1);
        set.into_iter().for_each(|place| part[place] = 1);
    }

    /// A table that counts how often each `(row, column)` is among the `cells`.
    #[inline]
    pub(crate) fn tally(
        &mut self,
        name: &'static str,
        [rows, columns]: [usize; 2],
        most: usize,
        cells: impl IntoIterator<Item = (usize, usize)>,
    ) {
        let part = self.part(name, &[rows, columns], most);
        for (row, column) in cells {
            let cell = &mut part[row * columns..][..columns][column];
            *cell = cell.saturating_add(1);
        }
    }

    /// A part with these numbers.
    #[inline]
    pub(crate) fn numbers(
        &mut self,
        name: &'static str,
        most: usize,
        numbers: impl IntoIterator<Item: Into<usize>, IntoIter: ExactSizeIterator>,
    ) {
        let numbers = numbers.into_iter();
        for (slot, number) in self.part(name, &[numbers.len()], most).iter_mut().zip(numbers) {
            *slot = number.into().min(most) as i8;
        }
    }
}

/// The seats as one of them counts: itself 0, the next to play 1, and so on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Around {
    pub(crate) seat: usize,
    pub(crate) seats: usize,
}

impl Around {
    /// How many places after this seat `other` sits.
    #[inline]
    pub(crate) fn place(self, other: usize) -> usize {
        if other >= self.seat { other - self.seat } else { other + self.seats - self.seat }
    }

    /// Every seat, from this one on.
    #[inline]
    pub(crate) fn order(self) -> impl ExactSizeIterator<Item = usize> {
        (0..self.seats).map(move |place| (self.seat + place) % self.seats)
    }
}
