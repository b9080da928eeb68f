//! `paiju sheep verify`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use deck::Localize;
use serde_json::{Value, json};
use sheep_solver::{Game, Level, Solution, VerifyError};

use super::input::{self, LevelSource};
use super::line;
use crate::exit::Exit;
use crate::files;
use crate::run::Run;
use crate::terminal::style;

#[derive(Debug, Args)]
pub(crate) struct Verify {
    #[command(flatten)]
    level: LevelSource,
    /// The output of `solve --json`, a JSON list of tile ids, or a level with "operations"
    /// [default: the level's own operations]
    solution: Option<PathBuf>,
    /// The props that the solution may use, such as move-out=2,revive, or none
    /// [default: all, or those that a saved game began with]
    #[arg(long, value_name = "PROPS")]
    props: Option<String>,
}

impl Verify {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        self.level.check_stdin_is_free(self.solution.as_deref(), run)?;
        let props = self.props.as_deref().map(|text| input::parse_props(text, run)).transpose()?;
        let game = self.level.load_start(props, run)?;
        let solution = self.solution(game.level(), run)?;
        let fault = solution.verify(&game).err();
        if run.json {
            run.say_json(&report_json(&solution, fault.as_ref()))?;
        } else {
            report_text(&game, &solution, fault.as_ref(), run)?;
        }
        Ok(if fault.is_none() { Exit::Answered } else { Exit::Failed })
    }

    fn solution(&self, level: &Level, run: &Run) -> Result<Solution> {
        if let Some(path) = &self.solution {
            return input::read_solution(path, run);
        }
        let name = files::name(&self.level.path, run.lang);
        let message = match level.operations() {
            Ok(Some(solution)) => return Ok(solution),
            Ok(None) => tr!(
                run.lang,
                "{name} has no \"operations\" to check; name a solution file after it",
                "{name} 中没有可检验的 \"operations\"；请在其后给出解法文件",
            ),
            Err(error) => files::complaint(&self.level.path, &error, run.lang),
        };
        Err(Exit::BadInput.because(message))
    }
}

fn report_json(solution: &Solution, fault: Option<&VerifyError>) -> Value {
    let steps = solution.names().len();
    let Some(fault) = fault else { return json!({"valid": true, "steps": steps}) };
    let problem = match fault {
        VerifyError::UnknownTile { .. } => "unknown-tile",
        VerifyError::Loses { .. } => "loses",
        VerifyError::StopsShort { .. } => "stops-short",
        _ => "illegal",
    };
    json!({
        "valid": false,
        "steps": steps,
        "problem": problem,
        "bad_step": fault.bad_step(),
        "tile": fault.bad_step().and_then(|number| solution.names().nth(number - 1)),
        "message": fault.to_string(),
    })
}

fn report_text(
    game: &Game,
    solution: &Solution,
    fault: Option<&VerifyError>,
    run: &mut Run,
) -> Result<()> {
    let steps = solution.steps(game.level());
    if let Some(table) = line::render(game, 0, &steps, run.lang) {
        run.say(table)?;
    }
    let verdict = match fault {
        None => {
            let (valid, count) =
                (style::paint(style::GOOD, run.lang.pick("Valid", "有效")), steps.len());
            tr!(run.lang, "{valid}: {count} steps clear the level", "{valid}：{count} 步通关")
        }
        Some(fault) => {
            let invalid = style::paint(style::BAD, run.lang.pick("Not valid", "无效"));
            let fault = match solution.names().len() {
                0 => tr!(
                    run.lang,
                    "the file has no steps, so it holds no solution",
                    "文件中没有步骤，也就没有解法"
                ),
                _ => fault.localized(run.lang),
            };
            tr!(run.lang, "{invalid}: {fault}", "{invalid}：{fault}")
        }
    };
    Ok(run.say(verdict)?)
}
