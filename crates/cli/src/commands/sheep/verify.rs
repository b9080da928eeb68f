//! `paiju sheep verify`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use deck::Localize;
use serde_json::{Value, json};
use sheep_solver::{Level, Solution, SolutionError, Step, VerifyError};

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
}

impl Verify {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        if files::is_stdin(&self.level.path)
            && self.solution.as_deref().is_some_and(files::is_stdin)
        {
            return Err(Exit::BadInput.because(tr!(
                run.lang,
                "only one of the level and the solution can come from standard input",
                "关卡和解法只能有一个来自标准输入",
            )));
        }
        let level = self.level.load(run)?;
        let solution = self.solution(&level, run)?;
        let fault = solution.verify(&level).err();
        if run.json {
            run.say_json(&report_json(&solution, fault.as_ref()))?;
        } else {
            report_text(&level, &solution, fault.as_ref(), run)?;
        }
        Ok(if fault.is_none() { Exit::Answered } else { Exit::Failed })
    }

    fn solution(&self, level: &Level, run: &Run) -> Result<Solution> {
        if let Some(path) = &self.solution {
            return read_solution(path, run);
        }
        let name = files::name(&self.level.path, run.lang);
        let message = match level.operations() {
            Ok(Some(solution)) => return Ok(solution),
            Ok(None) => tr!(
                run.lang,
                "{name} has no \"operations\" to check; name a solution file after it",
                "{name} 中没有可检验的 \"operations\"；请在其后给出解法文件",
            ),
            Err(error) => input::in_file(&self.level.path, run, &error),
        };
        Err(Exit::BadInput.because(message))
    }
}

fn read_solution(path: &Path, run: &Run) -> Result<Solution> {
    Solution::from_json(&input::read_text(path, run)?).map_err(|error| {
        let problem = input::in_file(path, run, &error);
        // The likeliest such file is a saved table of steps.
        Exit::BadInput.because(match error {
            SolutionError::NotJson(_) => tr!(
                run.lang,
                "{problem}; `sheep solve` prints a solution file when it is given --json",
                "{problem}；`sheep solve` 加上 --json 才会输出解法文件",
            ),
            _ => problem,
        })
    })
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
    level: &Level,
    solution: &Solution,
    fault: Option<&VerifyError>,
    run: &mut Run,
) -> Result<()> {
    let steps: Vec<Step> = solution.names().map_while(|name| level.step(name)).collect();
    if let Some(table) = line::render(level, &steps, run.lang) {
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
            let fault = fault.localized(run.lang);
            tr!(run.lang, "{invalid}: {fault}", "{invalid}：{fault}")
        }
    };
    Ok(run.say(verdict)?)
}
