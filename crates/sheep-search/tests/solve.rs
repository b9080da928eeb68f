//! The solver as a library user sees it.

use deck::{Budget, Cancel, Seed};
use sheep::{Game, GenerateOptions, Level, VerifyError, generate_layout};
use sheep_search::{
    Direction, SolveError, SolveOptions, Strategy, Verdict, solve, solve_game, solve_with_progress,
};

fn level(tiles: usize, kinds: usize, seed: u64) -> Level {
    let mut options = GenerateOptions::default();
    (options.tiles, options.kinds) = (tiles, Some(kinds));
    generate_layout(&options, seed.into()).unwrap().deal(Seed::new(seed).into())
}

fn within(nodes: u64) -> SolveOptions {
    let mut options = SolveOptions::default();
    options.budget = Budget::new().with_nodes(nodes);
    options
}

/// A level that takes many millions of nodes.
fn hard_level() -> Level {
    level(264, 16, 2)
}

#[test]
fn every_strategy_and_direction_gives_the_same_verdict() {
    let mut solved = 0;
    for seed in 0..30 {
        let level = level(45, 15, seed);
        let expected = solve(&level, &SolveOptions::default()).unwrap().verdict;
        solved += u32::from(expected == Verdict::Solved);
        for strategy in [Strategy::Auto, Strategy::Dfs, Strategy::Beam] {
            for direction in [Direction::Both, Direction::Forward, Direction::Backward] {
                let mut options = SolveOptions::default();
                (options.strategy, options.direction) = (strategy, direction);
                let answer = solve(&level, &options).unwrap();
                assert_eq!(answer.verdict, expected, "{seed} {strategy:?} {direction:?}");
                assert_eq!(
                    Game::new(&level).verify(&answer.steps).is_ok(),
                    expected == Verdict::Solved
                );
            }
        }
    }
    assert!((3..27).contains(&solved));
}

#[test]
fn solves_levels_of_every_size() {
    for tiles in [3, 63, 66, 192, 195, 255, 258, 318, 321, 510, 513, 1_023] {
        let level = level(tiles, (tiles / 3).min(8), 1);
        let answer = solve(&level, &within(5_000_000)).unwrap();
        assert_eq!((answer.verdict, answer.steps.len()), (Verdict::Solved, tiles));
    }
}

#[test]
fn solves_one_flat_layer_of_the_most_tiles_and_kinds_in_the_least_memory() {
    let tile = |n: usize| {
        format!(
            r#"{{"type": {}, "rolNum": {}, "rowNum": {}}}"#,
            1 + n / 3 % 32,
            n % 32 * 8,
            n / 32 * 8
        )
    };
    let tiles: Vec<String> = (0..1_023).map(tile).collect();
    let level = Level::from_json(&format!(r#"{{"1": [{}]}}"#, tiles.join(","))).unwrap();
    for strategy in [Strategy::Auto, Strategy::Dfs, Strategy::Beam] {
        let mut options = within(5_000_000);
        (options.strategy, options.memory) = (strategy, SolveOptions::MIN_MEMORY);
        assert_eq!(solve(&level, &options).unwrap().verdict, Verdict::Solved, "{strategy:?}");
    }
}

#[test]
fn the_beam_traces_its_line_back_on_a_board_with_millions_of_moves() {
    let mut shape = GenerateOptions::default();
    (shape.tiles, shape.layers, shape.kinds) = (1_023, Some(3), Some(3));
    let level = generate_layout(&shape, 1.into()).unwrap().deal(Seed::new(1).into());
    let mut options = within(5_000_000);
    (options.strategy, options.memory) = (Strategy::Beam, 64 << 20);
    assert_eq!(solve(&level, &options).unwrap().verdict, Verdict::Solved);
}

#[test]
fn props_clear_a_full_size_deal_that_is_dead_without_them() {
    let is_dead =
        |level: &Level| solve(level, &within(200_000)).unwrap().verdict == Verdict::Unsolvable;
    let level = (0..100).map(|seed| level(192, 14, seed)).find(is_dead).unwrap();
    for props in ["move-out,revive", "shuffle"] {
        let game = Game::new(&level).with_props(props.parse().unwrap());
        let mut options = within(30_000_000);
        options.patience = 0;
        let answer = solve_game(&game, &options).unwrap();
        assert_eq!(game.verify(&answer.steps), Ok(()), "{props}");
        assert!(answer.props_used().total() > 0);
    }
}

#[test]
fn a_scouted_line_clears_a_large_deal_with_two_props() {
    let game = Game::new(&level(378, 15, 6)).with_props("move-out,revive".parse().unwrap());
    let answer = solve_game(&game, &within(1_000_000).with_patience(0)).unwrap();
    assert_eq!((game.verify(&answer.steps), answer.props_used().total()), (Ok(()), 2));
}

#[test]
fn the_end_of_the_budget_gives_unknown_and_a_safe_line() {
    let level = hard_level();
    for direction in [Direction::Both, Direction::Backward] {
        let mut options = within(50_000);
        options.direction = direction;
        let answer = solve(&level, &options).unwrap();
        assert_eq!(answer.verdict, Verdict::Unknown);
        assert!((50_000..100_000).contains(&answer.work.nodes));
        let stop = Game::new(&level).verify(&answer.steps);
        assert!(matches!(stop, Err(VerifyError::StopsShort { steps: 30.., .. })), "{stop:?}");
    }
}

#[test]
fn cancelling_stops_the_search_at_the_next_round() {
    let (cancel, mut rounds) = (Cancel::new(), 0);
    let mut options = SolveOptions::default();
    options.budget = Budget::new().with_cancel(cancel.clone());
    let answer = solve_with_progress(&Game::new(&hard_level()), &options, |_| {
        rounds += 1;
        if rounds == 3 {
            cancel.cancel();
        }
    });
    assert_eq!((answer.unwrap().verdict, rounds), (Verdict::Unknown, 3));
}

#[test]
fn the_answer_is_the_same_on_any_number_of_threads() {
    let mut long_searches = 0;
    for seed in 0..8 {
        let [alone, shared] = [1, 4].map(|threads| {
            let mut options = within(600_000);
            options.threads = threads;
            let answer = solve(&level(264, 15, seed), &options).unwrap();
            (answer.verdict, answer.steps, answer.work.nodes)
        });
        assert_eq!(alone, shared, "seed {seed}");
        long_searches += u32::from(alone.2 > 300_000);
    }
    assert!(long_searches > 0, "no search was long enough to start threads");
}

#[test]
fn refuses_too_little_memory() {
    let mut options = SolveOptions::default();
    options.memory = 1_000;
    assert_eq!(solve(&level(45, 15, 0), &options), Err(SolveError::TooLittleMemory));
}
