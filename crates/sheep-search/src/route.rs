//! A scout's line, and how it ends a real game.

use sheep::{Game, TileId};

/// One backward move: tiles that go back, and then the kinds of held tiles that do.
pub(crate) struct Leg {
    pub(crate) tiles: Vec<TileId>,
    pub(crate) held: Vec<usize>,
}

/// A line from the empty board that supposes some kinds to be in the holding stacks.
pub(crate) type Route = [Leg];

/// The kinds that `route` supposes, in the order in which it puts them back.
pub(crate) fn held_kinds(route: &Route) -> Vec<usize> {
    route.iter().flat_map(|leg| &leg.held).copied().collect()
}

/// The clicks with which `route` ends `game`, if the stacks have what it supposes.
/// All the tiles that it names must still be where the scout saw them.
pub(crate) fn ending(route: &Route, game: &Game) -> Option<Vec<TileId>> {
    // A stack is put back from the bottom up.
    let mut stacks = game.stacks().map(|stack| stack.iter().copied().peekable());
    let mut unstack = |is_wanted: &dyn Fn(&TileId) -> bool| {
        stacks.iter_mut().find_map(|stack| stack.next_if(is_wanted))
    };
    let (held, mut tiles) = (game.stacks().concat(), Vec::new());
    for leg in route {
        for tile in &leg.tiles {
            tiles.push(if held.contains(tile) { unstack(&|other| other == tile)? } else { *tile });
        }
        for &kind in &leg.held {
            tiles.push(unstack(&|&tile| game.kind_index(tile) == kind)?);
        }
    }
    tiles.reverse();
    Some(tiles)
}
