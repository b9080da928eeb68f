//! Counts the splits of a hand, shows the best three, and lists its answers to a pair of threes.

#![allow(clippy::print_stdout, reason = "the splits are the result")]

use doudizhu_split::{Hand, Notation, Rules, Splitter};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let hand: Hand = std::env::args().nth(1).as_deref().unwrap_or("333444556789XJ").parse()?;
    let rules = Rules::default();

    let splitter = Splitter::new(hand, rules)?;
    println!("{hand} has {} splits. The best:", splitter.tally().splits());
    for split in splitter.best(3) {
        println!("  {}", split.display(rules, Notation::Standard));
    }

    let replies = rules.replies(hand, rules.reading("33".parse()?)?);
    let replies: Vec<String> = replies.iter().map(ToString::to_string).collect();
    println!("It beats 33 with: {}", replies.join(" "));
    Ok(())
}
