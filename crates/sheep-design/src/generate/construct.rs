//! Dealing a layout so that it is solvable: the clicks come first, and the kinds are made to fit.

use std::iter::repeat_n;
use std::sync::Arc;

use deck::Seed;
use sheep::TileId;
use sheep::internal::{Draft, Json, SHUFFLE_ORDER};

use super::knobs::Knobs;
use super::{order, presets, weave};

/// Deals a draft that [`Layout`](sheep::Layout) has checked, and records the solution in it.
pub(crate) fn construct(draft: &Draft, knobs: Knobs, seed: Seed) -> Draft {
    let rng = &mut seed.generator();
    let clicks = order::clicks(draft, knobs, rng);
    let mut preset: Vec<_> = clicks.iter().map(|tile| draft.presets[tile.index()]).collect();
    let mut triples = presets::release_misfits(&mut preset);
    triples.extend(draft.triples.iter().flat_map(|(&kind, &count)| repeat_n(kind, count)));
    let mut woven = weave::weave(triples, &presets::room(&preset), knobs, rng).into_iter();

    let mut file = draft.clone();
    for (tile, preset) in clicks.iter().zip(preset) {
        file.presets[tile.index()] = preset.or_else(|| woven.next());
    }
    with_solution(file, &clicks)
}

/// Records the clicks that clear a dealt file.
pub(crate) fn with_solution(mut file: Draft, clicks: &[TileId]) -> Draft {
    let slots = file.board.slots();
    let ids = clicks.iter().map(|tile| Json::Text(slots[tile.index()].id.to_string()));
    let header = Arc::make_mut(&mut file.header);
    header.push("operations", Json::List(ids.collect()));
    // A saved game puts its own steps in `operations`, so the shuffle needs the order apart.
    let numbers = clicks.iter().map(|tile| Json::from(tile.index() as u64));
    header.push(SHUFFLE_ORDER, Json::List(numbers.collect()));
    file
}
