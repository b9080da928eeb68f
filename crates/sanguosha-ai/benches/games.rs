//! `sgs-duel` and `sgs-eight`: whole games of heuristic bots with the full deck, from the deal and
//! the choice of generals to the end. Each bot decides from its own view, and each action is checked.

use arena::{Game, Outcome};
use criterion::Criterion;
use deck::Seed;
use sanguosha::{Options, Sanguosha};
use sanguosha_ai::Heuristic;

fn game(options: &Options, seed: Seed) -> Outcome {
    let mut game = Sanguosha::start(options, seed, &mut |_| {}).unwrap();
    let outcome = Heuristic.play_out(&mut game);
    assert!(game.turn().is_none());
    outcome
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for (name, players) in [("sgs-duel", 2), ("sgs-eight", 8)] {
        let options = Options::default().with_players(players);
        let mut group = criterion.benchmark_group(name);
        // Games differ widely in length, so a sample of a few would be mostly luck.
        group.sampling_mode(criterion::SamplingMode::Flat).sample_size(10);
        let mut games = 0;
        group.bench_function("ours", |bencher| {
            bencher.iter(|| {
                games += 1;
                game(&options, Seed::new(games))
            });
        });
        group.finish();
    }
}
