//! The promises of `arena::Game`, at every size of table.

use deck::Seed;
use sanguosha::{Deck, Options, Sanguosha};

#[test]
fn keeps_the_promises_of_a_game() {
    for players in 2..=10 {
        let deck = if players % 3 == 0 { Deck::Standard } else { Deck::Full };
        let options = Options::default().with_players(players).with_deck(deck);
        let games = 24 / players as u64;
        let invariant = |game: &Sanguosha| Ok(game.check()?);
        arena::check_game(&options, Seed::new(players as u64), games, invariant).unwrap();
    }
}
