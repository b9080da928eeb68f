//! Solvable levels, from the easiest to the hardest that can be had.
//!
//! A level that is dealt around a solution keeps like kinds near each other, and with props a good
//! player wins most such levels. So the harder ones are random deals that the solver has cleared.

use std::iter::repeat_n;

use deck::{Budget, Meter, Seed, shuffle};
use sheep::internal::{Draft, TRIPLE, draw_layout};
use sheep::{GenerateError, GenerateOptions, Level, Outline, Step};
use sheep_search::{SolveOptions, Verdict, solve};

use crate::generate::{Knobs, construct, with_solution};

/// The tension that gives 20 kinds.
pub(super) const MOST_TENSION: f64 = 1.45;
/// The tension from which deals are random.
const RANDOM_FROM: f64 = 0.3;
/// The kinds at a tension of 0 and of 1. The game has 16 pictures, so more are a last resort.
const KINDS: [f64; 2] = [7.0, 16.0];
/// The random deals to try, and the solver's nodes for each, before dealing around a solution after all.
const DEALS: u64 = 8;
const NODES: u64 = 40_000;

/// A level with its solution. It tends to be harder as `tension` rises from 0.
pub(super) fn candidate(
    levels: &GenerateOptions,
    tension: f64,
    seed: Seed,
    meter: &Meter,
) -> Result<Draft, GenerateError> {
    let draft = layout(levels, tension, seed)?;
    let deals = if tension < RANDOM_FROM { 0 } else { DEALS };
    let random =
        (0..deals).find_map(|deal| solved_deal(&draft, seed.derive(3).derive(deal), meter));
    let knobs = Knobs::at((tension / RANDOM_FROM).min(1.0));
    Ok(random.unwrap_or_else(|| construct(&draft, knobs, seed.derive(1))))
}

/// New places, with the kinds for this tension unless the designer has fixed them.
fn layout(levels: &GenerateOptions, tension: f64, seed: Seed) -> Result<Draft, GenerateError> {
    let draw = |levels: &GenerateOptions| draw_layout(levels, seed, "layoutSeed");
    if levels.kinds.is_some() || levels.outline.as_ref().is_some_and(Outline::has_triples) {
        return draw(levels);
    }
    let kinds = (KINDS[0] + tension * (KINDS[1] - KINDS[0])).round() as usize;
    draw(&levels.clone().with_kinds(kinds)).or_else(|error| match error {
        GenerateError::Kinds { min, max, .. } => {
            draw(&levels.clone().with_kinds(kinds.min(max).max(min)))
        }
        _ => Err(error),
    })
}

fn solved_deal(draft: &Draft, seed: Seed, meter: &Meter) -> Option<Draft> {
    let mut pool =
        Vec::from_iter(draft.triples.iter().flat_map(|(&kind, &n)| repeat_n(kind, TRIPLE * n)));
    shuffle(&mut pool, &mut seed.generator());
    let mut file = draft.clone();
    file.presets.iter_mut().for_each(|kind| *kind = kind.or_else(|| pool.pop()));

    let options =
        SolveOptions::default().with_budget(Budget::new().with_nodes(NODES).within(meter));
    let answer = solve(&Level::new(file.clone(), None), &options.with_threads(1)).ok()?;
    let tile = |step| if let Step::Click(tile) = step { Some(tile) } else { None };
    let clicks = Vec::from_iter(answer.steps.into_iter().filter_map(tile));
    (answer.verdict == Verdict::Solved).then(|| with_solution(file, &clicks))
}
