//! How likely each role is to harm or help each other role.

use sanguosha::{Role, Seat, Table, View};

/// How keen an actor (row) is to harm a target (column), by [`Role::index`]. Only the ratios
/// within a row matter. They are far from 0, since actors are unsure of roles themselves.
pub(super) const HOSTILE: [[f64; 4]; 4] =
    [[1.0, 0.6, 1.6, 0.8], [0.05, 0.5, 1.6, 0.7], [3.6, 1.15, 0.3, 0.95], [0.15, 0.8, 1.3, 1.0]];
/// The same for helping.
pub(super) const FRIENDLY: [[f64; 4]; 4] =
    [[1.0, 1.9, 0.3, 1.3], [5.0, 1.0, 0.15, 0.6], [0.15, 0.33, 2.0, 0.42], [3.5, 0.7, 0.5, 0.5]];

/// How many times likelier the viewer is to suspect a player of their true role than of another.
const HUNCH: f32 = 4.0;

/// The likelihood of the viewer's suspicion of `seat`, if that player has `role`.
pub(super) fn hunch(view: &View, seat: Seat, role: Role) -> f32 {
    if view.suspected(seat) == Some(role) { HUNCH } else { 1.0 }
}

/// The likelihood of a table's tallies of acts.
///
/// An act falls on each other player with a chance in proportion to the actor's keenness. Who
/// holds the other roles does not change the sum of those, so the likelihood of an assignment is
/// a product with one factor for each pair of players.
pub(super) struct Evidence<'a> {
    table: &'a Table,
    hostile: [[f64; 4]; 4],
    friendly: [[f64; 4]; 4],
}

impl<'a> Evidence<'a> {
    pub(super) fn new(table: &'a Table) -> Evidence<'a> {
        let (hostile, friendly) = (log_chances(table, HOSTILE), log_chances(table, FRIENDLY));
        Evidence { table, hostile, friendly }
    }

    /// The log-likelihood of all that `actor` has done to `target`, if they have these roles.
    pub(super) fn of(&self, actor: (Seat, Role), target: (Seat, Role)) -> f64 {
        let (row, column) = (actor.1.index(), target.1.index());
        weight(self.table.hostile_acts(actor.0, target.0)) * self.hostile[row][column]
            + weight(self.table.friendly_acts(actor.0, target.0)) * self.friendly[row][column]
    }
}

/// How many independent acts `count` acts on one player are worth: people keep at one target.
pub(super) fn weight(count: u8) -> f64 {
    if count == 0 { 0.0 } else { 2.0 * f64::from(count).sqrt() - 1.0 }
}

fn log_chances(table: &Table, keenness: [[f64; 4]; 4]) -> [[f64; 4]; 4] {
    Role::ALL.map(|actor| {
        let row = keenness[actor.index()];
        let others = |role| table.role_count(role).saturating_sub(usize::from(role == actor));
        let total: f64 =
            Role::ALL.iter().map(|&role| others(role) as f64 * row[role.index()]).sum();
        row.map(|keen| (keen / total).ln())
    })
}
