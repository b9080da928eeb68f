//! The splits of a hand, a page at a time.

use doudizhu_split::{RuleSet, Rules, Splitter, read_hands};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::refusal::{Code, Refusal};

const DEFAULT_LIMIT: usize = 50;
const MAX_LIMIT: usize = 200;
/// How far down the ranking a request may look.
const MAX_RANKED: usize = 10_000;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Request {
    hand: String,
    #[serde(default)]
    rules: RuleSet,
    kickers: Option<bool>,
    #[serde(default)]
    with: Vec<String>,
    #[serde(default)]
    offset: usize,
    limit: Option<usize>,
}

pub(crate) fn split(request: Request) -> Result<Value, Refusal> {
    let (offset, limit) = (request.offset, request.limit.unwrap_or(DEFAULT_LIMIT));
    if !(1..=MAX_LIMIT).contains(&limit) || offset > MAX_RANKED - limit {
        return Err(refusal!(
            BadRequest,
            "ask for 1 to {MAX_LIMIT} splits at a time, among the best {MAX_RANKED}",
            "每次可取 1 到 {MAX_LIMIT} 种拆法，且只限最好的 {MAX_RANKED} 种",
        ));
    }
    let rules = Rules::new(request.rules);
    let rules = if request.kickers == Some(false) { rules.without_kickers() } else { rules };
    let typed = Vec::from_iter([&request.hand].into_iter().chain(&request.with));
    let (cards, _) =
        read_hands(&typed, None).map_err(|error| Code::BadInput.because(error.cause))?;

    let (hand, combos) = (cards[0], &cards[1..]);
    let mut splitter = Splitter::new(hand, rules).map_err(|error| Code::BadInput.because(error))?;
    for &combo in combos {
        let refuse = |error| Code::BadInput.because(error).at(&base::tr!("{combo}", "{combo}"));
        splitter = splitter.containing(combo).map_err(refuse)?;
    }
    let splits = splitter.best(offset + limit).into_iter().skip(offset).map(|split| {
        Vec::from_iter(split.sorted_combos().filter_map(|combo| rules.reading(combo).ok()))
    });
    let tally = splitter.tally();
    Ok(json!({
        "hand": hand,
        "count": tally.splits(),
        "fewest_plays": tally.fewest_plays(),
        "offset": offset,
        "splits": Vec::from_iter(splits),
    }))
}
