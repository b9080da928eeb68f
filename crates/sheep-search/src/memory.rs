//! Growing a search's tables without aborting when the system is out of memory.
//!
//! The tables use `try_reserve`. That alone is not enough: they could take the last byte, and the
//! next small allocation anywhere in the program would abort. So they also leave some headroom.

use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::options::MIB;

/// The memory that must stay free for the rest of the program.
const HEADROOM: usize = 40 * MIB;
/// Asking the system is slow, so the headroom is checked once for this many bytes.
const CHECK_EVERY: usize = 4 * MIB;

/// Whether `count` more values of `T` would leave the headroom free.
pub(crate) fn has_room_for<T>(count: usize) -> bool {
    // Shared by all searches, as the memory is.
    static UNCHECKED: AtomicUsize = AtomicUsize::new(0);
    let bytes = count.saturating_mul(size_of::<T>());
    let earlier = UNCHECKED.fetch_add(bytes.min(CHECK_EVERY), Ordering::Relaxed);
    if earlier.saturating_add(bytes) < CHECK_EVERY {
        return true;
    }
    let mut probe = Vec::<u8>::new();
    let has_room = probe.try_reserve_exact(bytes.saturating_add(HEADROOM)).is_ok();
    black_box(&probe);
    UNCHECKED.store(if has_room { 0 } else { CHECK_EVERY }, Ordering::Relaxed);
    has_room
}

/// Makes room in `values` for `more`, if there is the memory.
pub(crate) fn reserve<T>(values: &mut Vec<T>, more: usize) -> Option<()> {
    has_room_for::<T>(more).then(|| values.try_reserve_exact(more).ok())?
}

/// `count` copies of `value`, if there is the memory.
pub(crate) fn filled<T: Clone>(value: T, count: usize) -> Option<Vec<T>> {
    let mut values = Vec::new();
    reserve(&mut values, count)?;
    values.resize(count, value);
    Some(values)
}
