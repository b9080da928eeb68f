//! Bidding, play and scoring.

use arena::check_game;
use deck::Seed;
use doudizhu_ai::{DouDizhu, Options};

#[test]
fn keeps_the_promises_of_a_game() {
    check_game::<DouDizhu>(&Options::default(), Seed::new(1), 30, |_| Ok(())).unwrap();
}
