//! What the tests share.

use oldmaid::{Options, Variant};

/// Each variant at a table of `players`, and the joker variant with several ghosts.
pub(crate) fn tables(players: usize) -> [Options; 5] {
    let table = Options::default().with_players(players);
    let joker = table.with_variant(Variant::Joker);
    [table, table.with_variant(Variant::Hidden), joker, joker.with_ghosts(2), joker.with_ghosts(4)]
}
