//! Gives a generated level special tiles, and keeps it solvable.

use base::{Budget, tr};
use deck::{Seed, below, shuffle};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sheep_solver::{Kind, Layout, Level, SolveOptions, Special, Verdict, solve};

use crate::{Code, Result};

/// How many random markings are tried, and the solver's nodes for each.
const MARKINGS: u64 = 30;
const NODES_A_MARKING: u64 = 100_000;
const COLOUR_CHANGING_TILES: usize = 9;

/// The special tiles of a solo game or a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "SheepSpecialTiles")]
pub(super) enum SpecialTiles {
    None,
    ColourChanging,
    Energy,
}

impl SpecialTiles {
    pub(super) fn of(level: &Level) -> SpecialTiles {
        match level.special() {
            Some(Special::ColourChanging) => SpecialTiles::ColourChanging,
            Some(Special::Energy { .. }) => SpecialTiles::Energy,
            _ => SpecialTiles::None,
        }
    }

    /// The file of `level` with these tiles, marked in a way that the solver has cleared.
    pub(super) fn add_to(self, level: &Level, seed: Seed) -> Result<String> {
        if self == SpecialTiles::None {
            return Ok(level.to_json());
        }
        let options = (SolveOptions::default().with_threads(1))
            .with_budget(Budget::new().with_nodes(NODES_A_MARKING));
        let is_solved =
            |level: &Level| solve(level, &options).is_ok_and(|it| it.verdict == Verdict::Solved);
        let mut markings =
            (0..MARKINGS).filter_map(|marking| self.mark(level, seed.derive(marking)));
        markings.find(is_solved).map(|level| level.to_json()).ok_or_else(|| {
            Code::BadOptions.because(tr!(
                "no solvable level with these special tiles was found; try again, or with fewer tiles",
                "没有找到带这种特殊牌且有解的关卡；请重试，或减少牌数",
            ))
        })
    }

    fn mark(self, level: &Level, seed: Seed) -> Option<Level> {
        let (mut file, rng) =
            (serde_json::from_str::<Value>(&level.to_json()).ok()?, &mut seed.generator());
        // These were true of the plain level.
        file.as_object_mut()?
            .retain(|field, _| !["operations", "difficulty"].contains(&field.as_str()));
        if self == SpecialTiles::Energy {
            let kind: Kind = level.tiles()[below(rng, level.tiles().len())].kind();
            let charged = level.tiles().iter().filter(|tile| tile.kind() == kind).count();
            // The one real level asks for 10 of its 15.
            file["goldBlockData"] =
                json!({"collectCount": charged * 2 / 3, "blockList": [{"val": kind.number()}]});
        } else {
            let layers = file["levelData"].as_object_mut()?.values_mut();
            let mut tiles: Vec<_> = layers.filter_map(Value::as_array_mut).flatten().collect();
            shuffle(&mut tiles, rng);
            tiles
                .into_iter()
                .take(COLOUR_CHANGING_TILES)
                .for_each(|tile| tile["metaType"] = 2.into());
        }
        Some(Layout::from_json(&file.to_string()).ok()?.deal(seed.derive(0).into()))
    }
}
