//! Adam's steps, on the rows that had a gradient.

use multiversion::multiversion;

use crate::gradient::{Gradient, ZEROS};
use crate::net::{Net, ONE, Row, SECOND, STACK_ROWS, Shape, WIDTH};

const KEEP_MEAN: f32 = 0.85;
const KEEP_SQUARE: f32 = 0.997;
const DECAY: f32 = 0.02;
/// The running average is brought up to date once in this many steps.
const AVERAGE_EVERY: u32 = 16;

/// What is kept for one row of weights.
#[derive(Clone, Debug, PartialEq)]
struct State {
    weights: Row<f32>,
    mean: Row<f32>,
    mean_square: Row<f32>,
    average: Row<f32>,
    steps: u32,
}

impl State {
    fn new(weights: Row<f32>) -> State {
        State { weights, mean: ZEROS, mean_square: ZEROS, average: weights, steps: 0 }
    }
}

/// A network in training.
#[derive(Clone, Debug, PartialEq)]
pub struct Learner {
    net: Net,
    states: Vec<State>,
    steps: u32,
}

impl Learner {
    /// A network whose outputs are all zero. `noise` gives random numbers from -1 to 1.
    pub fn new(shape: Shape, mut noise: impl FnMut() -> f32) -> Learner {
        let mut random = |size: f32| Row(std::array::from_fn(|_| size * noise()));
        let mut rows = vec![ZEROS; shape.gates];
        rows.extend((0..shape.context + shape.options).map(|_| random(0.07)));
        // The stacks start alike, so that a first-layer unit means the same to them all.
        let mut stack = Vec::from_iter((0..SECOND).map(|_| random(0.6)));
        stack.resize(STACK_ROWS, ZEROS);
        rows.extend(stack.repeat(shape.stacks));
        Learner::of(shape, rows.into_iter().map(State::new).collect(), 0)
    }

    /// Goes on from the weights of `net`.
    pub fn after(net: &Net) -> Learner {
        let state = |row: &Row| State::new(Row(row.0.map(|it| f32::from(it) / f32::from(ONE))));
        Learner::of(net.shape, net.rows.iter().map(state).collect(), 0)
    }

    fn of(shape: Shape, states: Vec<State>, steps: u32) -> Learner {
        let rows = states.iter().map(|state| rounded(&state.weights)).collect();
        Learner { net: Net { shape, rows }, states, steps }
    }

    /// The network as it stands.
    pub fn net(&self) -> &Net {
        &self.net
    }

    /// The average of its recent weights, which has less noise. Facts that it never met are zero.
    pub fn average(&self) -> Net {
        let row = |state: &State| rounded(if state.steps > 0 { &state.average } else { &ZEROS });
        Net { shape: self.net.shape, rows: self.states.iter().map(row).collect() }
    }

    /// Moves each weight by about `rate` along `gradient`, and clears that.
    pub fn step(&mut self, gradient: &mut Gradient, rate: f32) {
        for (index, state) in self.states.iter_mut().enumerate() {
            if std::mem::take(&mut gradient.touched[index]) {
                step_row(state, &mut gradient.rows[index], &mut self.net.rows[index], rate);
            }
        }
        self.steps += 1;
        if self.steps.is_multiple_of(AVERAGE_EVERY) {
            // It reaches back over about a twelfth of the steps so far.
            let share = (12.0 * AVERAGE_EVERY as f32 / self.steps as f32).min(1.0);
            for state in self.states.iter_mut().filter(|state| state.steps > 0) {
                for (average, weight) in state.average.0.iter_mut().zip(&state.weights.0) {
                    *average += share * (weight - *average);
                }
            }
        }
    }

    /// Appends all that [`read`](Self::read) needs to go on exactly from here.
    pub fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.steps.to_le_bytes());
        for state in &self.states {
            bytes.extend(state.steps.to_le_bytes());
            for row in [&state.weights, &state.mean, &state.mean_square, &state.average] {
                bytes.extend(row.0.map(f32::to_le_bytes).as_flattened());
            }
        }
    }

    /// Takes a learner of this `shape` off the front of `bytes`, or gives `None` if they run out.
    pub fn read(shape: Shape, bytes: &mut &[u8]) -> Option<Learner> {
        let mut word = || Some(u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?));
        let (steps, mut states) = (word()?, Vec::new());
        for _ in 0..shape.rows() {
            let (steps, mut rows) = (word()?, [ZEROS; 4]);
            for number in rows.iter_mut().flat_map(|row| &mut row.0) {
                *number = f32::from_bits(word()?);
            }
            let [weights, mean, mean_square, average] = rows;
            states.push(State { weights, mean, mean_square, average, steps });
        }
        Some(Learner::of(shape, states, steps))
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn step_row(state: &mut State, gradient: &mut Row<f32>, row: &mut Row, rate: f32) {
    // It keeps the moments of idle units out of the slow subnormal range.
    const TINY: f32 = 1e-12;
    // It damps the steps of weights whose gradients are next to nothing.
    const DAMPING: f32 = 1e-4;
    state.steps += 1;
    let warmth = 1.0 / (1.0 - KEEP_SQUARE.powi(state.steps.min(10_000) as i32));
    for unit in 0..WIDTH {
        let slope = std::mem::take(&mut gradient.0[unit]) + TINY;
        let mean = KEEP_MEAN * state.mean.0[unit] + (1.0 - KEEP_MEAN) * slope;
        let square = KEEP_SQUARE * state.mean_square.0[unit] + (1.0 - KEEP_SQUARE) * slope * slope;
        (state.mean.0[unit], state.mean_square.0[unit]) = (mean, square);
        let weight = &mut state.weights.0[unit];
        *weight += rate * (mean / ((square * warmth).sqrt() + DAMPING) - DECAY * *weight);
    }
    *row = rounded(&state.weights);
}

#[inline(always)]
fn rounded(weights: &Row<f32>) -> Row {
    // Adding 1.5 × 2²³ leaves the nearest whole number in the low bits. Unlike a cast, it vectorises.
    const SHIFT: f32 = 12_582_912.0;
    let mut row = Row([0; WIDTH]);
    for (whole, weight) in row.0.iter_mut().zip(&weights.0) {
        *whole = (weight.clamp(-31.0, 31.0) * f32::from(ONE) + SHIFT).to_bits() as i16;
    }
    row
}
