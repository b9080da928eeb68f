//! Choosing the kinds of a generated level.

use std::collections::BTreeMap;

use super::{GenerateError, Shape};
use crate::draft::Draft;
use crate::kind::{Kind, TRIPLE};
use crate::level::Level;

const TEXTBOOK_KINDS: usize = 15;
/// What most real levels have.
const REAL_KINDS: usize = 14;

/// Shares the undealt tiles among the kinds as evenly as can be. Preset kinds count as kinds.
pub(super) fn share(
    draft: &Draft,
    kinds: Option<usize>,
    shape: Option<Shape>,
) -> Result<BTreeMap<Kind, usize>, GenerateError> {
    let (preset, undealt) = (draft.preset_counts(), draft.undealt());
    if undealt % TRIPLE != 0 {
        return Err(GenerateError::Unfillable { undealt });
    }
    let triples = undealt / TRIPLE;
    let (min, max) = (preset.len().max(1), (preset.len() + triples).min(Level::MAX_KINDS));
    let usual = match shape {
        Some(Shape::Pyramid | Shape::SidePiles) => TEXTBOOK_KINDS,
        // With one triple of each kind, a deep level is nearly always dead.
        _ => REAL_KINDS.min(triples / 2),
    };
    let kinds = match kinds {
        Some(kinds) if !(min..=max).contains(&kinds) => {
            return Err(GenerateError::Kinds { kinds, tiles: draft.presets.len(), min, max });
        }
        Some(kinds) => kinds,
        None => usual.min(max).max(min),
    };
    // The new kinds come first, since each must get a triple to be in the level at all.
    let new = (1..).filter_map(Kind::new).filter(|kind| !preset.contains_key(kind));
    let order: Vec<Kind> = new.take(kinds - preset.len()).chain(preset.keys().copied()).collect();
    let mut shares = BTreeMap::new();
    for &kind in order.iter().cycle().take(triples) {
        *shares.entry(kind).or_default() += 1;
    }
    Ok(shares)
}
