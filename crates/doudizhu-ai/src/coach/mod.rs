//! The coach: reasons for a play in a player's words, hints from a position alone, and judging a move.

mod bids;
mod judgement;
mod point;
mod reasons;
mod snapshot;

pub use bids::{BidJudgement, bid_text, judge_bid};
pub use judgement::{Grade, Judgement, judge};
pub(crate) use reasons::strengths;
pub use snapshot::{Snapshot, SnapshotError};
