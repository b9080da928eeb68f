//! Backpropagation. It takes the integers for exact values, and ignores their rounding.

use multiversion::multiversion;

use crate::net::{Context, DENSE_SHIFT, Net, ONE, OUTPUTS, Pass, Row, SECOND, STACK_ROWS};
use crate::net::{Setting, Shape, WIDTH};

pub(crate) const ZEROS: Row<f32> = Row([0.0; WIDTH]);
const UNIT: f32 = 1.0 / ONE as f32;
const DENSE_SHARE: f32 = 1.0 / (1 << DENSE_SHIFT) as f32;

/// The direction in which each weight should move.
#[derive(Clone, Debug)]
pub struct Gradient {
    pub(crate) rows: Vec<Row<f32>>,
    /// Which rows may be other than zero.
    pub(crate) touched: Vec<bool>,
}

impl Gradient {
    /// A gradient of zeros.
    pub fn new(shape: Shape) -> Gradient {
        Gradient { rows: vec![ZEROS; shape.rows()], touched: vec![false; shape.rows()] }
    }

    /// Notes one decision. Each option comes as its facts, its pass, and by how much each of its
    /// outputs should rise.
    pub fn add<'a>(
        &mut self,
        net: &Net,
        setting: Setting,
        context: &Context,
        options: impl IntoIterator<Item = (&'a [u16], &'a Pass, [f32; OUTPUTS])>,
    ) {
        let (shape, mut slopes) = (net.shape, Slopes { option: ZEROS, bias: ZEROS, gate: ZEROS });
        let (stack, first) = (net.stack(setting.stack), shape.first_of_stack(setting.stack));
        self.touched[first..][..STACK_ROWS].fill(true);
        for (facts, pass, pulls) in options {
            go_back(&mut slopes, &mut self.rows[first..], stack, &context.gate, pass, pulls);
            spread(self, shape.first_option(), facts, &slopes.option);
        }
        spread(self, 0, setting.gates, &slopes.gate);
        spread(self, shape.gates, setting.context, &slopes.bias);
    }

    /// Moves all of `other` into this.
    pub fn absorb(&mut self, other: &mut Gradient) {
        for (index, touched) in other.touched.iter_mut().enumerate() {
            if std::mem::take(touched) {
                spread(self, index, &[0], &std::mem::replace(&mut other.rows[index], ZEROS));
            }
        }
    }
}

/// The gradient at the first layer: of the latest option, and in all for the two shared sums.
struct Slopes {
    option: Row<f32>,
    bias: Row<f32>,
    gate: Row<f32>,
}

#[multiversion(targets("x86_64+avx2"))]
fn spread(gradient: &mut Gradient, first: usize, facts: &[u16], amount: &Row<f32>) {
    for &fact in facts {
        let index = first + usize::from(fact);
        gradient.touched[index] = true;
        add_to(&mut gradient.rows[index].0, &amount.0, 1.0);
    }
}

#[inline(always)]
fn add_to<T: Copy + Into<f32>, const N: usize>(total: &mut [f32; N], row: &[T; N], times: f32) {
    for unit in 0..N {
        total[unit] += times * row[unit].into();
    }
}

/// Takes `pulls` back through a stack, whose own gradient is `gradient`.
#[multiversion(targets("x86_64+avx2"))]
fn go_back(
    slopes: &mut Slopes,
    gradient: &mut [Row<f32>],
    stack: &[Row],
    gate: &Row,
    pass: &Pass,
    pulls: [f32; OUTPUTS],
) {
    let (mut gated, mut slope, mut second, mut sums) = (ZEROS, ZEROS, [0.0; SECOND], [0.0; SECOND]);
    add_to(&mut gated.0, &pass.gated.0, UNIT * DENSE_SHARE);
    add_to(&mut second, &pass.second, UNIT);
    let mixes = stack[STACK_ROWS - 1].0.as_chunks::<SECOND>().0;
    for (output, pull) in pulls.into_iter().enumerate() {
        add_to(&mut gradient[STACK_ROWS - 1].0.as_chunks_mut().0[output], &second, pull);
        add_to(&mut sums, &mixes[output], pull * UNIT);
    }
    let active = (0..SECOND).filter(|&unit| pass.second[unit] > 0).map(|unit| (unit, sums[unit]));
    for (index, sum) in active.chain((SECOND..).zip(pulls)) {
        add_to(&mut gradient[index].0, &gated.0, sum);
        add_to(&mut slope.0, &stack[index].0, sum * UNIT * UNIT * DENSE_SHARE);
    }
    slope.0[0] = 0.0;
    for unit in 0..WIDTH {
        let first = pass.first.0[unit];
        let through = f32::from(if first > 0 { gate.0[unit] } else { 0 });
        slopes.option.0[unit] = slope.0[unit] * through;
        slopes.bias.0[unit] += slope.0[unit] * through;
        slopes.gate.0[unit] += slope.0[unit] * f32::from(first);
    }
}
