//! `sheep-large`: how many random deals of 378, 516 and 879 tiles are decided in 2 s, on two threads.
//!
//! It prints a line of JSON. With props as an argument, such as `move-out,revive`, it uses them, on
//! one thread, and stops at the first plan.

use std::time::Duration;

use deck::{Budget, Seed};
use serde_json::json;
use sheep::{Game, GenerateOptions, Props, generate_layout};
use sheep_search::{SolveOptions, Verdict, solve_game};

const SIZES: [usize; 3] = [378, 516, 879];
const DEALS_OF_A_SIZE: u64 = 10;
const TIME: Duration = Duration::from_secs(2);

#[expect(clippy::print_stdout, reason = "the figures are its result")]
fn main() {
    let props = std::env::args().skip(1).find(|arg| !arg.starts_with('-'));
    let props: Option<Props> = props.map(|props| props.parse().unwrap());
    let options = SolveOptions::default()
        .with_threads(if props.is_some() { 1 } else { 2 })
        .with_patience(0)
        .with_budget(Budget::new().with_time(TIME));
    let (mut times, mut verdicts) = (Vec::new(), Vec::new());
    for tiles in SIZES {
        let shape = GenerateOptions::default().with_tiles(tiles).with_kinds(15);
        for seed in (1..=DEALS_OF_A_SIZE).map(Seed::new) {
            let level = generate_layout(&shape, seed).unwrap().deal(seed.into());
            let game = Game::new(&level).with_props(props.unwrap_or_default());
            let answer = solve_game(&game, &options).unwrap();
            times.push(answer.work.elapsed.as_nanos() as f64);
            verdicts.push(answer.verdict);
        }
    }
    times.sort_by(f64::total_cmp);
    let count = |verdict: Verdict| verdicts.iter().filter(|&&other| other == verdict).count();
    let (solved, decided) = (count(Verdict::Solved), verdicts.len() - count(Verdict::Unknown));
    let median_ns = times[times.len() / 2];
    println!(
        "{}",
        json!({"inputs": verdicts.len(), "decided": decided, "solved": solved, "median_ns": median_ns})
    );
}
