//! `ddz.puzzle`.

use std::time::Duration;

use base::{Lang, tr};
use deck::Seed;
use doudizhu_ai::endgame::{Difficulty, Position, Problem, ProblemError};
use doudizhu_split::Notation;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::voice::Voice;
use crate::text::{seed_line, style};
use crate::{Answer, Call, Code, Context, Result};

const DEFAULT_TIME: Duration = Duration::from_secs(60);

/// Make an endgame for two with exactly one winning lead (残局题).
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
#[schemars(rename = "DouDizhuPuzzle")]
pub struct Puzzle {
    /// The cards in each hand.
    #[default = 9]
    #[schemars(range(min = Problem::MIN_CARDS, max = Problem::MAX_CARDS))]
    pub cards: usize,
    /// The winner must depart from the obvious play once, twice, or more often. By default any will do.
    pub difficulty: Option<Difficulty>,
}

/// An endgame under the classic rules.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "DouDizhuPuzzleAnswer")]
pub struct PuzzleAnswer {
    /// The leader's hand, and the other.
    pub hands: Vec<String>,
    /// The one lead that wins.
    pub winning: Vec<String>,
    /// How hard the win is to find.
    pub difficulty: Difficulty,
    /// The seed that makes it again.
    pub seed: Seed,
    #[serde(skip)]
    position: Position,
}

impl Call for Puzzle {
    const NAME: &str = "ddz.puzzle";
    type Answer = PuzzleAnswer;

    fn answer(self, context: &Context) -> Result<PuzzleAnswer> {
        let (seed, budget) = (context.seed(), context.budget(Some(DEFAULT_TIME)));
        let Problem { position, lead, difficulty, .. } =
            Problem::generate(self.cards, self.difficulty, seed, &budget).map_err(|error| {
                match error {
                    ProblemError::OutOfBudget => Code::OutOfBudget.because(error),
                    _ => Code::BadRequest.because(error).at("cards"),
                }
            })?;
        let hands = position.hands().iter().map(ToString::to_string).collect();
        let winning = vec![lead.cards().to_string()];
        Ok(PuzzleAnswer { hands, winning, difficulty, seed, position })
    }
}

impl Answer for PuzzleAnswer {
    /// The question, and how to get the answer.
    fn styled(&self, lang: Lang) -> String {
        let table = Voice { lang, notation: Notation::Standard }.hands(&self.position);
        let (level, hands) = (self.difficulty.name(lang), self.hands.join(" "));
        let (solve, seed) = (format!("paiju ddz solve {hands} --all"), seed_line(self.seed, lang));
        let solve = style::paint(style::QUIET, solve);
        tr!(
            lang,
            "{table}\nOnly one lead wins. Which? Difficulty: {level}\nFor the answer: {solve}\n{seed}",
            "{table}\n只有一种先手能赢，该出什么？难度：{level}\n查看答案：{solve}\n{seed}"
        )
    }
}
