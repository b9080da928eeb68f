//! `sheep.verify`.

use base::{Lang, Localize, tr};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sheep_solver::{Game, Step, VerifyError};

use super::line;
use super::source::{LevelSource, bad, parse_given, read_solution};
use crate::text::style;
use crate::{Answer, Call, Context, Result, Status};

/// Replay a solution by the rules, and name its first bad step.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
#[schemars(extend("required" = ["level"]))]
#[schemars(rename = "SheepVerify")]
pub struct Verify {
    /// The level.
    #[serde(flatten)]
    pub source: LevelSource,
    /// The JSON of `solve`, a JSON list of tile ids, or a level with "operations". The default is
    /// the level's own operations.
    #[schemars(extend("file" = 8))]
    pub solution: Option<String>,
    /// The props that the solution may use, such as move-out=2,revive, or none. The default is one
    /// of each, or those that a saved game began with.
    pub props: Option<String>,
}

/// Whether the steps clear the level.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "SheepVerifyAnswer")]
pub struct VerifyAnswer {
    /// How many steps there are.
    pub steps: usize,
    /// Whether they clear the level.
    pub valid: bool,
    /// What is wrong, if they do not.
    #[serde(flatten)]
    pub fault: Option<Fault>,
    #[serde(skip)]
    line: (Game, Vec<Step>),
}

/// Why a line of steps is no solution.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "SheepFault")]
pub struct Fault {
    /// The kind of fault.
    pub problem: Problem,
    /// The number of the first bad step, counted from 1, unless the line only stops short.
    pub bad_step: Option<usize>,
    /// What that step names.
    pub tile: Option<String>,
    /// The fault in English.
    pub message: String,
    #[serde(skip)]
    error: VerifyError,
}

/// The kinds of [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[schemars(rename = "SheepProblem")]
pub enum Problem {
    /// A step names a tile that the level does not have.
    UnknownTile,
    /// A step is against the rules.
    Illegal,
    /// A step fills the tray.
    Loses,
    /// The board is not cleared.
    StopsShort,
}

impl Call for Verify {
    const NAME: &str = "sheep.verify";
    type Answer = VerifyAnswer;

    fn answer(self, context: &Context) -> Result<VerifyAnswer> {
        let game = self.source.start(parse_given(&self.props, "props")?, context)?;
        let solution = match &self.solution {
            Some(text) => read_solution(text, "solution")?,
            None => game.level().operations().map_err(bad("level"))?.ok_or_else(|| {
                bad("level")(tr!(
                    "it has no \"operations\" to check; give a solution file too",
                    "其中没有可检验的 \"operations\"；请另外给出解法文件",
                ))
            })?,
        };
        let fault = solution.verify(&game).err().map(|error| Fault {
            problem: match error {
                VerifyError::UnknownTile { .. } => Problem::UnknownTile,
                VerifyError::Loses { .. } => Problem::Loses,
                VerifyError::StopsShort { .. } => Problem::StopsShort,
                _ => Problem::Illegal,
            },
            bad_step: error.bad_step(),
            tile: error
                .bad_step()
                .and_then(|number| solution.names().nth(number - 1))
                .map(str::to_owned),
            message: error.to_string(),
            error,
        });
        let steps = solution.steps(game.level());
        Ok(VerifyAnswer {
            valid: fault.is_none(),
            steps: solution.names().len(),
            fault,
            line: (game, steps),
        })
    }
}

impl Answer for VerifyAnswer {
    fn styled(&self, lang: Lang) -> String {
        let (table, steps) = (line::render(&self.line.0, 0, &self.line.1, lang), self.steps);
        let Some(Fault { error, .. }) = &self.fault else {
            let valid = style::paint(style::GOOD, lang.pick("Valid", "有效"));
            return table
                + &tr!(lang, "{valid}: {steps} steps clear the level", "{valid}：{steps} 步通关");
        };
        let invalid = style::paint(style::BAD, lang.pick("Not valid", "无效"));
        let fault = match steps {
            0 => tr!(
                lang,
                "the file has no steps, so it holds no solution",
                "文件中没有步骤，也就没有解法"
            ),
            _ => error.localized(lang),
        };
        table + &tr!(lang, "{invalid}: {fault}", "{invalid}：{fault}")
    }

    fn status(&self) -> Status {
        if self.valid { Status::Complete } else { Status::Invalid }
    }
}
