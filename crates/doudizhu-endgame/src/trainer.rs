//! Trains the [network](crate::network) on searches of random deals, and rewrites `network.bin`:
//!
//! ```text
//! cargo test --release -p doudizhu-endgame --lib trainer -- --ignored
//! ```
//!
//! Here and there the search goes on until it has two winning moves, and half of those times it
//! tries the moves in a random order. What each move led to there is a sample. The network learns
//! which moves win, which of two is the better, and how many nodes a win takes. The searches use the
//! present network, so after a change to the inputs, start from a file of zeros and run this twice.

use std::ops::ControlFlow::{Break, Continue};

use deck::{Budget, Generator, Seed, below, shuffle};
use doudizhu_split::{Hand, Play, Rank, Rules};

use crate::Position;
use crate::features::Scene;
use crate::inputs::{INPUTS, Inputs};
use crate::judge::Judge;
use crate::network::{HIDDEN, ONE, ROWS};
use crate::search::{Exhausted, Search};
use crate::weights::FEATURES;

const DEALS: u64 = 25_000;
const NODES_PER_DEAL: u64 = 8_000;
/// One position in this many is explored, if it has [`MIN_CARDS`].
const EXPLORE: usize = 6;
const MIN_CARDS: usize = 14;
/// The most moves of a position that a sample keeps.
const MAX_TRIALS: usize = 6;
const PASSES: usize = 4;
/// The learning rate falls from this to zero.
const FIRST_RATE: f32 = 0.004;

#[derive(Clone, Copy)]
struct Trial {
    play: Option<Play>,
    wins: bool,
    nodes: u64,
}

struct Sample {
    position: Position,
    trials: Vec<Trial>,
}

struct Explorer {
    search: Search,
    rng: Generator,
    samples: Vec<Sample>,
}

impl Explorer {
    /// Whether the side to move wins.
    fn wins(&mut self, position: &Position) -> Result<bool, Exhausted> {
        if let Some(wins) = self.search.shortcut(position)? {
            return Ok(wins);
        }
        let mut plays = match self.search.ordered_moves(position) {
            Break(_) => return Ok(true),
            Continue(plays) => plays,
        };
        let explores =
            plays.len() > 1 && position.cards() >= MIN_CARDS && below(&mut self.rng, EXPLORE) == 0;
        if explores && below(&mut self.rng, 2) == 0 {
            shuffle(&mut plays, &mut self.rng);
        }
        let (mut trials, mut winners) = (Vec::new(), 0);
        for play in plays {
            let (next, before) = (position.after_legal(play), self.search.nodes());
            let wins = self.wins(&next)? == position.is_on_moving_side(next.turn());
            trials.push(Trial { play, wins, nodes: self.search.nodes() - before });
            winners += usize::from(wins);
            if winners > usize::from(explores) {
                break;
            }
        }
        self.search.store(position, winners > 0);

        // Small searches are many and matter little, and the order matters less in a lost position.
        let nodes: u64 = trials.iter().map(|trial| trial.nodes).sum();
        let worth = nodes / if winners > 0 { 1 } else { 4 };
        if explores && worth > below(&mut self.rng, 60) as u64 {
            shuffle(&mut trials, &mut self.rng);
            trials.sort_by_key(|trial| !trial.wins);
            trials.truncate(MAX_TRIALS);
            self.samples.push(Sample { position: *position, trials });
        }
        Ok(winners > 0)
    }
}

/// The samples of one deal, in which each peasant has 11 to 17 cards and the landlord up to 3 more.
fn explore(seed: Seed) -> Vec<Sample> {
    let mut explorer =
        Explorer { search: Search::new(1 << 24), rng: seed.generator(), samples: Vec::new() };
    let (mut cards, rng) = (Vec::<Rank>::from_iter(Hand::DECK.cards()), &mut explorer.rng);
    shuffle(&mut cards, rng);
    let size = 11 + below(rng, 7);
    let hands = [(0, size + below(rng, 4)), (20, size), (37, size)];
    let hands =
        hands.map(|(start, size)| Hand::from_cards(cards[start..][..size].to_vec()).unwrap());
    let position = Position::new(&hands, 0, Rules::default()).unwrap();
    explorer.search.begin(Rules::default(), &Budget::new().with_nodes(NODES_PER_DEAL));
    let _ = explorer.wins(&position);
    explorer.samples
}

type Units = [f32; HIDDEN];

#[inline]
fn add_times(sums: &mut Units, row: &Units, factor: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * factor);
}

fn logistic(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

/// One step of gradient descent on the rows of the seat to move.
fn learn(Sample { position, trials }: &Sample, rows: &mut [Units], rate: f32, judge: &mut Judge) {
    let (scene, inputs) = (Scene::new(position, judge), Inputs::new(position, judge));
    let (mut shared, mut shared_sums) = (Vec::with_capacity(40), [0.0; HIDDEN]);
    inputs.of_others(&mut |input| shared.push(input));
    shared.iter().for_each(|&input| add_times(&mut shared_sums, &rows[input], 1.0));

    let forward = |trial: &Trial| {
        let mut own = Vec::with_capacity(64);
        let add = &mut |feature, value: i32| {
            own.extend((value != 0).then_some((feature as usize, value as f32)))
        };
        let ours = scene.describe(trial.play, judge, add).expect("a sample has no sure win");
        inputs.of_move(trial.play, &ours, &mut |input| own.push((input, 1.0)));
        let mut units = shared_sums;
        own.iter().for_each(|&(input, value)| add_times(&mut units, &rows[input], value));
        let units = units.map(|unit| unit.max(0.0));
        let guess =
            |row: &Units| units.iter().zip(row).map(|(unit, weight)| unit * weight).sum::<f32>();
        (own, units, [guess(&rows[INPUTS]), guess(&rows[INPUTS + 1])])
    };
    let passes = Vec::from_iter(trials.iter().map(forward));

    let mut shared_slopes = [0.0; HIDDEN];
    for (trial, (own, units, [odds, size])) in trials.iter().zip(&passes) {
        let size_error = |trial: &Trial, size: f32| size - (trial.nodes as f32).ln();
        let mut slopes = [0.5 * (logistic(*odds) - f32::from(trial.wins)), 0.0];
        if trial.wins {
            slopes[1] = 0.1 * size_error(trial, *size);
        }
        for (other, (_, _, [other_odds, other_size])) in trials.iter().zip(&passes) {
            match (trial.wins, other.wins) {
                (true, true) => {
                    slopes[1] += 0.2 * (size_error(trial, *size) - size_error(other, *other_size))
                }
                (true, false) => slopes[0] -= 0.5 * logistic(other_odds - odds),
                (false, true) => slopes[0] += 0.5 * logistic(odds - other_odds),
                (false, false) => {}
            }
        }
        let mut unit_slopes = [0.0; HIDDEN];
        for (row, slope) in rows[INPUTS..].iter_mut().zip(slopes) {
            add_times(&mut unit_slopes, row, slope);
            add_times(row, units, -0.2 * rate * slope);
        }
        unit_slopes =
            std::array::from_fn(|unit| if units[unit] > 0.0 { unit_slopes[unit] } else { 0.0 });
        add_times(&mut shared_slopes, &unit_slopes, 1.0);
        for &(input, value) in own {
            // Features run up to about 20, so they take smaller steps.
            let damping = if input < FEATURES.len() { 0.3 / value.abs() } else { 1.0 };
            add_times(&mut rows[input], &unit_slopes, -rate * value * damping);
        }
    }
    shared.iter().for_each(|&input| add_times(&mut rows[input], &shared_slopes, -rate));
}

/// The bytes of `network.bin`.
fn train(samples: &mut [Sample]) -> Vec<u8> {
    let (rng, judge) = (&mut Seed::new(0).generator(), &mut Judge::new(Rules::default(), 1 << 20));
    let mut random_row = |index: usize| -> Units {
        let range = if index % ROWS < INPUTS { 0.05 } else { 0.3 };
        std::array::from_fn(|_| range * (below(rng, 201) as f32 / 100.0 - 1.0))
    };
    let mut rows = Vec::from_iter((0..3 * ROWS).map(&mut random_row));
    let mut steps_left = PASSES * samples.len();
    let slowing = FIRST_RATE / steps_left as f32;
    for _ in 0..PASSES {
        shuffle(samples, rng);
        for sample in &*samples {
            let rows = &mut rows[sample.position.turn() * ROWS..][..ROWS];
            learn(sample, rows, slowing * steps_left as f32, judge);
            steps_left -= 1;
        }
    }
    let weights = rows.as_flattened().iter().map(|weight| (weight * ONE as f32).round() as i16);
    weights.flat_map(i16::to_le_bytes).collect()
}

#[test]
#[ignore = "a tool, which takes a few minutes with --release"]
fn write_trained_network() {
    let mut samples =
        Vec::from_iter((0..DEALS).flat_map(|deal| explore(Seed::new(1).derive(deal))));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/network.bin");
    std::fs::write(path, train(&mut samples)).unwrap();
}
