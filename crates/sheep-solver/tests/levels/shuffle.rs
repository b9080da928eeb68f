//! The shuffle of a generated level.

use std::collections::BTreeSet;

use deck::{Seed, below};
use sheep_solver::{
    Band, Game, GenerateOptions, Kind, Layout, Level, Outline, Player, Prop, Props, Record,
    SolveOptions, Status, Step, TuneOptions, Verdict, generate, generate_layout, solve_game, tune,
};

use crate::support::value;

const SHUFFLE: Step = Step::Use(Prop::Shuffle);

fn shuffled(game: &Game) -> Game {
    let mut game = game.clone();
    game.play(SHUFFLE).unwrap();
    game
}

fn verdict(game: &Game, props: Props) -> Verdict {
    let options = SolveOptions::default().with_threads(1);
    solve_game(&game.clone().with_props(props), &options).unwrap().verdict
}

fn board(game: &Game) -> Vec<Kind> {
    game.board().filter_map(|tile| game.kind(tile)).collect()
}

/// Whether any kinds on the board would win, by trying every order of clicks and kinds.
fn can_be_saved(tray: &[Kind], stacks: &[Vec<Kind>], board: &[Kind]) -> bool {
    let after = |kind: Kind, stacks: &[Vec<Kind>], board: &[Kind]| {
        let mut tray = [tray, &[kind]].concat();
        if tray.iter().filter(|&&held| held == kind).count() == 3 {
            tray.retain(|&held| held != kind);
        }
        tray.len() < 7 && can_be_saved(&tray, stacks, board)
    };
    let from_board = |&kind: &Kind| {
        let at = board.iter().position(|&other| other == kind);
        at.is_some_and(|at| after(kind, stacks, &[&board[..at], &board[at + 1..]].concat()))
    };
    let from_stack = |stack: usize| {
        let mut stacks = stacks.to_vec();
        stacks[stack].pop().is_some_and(|kind| after(kind, &stacks, board))
    };
    tray.is_empty() && stacks.iter().all(Vec::is_empty)
        || (0..3).any(from_stack)
        || BTreeSet::from_iter(board).into_iter().any(from_board)
}

#[test]
fn it_saves_every_game_that_any_kinds_could() {
    let (mut saved, mut hopeless) = (0, 0);
    for seed in (0..30).map(Seed::new) {
        let tiles = [24, 36, 45][seed.value() as usize % 3];
        let level = generate(&GenerateOptions::default().with_tiles(tiles), seed).unwrap();
        let props = "move-out=2,revive,shuffle=99".parse().unwrap();
        let mut game = Game::new(&level).with_props(props).with_shuffle_seed(seed);
        let rng = &mut seed.generator();
        while !game.status().is_over() {
            if game.status() == Status::Playing {
                let after = shuffled(&game);
                let [mut old, mut new] = [&game, &after].map(board);
                let kinds =
                    |tiles: &[_]| Vec::from_iter(tiles.iter().filter_map(|&it| game.kind(it)));
                let expected = can_be_saved(&kinds(game.tray()), &game.stacks().map(kinds), &old);
                assert_eq!(verdict(&after, Props::NONE) == Verdict::Solved, expected);
                saved += usize::from(expected && verdict(&game, Props::NONE) != Verdict::Solved);
                hopeless += usize::from(!expected);
                old.sort();
                new.sort();
                assert_eq!(old, new);
            }
            let props = [Prop::MoveOut, Prop::Revive].map(Step::Use);
            let steps = game.clickable().map(Step::Click).chain(props);
            let steps = Vec::from_iter(steps.filter(|&step| game.check(step).is_ok()));
            game.play(steps[below(rng, steps.len())]).unwrap();
        }
    }
    assert!(saved > 10 && hopeless > 10, "{saved} {hopeless}");
}

#[test]
fn as_a_first_move_it_changes_the_board_and_leaves_an_easy_level_easy() {
    let target = TuneOptions::default().with_band(Band::EASY).with_games(100).with_threads(1);
    for tiles in [90, 264] {
        let (mut won, mut won_after_the_games_own, mut changed) = (0, 0, 0);
        for seed in (0..5).map(Seed::new) {
            let options = GenerateOptions::default().with_tiles(tiles);
            let level = tune(&options, &target.clone().with_candidates(10), seed, |_| {});
            let level = level.unwrap().level;
            let plain = Level::from_json(&level.to_json().replace("shuffleOrder", "x")).unwrap();
            for seed in (0..20).map(|game| seed.derive(game)) {
                let start =
                    |level| Game::new(level).with_props(Props::ONE_OF_EACH).with_shuffle_seed(seed);
                let wins = |level| {
                    let game = shuffled(&start(level)).with_props(Props::NONE);
                    usize::from(Player::Greedy.play_out(&game, seed).won)
                };
                won += wins(&level);
                won_after_the_games_own += wins(&plain);
                let [old, new] = [start(&level), shuffled(&start(&level))].each_ref().map(board);
                changed += old.into_iter().zip(new).filter(|(old, new)| old != new).count();
            }
        }
        assert!(won >= 60 && won_after_the_games_own < 10, "{won} {won_after_the_games_own}");
        assert!(changed > 100 * tiles * 2 / 3);
    }
}

#[test]
fn a_saved_game_keeps_it() {
    let level = generate(&GenerateOptions::default().with_tiles(90), 1.into()).unwrap();
    let mut record =
        Record::new(&Layout::from(&level), None, "shuffle=2".parse().unwrap(), 2.into());
    record.play(SHUFFLE).unwrap();
    let read = Record::from_json(&record.to_json()).unwrap();
    assert!(read.game().level().has_solvable_shuffle());
    assert_eq!(board(&shuffled(read.game())), board(&shuffled(record.game())));
}

#[test]
fn other_levels_keep_the_shuffle_of_the_game() {
    let options = GenerateOptions::default();
    let level = generate(&options, 1.into()).unwrap();
    let refilled = options.clone().with_outline(Outline::from_json(&level.to_json()).unwrap());
    for options in [options, refilled] {
        let layout = generate_layout(&options, 1.into()).unwrap();
        assert!(!layout.deal(Seed::new(1).into()).has_solvable_shuffle());
    }
    for order in ["null", "[0, 1, 2]", "\"yes\""] {
        let mut file = value(&level.to_json());
        file["shuffleOrder"] = value(order);
        assert!(!Level::from_json(&file.to_string()).unwrap().has_solvable_shuffle());
    }
}

#[test]
fn the_solver_plans_with_it_and_never_rules_it_out() {
    let shuffle = Props::NONE.with(Prop::Shuffle, 1);
    let mut planned = 0;
    for seed in (0..20).map(Seed::new) {
        let level = generate(&GenerateOptions::default(), seed).unwrap();
        let mut game = Game::new(&level).with_shuffle_seed(seed);
        for step in Player::Random.play_out(&game, seed).steps.into_iter().take(6) {
            game.play(step).unwrap();
            if verdict(&game, Props::NONE) == Verdict::Unsolvable {
                let is_saved = verdict(&shuffled(&game.clone().with_props(shuffle)), Props::NONE)
                    == Verdict::Solved;
                assert_eq!(
                    verdict(&game, shuffle),
                    if is_saved { Verdict::Solved } else { Verdict::Unknown }
                );
                planned += usize::from(is_saved);
            }
        }
    }
    assert!(planned > 0);
}
