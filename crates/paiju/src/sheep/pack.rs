//! `sheep.pack`.

use std::ops::ControlFlow;

use base::{Lang, Localize, tr};
use deck::Seed;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sheep_solver::{Fit, PackLevel, PackOptions, Player, Props, Share, contact_sheet, pack};
use smart_default::SmartDefault;

use super::Counts;
use super::rate_text::{self, percent, percent_range};
use crate::text::style;
use crate::{Answer, Call, Code, Context, Result, Status, parse};

const INDEX_HEADINGS: &str = "level,file,tiles,kinds,layers,target,win_rate,low,high,games,fit";

/// Make a set of solvable levels along a curve of difficulty, with an index, a contact sheet and a chart.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
#[schemars(rename = "SheepPack")]
pub struct Pack {
    /// How many levels, up to 1000.
    #[default(PackOptions::default().count)]
    pub count: usize,
    /// The win rates to aim at, from the first level to the last, such as 90%,40%,70%,10% or easy,hard.
    #[default = "0.9,0.1"]
    pub curve: String,
    /// The places and the kinds.
    #[serde(flatten)]
    pub counts: Counts,
    /// The props that the player starts each level with, such as move-out,revive or all.
    #[default = "none"]
    pub props: String,
    /// Whose win rate: sampling, which plays well on what a person sees, or random, greedy or lookahead.
    #[default = "sampling"]
    pub player: String,
    /// The games that measure each level.
    #[default(PackOptions::default().games)]
    pub games: u64,
}

/// The index of a pack. Its files are in the folder `pack`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "SheepPackAnswer")]
pub struct PackAnswer {
    /// The levels in order.
    pub levels: Vec<PackEntry>,
    /// Whose win rates these are.
    pub player: Player,
    /// The props that the player started with.
    pub props: String,
    /// The seed of the pack.
    pub seed: Seed,
    /// Whether every level was made.
    pub complete: bool,
    #[serde(skip)]
    asked_for: (usize, Props),
    #[serde(skip)]
    folder: Option<String>,
}

/// One level of a pack.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "SheepPackEntry")]
pub struct PackEntry {
    /// The name of its file.
    pub file: String,
    /// Its tiles.
    pub tiles: usize,
    /// Its kinds.
    pub kinds: usize,
    /// Its layers.
    pub layers: usize,
    /// The win rate that the curve asks for.
    pub target: f64,
    /// The share of fresh games won, which had no part in choosing the level.
    pub win_rate: f64,
    /// Its 95% interval.
    pub ci95: [f64; 2],
    /// The number of those games.
    pub games: u64,
    /// `on-target` if the rate is within ten points of the target, `near` if a part of its interval
    /// is, and else `too-easy` or `too-hard`.
    pub fit: &'static str,
    #[serde(skip)]
    measured: (Share, Fit),
}

impl Call for Pack {
    const NAME: &str = "sheep.pack";
    type Answer = PackAnswer;

    fn answer(self, context: &Context) -> Result<PackAnswer> {
        let usual = PackOptions::default();
        let levels = self.counts.options_from(usual.levels.clone())?;
        let options = (usual.with_count(self.count).with_levels(levels))
            .with_curve(parse(&self.curve, "curve")?)
            .with_player(parse(&self.player, "player")?)
            .with_props(parse(&self.props, "props")?)
            .with_games(self.games)
            .with_budget(context.budget(None))
            .with_threads(context.threads());
        let write = |name: &str, text: &str| context.write(&format!("pack/{name}"), text);
        let progress = |done: usize| context.progress(done as u64, Some(self.count as u64));

        let (mut entries, mut written) = (Vec::new(), Ok(()));
        progress(0);
        let made = pack(&options, context.seed(), |made| {
            let digits = self.count.to_string().len().max(3);
            let file = format!("{:0digits$}.json", entries.len() + 1);
            written = write(&file, &(made.level.to_json() + "\n"));
            entries.push(PackEntry::of(made, file));
            progress(entries.len());
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let made = made.map_err(|error| Code::BadOptions.because(error))?;
        written?;
        if !entries.is_empty() {
            let (lang, props) = (context.lang(), rate_text::props(options.props, context.lang()));
            let title = tr!(lang, "Win rate by level. Props: {props}", "各关胜率。道具：{props}");
            write("index.csv", &index(&entries))?;
            write("sheet.svg", &contact_sheet(&made, lang))?;
            write("chart.svg", &made.to_svg(&title, lang))?;
        }
        Ok(PackAnswer {
            complete: entries.len() == self.count,
            levels: entries,
            player: options.player,
            props: options.props.to_string(),
            seed: context.seed(),
            asked_for: (self.count, options.props),
            folder: context.path_of("out"),
        })
    }
}

impl PackEntry {
    fn of(PackLevel { level, target, wins, fit, .. }: &PackLevel, file: String) -> PackEntry {
        PackEntry {
            file,
            tiles: level.tiles().len(),
            kinds: level.kinds().len(),
            layers: level.tiles().chunk_by(|a, b| a.layer() == b.layer()).count(),
            target: *target,
            win_rate: wins.rate().unwrap_or(0.0),
            ci95: wins.ci95(),
            games: wins.total(),
            fit: match fit {
                Fit::Inside => "on-target",
                Fit::Unclear => "near",
                Fit::TooEasy => "too-easy",
                Fit::TooHard => "too-hard",
            },
            measured: (*wins, *fit),
        }
    }

    fn row(&self, lang: Lang) -> Vec<String> {
        let (wins, fit) = self.measured;
        let miss = match fit {
            Fit::TooEasy => style::paint(style::BAD, lang.pick("too easy", "偏易")),
            Fit::TooHard => style::paint(style::BAD, lang.pick("too hard", "偏难")),
            Fit::Inside | Fit::Unclear => String::new(),
        };
        let [tiles, kinds, layers] = [self.tiles, self.kinds, self.layers].map(|it| it.to_string());
        let target = crate::text::percent(self.target);
        vec![
            self.file.clone(),
            tiles,
            kinds,
            layers,
            target,
            percent(wins),
            percent_range(wins),
            miss,
        ]
    }
}

fn index(entries: &[PackEntry]) -> String {
    let row = |(entry, number): (&PackEntry, usize)| {
        let PackEntry { file, tiles, kinds, layers, target, win_rate, games, fit, .. } = entry;
        let [low, high] = entry.ci95;
        format!(
            "{number},{file},{tiles},{kinds},{layers},{target:.4},{win_rate:.4},{low:.4},{high:.4},{games},{fit}\n"
        )
    };
    format!("{INDEX_HEADINGS}\n{}", String::from_iter(entries.iter().zip(1..).map(row)))
}

impl Answer for PackAnswer {
    fn styled(&self, lang: Lang) -> String {
        let ((count, props), made, seed) = (self.asked_for, self.levels.len(), self.seed);
        let mut lines = Vec::new();
        if made > 0 {
            let headings = lang.pick(
                ["file", "tiles", "kinds", "layers", "target", "won", "95% interval", "note"],
                ["文件", "张数", "图案数", "层数", "目标", "胜率", "95% 置信区间", "备注"],
            );
            let rows = self.levels.iter().map(|entry| entry.row(lang));
            lines
                .push(rate_text::table("<>>>>>><", headings.map(String::from).into(), rows) + "\n");
            lines.extend(self.folder.iter().map(|folder| {
                tr!(
                    lang,
                    "{folder} has the levels, index.csv, sheet.svg and chart.svg. Every level can be solved.",
                    "{folder} 中有各个关卡，以及 index.csv、sheet.svg 和 chart.svg。每一关都有解。",
                )
            }));
        }
        let misses = |fit| self.levels.iter().filter(|entry| entry.measured.1 == fit).count();
        if let missed @ 1.. = misses(Fit::TooEasy) {
            lines.push(tr!(
                lang,
                "Too easy: {missed} of {made}. More tiles or kinds, a narrower shape or fewer props make levels harder.",
                "{made} 关中有 {missed} 关偏易。增加张数或图案数、收窄形状或减少道具，关卡会更难。",
            ));
        }
        if let missed @ 1.. = misses(Fit::TooHard) {
            lines.push(tr!(
                lang,
                "Too hard: {missed} of {made}. Fewer tiles or kinds, or more props, make levels easier.",
                "{made} 关中有 {missed} 关偏难。减少张数或图案数，或增加道具，关卡会更简单。",
            ));
        }
        let (player, props) = (self.player.localized(lang), rate_text::props(props, lang));
        lines.push(tr!(
            lang,
            "Player: {player}. Props: {props}. Seed: {seed}",
            "玩家：{player}。道具：{props}。种子：{seed}",
        ));
        if !self.complete {
            let label = style::paint(style::UNSURE, lang.pick("Stopped early", "提前停止"));
            lines.push(tr!(
                lang,
                "{label}: {made} of {count} levels were made.",
                "{label}：原定 {count} 关，完成了 {made} 关。"
            ));
        }
        lines.join("\n")
    }

    fn status(&self) -> Status {
        Status::complete_if(self.complete)
    }
}
