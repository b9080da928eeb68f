//! `paiju sheep view`.

mod steps;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Args, Subcommand};
use deck::{Lang, Localize};
use serde_json::json;
use sheep_solver::{Verdict, Walkthrough};

use self::steps::{Line, LineSource};
use super::answer::exit_for;
use super::input::LevelSource;
use crate::exit::Exit;
use crate::files;
use crate::run::Run;
use crate::terminal::style;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Write a web page that steps through a solution, solving the level if need be
    #[command(after_help = "Example:\n  paiju sheep view level.json --out level.html")]
    View(View),
}

impl Command {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        match self {
            Command::View(command) => command.execute(run),
        }
    }
}

#[derive(Debug, Args)]
pub(crate) struct View {
    #[command(flatten)]
    level: LevelSource,
    #[command(flatten)]
    line: LineSource,
    /// Write the page to this file, or - for standard output
    #[arg(long, value_name = "FILE.html")]
    out: PathBuf,
}

impl View {
    fn execute(self, run: &mut Run) -> Result<Exit> {
        self.level.check_stdin_is_free(self.line.solution.as_deref(), run)?;
        self.check_destination(run)?;
        let line = self.line.find(&self.level, run)?;
        let page = Walkthrough::new(&line.start, &line.steps, line.verdict)
            .map_err(|error| Exit::Failed.because(error.localized(run.lang)))?
            .with_title(title(&self.level.path))
            .to_html(run.lang);
        if files::is_stdin(&self.out) {
            run.say(page.trim_end())?;
        } else {
            files::write_atomically(&self.out, &page, run.lang)?;
            self.report(&line, run)?;
        }
        Ok(exit_for(line.verdict))
    }

    /// Refuses to put the page where it would spoil something else.
    fn check_destination(&self, run: &Run) -> Result<()> {
        if files::is_stdin(&self.out) && run.json {
            return Err(Exit::BadInput.because(tr!(
                run.lang,
                "the page and --json cannot share standard output; give --out a file",
                "网页和 --json 不能同时写到标准输出；请给 --out 指定文件",
            )));
        }
        let mut inputs = self.line.solution.iter().chain([&self.level.path]);
        if inputs.any(|input| files::is_same_file(input, &self.out)) {
            let name = self.out.display();
            return Err(Exit::BadInput.because(tr!(
                run.lang,
                "the page would replace the input {name}; give --out another name, such as level.html",
                "网页会覆盖输入文件 {name}；请给 --out 换个名字，如 level.html",
            )));
        }
        Ok(())
    }

    fn report(&self, line: &Line, run: &mut Run) -> Result<()> {
        if !run.json {
            return Ok(run.say(summary(line, &self.out, run.lang))?);
        }
        let level = line.start.level();
        let steps: Vec<_> = line.steps.iter().map(|&step| level.step_name(step)).collect();
        Ok(run.say_json(&json!({
            "out": self.out.to_string_lossy(),
            "verdict": line.verdict,
            "source": line.origin,
            "steps": steps,
        }))?)
    }
}

/// Only the file's name: a page gets passed around, and its folder is nobody's business.
fn title(level: &Path) -> String {
    let name = level.file_name().filter(|_| !files::is_stdin(level));
    name.unwrap_or_default().to_string_lossy().into_owned()
}

fn summary(line: &Line, out: &Path, lang: Lang) -> String {
    let (steps, out) = (line.steps.len(), out.display());
    match line.verdict {
        Verdict::Solved => {
            let solved = style::paint(style::GOOD, lang.pick("Solved", "有解"));
            tr!(
                lang,
                "{solved}: open {out} in a browser to follow the {steps} steps",
                "{solved}：用浏览器打开 {out}，即可跟着走完 {steps} 步",
            )
        }
        Verdict::Unsolvable => {
            let unsolvable = style::paint(style::BAD, lang.pick("Unsolvable", "无解"));
            tr!(
                lang,
                "{unsolvable}: {out} shows only the board; more --props may clear it",
                "{unsolvable}：{out} 只显示牌面；可用 --props 增加道具再试",
            )
        }
        Verdict::Unknown => {
            let unknown = style::paint(style::UNSURE, lang.pick("Unknown", "未知"));
            tr!(
                lang,
                "{unknown}: {out} shows the furthest safe line, of {steps} steps, which may be a dead end; \
                 `sheep solve` says what may give a verdict",
                "{unknown}：{out} 显示最远的安全走法，共 {steps} 步，但可能是死路；`sheep solve` 会说明怎样才可能得出结论",
            )
        }
    }
}
