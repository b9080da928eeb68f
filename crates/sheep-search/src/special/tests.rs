//! The searches among special tiles, against a brute force that knows only `Game`.

use std::collections::HashSet;

use base::Workers;
use deck::{Budget, Generator, Seed, below, shuffle};
use serde_json::{Value, json};
use sheep::{Game, GenerateOptions, Layout, Level, Prop, Status, Step, TileId, generate_layout};

use super::attempts::{Attempts, Steering};
use crate::space::{End, Search};
use crate::tests::heap;
use crate::{Direction, SolveError, SolveOptions, Verdict, solve, solve_game};

/// `level` with `count` colour-changing tiles, or with kind 1 charged and a target of `count`.
fn marked(level: &Level, is_energy: bool, count: usize, rng: &mut Generator) -> Level {
    let mut file: Value = serde_json::from_str(&level.to_json()).unwrap();
    if is_energy {
        file["goldBlockData"] = json!({"collectCount": count, "blockList": [{"val": 1}]});
    } else {
        let layers = file["levelData"].as_object_mut().unwrap().values_mut();
        let mut tiles: Vec<_> = layers.flat_map(|layer| layer.as_array_mut().unwrap()).collect();
        shuffle(&mut tiles, rng);
        tiles[..count].iter_mut().for_each(|tile| tile["metaType"] = 2.into());
    }
    Layout::from_json(&file.to_string()).unwrap().deal(Seed::new(below(rng, 1_000) as u64).into())
}

/// Remembers a game by all that it shows, and merges no two that differ in anything.
fn wins_within(game: &Game, props: usize, seen: &mut HashSet<String>) -> bool {
    let faces = |tiles: &[TileId]| -> Vec<_> {
        tiles.iter().map(|&tile| (tile.index(), game.kind_index(tile), game.charge(tile))).collect()
    };
    let kinds = |tiles: &[TileId]| Vec::from_iter(tiles.iter().map(|&tile| game.kind_index(tile)));
    let rows = (faces(&Vec::from_iter(game.board())), kinds(game.tray()), game.stacks().map(kinds));
    let key = format!("{:?}", (rows, game.meter(), game.dealer(), game.props()));
    if game.status() == Status::Won || !seen.insert(key) {
        return game.status() == Status::Won;
    }
    let uses = Prop::ALL.iter().filter(|_| props > 0).map(|&prop| Step::Use(prop));
    game.clickable().map(Step::Click).chain(uses).any(|step| {
        let mut next = game.clone();
        next.play(step).is_ok()
            && wins_within(&next, props - usize::from(step.prop().is_some()), seen)
    })
}

fn options(nodes: u64) -> SolveOptions {
    SolveOptions::default().with_threads(1).with_budget(Budget::new().with_nodes(nodes))
}

#[test]
fn verdicts_and_numbers_of_props_are_those_of_a_brute_force() {
    for is_energy in [false, true] {
        let (mut by_props_needed, mut changed) = ([0; 3], 0);
        for case in 0..150 {
            let rng = &mut Seed::new(case).generator();
            let plain = heap(7 + below(rng, 2), 5 + below(rng, 3), 2 + below(rng, 3), 1, rng);
            let level =
                marked(&plain, is_energy, 2 + below(rng, if is_energy { 2 } else { 6 }), rng);
            let props = ["none", "move-out", "revive"][below(rng, 3)].parse().unwrap();
            let fewest = |game: &Game| {
                (0..=game.props().total()).find(|&n| wins_within(game, n, &mut HashSet::new()))
            };
            let game = Game::new(&level).with_props(props);
            let (needed, answer) =
                (fewest(&game), solve_game(&game, &options(50_000_000)).unwrap());
            let expected = match needed {
                Some(props) => (Verdict::Solved, props, true),
                None => (Verdict::Unsolvable, 0, false),
            };
            let found = (answer.verdict, answer.props_used().total(), answer.is_fewest_props);
            assert_eq!(found, expected, "case {case}, energy: {is_energy}");
            by_props_needed[needed.unwrap_or(2)] += 1;
            changed += usize::from(needed != fewest(&Game::new(&plain).with_props(props)));
        }
        assert!(by_props_needed.iter().all(|&cases| cases >= 5), "{by_props_needed:?}");
        assert!(changed >= 5, "special tiles changed only {changed} answers");
    }
}

fn large(is_energy: bool, seed: u64) -> Level {
    let shape = GenerateOptions::default().with_tiles(150).with_kinds(10);
    let level = generate_layout(&shape, seed.into()).unwrap().deal(Seed::new(seed).into());
    marked(&level, is_energy, 9, &mut Seed::new(seed).generator())
}

#[test]
fn each_kind_of_attempt_clears_large_levels_by_the_rules() {
    for is_energy in [false, true] {
        for steering in [Steering::Guided, Steering::Free] {
            let is_cleared = |&seed: &u64| {
                let game = Game::new(&large(is_energy, seed));
                let mut attempts = Attempts::<5>::new(&game, 0, steering, 1 << 26);
                let Some(End::Solved(steps)) = attempts.run(300_000, &Workers::new(1)) else {
                    return false;
                };
                game.verify(&steps).unwrap();
                true
            };
            assert!((0..6).filter(is_cleared).count() >= 4, "energy: {is_energy}");
        }
    }
}

#[test]
fn a_search_that_is_cut_short_says_unknown_and_a_backward_one_is_refused() {
    for is_energy in [false, true] {
        let level = large(is_energy, 1);
        assert_ne!(solve(&level, &options(1)).unwrap().verdict, Verdict::Unsolvable);
        let backward = options(1).with_direction(Direction::Backward);
        assert_eq!(solve(&level, &backward), Err(SolveError::BackwardWithSpecials));
    }
}
