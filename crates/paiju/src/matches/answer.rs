//! The result of a match.

use arena::MatchReport;
use base::{Lang, Localize, Text, excerpt, tr};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use crate::text::{layout, percent, seed_line, style};
use crate::{Answer, Status};

/// The options of Dou Dizhu that change its score. Each is written only when it is set.
const STAKE_OPTIONS: [&str; 6] = ["auction", "doubling", "show", "cap", "wild", "players"];

/// The text explains this many forfeits. The JSON has more.
const FORFEITS_SHOWN: usize = 3;

/// How the first bot of a match did.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MatchAnswer {
    /// The game's name.
    pub game: String,
    /// Its options.
    pub options: Value,
    /// The two bots.
    pub bots: [String; 2],
    /// The figures.
    #[serde(flatten)]
    pub report: MatchReport,
    /// In Dou Dizhu, the mean score as DouZero counts it: 2 won or lost, doubled for each bomb.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub adp: Option<f64>,
    #[serde(skip)]
    pub(super) planned: u64,
    #[serde(skip)]
    pub(super) sides: Vec<Text>,
}

impl MatchAnswer {
    pub(super) fn new(
        game: String,
        options: Value,
        bots: [String; 2],
        report: MatchReport,
    ) -> MatchAnswer {
        let adp = (game == "doudizhu").then_some(report.margin);
        MatchAnswer { game, options, bots, report, adp, planned: 0, sides: Vec::new() }
    }

    fn forfeits(&self, lang: Lang) -> Vec<String> {
        let mut lines = Vec::new();
        for (bot, count) in
            self.report.forfeits.into_iter().enumerate().filter(|&(_, count)| count > 0)
        {
            let name = excerpt(&self.bots[bot]);
            let heading = tr!(
                lang,
                "Games that {name} forfeited, and so lost: {count}",
                "{name} 弃权判负：{count} 局"
            );
            lines.push(style::paint(style::UNSURE, heading));
            for forfeit in
                self.report.first_forfeits.iter().filter(|it| it.bot == bot).take(FORFEITS_SHOWN)
            {
                let (deal, seat, reason) =
                    (forfeit.deal, forfeit.seat, forfeit.reason.localized(lang));
                lines.push(tr!(
                    lang,
                    "  deal {deal}, seat {seat}: {reason}",
                    "  第 {deal} 副，{seat} 号位：{reason}"
                ));
            }
        }
        lines
    }
}

impl Answer for MatchAnswer {
    fn styled(&self, lang: Lang) -> String {
        let (MatchAnswer { report, planned, .. }, [a, b]) =
            (self, self.bots.each_ref().map(|name| excerpt(name)));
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
        if let Some(adp) = self.adp.filter(|_| games > 0) {
            lines.push(tr!(lang, "ADP: {adp:+.3}", "场均得分（ADP）：{adp:+.3}"));
            // ADP counts only bombs, so it says little where other things multiply the stake.
            if STAKE_OPTIONS.iter().any(|name| self.options.get(name).is_some()) {
                let points = self.report.points;
                lines.push(tr!(
                    lang,
                    "Points a game, as this variant scores: {points:+.3}",
                    "按本玩法计分，场均 {points:+.3} 分"
                ));
            }
        }
        lines.extend(self.forfeits(lang));
        if self.adp.is_some() && report.forfeits != [0, 0] {
            lines.push(tr!(
                lang,
                "A forfeited game is scored where it stopped, so this ADP flatters the bot that forfeited.",
                "弃权的对局按中止时的倍数计分，所以这个 ADP 对弃权的一方偏高。",
            ));
        }
        lines.push(seed_line(report.seed, lang));
        lines.join("\n")
    }

    fn status(&self) -> Status {
        Status::complete_if(self.report.games >= self.planned)
    }
}
