//! Roles, and the ways in which a game ends.

use deck::Lang;
use serde::{Deserialize, Serialize};

use crate::Seat;

/// A player's side. It serialises in lower-case English, and parses from either language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SgsRole"))]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// 主公.
    Lord,
    /// 忠臣.
    Loyalist,
    /// 反贼.
    Rebel,
    /// 内奸.
    Renegade,
}

impl Role {
    /// The four roles.
    pub const ALL: [Role; 4] = [Role::Lord, Role::Loyalist, Role::Rebel, Role::Renegade];

    /// The role's place in [`Role::ALL`], for tables.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The name, such as `Lord` or `主公`.
    pub fn name(self, lang: Lang) -> &'static str {
        lang.pick(["Lord", "Loyalist", "Rebel", "Renegade"], ["主公", "忠臣", "反贼", "内奸"])
            [self.index()]
    }

    /// How many of each role are dealt to this many players, if a table can be that size.
    pub(crate) fn dealt(players: usize) -> Option<[u8; 4]> {
        Some(match players {
            2 => [1, 0, 1, 0],
            3 => [1, 0, 1, 1],
            4 => [1, 1, 1, 1],
            5 => [1, 1, 2, 1],
            6 => [1, 1, 3, 1],
            7 => [1, 2, 3, 1],
            8 => [1, 2, 4, 1],
            9 => [1, 3, 4, 1],
            10 => [1, 3, 4, 2],
            _ => return None,
        })
    }

    /// Each role as many times as `counts` says.
    pub(crate) fn repeated(counts: [u8; 4]) -> impl Iterator<Item = Role> {
        let copies = move |role: Role| std::iter::repeat_n(role, counts[role.index()].into());
        Role::ALL.into_iter().flat_map(copies)
    }
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SgsEnding"))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Ending {
    /// No rebel or renegade lives: the lord and the loyalists win.
    Lord,
    /// The lord is dead, and the rebels win.
    Rebels,
    /// This renegade is the last alive, and wins alone.
    Renegade(Seat),
    /// A draw: an effect needed more cards than the two piles held.
    OutOfCards,
    /// A draw: the game reached its limit of turns, or one turn went on without end.
    Stalled,
}

impl Ending {
    /// Whether the player in `seat`, who has `role`, is among the winners.
    pub fn is_won_by(self, seat: Seat, role: Role) -> bool {
        match self {
            Ending::Lord => matches!(role, Role::Lord | Role::Loyalist),
            Ending::Rebels => role == Role::Rebel,
            Ending::Renegade(winner) => seat == winner,
            Ending::OutOfCards | Ending::Stalled => false,
        }
    }
}
