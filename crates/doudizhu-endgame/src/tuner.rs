//! Fits the weights that order moves, on random games. It prints the table for `weights.rs`:
//!
//! ```text
//! cargo test --release -p doudizhu-endgame --lib tuner -- --ignored --nocapture
//! ```
//!
//! The best move to try first is the winning one with the smallest proof. So each sample is a won
//! position with the nodes that each move takes to decide, and the fit is a softmax regression
//! that lowers the expected logarithm of the size of the proof.

use deck::{Budget, Generator, Seed, below, shuffle};
use doudizhu_split::{Hand, Play, Rank, Rules};

use crate::features::Scene;
use crate::judge::Judge;
use crate::threat::Threat;
use crate::weights::{FEATURES, ROLES, role};
use crate::{Position, Solver, Verdict};

const GAMES: u64 = 16_000;
const NODES_PER_MOVE: u64 = 1_500;
const PASSES: usize = 12;
const LEARNING_RATE: f32 = 0.3;
const DECAY: f32 = 0.002;
/// The weight of a feature that makes a move e times less likely to be the one to try.
const SCALE: f32 = 100.0;

type Weights = [f32; FEATURES.len()];

struct Choice {
    features: Weights,
    /// The logarithm of the nodes that a proof takes if this move is tried first.
    loss: f32,
}

struct Sample {
    role: usize,
    /// Large proofs count for more, since a real search finds most small ones in its table.
    importance: f32,
    choices: Vec<Choice>,
}

fn deal(rng: &mut Generator) -> Position {
    let mut cards: Vec<Rank> = Hand::DECK.cards().collect();
    shuffle(&mut cards, rng);
    let (players, least) = [(2, 11), (3, 6), (3, 6)][below(rng, 3)];
    let hands = cards.chunks(18).take(players);
    let hands =
        hands.map(|cards| Hand::from_cards(cards[..least + below(rng, 6)].to_vec()).unwrap());
    Position::new(&Vec::from_iter(hands), below(rng, players), Rules::default()).unwrap()
}

/// Plays a game like a path in a proof: the winners play well, and the losers try anything.
fn play_game(seed: Seed, solver: &mut Solver, judge: &mut Judge, samples: &mut Vec<Sample>) {
    let (rng, budget) = (&mut seed.generator(), Budget::new().with_nodes(NODES_PER_MOVE));
    let mut position = deal(rng);
    while position.winner().is_none() {
        let moves = position.moves();
        let mut chosen = moves[below(rng, moves.len())];
        solver.clear();
        if moves.len() > 1 && solver.verdict(&position, &budget) == Verdict::Win {
            let Some(features) = features(&position, &moves, judge) else { return };
            let trials = Vec::from_iter(moves.iter().map(|&play| {
                solver.clear();
                let before = solver.nodes();
                let wins = solver.verdict_after(&position, play, &budget) == Ok(Verdict::Win);
                (wins, (solver.nodes() - before + 2) as f32)
            }));
            let winners = moves.iter().zip(&trials).filter(|(_, (wins, _))| *wins);
            let Some((&best, &(_, least))) = winners.min_by(|a, b| a.1.1.total_cmp(&b.1.1)) else {
                return;
            };
            let choices = features.into_iter().zip(trials).map(|(features, (wins, nodes))| {
                // After a losing move, the next to be tried is seldom the best.
                Choice { features, loss: f32::ln(if wins { nodes } else { nodes + 5.0 * least }) }
            });
            let importance = (least / 20.0).powf(0.6);
            samples.push(Sample { role: role(&position), importance, choices: choices.collect() });
            chosen = best;
        }
        position = position.after_legal(chosen);
    }
}

/// The features of each move, or `None` if one wins without a search.
fn features(
    position: &Position,
    moves: &[Option<Play>],
    judge: &mut Judge,
) -> Option<Vec<Weights>> {
    let (hand, threat) = (position.hands()[position.turn()], Threat::to(position));
    if position.to_beat().is_none() && judge.runs_out(hand, &threat) {
        return None;
    }
    let scene = Scene::new(position, judge);
    let describe = |&play: &Option<Play>| {
        let mut values = [0.0; FEATURES.len()];
        let is_sure = play.is_some_and(|play| play.cards() == hand)
            || scene
                .describe(play, judge, &mut |it, value| values[it as usize] += value as f32)
                .is_none();
        (!is_sure).then_some(values)
    };
    moves.iter().map(describe).collect()
}

/// The slope of the expected loss, when a move is drawn by the softmax of its cost.
fn gradient(sample: &Sample, weights: &Weights) -> Weights {
    let cost = |choice: &Choice| choice.features.iter().zip(weights).map(|(x, w)| x * w).sum();
    let costs: Vec<f32> = sample.choices.iter().map(cost).collect();
    let least = costs.iter().copied().fold(f32::MAX, f32::min);
    let odds = Vec::from_iter(costs.iter().map(|cost| (least - cost).exp()));
    let total: f32 = odds.iter().sum();
    let losses = odds.iter().zip(&sample.choices).map(|(odds, choice)| odds / total * choice.loss);
    let expected: f32 = losses.sum();
    let mut gradient = [0.0; FEATURES.len()];
    for (odds, choice) in odds.iter().zip(&sample.choices) {
        let pull = sample.importance * odds / total * (expected - choice.loss);
        gradient.iter_mut().zip(&choice.features).for_each(|(sum, x)| *sum += pull * x);
    }
    gradient
}

/// AdaGrad, with a little decay.
fn fit(samples: &[Sample]) -> [Weights; ROLES] {
    let mut weights = [[0.0; FEATURES.len()]; ROLES];
    let mut squares = [[1.0_f32; FEATURES.len()]; ROLES];
    for sample in (0..PASSES).flat_map(|_| samples) {
        let (weights, squares) = (&mut weights[sample.role], &mut squares[sample.role]);
        for (index, slope) in gradient(sample, weights).into_iter().enumerate() {
            let slope = slope + DECAY * weights[index];
            squares[index] += slope * slope;
            weights[index] -= LEARNING_RATE * slope / squares[index].sqrt();
        }
    }
    weights
}

#[test]
#[ignore = "a tool, which takes about a minute with --release"]
#[expect(clippy::print_stdout, reason = "the table is its result")]
fn print_fitted_weights() {
    let (mut solver, mut judge) = (Solver::new(), Judge::new(Rules::default(), 1 << 20));
    let mut samples = Vec::new();
    for game in 0..GAMES {
        play_game(Seed::new(1).derive(game), &mut solver, &mut judge, &mut samples);
    }
    shuffle(&mut samples, &mut Seed::new(0).generator());
    let weights = fit(&samples);
    for &feature in FEATURES {
        let scaled = weights.map(|of_role| (of_role[feature as usize] * SCALE).round() as i32);
        let row = scaled.map(|weight| format!("{weight:5}")).join(",");
        println!("    {:24}[{row}],", format!("{feature:?}"));
    }
}
