//! What every game's `match` shares.

use std::time::Duration;

use arena::{Agent, Game, GameResult, MatchOptions, MatchReport, run_match};
use base::{Budget, Cancel, Lang, Localize, Text, tr};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use crate::text::{layout, percent, seed_line, style};
use crate::{Answer, Code, Context, Result, Status};

/// The size of a match.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Schedule {
    /// How many games to play. It is rounded up so that each deal is played from every side.
    #[default = 1_000]
    #[schemars(range(min = 1, max = 1_000_000_000))]
    pub games: u64,
    /// Starts at this deal, to run a long match in slices with one seed.
    #[schemars(range(max = 1_000_000_000))]
    pub first_deal: u64,
    /// Writes a row of CSV for each game.
    pub csv: bool,
}

/// How hard a bot that searches thinks about each move.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Effort {
    /// The most seconds that `search` takes for a move.
    #[schemars(range(min = 0, max = 31_536_000))]
    pub move_time: Option<f64>,
    /// The most games that `search` plays out for a move. Unlike a time, it repeats with a seed.
    /// The default is 3000, unless a time is given.
    #[schemars(range(min = 1, max = 1_000_000_000))]
    pub samples: Option<u64>,
}

impl Effort {
    /// The budget for each move, which `cancel` can cut short.
    #[doc(hidden)]
    pub fn budget(&self, cancel: Cancel) -> Budget {
        let time = self.move_time.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let budget = time.into_iter().fold(Budget::new().with_cancel(cancel), Budget::with_time);
        self.samples.into_iter().fold(budget, Budget::with_nodes)
    }
}

/// What a game decides about its match.
pub(crate) struct Contest<'a, G: Game> {
    pub(crate) game: &'a G::Options,
    /// The names of the two bots.
    pub(crate) bots: [String; 2],
    /// What to call each of the game's sides. Empty leaves them out of the text.
    pub(crate) sides: Vec<Text>,
    /// The block size and the control game. The [`Schedule`] sets the rest.
    pub(crate) options: MatchOptions,
}

/// How the first bot of a match did.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MatchAnswer {
    /// The two bots.
    pub bots: [String; 2],
    /// The figures.
    #[serde(flatten)]
    pub report: MatchReport,
    #[serde(skip)]
    planned: u64,
    #[serde(skip)]
    sides: Vec<Text>,
}

impl Schedule {
    /// Plays the match. `agent` makes contestant 0 or 1, whose searches must obey the switch that
    /// it is given: that is how the match's time reaches inside a move.
    pub(crate) fn play<G: Game, A: Agent<G>>(
        &self,
        contest: Contest<G>,
        agent: impl Fn(usize, Cancel) -> A + Sync,
        context: &Context,
    ) -> Result<MatchAnswer> {
        let options = (contest.options.with_games(self.games))
            .with_first_deal(self.first_deal)
            .with_seed(context.seed())
            .with_threads(context.threads());
        let meter = context.budget(None).start();
        let stop = Cancel::when(move || meter.is_exhausted());

        let write = |row: &str| context.write("csv", &format!("{row}\n"));
        let mut written = if self.csv { write(GameResult::CSV_HEADER) } else { Ok(()) };
        let mut played = 0;
        let on_game = |game: &GameResult| {
            played += 1;
            context.progress(played, Some(self.games));
            match written {
                Ok(()) if self.csv => written = write(&game.to_csv()),
                Ok(()) => {}
                // With a closed pipe or a full disk, the rest would be played for nothing.
                Err(_) => stop.cancel(),
            }
        };
        let (a, b) = (|| agent(0, stop.clone()), || agent(1, stop.clone()));
        let budget = Budget::new().with_cancel(stop.clone());
        let report = run_match(contest.game, a, b, &options, &budget, on_game)
            .map_err(|error| Code::BadOptions.because(error))?;
        written?;
        Ok(MatchAnswer { bots: contest.bots, report, planned: self.games, sides: contest.sides })
    }
}

impl Answer for MatchAnswer {
    fn styled(&self, lang: Lang) -> String {
        let MatchAnswer { bots: [a, b], report, planned, .. } = self;
        let (games, mut lines) = (report.games, Vec::new());
        if games < *planned {
            let note = tr!(lang, "Stopped short of {planned} games.", "未打满 {planned} 局。");
            lines.push(style::paint(style::UNSURE, note));
        }
        let rate = style::paint(style::HEADING, percent(report.win_rate));
        let [low, high] = report.ci95.map(percent);
        lines.push(match games {
            0 => tr!(lang, "No deal was finished.", "一副牌也没有打完。"),
            _ => tr!(
                lang,
                "{a} wins {rate} of {games} games against {b} (95% interval: {low} to {high})",
                "{a} 对 {b} 共 {games} 局，胜率 {rate}（95% 置信区间：{low} 至 {high}）",
            ),
        });
        let row = |(side, &rate): (&Text, &f64)| {
            vec![format!("  {}", side.localized(lang)), percent(rate)]
        };
        let sides: Vec<Vec<String>> = self.sides.iter().zip(&report.by_side).map(row).collect();
        lines.extend((!sides.is_empty()).then(|| layout::table("<>", &sides)));
        if let draws @ 1.. = report.draws {
            lines.push(tr!(lang, "Draws, which count half: {draws}", "平局（各算半胜）：{draws}"));
        }
        if let Some(control) = &report.control {
            let [edge, low, high] =
                [control.edge, control.ci95[0], control.ci95[1]].map(|x| 100.0 * x);
            let rate = percent(control.win_rate);
            lines.push(tr!(
                lang,
                "In the same seats {b} wins {rate}, so the edge is {edge:+.1} points ({low:+.1} to {high:+.1})",
                "{b} 在相同座位的胜率为 {rate}，相差 {edge:+.1} 个百分点（{low:+.1} 至 {high:+.1}）",
            ));
        }
        lines.push(seed_line(report.seed, lang));
        lines.join("\n")
    }

    fn status(&self) -> Status {
        Status::complete_if(self.report.games >= self.planned)
    }
}
