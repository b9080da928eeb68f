//! The JSON of views.

use arena::Game;
use deck::{Seed, below};
use sanguosha::{Options, Sanguosha};
use serde_json::json;

use crate::support::seat;

#[test]
fn a_view_shows_its_own_hand_and_is_the_same_in_every_game_that_fits_it() {
    let (options, mut rng) = (Options::default().with_players(5), Seed::new(2).generator());
    let mut game = Sanguosha::start(&options, Seed::new(1), &mut |_| {}).unwrap();
    let mut legal = Vec::new();
    while let Some(asked) = game.turn() {
        let view = game.view(asked);
        let shown = json!(view);
        assert_eq!(shown["players"][asked]["hand"], json!(game.hand(seat(asked))));
        assert_eq!(shown["question"], json!(game.table().question()));
        assert_eq!(shown, json!(Sanguosha::sample(&view, &mut rng).view(asked)));
        game.legal_actions(&mut legal);
        game.play(&legal[below(&mut rng, legal.len())], &mut |_| {}).unwrap();
    }
}
