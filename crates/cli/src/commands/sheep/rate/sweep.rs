//! `paiju sheep sweep`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use deck::Lang;
use sheep_solver::{Dimension, Sweep, rate_sweep};

use super::play::{Games, with_bar};
use super::{json, text};
use crate::commands::sheep::generate::Counts;
use crate::exit::Exit;
use crate::files;
use crate::run::Run;

#[derive(Debug, Args)]
pub(crate) struct SweepCommand {
    /// What varies, as in kinds=6..15, tiles=30..300:30 (with a step) or layers=3,5,8
    #[arg(value_name = "COUNT=VALUES")]
    sweep: String,
    #[command(flatten)]
    counts: Counts,
    /// Use levels that are solvable by construction, instead of random deals
    #[arg(long, conflicts_with = "nodes")]
    solvable: bool,
    #[command(flatten)]
    games: Games,
    /// Write the table as CSV to this file, or with - to standard output in place of the text
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write a chart to this file, or with - to standard output in place of the text
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

impl SweepCommand {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        let mut sweep = self.sweep.parse::<Sweep>().map_err(|error| run.refuse(error))?;
        self.check(sweep.dimension, run)?;
        (sweep.levels, sweep.solvable) = (self.counts.options(run)?, self.solvable);
        let options = self.games.options(run)?;
        let swept = with_bar(run, |on_progress| rate_sweep(&sweep, &options, on_progress))?;

        let stopped = swept.points.iter().any(|(_, rating)| rating.stopped);
        let title = self.title(&sweep, run.lang);
        let outputs = [(&self.csv, swept.to_csv()), (&self.svg, swept.to_svg(&title, run.lang))];
        // The files come first, since a closed pipe ends the program. But if one cannot be
        // written, the result of a long run must still be shown.
        let written = outputs.iter().try_for_each(|(path, content)| match path {
            Some(path) if !files::is_stdin(path) => {
                files::write_atomically(path, content, run.lang)
            }
            _ => Ok(()),
        });
        let footer = text::footer(&title, &options, stopped, run.lang);
        if let Some((_, content)) = outputs.iter().find(|(path, _)| is_stdout(path.as_deref())) {
            run.say(content.trim_end())?;
            run.note(footer)?;
        } else if run.json {
            run.say_json(&json::with_run(json::sweep(&swept), &options, stopped))?;
        } else {
            run.say(text::sweep(&swept, run.lang) + "\n\n" + &footer)?;
        }
        written.map(|()| if stopped { Exit::OutOfBudget } else { Exit::Answered })
    }

    fn check(&self, dimension: Dimension, run: &Run) -> Result<()> {
        if self.fixed_counts().any(|(fixed, _)| fixed == dimension) {
            let flag = dimension.name(Lang::En);
            return Err(Exit::BadInput.because(tr!(
                run.lang,
                "the sweep varies the {flag}, so leave out --{flag}",
                "{flag} 正是要扫描的量，请去掉 --{flag}",
            )));
        }
        let piped = [&self.csv, &self.svg].into_iter().filter(|path| is_stdout(path.as_deref()));
        if piped.count() + usize::from(run.json) > 1 || self.csv.is_some() && self.csv == self.svg {
            return Err(Exit::BadInput.because(tr!(
                run.lang,
                "--csv, --svg and --json cannot share a destination; give each its own file",
                "--csv、--svg 和 --json 不能输出到同一处；请分别指定文件",
            )));
        }
        Ok(())
    }

    fn fixed_counts(&self) -> impl Iterator<Item = (Dimension, usize)> {
        let Counts { tiles, kinds, layers, .. } = self.counts;
        [(Dimension::Tiles, tiles), (Dimension::Kinds, kinds), (Dimension::Layers, layers)]
            .into_iter()
            .filter_map(|(dimension, count)| Some((dimension, count?)))
    }

    /// What was swept, and what stayed the same.
    fn title(&self, sweep: &Sweep, lang: Lang) -> String {
        let name = sweep.dimension.name(lang);
        let mut parts = vec![match sweep.solvable {
            true => tr!(lang, "Solvable levels by {name}", "有解关卡，按{name}"),
            false => tr!(lang, "Random deals by {name}", "随机发牌，按{name}"),
        }];
        let mut fixed: Vec<_> = self.fixed_counts().collect();
        if let Some(path) = &self.counts.layout {
            parts.push(files::name(path.file_name().map_or(path, Path::new), lang));
        } else if self.counts.tiles.is_none() && sweep.dimension != Dimension::Tiles {
            fixed.insert(0, (Dimension::Tiles, sweep.levels.tiles));
        }
        parts.extend(fixed.into_iter().map(|(dimension, count)| {
            let name = dimension.name(lang);
            tr!(lang, "{count} {name}", "{name} {count}")
        }));
        parts.join(lang.pick(", ", "，"))
    }
}

fn is_stdout(path: Option<&Path>) -> bool {
    path.is_some_and(files::is_stdin)
}
