//! Advises a peasant in a game that is played elsewhere.
#![expect(clippy::print_stdout, reason = "it shows its result")]

use std::error::Error;

use deck::{Budget, Lang, Seed};
use doudizhu_ai::{View, hint};
use doudizhu_split::{Hand, Notation, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    // The landlord picked up 4, 9 and the small joker, and led two nines. The partner passed.
    let (hand, bottom) = ("3455678XJQKKA222B".parse()?, "49S".parse()?);
    let history = ["99".parse()?, Hand::EMPTY];
    let view = View::from_history(Rules::default(), 2, hand, Some(bottom), &history)?;

    println!("Unseen: {}", view.unseen());
    for choice in hint(&view, &Budget::new().with_nodes(5_000), Seed::new(1))?.choices() {
        let action = choice.action.text(Lang::En, Notation::Standard);
        println!("{action:>4} wins {:.0}%", 100.0 * choice.win_rate);
    }
    Ok(())
}
