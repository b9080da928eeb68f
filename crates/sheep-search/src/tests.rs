//! Every search, in both directions, against a brute force that knows only the plain rules.

use std::collections::HashSet;
use std::sync::Arc;

use base::Workers;
use deck::{Generator, Seed, below};
use serde_json::{Map, Value, json};
use sheep::{Game, Level, Status, Step, TileId};

use crate::backward::Backward;
use crate::beam::Beam;
use crate::chains::Chains;
use crate::dfs::Dfs;
use crate::forward::Forward;
use crate::pile::Pile;
use crate::space::{End, Search, Space};

fn brute_force(game: &Game, dead: &mut HashSet<Vec<TileId>>) -> bool {
    if game.status() != Status::Playing || !dead.insert(game.board().collect()) {
        return game.status() == Status::Won;
    }
    game.clickable().any(|tile| {
        let mut next = game.clone();
        next.play(Step::Click(tile)).unwrap();
        brute_force(&next, dead)
    })
}

/// Tiles dropped one by one on a patch of `width` by `height` half tiles.
pub(crate) fn heap(
    triples: usize,
    kinds: usize,
    width: usize,
    height: usize,
    rng: &mut Generator,
) -> Level {
    let mut types: Vec<usize> = (0..triples * 3).map(|tile| 1 + tile / 3 % kinds).collect();
    deck::shuffle(&mut types, rng);
    let layer = |(index, kind): (usize, usize)| {
        let (x, y) = (4 * below(rng, width), 4 * below(rng, height));
        ((index + 1).to_string(), json!([{"type": kind, "rolNum": x, "rowNum": y}]))
    };
    let layers: Map<String, Value> = types.into_iter().enumerate().map(layer).collect();
    Level::from_json(&json!({"levelData": layers}).to_string()).unwrap()
}

fn run_to_end(mut search: impl Search) -> End {
    // Odd little slices, so that resuming is tested too.
    std::iter::repeat_with(|| search.run(37, &Workers::new(1))).flatten().next().unwrap()
}

/// Checks all searches of `space`, and returns whether the cramped beam had to give up.
fn check(space: impl Space, game: &Game, is_solvable: bool, label: &str) -> bool {
    let space = Arc::new(space);
    let cramped_beam = run_to_end(Beam::new(space.clone(), 6_000));
    let gave_up = cramped_beam == End::GaveUp;
    let ends =
        [Dfs::new(space.clone(), 1 << 24), Dfs::new(space.clone(), 10 * space.length().pow(2))]
            .map(run_to_end);
    let ends = ends.into_iter().chain([run_to_end(Beam::new(space.clone(), 1 << 30))]);
    for end in ends.chain((!gave_up).then_some(cramped_beam)) {
        match end {
            End::Solved(steps) => {
                let mut game = game.clone();
                assert!(steps.into_iter().all(|step| game.play(step).is_ok()), "{label}");
                assert_eq!((game.status(), is_solvable), (Status::Won, true), "{label}");
            }
            end => assert_eq!((end, is_solvable), (End::Refuted, false), "{label}"),
        }
    }
    gave_up
}

/// Checks `cases` games, and that they are a real test: both verdicts come up often.
fn agree_on<const W: usize, const K: usize>(
    cases: u64,
    make: impl Fn(&mut Generator) -> Game,
) -> u64 {
    let (mut solvable, mut gave_up) = (0, 0);
    for case in 0..cases {
        let game = make(&mut Seed::new(case).generator());
        let (pile, is_solvable) = (Pile::of(&game), brute_force(&game, &mut HashSet::new()));
        gave_up += u64::from(check(
            Backward::<K>::new(Chains::of(&pile), pile.tray),
            &game,
            is_solvable,
            &format!("backward {case}"),
        ));
        gave_up += u64::from(check(
            Forward::<W>::new(&pile),
            &game,
            is_solvable,
            &format!("forward {case}"),
        ));
        solvable += u64::from(is_solvable);
    }
    assert!((cases / 8..cases * 7 / 8).contains(&solvable), "{solvable} of {cases} are solvable");
    gave_up
}

fn small_heap(rng: &mut Generator) -> Level {
    heap(6 + below(rng, 8), 5 + below(rng, 5), 2 + below(rng, 7), 1 + below(rng, 4), rng)
}

#[test]
fn all_searches_agree_with_brute_force_on_small_levels() {
    let gave_up = agree_on::<1, 3>(1_500, |rng| Game::new(&small_heap(rng)));
    assert!(gave_up > 10, "the cramped beam must run out of room, and did {gave_up} times");
}

#[test]
fn all_searches_agree_with_brute_force_from_the_middle_of_a_game() {
    agree_on::<1, 3>(1_000, |rng| {
        let mut game = Game::new(&heap(8 + below(rng, 6), 4 + below(rng, 3), 6, 2, rng));
        for _ in 0..below(rng, 20) {
            let tiles: Vec<TileId> = game.clickable().collect();
            let mut next = game.clone();
            let Some(&tile) = tiles.get(below(rng, tiles.len())) else { break };
            next.play(Step::Click(tile)).unwrap();
            if next.status() != Status::Lost {
                game = next;
            }
        }
        game
    });
}

#[test]
fn all_searches_agree_with_brute_force_on_tall_levels_of_several_words() {
    agree_on::<3, 3>(60, |rng| {
        Game::new(&heap(23 + below(rng, 25), 4 + below(rng, 2), 5 + below(rng, 4), 1, rng))
    });
}
