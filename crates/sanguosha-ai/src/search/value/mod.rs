//! An estimate of who wins, fitted to the heuristic's games against itself.
//!
//! It is asked only at the start of a play phase, and only about sampled worlds.

mod features;
mod network;
#[cfg(feature = "tuner")]
pub mod tuner;

use std::sync::LazyLock;

use sanguosha::{Mode, Role, Sanguosha, Seat};

use self::network::{CAMPS, Network};

static FEATURES: LazyLock<usize> = LazyLock::new(|| features::names().len());
static DUEL: LazyLock<Network> =
    LazyLock::new(|| Network::read(include_str!("duel.txt"), &Field::Duel.row_names()));
static CROWD: LazyLock<Network> =
    LazyLock::new(|| Network::read(include_str!("crowd.txt"), &Field::Crowd.row_names()));
static TEAMS: LazyLock<Network> =
    LazyLock::new(|| Network::read(include_str!("teams.txt"), &Field::Teams.row_names()));

/// How many players live. Each case has its own network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    /// Two, told apart by who is to play. The camps are these two.
    Duel,
    /// More, who are summed by role.
    Crowd,
    /// More, in a mode with open sides, who are summed by side.
    Teams,
}

impl Field {
    fn of(game: &Sanguosha) -> Field {
        match game.table().mode() {
            _ if game.table().living().len() == 2 => Field::Duel,
            Mode::Roles => Field::Crowd,
            _ => Field::Teams,
        }
    }

    fn row_names(self) -> Vec<String> {
        let groups: &[&str] = match self {
            Field::Duel => &["mover", "other"],
            Field::Crowd => &["lord", "loyalist", "rebel", "renegade"],
            Field::Teams => &["first", "second", "landlord", "peasant"],
        };
        let inputs = groups.iter().flat_map(|group| {
            features::names().into_iter().map(move |name| format!("{group}/{name}"))
        });
        (0..CAMPS).map(|camp| format!("camp-{camp}")).chain(inputs).collect()
    }

    /// Fills `rows` with those of the inputs that are on.
    fn inputs(self, game: &Sanguosha, rows: &mut Vec<usize>) {
        rows.clear();
        for seat in game.table().living() {
            let group = match self {
                Field::Duel => usize::from(seat != game.table().current_turn().seat),
                Field::Crowd => game.role(seat).index(),
                Field::Teams => {
                    camp(game.role(seat)) + 2 * usize::from(game.table().mode() == Mode::Landlord)
                }
            };
            let first = CAMPS + group * *FEATURES;
            features::of_player(game, seat, |feature| rows.push(first + feature));
        }
    }

    /// The network's output for the camp of `role`.
    fn output(self, game: &Sanguosha, role: Role) -> usize {
        let table = game.table();
        match self {
            Field::Crowd | Field::Teams => camp(role),
            Field::Duel => {
                let mover = table.current_turn().seat;
                let is_in_camp = |seat| camp(game.role(seat)) == camp(role);
                [mover, table.next_after(mover)]
                    .into_iter()
                    .position(is_in_camp)
                    .unwrap_or(CAMPS - 1)
            }
        }
    }
}

fn camp(role: Role) -> usize {
    match role {
        Role::Lord | Role::Loyalist => 0,
        Role::Rebel => 1,
        Role::Renegade => 2,
    }
}

/// The chance that `seat` wins `game`, in which a play phase is beginning. `rows` is scratch space.
pub(super) fn win_chance(game: &Sanguosha, seat: Seat, rows: &mut Vec<usize>) -> f64 {
    let (field, role, table) = (Field::of(game), game.role(seat), game.table());
    let network = [&DUEL, &CROWD, &TEAMS][field as usize];
    field.inputs(game, rows);
    let chance = f64::from(network.chances(&network.hidden(rows))[field.output(game, role)]);
    match role {
        Role::Renegade if !table.is_alive(seat) => 0.0,
        Role::Renegade => chance / table.living_with_role(role).max(1) as f64,
        _ => chance,
    }
}
