//! Fits the network by TD(λ) to the games that it plays itself, one move deep, on random deals.

use deck::{Generator, Seed, below};
use sheep::{
    Game, GenerateError, GenerateOptions, Layout, Prop, Props, Shape, View, generate_layout,
};

use super::features::{Inputs, ROWS};
use super::moves::{Described, Moves};
use super::network::{ALL_ROWS, HIDDEN, Network, Row, SCALE, chance};
use super::pile::Pile;
use super::world::World;

/// How much of a position's target comes from the rest of the game, and not from the next value.
const LAMBDA: f32 = 0.7;
/// One move in this many is made at random.
const EXPLORE: usize = 60;
/// What a game that is lost just before the end is worth. It gives hopeless positions an order.
const NEAR_MISS: f32 = 0.05;
/// The positions that are kept to learn from, and how often each is learnt on average.
const MEMORY: usize = 40_000;
const REUSE: usize = 2;
const BATCH: usize = 256;
const GENERATED_LAYOUTS: u64 = 300;

/// A network in training.
#[expect(missing_debug_implementations, reason = "it is all numbers")]
pub struct Tuner {
    network: Network,
    /// Adam's running means of each weight's gradient and of its square.
    moments: Vec<(Row, Row)>,
    memory: Vec<(Inputs, f32)>,
    seen: usize,
    learnt: usize,
    /// The layouts that were given, and generated ones.
    starts: [Vec<(Pile, View)>; 2],
    rng: Generator,
}

impl Tuner {
    /// Goes on from `weights` if they fit the inputs. Two games in three are on `layouts`, if there
    /// are any, and the rest on generated layouts.
    ///
    /// # Errors
    ///
    /// If the generator refuses a layout.
    pub fn new(weights: &[u8], layouts: &[Layout], seed: Seed) -> Result<Tuner, GenerateError> {
        let mut rng = seed.generator();
        let start = |layout: &Layout| {
            let view = View::new(&Game::new(&layout.deal(seed.into())), &[]);
            (Pile::of(&view), view)
        };
        let generated = (0..GENERATED_LAYOUTS).map(|number| {
            let (shape, most) = match number % 10 {
                0 | 1 => (Shape::Pyramid, 50),
                2 => (Shape::SidePiles, 60),
                3 => (Shape::Deep, 170),
                _ => (Shape::Deep, 80),
            };
            let options = GenerateOptions::default().with_tiles(3 * (15 + below(&mut rng, most)));
            Ok(start(&generate_layout(&options.with_shape(shape), seed.derive(number))?))
        });
        let starts =
            [layouts.iter().map(start).collect(), generated.collect::<Result<_, GenerateError>>()?];
        let network = Network::read(weights).unwrap_or_else(|| {
            let mut weight = |row| {
                (below(&mut rng, 2001) as f32 / 1e3 - 1.0) * if row < ROWS { 0.03 } else { 0.1 }
            };
            Network::new((0..ALL_ROWS).map(|row| std::array::from_fn(|_| weight(row))).collect())
        });
        let moments = vec![([0.0; HIDDEN], [0.0; HIDDEN]); ALL_ROWS];
        Ok(Tuner { network, moments, memory: Vec::new(), seen: 0, learnt: 0, starts, rng })
    }

    /// Plays `games`, and learns at this `rate`. Gives the share that was won of the games on the
    /// given layouts with one of each prop and 14 kinds.
    pub fn train(&mut self, games: usize, rate: f32) -> f32 {
        let (mut won, mut usual) = (0, 0);
        for _ in 0..games {
            let (is_usual, is_won) = self.play();
            usual += usize::from(is_usual);
            won += usize::from(is_usual && is_won);
            while self.learnt + BATCH <= REUSE * self.seen {
                self.learn(rate);
            }
        }
        won as f32 / usual.max(1) as f32
    }

    /// The content of `weights.bin`.
    pub fn weights(&self) -> Vec<u8> {
        let weights = self.network.rows.iter().flatten();
        let bytes = weights.flat_map(|weight| ((weight * SCALE).round() as i16).to_le_bytes());
        Network::header().bytes().chain(bytes).collect()
    }

    fn play(&mut self) -> (bool, bool) {
        let rng = &mut self.rng;
        let is_given = !self.starts[0].is_empty() && below(rng, 3) > 0;
        let starts = &self.starts[usize::from(!is_given)];
        let (pile, view) = &starts[below(rng, starts.len())];
        let kinds = if below(rng, 2) == 0 { 14 } else { 9 + below(rng, 8) };
        let props = match below(rng, 6) {
            0 => Props::NONE,
            1 => Prop::ALL.iter().fold(Props::NONE, |props, &prop| props.with(prop, below(rng, 3))),
            _ => Props::ONE_OF_EACH,
        };
        let mut world = fresh_deal(World { props, ..World::of(pile, view) }, kinds, rng);

        // Each position after a move, the best value that was on offer, and whether it was taken.
        let mut line: Vec<(Inputs, f32, bool)> = Vec::new();
        let mut target = loop {
            let moves = Moves::of(&world, &self.network);
            let Some((best, value)) = moves.best() else {
                break NEAR_MISS * (-f32::from(world.totals.tiles) / 50.0).exp();
            };
            let choice = match below(rng, EXPLORE) {
                0 => moves.valued[below(rng, moves.valued.len())].0,
                _ => best,
            };
            let mut inputs = Inputs::default();
            if moves.describe(choice, &world, &mut inputs) == Described::Wins {
                break 1.0;
            }
            line.push((inputs, chance(value), choice == best));
            moves.make(choice, &mut world, rng);
        };
        let is_won = target == 1.0;
        for (inputs, best, was_taken) in line.into_iter().rev() {
            match self.memory.get_mut(self.seen % MEMORY) {
                Some(oldest) => *oldest = (inputs, target),
                None => self.memory.push((inputs, target)),
            }
            self.seen += 1;
            target = if was_taken { best + LAMBDA * (target - best) } else { best };
        }
        (is_given && kinds == 14 && props == Props::ONE_OF_EACH, is_won)
    }

    /// One step of Adam on the log loss.
    fn learn(&mut self, rate: f32) {
        let mut gradient = vec![[0.0; HIDDEN]; ALL_ROWS];
        for _ in 0..BATCH {
            let (inputs, target) = &self.memory[below(&mut self.rng, self.memory.len())];
            let (hidden, head) = (self.network.hidden(inputs), ROWS + inputs.head);
            let error = chance(self.network.log_odds(&hidden, inputs.head)) - target;
            add(&mut gradient[head], &hidden, error);
            let weights = &self.network.rows[head];
            let back: Row =
                std::array::from_fn(|unit| if hidden[unit] > 0.0 { weights[unit] } else { 0.0 });
            inputs.rows.iter().for_each(|&row| add(&mut gradient[usize::from(row)], &back, error));
            for &(row, along) in &inputs.scales {
                add(&mut gradient[usize::from(row)], &back, error * (1.0 - along));
                add(&mut gradient[usize::from(row) + 1], &back, error * along);
            }
        }
        self.learnt += BATCH;
        let warmth = (self.learnt as f32 / (1e3 * BATCH as f32)).min(1.0);
        for ((row, (mean, square)), gradient) in
            self.network.rows.iter_mut().zip(&mut self.moments).zip(gradient)
        {
            for unit in 0..HIDDEN {
                // The tiny term keeps the means of unused rows from becoming subnormal, which is slow.
                let gradient = gradient[unit] + 1e-12;
                mean[unit] += 0.1 * (gradient - mean[unit]);
                square[unit] += 0.002 * (gradient * gradient - square[unit]);
                row[unit] -= warmth * rate * mean[unit] / (square[unit].sqrt() + 1e-2);
            }
        }
        self.network = Network::new(std::mem::take(&mut self.network.rows));
    }
}

#[inline]
fn add(sum: &mut Row, row: &Row, factor: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, weight)| *sum += factor * weight);
}

/// The start of a game, with its triples shared evenly among `kinds` and dealt at random.
fn fresh_deal<'a>(mut world: World<'a>, kinds: usize, rng: &mut Generator) -> World<'a> {
    world.unseen.fill(0);
    for (number, tile) in world.tiles.iter_mut().enumerate() {
        (tile.kind, tile.is_known) = ((number / 3 % kinds) as u8, false);
        world.unseen[usize::from(tile.kind)] += 1;
    }
    world.deal(rng);
    world.look();
    world
}
