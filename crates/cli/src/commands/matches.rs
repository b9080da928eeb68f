//! `paiju GAME match`, as far as it is the same for every game.

use std::io::{self, BufWriter, Stdout, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use arena::{Agent, Game, GameResult, MatchOptions, MatchReport, run_match};
use clap::{Args, value_parser};
use deck::Lang;
use serde_json::{Value, json};

use crate::exit::Exit;
use crate::files::{self, Draft};
use crate::run::Run;
use crate::terminal::{interrupt, layout, progress, style};

const MAX_GAMES: u64 = 1_000_000_000;

/// The flags of every `match`.
#[derive(Debug, Args)]
pub(super) struct MatchFlags {
    /// How many games to play; it is rounded up so that each deal is played from every side
    #[arg(long, value_name = "N", default_value_t = 1_000)]
    #[arg(value_parser = value_parser!(u64).range(1..=MAX_GAMES))]
    games: u64,
    /// Write a row for each game to this file, or - for standard output
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Start at this deal, to run a long match in slices with one --seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = value_parser!(u64).range(..=MAX_GAMES))]
    first_deal: u64,
}

/// What a game's `match` command decides.
pub(super) struct Contest<'a, G: Game> {
    pub(super) game: &'a G::Options,
    /// The names of the two bots.
    pub(super) names: [&'a str; 2],
    /// What to call each of the game's sides, in the user's language. Empty leaves them out.
    pub(super) sides: Vec<String>,
    /// The block size and the control game. The flags set the rest.
    pub(super) options: MatchOptions,
}

/// A match's result in both forms, which a game may add to before it is printed.
pub(super) struct Summary {
    pub(super) text: String,
    pub(super) json: Value,
    exit: Exit,
    /// Whether the CSV rows have standard output to themselves.
    is_aside: bool,
}

impl Summary {
    pub(super) fn say(self, run: &mut Run) -> Result<Exit> {
        match (run.json, self.is_aside) {
            (true, _) => run.say_json(&self.json),
            (false, true) => run.note(self.text),
            (false, false) => run.say(self.text),
        }?;
        Ok(self.exit)
    }
}

impl MatchFlags {
    /// Plays the match, with a progress bar, until it ends or `--time` or Ctrl-C stops it.
    pub(super) fn play<G: Game, A: Agent<G>, B: Agent<G>>(
        &self,
        contest: Contest<G>,
        a: impl Fn() -> A + Sync,
        b: impl Fn() -> B + Sync,
        run: &Run,
    ) -> Result<Summary> {
        let is_aside = self.csv.as_deref().is_some_and(files::is_stdin);
        if is_aside && run.json {
            return Err(Exit::BadInput.because(tr!(
                run.lang,
                "--csv and --json cannot both use standard output; give --csv a file",
                "--csv 和 --json 不能都输出到标准输出；请给 --csv 指定文件",
            )));
        }
        let options = (contest.options.clone())
            .with_games(self.games)
            .with_first_deal(self.first_deal)
            .with_seed(run.seed()?)
            .with_threads(run.threads());
        let cannot_write = || self.csv.as_ref().map(|path| files::cannot_write(path, run.lang));
        let cannot_write = || cannot_write().unwrap_or_default();
        let mut csv = self.csv.as_deref().map(Csv::open).transpose().with_context(cannot_write)?;
        let mut written = write_row(&mut csv, || GameResult::CSV_HEADER.to_owned());

        let (bar, stop) = (progress::bar(self.games), interrupt::on_ctrl_c());
        let on_game = |game: &GameResult| {
            bar.inc(1);
            match written {
                Ok(()) => written = write_row(&mut csv, || game.to_csv()),
                // With a closed pipe or a full disk, the rest would be played for nothing.
                Err(_) => stop.cancel(),
            }
        };
        let report = run_match(contest.game, a, b, &options, &run.budget(None), on_game)
            .map_err(|error| run.refuse(error))?;
        written.and_then(|()| csv.map_or(Ok(()), Csv::finish)).with_context(cannot_write)?;

        let mut json = json!(report);
        json["bots"] = json!(contest.names);
        let mut text = describe(&report, &contest, run.lang);
        let is_cut_short = report.games < self.games;
        if is_cut_short {
            let planned = self.games;
            let note = tr!(run.lang, "Stopped short of {planned} games.", "未打满 {planned} 局。");
            text = format!("{}\n{text}", style::paint(style::UNSURE, note));
        }
        let exit = if is_cut_short { Exit::OutOfBudget } else { Exit::Answered };
        Ok(Summary { text, json, exit, is_aside })
    }
}

/// Where the rows go.
enum Csv {
    File(Draft),
    Stdout(BufWriter<Stdout>),
}

impl Csv {
    fn open(path: &Path) -> io::Result<Csv> {
        match files::is_stdin(path) {
            true => Ok(Csv::Stdout(BufWriter::new(io::stdout()))),
            false => Draft::of(path).map(Csv::File),
        }
    }

    fn finish(self) -> io::Result<()> {
        match self {
            Csv::File(draft) => draft.commit(),
            Csv::Stdout(mut out) => out.flush(),
        }
    }
}

fn write_row(csv: &mut Option<Csv>, row: impl FnOnce() -> String) -> io::Result<()> {
    match csv {
        Some(Csv::File(draft)) => writeln!(draft.file, "{}", row()),
        Some(Csv::Stdout(out)) => writeln!(out, "{}", row()),
        None => Ok(()),
    }
}

pub(super) fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

fn describe<G: Game>(report: &MatchReport, contest: &Contest<G>, lang: Lang) -> String {
    let ([a, b], games, seed) = (contest.names, report.games, report.seed);
    let seed = tr!(lang, "Seed: {seed}", "种子：{seed}");
    if games == 0 {
        return tr!(lang, "No deal was finished.\n{seed}", "一副牌也没有打完。\n{seed}");
    }
    let rate = style::paint(style::HEADING, percent(report.win_rate));
    let [low, high] = report.ci95.map(percent);
    let mut lines = vec![tr!(
        lang,
        "{a} wins {rate} of {games} games against {b} (95% interval: {low} to {high})",
        "{a} 对 {b} 共 {games} 局，胜率 {rate}（95% 置信区间：{low} 至 {high}）",
    )];
    let row = |(side, &rate): (&String, &f64)| vec![format!("  {side}"), percent(rate)];
    let sides: Vec<Vec<String>> = contest.sides.iter().zip(&report.by_side).map(row).collect();
    lines.extend((!sides.is_empty()).then(|| layout::table("<>", &sides)));
    if let draws @ 1.. = report.draws {
        lines.push(tr!(lang, "Draws, which count half: {draws}", "平局（各算半胜）：{draws}"));
    }
    if let Some(control) = &report.control {
        let [edge, low, high] = [control.edge, control.ci95[0], control.ci95[1]].map(|x| 100.0 * x);
        let rate = percent(control.win_rate);
        lines.push(tr!(
            lang,
            "In the same seats {b} wins {rate}, so the edge is {edge:+.1} points ({low:+.1} to {high:+.1})",
            "{b} 在相同座位的胜率为 {rate}，相差 {edge:+.1} 个百分点（{low:+.1} 至 {high:+.1}）",
        ));
    }
    lines.push(seed);
    lines.join("\n")
}
