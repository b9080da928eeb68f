//! Plays a five-player game at random, and prints it as seat 1 sees it.

#![expect(clippy::print_stdout, reason = "an example prints")]

use arena::Game;
use deck::{Lang, Seed, below};
use sanguosha::{GameError, Options, Sanguosha};

const WATCHER: usize = 1;

fn main() -> Result<(), GameError> {
    let (mut events, mut legal, mut rng) = (Vec::new(), Vec::new(), Seed::new(2).generator());
    let options = Options::default().with_players(5);
    let mut game = Sanguosha::start(&options, Seed::new(1), &mut |event| events.push(event))?;
    while game.turn().is_some() {
        game.legal_actions(&mut legal);
        game.play(&legal[below(&mut rng, legal.len())], &mut |event| events.push(event))?;
    }
    for event in events.iter().filter_map(|event| Sanguosha::reveal(event, WATCHER)) {
        println!("{}", event.text(game.table(), Lang::En));
    }
    Ok(())
}
