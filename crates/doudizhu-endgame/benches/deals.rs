//! `endgame-deals`: how many random three-player deals are decided in a second, on two threads.
//!
//! It prints a line of JSON for each size of the peasants' hands that is named as an argument, or
//! else for 17 cards, which is a whole deal. The landlord has three cards more, and leads.

use std::time::{Duration, Instant};

use deck::{Budget, Seed, shuffle};
use doudizhu_endgame::{Position, Solver, Verdict};
use doudizhu_split::{Hand, Rules};

const DEALS: u32 = 40;
const TIME: Duration = Duration::from_secs(1);

fn deal(index: u32, size: usize) -> Position {
    let mut cards = Vec::from_iter(Hand::DECK.cards());
    shuffle(&mut cards, &mut Seed::new(15).derive(1_000 + u64::from(index)).generator());
    let hands = [&cards[..20][..size + 3], &cards[20..][..size], &cards[37..][..size]];
    let hands = hands.map(|cards| Hand::from_cards(cards.iter().copied()).unwrap());
    Position::new(&hands, 0, Rules::default()).unwrap()
}

#[expect(clippy::print_stdout, reason = "the figures are its result")]
fn main() {
    let sizes = Vec::from_iter(std::env::args().filter_map(|arg| arg.parse::<usize>().ok()));
    for cards in if sizes.is_empty() { vec![17] } else { sizes } {
        assert!((1..=17).contains(&cards), "a peasant has 1 to 17 cards");
        let (mut times, mut decided) = (Vec::new(), 0);
        for position in (0..DEALS).map(|index| deal(index, cards)) {
            let (mut solver, start) = (Solver::new().with_threads(2), Instant::now());
            let verdict = solver.verdict(&position, &Budget::new().with_time(TIME));
            times.push(start.elapsed().as_nanos());
            decided += u32::from(verdict != Verdict::Unknown);
        }
        times.sort_unstable();
        let median = times[times.len() / 2];
        println!(
            r#"{{"cards":{cards},"inputs":{DEALS},"decided":{decided},"median_ns":{median}}}"#
        );
    }
}
