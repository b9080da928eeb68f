//! What every paiju crate shares: languages, budgets, typed text, threads and intervals.
//!
//! ```
//! use base::{Lang, fold, tr};
//!
//! let name = fold(" ＨＡＲＤ ");
//! assert_eq!(tr!(Lang::Zh, "the bot is {name}", "机器人是 {name}"), "机器人是 hard");
//! ```

mod budget;
mod habit;
mod interval;
mod lang;
mod tidy;
mod typed;
mod workers;

pub use budget::{Budget, Cancel, Meter};
pub use habit::json_habit;
pub use interval::{Z_95, wilson};
pub use lang::{Lang, Localize, Text};
pub use tidy::tidy_json;
pub use typed::{excerpt, fold, narrow};
pub use workers::Workers;
