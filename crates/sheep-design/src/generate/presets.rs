//! Which preset kinds an order of clicks can keep.

use std::collections::BTreeSet;

use sheep::internal::TRIPLE;
use sheep::{Game, Kind};

/// Clears the kinds that would overfill the tray from `presets`, which is in the order of clicks.
/// Returns a kind for each triple that this frees.
pub(super) fn release_misfits(presets: &mut [Option<Kind>]) -> Vec<Kind> {
    let mut released = Vec::new();
    while !fits(presets) {
        let kinds: BTreeSet<Kind> = presets.iter().flatten().copied().collect();
        let Some(worst) = kinds.into_iter().max_by_key(|&kind| time_held(presets, kind)) else {
            break;
        };
        let tiles = presets.iter_mut().filter_map(|preset| preset.take_if(|kind| *kind == worst));
        released.extend(std::iter::repeat_n(worst, tiles.count() / TRIPLE));
    }
    released
}

/// After each click on a tile with no preset, the most such tiles that the tray can hold until
/// the next one.
pub(super) fn room(presets: &[Option<Kind>]) -> Vec<usize> {
    let mut room: Vec<usize> = Vec::new();
    for (preset, held) in presets.iter().zip(held(presets)) {
        let free = (Game::TRAY_SIZE - 1).saturating_sub(held);
        match (preset, room.last_mut()) {
            (None, _) => room.push(free),
            (Some(_), Some(last)) => *last = free.min(*last),
            (Some(_), None) => {}
        }
    }
    room
}

/// Whether the tray never fills, if the other tiles go three alike at a time.
fn fits(presets: &[Option<Kind>]) -> bool {
    let mut others = 0;
    presets.iter().zip(held(presets)).all(|(preset, held)| {
        others += usize::from(preset.is_none());
        held + others % TRIPLE < Game::TRAY_SIZE
    })
}

/// The preset tiles in the tray after each click.
fn held(presets: &[Option<Kind>]) -> impl Iterator<Item = usize> {
    let mut tray = Vec::new();
    presets.iter().map(move |&preset| {
        if let Some(kind) = preset {
            tray.push(kind);
            if tray.iter().filter(|&&held| held == kind).count() == TRIPLE {
                tray.retain(|&held| held != kind);
            }
        }
        tray.len()
    })
}

/// The slots that a kind takes in the tray, summed over all clicks.
fn time_held(presets: &[Option<Kind>], kind: Kind) -> usize {
    let alone: Vec<_> =
        presets.iter().map(|preset| preset.filter(|&other| other == kind)).collect();
    held(&alone).sum()
}
