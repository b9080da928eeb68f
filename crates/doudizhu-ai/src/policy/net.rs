//! A small network that scores the options of a decision.

use multiversion::multiversion;

use super::features::Features;

/// The number of hidden units.
pub(crate) const WIDTH: usize = 32;

/// A weight for each hidden unit.
pub(crate) type Row = [f32; WIDTH];

/// One hidden layer over sparse facts. The facts of an option add rows to the hidden units. The
/// facts of its context set both their biases and their output weights, so that "the landlord has
/// one card" can change what "a low single" is worth.
#[derive(Clone, Debug)]
pub(crate) struct Net {
    pub(crate) biases: Vec<Row>,
    pub(crate) outputs: Vec<Row>,
    pub(crate) inputs: Vec<Row>,
}

/// The part of a score that all the options of a decision share.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Context {
    pub(crate) bias: Row,
    pub(crate) output: Row,
}

impl Net {
    /// A network of zeros, for lists of facts like these.
    pub(crate) fn zeros(context: &Features, option: &Features) -> Net {
        let rows = |facts: &Features| vec![[0.0; WIDTH]; facts.extent()];
        Net { biases: rows(context), outputs: rows(context), inputs: rows(option) }
    }

    pub(crate) fn weights_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.tables_mut().into_iter().flatten()
    }

    pub(crate) fn tables_mut(&mut self) -> [&mut [f32]; 3] {
        [&mut self.biases, &mut self.outputs, &mut self.inputs].map(|rows| rows.as_flattened_mut())
    }

    #[inline]
    pub(crate) fn context(&self, facts: &Features) -> Context {
        let total = |rows| sum([0.0; WIDTH], rows, facts);
        Context { bias: total(&self.biases), output: total(&self.outputs) }
    }

    #[inline]
    pub(crate) fn hidden(&self, context: &Context, option: &Features) -> Row {
        sum(context.bias, &self.inputs, option).map(|unit| if unit > 0.0 { unit } else { 0.0 })
    }

    #[inline]
    pub(crate) fn score(&self, context: &Context, option: &Features) -> f32 {
        context.score(&self.hidden(context, option))
    }
}

impl Context {
    #[inline]
    pub(crate) fn score(&self, hidden: &Row) -> f32 {
        // Four running totals let the compiler use vector instructions.
        let mut totals = [0.0; 4];
        for (units, weights) in hidden.chunks_exact(4).zip(self.output.chunks_exact(4)) {
            (0..4).for_each(|lane| totals[lane] += units[lane] * weights[lane]);
        }
        totals.iter().sum()
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn sum(mut total: Row, rows: &[Row], facts: &Features) -> Row {
    for &row in facts.rows() {
        let row = &rows[usize::from(row)];
        (0..WIDTH).for_each(|unit| total[unit] += row[unit]);
    }
    total
}

/// The probability whose log odds are `score`.
pub(crate) fn logistic(score: f32) -> f32 {
    1.0 / (1.0 + (-score).exp())
}
