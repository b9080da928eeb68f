//! Splits (拆牌).
//!
//! Only *large* combos are searched for: those that are neither a single nor a pair. Whatever they
//! leave is *loose*, and the ways to make singles and pairs of that follow from arithmetic.

mod attach;
mod best;
mod combos;
mod iter;
mod loose;
mod splitter;
mod tally;
mod value;
mod walk;
mod wild;

pub use iter::Splits;
pub use splitter::{SplitError, Splitter};
pub use tally::Tally;
pub use value::Split;
