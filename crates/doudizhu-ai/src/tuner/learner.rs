//! Gradients of a network, and Adam's steps along them.

use deck::Generator;

use crate::policy::{Context, Features, Net, Row, fraction};

/// One decision as a network saw it, kept until its worth is known.
pub(super) struct Trace {
    context_facts: Features,
    context: Context,
    /// The facts of each option, with the hidden units that they made.
    options: Vec<(Features, Row)>,
}

impl Trace {
    pub(super) fn scores(&self) -> impl Iterator<Item = f32> + Clone {
        self.options.iter().map(|(_, hidden)| self.context.score(hidden))
    }
}

/// A network in training.
pub(super) struct Learner {
    pub(super) net: Net,
    gradient: Net,
    mean: Net,
    mean_square: Net,
    steps: i32,
}

impl Learner {
    /// Starts from small random weights in the shape of `zeros`.
    pub(super) fn new(zeros: &Net, rng: &mut Generator) -> Learner {
        let [mut net, gradient, mean, mean_square] = [(); 4].map(|()| zeros.clone());
        for (table, size) in net.tables_mut().into_iter().zip([0.1, 0.05, 0.1]) {
            table.fill_with(|| size * (2.0 * fraction(rng) - 1.0));
        }
        Learner { net, gradient, mean, mean_square, steps: 0 }
    }

    pub(super) fn trace(
        &self,
        context_facts: Features,
        options: impl IntoIterator<Item = Features>,
    ) -> Trace {
        let context = self.net.context(&context_facts);
        let options = options.into_iter().map(|facts| {
            let hidden = self.net.hidden(&context, &facts);
            (facts, hidden)
        });
        Trace { context_facts, context, options: options.collect() }
    }

    /// Notes that each score of `trace` should rise by its share of `pulls`.
    pub(super) fn pull(&mut self, trace: &Trace, pulls: impl IntoIterator<Item = f32>) {
        let (mut biases, mut outputs) = (Row::default(), Row::default());
        for ((facts, hidden), pull) in trace.options.iter().zip(pulls) {
            // Most options are so unlikely that they have next to no gradient.
            if pull.abs() < 1e-5 {
                continue;
            }
            let inputs: Row = std::array::from_fn(|unit| {
                if hidden[unit] > 0.0 { pull * trace.context.output[unit] } else { 0.0 }
            });
            add_to_rows(&mut self.gradient.inputs, facts, &inputs);
            add(&mut biases, &inputs);
            add(&mut outputs, &hidden.map(|unit| pull * unit));
        }
        add_to_rows(&mut self.gradient.biases, &trace.context_facts, &biases);
        add_to_rows(&mut self.gradient.outputs, &trace.context_facts, &outputs);
    }

    /// Moves the weights by the pulls noted since the last step.
    pub(super) fn step(&mut self, rate: f32) {
        const KEEP_MEAN: f32 = 0.9;
        const KEEP_SQUARE: f32 = 0.998;
        const DECAY: f32 = 0.01;
        // It damps the steps of rare facts, whose gradients are mostly noise.
        const DAMPING: f32 = 0.003;
        // It keeps the moments of unused rows out of the slow subnormal range.
        const TINY: f32 = 1e-12;
        self.steps += 1;
        let warmth = 1.0 / (1.0 - KEEP_SQUARE.powi(self.steps));
        let [weights, gradients, means, squares] =
            [&mut self.net, &mut self.gradient, &mut self.mean, &mut self.mean_square]
                .map(Net::tables_mut);
        for (((weights, gradients), means), squares) in
            weights.into_iter().zip(gradients).zip(means).zip(squares)
        {
            for (((weight, gradient), mean), square) in
                weights.iter_mut().zip(gradients).zip(means).zip(squares)
            {
                let gradient = std::mem::take(gradient) + TINY;
                *mean = KEEP_MEAN * *mean + (1.0 - KEEP_MEAN) * gradient;
                *square = KEEP_SQUARE * *square + (1.0 - KEEP_SQUARE) * gradient * gradient;
                *weight += rate * (*mean / ((*square * warmth).sqrt() + DAMPING) - DECAY * *weight);
            }
        }
    }
}

fn add(total: &mut Row, row: &Row) {
    total.iter_mut().zip(row).for_each(|(total, weight)| *total += weight);
}

fn add_to_rows(rows: &mut [Row], facts: &Features, amount: &Row) {
    facts.rows().iter().for_each(|&row| add(&mut rows[usize::from(row)], amount));
}

#[cfg(test)]
mod tests {
    use deck::Seed;

    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_score() {
        let facts = |answer| {
            let mut facts = Features::default();
            facts.add([(answer, 2)]);
            facts.add([(0, 1)]);
            facts
        };
        let zeros = Net::zeros(&facts(0), &facts(0));
        let mut learner = Learner::new(&zeros, &mut Seed::new(1).generator());
        learner.pull(&learner.trace(facts(0), [facts(0), facts(1)]), [1.0, -2.0]);

        let aim = |net: &Net| {
            let score = |answer| net.score(&net.context(&facts(0)), &facts(answer));
            score(0) - 2.0 * score(1)
        };
        let gradients: Vec<f32> = learner.gradient.weights_mut().map(|weight| *weight).collect();
        assert!(gradients.iter().any(|gradient| gradient.abs() > 0.05));
        for (index, gradient) in gradients.into_iter().enumerate() {
            let mut nudged = learner.net.clone();
            *nudged.weights_mut().nth(index).unwrap() += 1e-4;
            let slope = (aim(&nudged) - aim(&learner.net)) / 1e-4;
            assert!((slope - gradient).abs() < 2e-3, "weight {index}: {slope} and {gradient}");
        }
    }
}
