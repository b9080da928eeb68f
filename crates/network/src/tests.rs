use deck::{Seed, below};

use crate::net::{DENSE_SHIFT, ONE, SECOND, STACK_ROWS};
use crate::products::{portable, products};
use crate::*;

const SHAPE: Shape = Shape { gates: 3, context: 4, options: 5, stacks: 2 };
const SETTING: Setting = Setting { gates: &[0, 2], context: &[1, 3], stack: 1 };
const FACTS: [&[u16]; 2] = [&[0, 4], &[1, 2, 4]];

fn noise(seed: u64) -> impl FnMut() -> f32 {
    let mut rng = Seed::new(seed).generator();
    move || below(&mut rng, 2_001) as f32 / 1_000.0 - 1.0
}

fn random_net(seed: u64) -> Net {
    let (mut net, mut noise) = (Learner::new(SHAPE, || 0.0).net().clone(), noise(seed));
    net.rows
        .iter_mut()
        .flat_map(|row| &mut row.0)
        .for_each(|weight| *weight = (400.0 * noise()) as i16);
    net
}

fn in_floats(net: &Net) -> Vec<[f64; WIDTH]> {
    net.rows.iter().map(|row| row.0.map(|weight| f64::from(weight) / f64::from(ONE))).collect()
}

/// The plain way, with no rounding.
fn plain_outputs(rows: &[[f64; WIDTH]], facts: &[u16]) -> [f64; OUTPUTS] {
    let mut units = [1.0; WIDTH];
    for (unit, value) in units.iter_mut().enumerate().skip(1) {
        let sum = |first: usize, facts: &[u16]| -> f64 {
            facts.iter().map(|&fact| rows[first + usize::from(fact)][unit]).sum()
        };
        let first = sum(SHAPE.gates, SETTING.context) + sum(SHAPE.first_option(), facts);
        *value = first.max(0.0) * (1.0 + sum(0, SETTING.gates));
    }
    let stack = &rows[SHAPE.first_of_stack(SETTING.stack)..];
    let dense = |row: usize| {
        stack[row].iter().zip(units).map(|(a, b)| a * b).sum::<f64>() / f64::from(1 << DENSE_SHIFT)
    };
    std::array::from_fn(|output| {
        let mixed = |unit| dense(unit).max(0.0) * stack[STACK_ROWS - 1][output * SECOND + unit];
        dense(SECOND + output) + (0..SECOND).map(mixed).sum::<f64>()
    })
}

#[test]
fn integers_agree_with_floats() {
    for net in (0..10).map(random_net) {
        for facts in FACTS {
            let outputs = net.pass(&net.context(SETTING), facts).outputs;
            for (output, plain) in outputs.into_iter().zip(plain_outputs(&in_floats(&net), facts)) {
                assert!((f64::from(output) - plain).abs() < 0.01, "{output} and {plain}");
            }
        }
    }
}

#[test]
fn the_gradient_is_the_slope_of_the_outputs() {
    const PULLS: [[f32; OUTPUTS]; 2] = [[1.0, 0.0, -0.5, 0.3], [-2.0, 0.7, 0.0, 0.0]];
    let (net, mut gradient) = (random_net(1), Gradient::new(SHAPE));
    let context = net.context(SETTING);
    let passes = FACTS.map(|facts| net.pass(&context, facts));
    gradient.add(&net, SETTING, &context, (0..2).map(|at| (FACTS[at], &passes[at], PULLS[at])));

    let aim = |rows: &[[f64; WIDTH]]| -> f64 {
        let pulled = |at: usize| plain_outputs(rows, FACTS[at]).into_iter().zip(PULLS[at]);
        (0..2).flat_map(pulled).map(|(output, pull)| output * f64::from(pull)).sum()
    };
    let (mut rows, mut steep) = (in_floats(&net), 0);
    let before = aim(&rows);
    for (row, unit) in (0..SHAPE.rows() * WIDTH).step_by(7).map(|at| (at / WIDTH, at % WIDTH)) {
        rows[row][unit] -= 1e-6;
        let (slope, found) = ((before - aim(&rows)) / 1e-6, f64::from(gradient.rows[row].0[unit]));
        rows[row][unit] += 1e-6;
        assert!((slope - found).abs() < 0.01, "row {row}, unit {unit}: {slope} and {found}");
        steep += u32::from(slope.abs() > 0.1);
    }
    assert!(steep > 50);
}

#[test]
fn a_learner_starts_at_zero_learns_and_can_be_saved() {
    let (mut learner, mut gradient) = (Learner::new(SHAPE, noise(2)), Gradient::new(SHAPE));
    let output = |net: &Net, at: usize| net.pass(&net.context(SETTING), FACTS[at]).outputs[0];
    assert_eq!([0, 1].map(|at| output(learner.net(), at)), [0.0; 2]);
    for _ in 0..320 {
        for (at, target) in [0.5, -0.5].into_iter().enumerate() {
            let (net, mut own) = (learner.net(), Gradient::new(SHAPE));
            let context = net.context(SETTING);
            let (pass, pulls) =
                (net.pass(&context, FACTS[at]), [target - output(net, at), 0.0, 0.0, 0.0]);
            own.add(net, SETTING, &context, [(FACTS[at], &pass, pulls)]);
            gradient.absorb(&mut own);
        }
        learner.step(&mut gradient, 0.003);
    }
    let mut bytes = Vec::new();
    learner.write(&mut bytes);
    learner.average().write(&mut bytes);
    let rest = &mut &bytes[..];
    assert!(Learner::read(SHAPE, rest) == Some(learner));
    assert!(Net::read(SHAPE, &mut &rest[..rest.len() - 1]).is_none());
    let net = Net::read(SHAPE, rest).unwrap();
    assert!((output(&net, 0) - 0.5).abs() < 0.05 && (output(&net, 1) + 0.5).abs() < 0.05);
}

#[test]
fn every_processor_gives_the_same_products() {
    for mut net in (0..10).map(random_net) {
        // The largest numbers make the sums wrap round.
        net.rows[0].0[..40].fill(i16::MIN);
        assert_eq!(products(&net.rows, &net.rows[0]), portable(&net.rows, &net.rows[0]));
    }
}
