//! The calls about Old Maid (抽鬼牌).

mod bot;
mod contest;
mod example;
mod odds;
#[doc(hidden)]
pub mod screen;
pub(crate) mod session;
mod stats;
mod table;

pub use self::bot::{BotAnswer, BotMove};
pub use self::contest::Match;
pub(crate) use self::example::example;
pub use self::odds::{Holder, Odds, OddsAnswer, Simulated};
pub use self::stats::{Habits, Positions, Stats, StatsAnswer, ZoneCount};
pub use self::table::Table;
use crate::CallInfo;

pub(crate) const CALLS: &[CallInfo] = &[
    CallInfo::of::<Odds>(),
    CallInfo::of::<Match>(),
    CallInfo::of::<Stats>(),
    CallInfo::of::<BotMove>(),
];
