//! `merge`: one match out of its slices.

use arena::Tally;
use base::tr;
use deck::Seed;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::MatchAnswer;
use crate::{Call, Code, Context, Result};

/// Join the slices of a match into the result that it would have had in one run.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Merge {
    /// The JSON of each slice, in any order. They have one seed, and each starts at the deal where
    /// another ends.
    #[schemars(extend("file" = 1))]
    pub slices: Vec<String>,
}

#[derive(Deserialize)]
struct Slice {
    #[serde(flatten)]
    contest: Identity,
    tally: Tally,
}

/// What all the slices of a match have in common.
#[derive(PartialEq, Deserialize)]
struct Identity {
    game: String,
    options: Value,
    bots: [String; 2],
    seed: Seed,
}

impl Call for Merge {
    const NAME: &str = "merge";
    type Answer = MatchAnswer;

    fn answer(self, _: &Context) -> Result<MatchAnswer> {
        let refuse =
            |index: usize, fault| Code::BadInput.because(fault).at(&format!("slices[{index}]"));
        let mut slices = Vec::new();
        for (index, text) in self.slices.iter().enumerate() {
            let slice: Slice = serde_json::from_str(text).map_err(|cause| {
                refuse(
                    index,
                    tr!("it is not the JSON of a match: {cause}", "这不是对战结果的 JSON：{cause}"),
                )
            })?;
            slices.push((index, slice));
        }
        slices.sort_by_key(|(_, slice)| (slice.tally.first_deal, slice.tally.deals));
        let mut slices = slices.into_iter();
        let none = || refuse(0, tr!("give at least one slice", "请至少给出一段"));
        let (_, Slice { contest, mut tally }) = slices.next().ok_or_else(none)?;
        for (index, next) in slices {
            if next.contest != contest {
                return Err(refuse(
                    index,
                    tr!(
                        "its game, options, bots or seed are not those of the other slices",
                        "它的游戏、设置、机器人或种子与其他各段不同",
                    ),
                ));
            }
            let (start, end, block) =
                (next.tally.first_deal, tally.first_deal.saturating_add(tally.deals), tally.block);
            tally = tally.join(&next.tally).ok_or_else(|| refuse(index, tr!(
                "it starts at deal {start}, where deal {end} is next; slices must meet, at multiples of {block}",
                "它从第 {start} 副开始，而接下来应是第 {end} 副；各段须首尾相接，且接在 {block} 的倍数处",
            )))?;
        }
        let Identity { game, options, bots, seed } = contest;
        Ok(MatchAnswer::new(game, options, bots, tally.report(seed)))
    }
}
