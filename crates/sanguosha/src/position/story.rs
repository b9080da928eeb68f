//! What has gone before a position: who attacked or helped whom, and whom the viewer suspects.

use base::{Lang, Localize, Text, tr};
use serde::{Deserialize, Deserializer};

use super::{Position, PositionError};
use crate::hooks::Intent;
use crate::{NameError, Role, Seat, Table, View};

/// Reads a list of players, in which a seat may be a bare number.
pub(super) fn players<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "a player is a seat's number or a general's name")]
    enum Who {
        Seat(u64),
        Name(String),
    }

    let written = |who| match who {
        Who::Seat(seat) => seat.to_string(),
        Who::Name(name) => name,
    };
    Ok(Vec::deserialize(from)?.into_iter().map(written).collect())
}

fn fault(seat: Seat, list: &str, text: Text) -> PositionError {
    PositionError::Story { field: format!("players[{seat}].{list}"), text }
}

/// Adds the position's acts to the table's tallies.
pub(super) fn tell(table: &mut Table, position: &Position) -> Result<(), PositionError> {
    for (actor, setup) in table.seats.iter().zip(&position.players) {
        for (list, names, intent) in [
            ("attacked", &setup.attacked, Intent::Hostile),
            ("helped", &setup.helped, Intent::Friendly),
        ] {
            for name in names.iter().flat_map(|names| names.split([',', '，', '、'])) {
                let target = table.player_named(name).map_err(|text| fault(actor, list, text))?;
                if target == actor {
                    let text = tr!(
                        "seat {actor} is this same player; list only others",
                        "{actor}号位就是这名角色自己；请只列出其他角色"
                    );
                    return Err(fault(actor, list, text));
                }
                table.tally(actor, target, intent);
            }
        }
    }
    Ok(())
}

/// Gives the viewer the position's suspicions.
pub(super) fn suspect(view: &mut View, position: &Position) -> Result<(), PositionError> {
    for (seat, setup) in view.seats().iter().zip(&position.players) {
        let Some(name) = &setup.suspect else { continue };
        let unread = |error: NameError| Text::each(|lang| error.localized(lang));
        let noted = name.parse().map_err(unread).and_then(|role| view.suspect(seat, role));
        noted.map_err(|text| fault(seat, "suspect", text))?;
    }
    Ok(())
}

impl View {
    /// The role that the viewer suspects a player of having. It is a hunch, and may be wrong.
    #[inline]
    pub fn suspected(&self, seat: Seat) -> Option<Role> {
        self.suspected[seat]
    }

    /// Notes a hunch about a player's role, for the bots and the adviser to weigh.
    ///
    /// # Errors
    /// If the viewer knows that the player has no such role. The text says why.
    pub fn suspect(&mut self, seat: Seat, role: Role) -> Result<(), Text> {
        let refusal = |lang: Lang| {
            let (who, suspected) = (self.name(seat, lang), role.name(lang));
            match self.role_of(seat).map(|known| known.name(lang)) {
                Some(known) => {
                    tr!(lang, "{who} is known to be the {known}", "已知{who}是{known}")
                }
                None => tr!(
                    lang,
                    "{who} cannot be the {suspected}: no hidden player has that role",
                    "{who}不可能是{suspected}：未亮出的身份里没有{suspected}"
                ),
            }
        };
        let can_be = self.hidden_roles()[role.index()] > 0;
        if !self.role_of(seat).map_or(can_be, |known| known == role) {
            return Err(Text::each(refusal));
        }
        self.suspected[seat] = Some(role);
        Ok(())
    }
}
