//! The planner against a brute force that tries every click and prop by the plain rules.

use std::collections::HashSet;

use deck::{Budget, Generator, Seed, below};
use sheep::{Game, Prop, Props, Status, Step, TileId};

use crate::tests::heap;
use crate::{SolveOptions, Verdict, solve_game};

/// All that the rest of a game depends on.
type Key = (Vec<(TileId, u32)>, [Vec<u32>; 4], Props, Vec<(TileId, Option<usize>)>);

fn key(game: &Game) -> Key {
    let kind = |tile: TileId| game.kind(tile).unwrap().number();
    let kinds = |tiles: &[TileId]| tiles.iter().map(|&tile| kind(tile)).collect();
    let [left, middle, right] = game.stacks();
    let board = game.board().map(|tile| (tile, kind(tile))).collect();
    let undoable = game.undoable().rev().take(game.props().count(Prop::Undo)).collect();
    (board, [game.tray(), left, middle, right].map(kinds), game.props(), undoable)
}

fn wins_within(game: &Game, props: usize, seen: &mut HashSet<Key>) -> bool {
    if game.status() == Status::Won || !seen.insert(key(game)) {
        return game.status() == Status::Won;
    }
    let uses = Prop::ALL.iter().filter(|_| props > 0).map(|&prop| Step::Use(prop));
    uses.chain(game.clickable().map(Step::Click)).any(|step| {
        let mut next = game.clone();
        next.play(step).is_ok()
            && wins_within(&next, props - usize::from(step.prop().is_some()), seen)
    })
}

fn random_game(rng: &mut Generator) -> Game {
    let level = heap(6 + below(rng, 3), 5 + below(rng, 4), 1 + below(rng, 4), 1, rng);
    let props = [
        "move-out,revive",
        "move-out=2",
        "revive=2,undo",
        "shuffle",
        "shuffle,revive",
        "undo=2,move-out",
        "shuffle,undo",
        "shuffle,undo=2",
    ];
    let props: Props = props[below(rng, props.len())].parse().unwrap();
    let mut game = Game::new(&level).with_props(Props::ONE_OF_EACH).with_shuffle_seed(Seed::new(5));
    for _ in 0..below(rng, 3) * below(rng, 6) {
        let mut steps: Vec<Step> = game.clickable().map(Step::Click).collect();
        steps.extend(game.check(Step::Use(Prop::MoveOut)).map(|()| Step::Use(Prop::MoveOut)));
        if let Some(&step) = steps.get(below(rng, steps.len())) {
            game.play(step).unwrap();
        }
    }
    game.with_props(props)
}

#[test]
fn plans_have_as_few_props_as_brute_force_needs() {
    let options = SolveOptions {
        budget: Budget::new().with_nodes(50_000_000),
        threads: 1,
        ..Default::default()
    };
    let (mut by_props_needed, mut used) = ([0; 5], HashSet::new());
    let mut undone_after_shuffle = 0;
    for case in 0..300 {
        let game = random_game(&mut Seed::new(case).generator());
        let needed = (0..=game.props().total())
            .find(|&props| wins_within(&game, props, &mut HashSet::new()));
        let answer = solve_game(&game, &options).unwrap();
        let expected = match needed {
            Some(props) => (Verdict::Solved, props, true),
            None => (Verdict::Unsolvable, 0, false),
        };
        assert_eq!(
            (answer.verdict, answer.props_used().total(), answer.is_fewest_props),
            expected,
            "case {case}"
        );
        by_props_needed[needed.unwrap_or(4)] += 1;
        undone_after_shuffle += usize::from(
            answer.steps.windows(2).any(|pair| pair == [Prop::Shuffle, Prop::Undo].map(Step::Use)),
        );
        used.extend(answer.props_used().iter().map(|(prop, _)| prop));
    }
    assert!([0, 1, 2, 4].iter().all(|&props| by_props_needed[props] >= 10), "{by_props_needed:?}");
    assert!(undone_after_shuffle > 0);
    assert_eq!(used, HashSet::from([Prop::MoveOut, Prop::Revive, Prop::Shuffle, Prop::Undo]));
}
