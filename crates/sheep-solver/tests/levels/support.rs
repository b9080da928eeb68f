//! Samples, and short ways to write a level.

use std::collections::BTreeMap;

use deck::{Lang, Localize};
use serde_json::{Value, json};
use sheep_solver::Level;

pub(crate) const LEVEL: &str = include_str!("../data/level.json");
pub(crate) const LAYOUT: &str = include_str!("../data/layout.json");
pub(crate) const SOLUTION: &str = include_str!("../data/solution.json");

pub(crate) fn sample() -> Level {
    Level::from_json(LEVEL).unwrap()
}

pub(crate) fn value(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// A bare `levelData` with tiles given as layer, x, y and kind.
pub(crate) fn bare(tiles: impl IntoIterator<Item = (u32, u32, u32, u32)>) -> String {
    let mut layers: BTreeMap<u32, Vec<Value>> = BTreeMap::new();
    for (layer, x, y, kind) in tiles {
        layers.entry(layer).or_default().push(json!({"rolNum": x, "rowNum": y, "type": kind}));
    }
    json!(layers).to_string()
}

/// A bare `levelData` with these kinds side by side.
pub(crate) fn row(kinds: impl IntoIterator<Item = u32>) -> String {
    bare((0..).zip(kinds).map(|(index, kind)| (1, 8 * index, 0, kind)))
}

pub(crate) fn kinds(level: &Level) -> Vec<u32> {
    level.tiles().iter().map(|tile| tile.kind().number()).collect()
}

pub(crate) fn ids(level: &Level) -> Vec<&str> {
    level.tiles().iter().map(|tile| tile.id()).collect()
}

/// Checks that an error holds `cause` in English, and can be put in Chinese.
#[track_caller]
pub(crate) fn assert_says(error: impl Localize, cause: &str) {
    assert!(error.to_string().contains(cause), "expected `{cause}` in: {error}");
    let chinese = error.localized(Lang::Zh);
    assert!(chinese.contains(|c| ('一'..='龥').contains(&c)), "{chinese}");
}
