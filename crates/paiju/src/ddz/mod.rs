//! Dou Dizhu (斗地主): plays, splits, endgames, hints and bots.

mod account;
mod arrange;
mod bot;
#[doc(hidden)]
pub mod botzone;
mod companion;
mod contest;
mod conventions;
#[doc(hidden)]
pub mod declared;
mod example;
mod follow;
mod hand_list;
mod hint;
mod lists;
mod opening;
mod plays;
mod position;
mod puzzle;
mod review;
#[doc(hidden)]
pub mod screen;
pub(crate) mod session;
mod solve;
mod split;
mod spoken;
#[doc(hidden)]
pub mod tools;
mod transcript;
#[doc(hidden)]
pub mod typed;
mod variant;
mod voice;

pub use doudizhu_ai::endgame::{Difficulty, Verdict};
pub use doudizhu_ai::{Auction, Grade, Objective, Shuffle};
pub use doudizhu_split::{Kind, Notation, PlayKind, RuleSet};

pub use self::account::{Cards, Seat, Turns};
pub use self::arrange::{Arrange, ArrangeAnswer};
#[doc(hidden)]
pub use self::bot::strategy;
pub use self::bot::{BotAnswer, BotMove};
pub use self::companion::{Companion, CompanionAnswer};
pub use self::contest::Match;
pub use self::conventions::Conventions;
pub(crate) use self::example::{endgame_example, split_example};
pub use self::follow::{Following, Step};
pub use self::hint::{Advice, BidAdvice, Hint, HintAnswer, PlayAdvice, RatedPlay};
pub use self::opening::Opening;
pub use self::plays::{Classify, Moves, PlaysAnswer, Reading};
pub use self::position::CardsLeft;
pub use self::puzzle::{Puzzle, PuzzleAnswer};
pub use self::review::{Review, ReviewAnswer, ReviewedBid, ReviewedMove};
pub use self::solve::{Solve, SolveAnswer};
pub use self::split::{Split, SplitAnswer, SplitCount};
pub use self::transcript::Elsewhere;
pub use self::variant::Variant;
use crate::CallInfo;

pub(crate) const CALLS: &[CallInfo] = &[
    CallInfo::of::<Split>().listing::<split::Row<'static>>(),
    CallInfo::of::<Moves>(),
    CallInfo::of::<Classify>(),
    CallInfo::of::<Arrange>(),
    CallInfo::of::<Solve>(),
    CallInfo::of::<Puzzle>(),
    CallInfo::of::<Hint>(),
    CallInfo::of::<Companion>(),
    CallInfo::of::<Review>(),
    CallInfo::of::<Match>(),
    CallInfo::of::<BotMove>(),
];
