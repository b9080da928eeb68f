//! `ddz-playout`: one random game through the public, checked interface. It is dealt and bid for,
//! every turn lists all the legal actions and takes any one, and the end is scored.

use arena::{Game, Outcome};
use criterion::Criterion;
use deck::{Generator, Seed, below};
use doudizhu::{Action, DouDizhu, Options, SEATS};

fn random_game(seed: Seed, legal: &mut Vec<Action>, rng: &mut Generator) -> Outcome {
    let mut game = DouDizhu::start(&Options::default(), seed, &mut |_| {}).unwrap();
    while game.turn().is_some() {
        game.legal_actions(legal);
        game.play(&legal[below(rng, legal.len())], &mut |_| {}).unwrap();
    }
    game.outcome().unwrap()
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("ddz-playout");
    let (mut legal, mut rng, mut games) = (Vec::new(), Seed::new(1).generator(), 0);
    group.bench_function("ours", |bencher| {
        bencher.iter(|| {
            games += 1;
            let outcome = random_game(Seed::new(games), &mut legal, &mut rng);
            assert_eq!((0..SEATS).map(|seat| outcome.points(seat)).sum::<i32>(), 0);
            outcome
        });
    });
    group.finish();
}
