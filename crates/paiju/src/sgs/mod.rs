//! Sanguosha (三国杀): advice, odds, scenarios and matches.

mod advise;
mod bot;
mod contest;
mod draft;
mod habits;
mod hosted;
mod odds;
mod run;
pub(crate) mod session;

use base::{Lang, Text};
pub use sanguosha::{Deck, Mode};
use sanguosha::{Event, Options, Position, PositionError, Sanguosha, Seat, Table};

pub(crate) use self::advise::example;
pub use self::advise::{Advise, AdviseAnswer, CardValue, Duel, Model, RankedAction, RoleBelief};
pub use self::bot::{BotAnswer, BotMove};
pub use self::contest::Match;
pub use self::odds::{CardOdds, HoldingOdds, Odds, OddsAnswer, PlayerOdds, TableOdds, TriggerOdds};
pub use self::run::{FinalState, Run, RunAnswer};
#[doc(hidden)]
pub use self::{advise::role_table, draft::Draft, habits::Habits, hosted::HostedGame};
use crate::text::style;
use crate::{CallInfo, Code, Error, Narrate, Result, parse};

pub(crate) const CALLS: &[CallInfo] = &[
    CallInfo::of::<Advise>(),
    CallInfo::of::<Odds>(),
    CallInfo::of::<Run>(),
    CallInfo::of::<Match>(),
    CallInfo::of::<BotMove>(),
];

/// The options that the fields `players`, `packs` and `mode` of a request come to.
///
/// # Errors
/// If a pack has no such name. Whether the players fit is found when the game is dealt.
#[doc(hidden)]
pub fn options(players: Option<usize>, packs: Option<&str>, mode: Option<Mode>) -> Result<Options> {
    let packs = packs.map(|names| parse(names, "packs")).transpose()?.unwrap_or_default();
    let usual = Options::default().with_packs(packs).with_mode(mode.unwrap_or_default());
    let players = players.unwrap_or(usual.players);
    Ok(usual.with_players(players))
}

fn read_position(text: &str) -> Result<Position> {
    Position::from_json(text).map_err(position_fault)
}

/// An error in the file that the field `position` holds.
fn position_fault(error: PositionError) -> Error {
    Code::BadInput.because(error).at("position")
}

/// An error in a position that was put together from a request's fields. `field` is the one at fault.
fn field_fault(error: &PositionError, field: &str) -> Error {
    Code::BadInput.because(Text::each(|lang| error.fault(lang))).at(field)
}

/// A line of a game's log. Damage to `viewer` stands out.
#[doc(hidden)]
pub fn log_line(event: &Event, table: &Table, viewer: Option<Seat>, lang: Lang) -> String {
    let text = event.text(table, lang);
    match *event {
        Event::TurnBegan { .. } | Event::Ended { .. } => style::paint(style::HEADING, text),
        Event::Died { .. } => format!("  {}", style::paint(style::UNSURE, text)),
        Event::Damaged { damage, .. } if Some(damage.victim) == viewer => {
            format!("  {}", style::paint(style::BAD, text))
        }
        _ => format!("  {text}"),
    }
}

impl Narrate for Sanguosha {
    fn title(lang: Lang) -> &'static str {
        lang.pick("Sanguosha", "三国杀")
    }

    fn narrate(&self, event: &Event, _: &[String], lang: Lang) -> Option<String> {
        Some(log_line(event, self.table(), None, lang))
    }
}
