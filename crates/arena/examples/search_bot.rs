//! Builds a searching bot for any game out of the arena's parts, and measures it.
//!
//! `cargo run -p arena --example search_bot`

#![allow(clippy::print_stdout)]

use arena::{
    Agent, Candidate, Game, HighCard, MatchOptions, SearchOptions, Uniform, from_fn, play_out,
    run_match, search,
};
use deck::{Budget, Generator};

/// Tries each action in worlds that fit the view, and plays them out at random.
fn searcher<G: Game>(rollouts: u64) -> impl Agent<G> {
    from_fn::<G>(move |view, legal, rng| {
        let candidates = legal.iter().cloned().map(Candidate::new);
        let (options, budget) = (SearchOptions::default(), Budget::new().with_nodes(rollouts));
        let sample = |rng: &mut Generator| G::sample(view, rng);
        search(candidates, sample, rollout, &options, &budget, rng).swap_remove(0).action
    })
}

fn rollout<G: Game>(world: &G, action: &G::Action, rng: &mut Generator) -> f64 {
    let (mut world, seat) = (world.clone(), world.turn().unwrap_or_default());
    let played = world.play(action, &mut |_| {});
    let outcome = played.and_then(|()| play_out(&mut world, &mut Uniform, rng));
    outcome.map_or(0.0, |outcome| outcome.score(seat))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let options = MatchOptions::default().with_games(2_000);
    let bot = || searcher::<HighCard>(200);
    let report = run_match(&(), bot, || Uniform, &options, &Budget::new(), |_| {})?;
    let [rate, low, high] = [report.win_rate, report.ci95[0], report.ci95[1]].map(|x| 100.0 * x);
    println!("Search wins {rate:.1}% against random play (95%: {low:.1} to {high:.1}).");
    Ok(())
}
