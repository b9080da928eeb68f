//! The ways to play: with hidden roles, or in one of two modes with open sides.

use deck::Lang;
use serde::Serialize;

use crate::{Role, Seat};

/// Who plays against whom. It serialises as `roles`, `landlord` or `2v2`.
///
/// The modes with open sides reuse [`Role`]: the side of seat 0 is the lord and any loyalist, and
/// the other side is the rebels. [`Mode::role_name`] gives the names that players use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SgsMode"))]
#[cfg_attr(feature = "schema", schemars(extend("aliases" = Mode::aliases())))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// 身份局: the role game, for 2 to 10 players.
    #[default]
    Roles,
    /// 斗地主: the landlord, in seat 0, against two peasants.
    Landlord,
    /// 2v2: seats 0 and 3 against seats 1 and 2. Partners see each other's hands.
    #[serde(rename = "2v2")]
    TwoVsTwo,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Mode] = &[Mode::Roles, Mode::Landlord, Mode::TwoVsTwo];

    /// The name, such as `landlord` or `斗地主`.
    pub fn name(self, lang: Lang) -> &'static str {
        lang.pick(["roles", "landlord", "2v2"], ["身份局", "斗地主", "欢乐成双"])[self as usize]
    }

    /// The number of players, if the mode fixes it.
    pub fn players(self) -> Option<usize> {
        self.seating().map(<[Role]>::len)
    }

    /// What `role` is called in this mode, such as `Peasant` or `农民`.
    pub fn role_name(self, role: Role, lang: Lang) -> &'static str {
        match (self, role) {
            (Mode::Roles, _) => role.name(lang),
            (Mode::Landlord, Role::Lord) => lang.pick("Landlord", "地主"),
            (Mode::Landlord, _) => lang.pick("Peasant", "农民"),
            (Mode::TwoVsTwo, Role::Lord | Role::Loyalist) => lang.pick("Team A", "甲方"),
            (Mode::TwoVsTwo, _) => lang.pick("Team B", "乙方"),
        }
    }

    /// The player whose hand `seat` sees.
    #[inline]
    pub fn partner(self, seat: Seat) -> Option<Seat> {
        Seat::new(3_usize.checked_sub(seat.index())?).filter(|_| self == Mode::TwoVsTwo)
    }

    /// Each Chinese name, with the name in JSON.
    #[cfg(feature = "schema")]
    fn aliases() -> std::collections::BTreeMap<&'static str, &'static str> {
        Mode::ALL.iter().map(|mode| (mode.name(Lang::Zh), mode.name(Lang::En))).collect()
    }

    /// The role of each seat, where the sides are open.
    pub(crate) fn seating(self) -> Option<&'static [Role]> {
        match self {
            Mode::Roles => None,
            Mode::Landlord => Some(&[Role::Lord, Role::Rebel, Role::Rebel]),
            Mode::TwoVsTwo => Some(&[Role::Lord, Role::Rebel, Role::Rebel, Role::Loyalist]),
        }
    }

    /// How many of each role this many players are dealt, if the mode has such a table.
    pub(crate) fn role_counts(self, players: usize) -> Option<[u8; 4]> {
        let Some(roles) = self.seating() else { return Role::dealt(players) };
        let count = |role| roles.iter().filter(|&&other| other == role).count() as u8;
        (roles.len() == players).then(|| Role::ALL.map(count))
    }
}
