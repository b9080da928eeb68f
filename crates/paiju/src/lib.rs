//! Every question and every game of paiju, as data. The command line, the server and the bindings
//! are thin layers on this crate. It reads no file, socket or environment.
//!
//! A [`Call`] is a typed request with a typed [`Answer`], and [`call`] makes one by its name:
//!
//! ```
//! use paiju::{Context, Lang, Seed};
//!
//! let request = serde_json::json!({"pairs": 1, "ghost": "other"});
//! let reply = paiju::call("oldmaid.odds", request, &Context::new(Seed::new(7)))?;
//! assert!(reply.json().contains(r#""fraction":"1/3""#));
//! assert!(reply.text(Lang::Zh).contains("输的概率"));
//! # Ok::<(), paiju::Error>(())
//! ```
//!
//! A [`Session`] is a game in progress. Each game is a Cargo feature.

// What the games share is left unused by a build that has only some of them.
#![cfg_attr(
    not(all(feature = "doudizhu", feature = "oldmaid", feature = "sanguosha", feature = "sheep")),
    allow(dead_code, unused_imports)
)]

mod call;
#[cfg(feature = "doudizhu")]
pub mod ddz;
pub mod deck;
mod demo;
mod error;
mod matches;
#[cfg(feature = "oldmaid")]
pub mod oldmaid;
mod replay;
mod schemas;
mod session;
#[cfg(feature = "sanguosha")]
pub mod sgs;
#[cfg(feature = "sheep")]
pub mod sheep;
#[doc(hidden)]
pub mod text;

/// Runs the examples of the manual.
#[cfg(all(doctest, feature = "doudizhu"))]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/rust.md")]
struct Manual;

pub use ::deck::Seed;
pub use base::{Budget, Cancel, Lang, Localize, Text};
pub use call::{
    Answer, Call, CallInfo, Common, Context, Field, Host, Progress, ROWS, Reply, Shape, Status,
    call, calls, fields, read_request,
};
pub use demo::{Demo, DemoAnswer};
pub use error::{Code, Error, Result, parse};
pub use matches::{Effort, MatchAnswer, Merge, OutsideBot, Schedule};
pub use replay::{Narrate, Replay, ReplayAnswer, SavedGame, names, read_record};
pub use schemas::schemas;
#[doc(hidden)]
pub use session::check_seat;
pub use session::{
    Choice, Deal, Playable, RecordFile, SeenBy, Session, SessionSchemas, Setup, Skill, TypedSession,
};

use crate::session::table::to_json;

const CALLS: &[&[CallInfo]] = &[
    &[CallInfo::of::<Demo>(), CallInfo::of::<Replay>(), CallInfo::of::<Merge>()],
    deck::CALLS,
    #[cfg(feature = "doudizhu")]
    ddz::CALLS,
    #[cfg(feature = "sheep")]
    sheep::CALLS,
    #[cfg(feature = "oldmaid")]
    oldmaid::CALLS,
    #[cfg(feature = "sanguosha")]
    sgs::CALLS,
];
