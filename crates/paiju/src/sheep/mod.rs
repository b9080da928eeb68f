//! The calls about Sheep a Sheep (羊了个羊).

mod deal;
mod example;
mod generate;
mod hint;
mod line;
mod pack;
mod rate;
mod rate_text;
mod replay;
pub(crate) mod session;
mod solve;
mod solve_text;
mod source;
mod sweep;
mod verify;
mod view;

pub use self::deal::{Deal, LevelFile};
pub(crate) use self::example::example;
pub use self::generate::{Counts, Generate};
pub use self::hint::{Hint, HintAnswer};
#[doc(hidden)]
pub use self::hint::{ask_solver, explain, special_note};
pub use self::pack::{Pack, PackAnswer, PackEntry};
pub use self::rate::{DealShare, DealVerdicts, Games, Rate, RateAnswer, Rated, RatedLevel, Run};
pub(crate) use self::replay::{replay, saved_game};
pub use self::session::RaceSession;
pub use self::solve::{Solve, SolveAnswer};
pub use self::source::{GameSource, LevelSource};
pub use self::sweep::{Sweep, SweepAnswer, SweepPoint};
pub use self::verify::{Fault, Problem, Verify, VerifyAnswer};
pub use self::view::{Origin, View, ViewAnswer};
#[doc(hidden)]
pub use sheep_solver::binary_map_text;

use crate::CallInfo;

pub(crate) const CALLS: &[CallInfo] = &[
    CallInfo::of::<Solve>(),
    CallInfo::of::<Verify>(),
    CallInfo::of::<Deal>(),
    CallInfo::of::<Generate>(),
    CallInfo::of::<Pack>(),
    CallInfo::of::<Hint>(),
    CallInfo::of::<Rate>(),
    CallInfo::of::<Sweep>(),
    CallInfo::of::<View>(),
];
