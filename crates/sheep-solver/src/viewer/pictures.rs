//! Which picture of `page/pictures.svg` each kind gets.

use crate::kind::Kind;
use crate::level::Level;

/// The pictures are numbered from 1. The first 16 are those that [`Kind`] names.
const PICTURES: u32 = Level::MAX_KINDS as u32;

/// A different picture for each of a level's kinds.
///
/// A kind gets the picture of its own number if there is one. The others take what is left from
/// the end, so that they borrow a named picture only when they must.
pub(super) fn assign(kinds: &[Kind]) -> Vec<u32> {
    let is_spare = |picture: &u32| kinds.iter().all(|kind| kind.number() != *picture);
    let mut spare = (1..=PICTURES).rev().filter(is_spare);
    let picture = |kind: &Kind| match kind.number() {
        own @ ..=PICTURES => Some(own),
        _ => spare.next(),
    };
    kinds.iter().filter_map(picture).collect()
}
