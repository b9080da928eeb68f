//! The layers, and the pass from facts to outputs.

use crate::products::{dot, products};

/// The units of the first layer.
pub const WIDTH: usize = 192;
/// The units of the second layer.
pub(crate) const SECOND: usize = 32;
/// How many numbers a network gives.
pub const OUTPUTS: usize = 4;

/// Weights and units are whole numbers of `1 / ONE`.
pub(crate) const ONE: i16 = 1024;
/// A dense weight counts for its value halved this often, since so many of them add up.
pub(crate) const DENSE_SHIFT: u32 = 2;
/// A stack's rows: one for each unit of the second layer, one from the first layer straight to each
/// output, and one that holds the weights from the second layer to all outputs.
pub(crate) const STACK_ROWS: usize = SECOND + OUTPUTS + 1;

/// A number for each unit of the first layer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(crate) struct Row<T = i16>(pub(crate) [T; WIDTH]);

/// How many facts of each sort a network knows, and how many stacks it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The facts that multiply the first layer.
    pub gates: usize,
    /// The facts that all the options of a decision share.
    pub context: usize,
    /// The facts of one option.
    pub options: usize,
    /// The sets of later layers.
    pub stacks: usize,
}

impl Shape {
    pub(crate) fn first_option(self) -> usize {
        self.gates + self.context
    }

    pub(crate) fn first_of_stack(self, stack: usize) -> usize {
        self.first_option() + self.options + stack * STACK_ROWS
    }

    pub(crate) fn rows(self) -> usize {
        self.first_of_stack(self.stacks)
    }
}

/// The facts that the options of a decision share. Each must be within the network's [`Shape`].
#[derive(Clone, Copy, Debug)]
pub struct Setting<'a> {
    /// The facts that multiply the first layer.
    pub gates: &'a [u16],
    /// The facts that add to it.
    pub context: &'a [u16],
    /// Which later layers to use.
    pub stack: usize,
}

/// A [`Setting`], summed.
#[derive(Clone, Debug)]
pub struct Context {
    pub(crate) gate: Row,
    bias: Row,
    stack: usize,
}

/// The units that one option made.
#[derive(Clone, Debug)]
pub struct Pass {
    pub(crate) first: Row,
    pub(crate) gated: Row,
    pub(crate) second: [i16; SECOND],
    /// The network's answer.
    pub outputs: [f32; OUTPUTS],
}

/// A network's weights.
#[derive(Clone, Debug, PartialEq)]
pub struct Net {
    pub(crate) shape: Shape,
    pub(crate) rows: Vec<Row>,
}

impl Net {
    /// The part of the work that the options of a decision share.
    pub fn context(&self, setting: Setting) -> Context {
        let mut context =
            Context { gate: Row([ONE; WIDTH]), bias: Row([0; WIDTH]), stack: setting.stack };
        add_rows(&mut context.gate, &self.rows, setting.gates);
        add_rows(&mut context.bias, &self.rows[self.shape.gates..], setting.context);
        context
    }

    /// Judges the option that has these `facts`.
    pub fn pass(&self, context: &Context, facts: &[u16]) -> Pass {
        let (first, gated) = (context.bias, context.gate);
        let mut pass = Pass { first, gated, second: [0; SECOND], outputs: [0.0; OUTPUTS] };
        add_rows(&mut pass.first, &self.rows[self.shape.first_option()..], facts);
        finish(&mut pass, self.stack(context.stack));
        pass
    }

    pub(crate) fn stack(&self, stack: usize) -> &[Row] {
        &self.rows[self.shape.first_of_stack(stack)..][..STACK_ROWS]
    }
}

#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx2")))]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn add_rows(total: &mut Row, rows: &[Row], facts: &[u16]) {
    let mut sum = total.0;
    for &fact in facts {
        let row = &rows[usize::from(fact)].0;
        for unit in 0..WIDTH {
            sum[unit] = sum[unit].saturating_add(row[unit]);
        }
    }
    total.0 = sum;
}

/// Goes on from the sums in `pass.first`, and the gate in `pass.gated`.
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx2")))]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn finish(pass: &mut Pass, stack: &[Row]) {
    for (first, gated) in pass.first.0.iter_mut().zip(&mut pass.gated.0) {
        *first = (*first).max(0);
        let product = (i32::from(*first) * i32::from(*gated)) >> ONE.ilog2();
        *gated = product.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    }
    // A constant unit gives the later layers their biases.
    pass.gated.0[0] = ONE;

    let sums = products(stack, &pass.gated);
    let shift = ONE.ilog2() + DENSE_SHIFT;
    for (unit, sum) in pass.second.iter_mut().zip(&sums) {
        *unit = (sum >> shift).clamp(0, i16::MAX.into()) as i16;
    }
    let mixes = stack[STACK_ROWS - 1].0.as_chunks::<SECOND>().0;
    for (output, mix) in mixes[..OUTPUTS].iter().enumerate() {
        let sum = dot(mix, &pass.second).wrapping_add(sums[SECOND + output] >> DENSE_SHIFT);
        pass.outputs[output] = sum as f32 / (f32::from(ONE) * f32::from(ONE));
    }
}
