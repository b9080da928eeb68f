//! Tests of the public API: against known counts, and against brute force.

mod arrange;
mod brute;
mod fuzz;
mod hands;
mod plays;
mod splits;
mod strategies;
mod tables;
mod text;
mod wild;
mod wild_brute;
mod wild_splits;

use doudizhu_split::Hand;

fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}
