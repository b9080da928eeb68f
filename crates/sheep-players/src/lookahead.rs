//! The textbook player, which sees every tile and looks three clicks ahead.
//!
//! A position scores 10 for each free slot and 5 for each clickable tile, less 15 for each pair in
//! the tray and 5 for each kind whose tiles left are no multiple of three, plus 50 for each triple
//! made on the way. Those kinds are the ones in the tray. So what a click adds to the score depends
//! only on how many of its kind the tray holds, and on how many tiles it uncovers.

use deck::Generator;

use crate::simple::{Face, any_best};
use crate::table::Table;

pub(crate) const DEPTH: usize = 3;

/// The number of clickable tiles from which one choice can take over a millisecond.
const WIDE: usize = 64;

const FREE_SLOT: i32 = 10;
const CLICKABLE: i32 = 5;
const PAIR: i32 = -15;
const BROKEN_KIND: i32 = -5;
const TRIPLE_MADE: i32 = 50;
/// Below any score. A loss that comes later is less bad, so the player never gives up early.
pub(crate) const LOSS: i32 = -1_000_000;

/// What the first, the second and the third tile of a kind add to the score by way of the tray.
const TRAY_GAIN: [i32; 3] =
    [BROKEN_KIND - FREE_SLOT, PAIR - FREE_SLOT, TRIPLE_MADE + 2 * FREE_SLOT - PAIR - BROKEN_KIND];

/// The best click, or `None` if `may_go_on` says no first.
///
/// The work grows with the cube of the clickable tiles, so on a wide board it is asked before each
/// of them. On a narrow one that would cost more than the search.
pub(crate) fn choose(
    table: &mut Table,
    rng: &mut Generator,
    may_go_on: &mut impl FnMut() -> bool,
) -> Option<usize> {
    let (clicks, mut is_stopped) = (table.clickable().len(), false);
    let values = (0..clicks).map_while(|click| {
        is_stopped = clicks >= WIDE && !may_go_on();
        (!is_stopped).then(|| value(table, click, 0, DEPTH))
    });
    let best = any_best(values, rng);
    (!is_stopped).then_some(best)
}

/// The best score within `depth` clicks that begin with `click`, if the present one is `score`.
pub(crate) fn value(table: &mut Table, click: usize, score: i32, depth: usize) -> i32 {
    let face = table.clickable()[click];
    if fills_tray(table, face) {
        return LOSS - depth as i32;
    }
    let score = score + gain(table, face);
    let made = table.click(click);
    let best = if depth == 2 {
        table.clickable().iter().map(|&face| last_value(table, face, score)).max()
    } else {
        (0..table.clickable().len()).map(|next| value(table, next, score, depth - 1)).max()
    };
    table.take_back(made);
    // No tile is left, so this line wins. It needs no bonus: all lines that survive end here too.
    best.unwrap_or(score)
}

/// Most of the work is at the last depth, where the click need not be made.
#[inline]
fn last_value(table: &Table, face: Face, score: i32) -> i32 {
    if fills_tray(table, face) { LOSS - 1 } else { score + gain(table, face) }
}

#[inline]
fn fills_tray(table: &Table, face: Face) -> bool {
    table.tray().room() == 1 && !table.tray().awaits(face.kind)
}

#[inline]
fn gain(table: &Table, face: Face) -> i32 {
    TRAY_GAIN[table.tray().count(face.kind)] + CLICKABLE * (table.uncovers(face.tile) as i32 - 1)
}
