//! `paiju sheep generate`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, ValueEnum};
use deck::{Lang, Localize, Seed};
use sheep_solver::{
    Band, Fit, GenerateOptions, Level, Outline, Shape, TuneOptions, Tuned, generate,
    generate_layout, tune,
};

use super::input;
use super::output::Destination;
use super::rate::{parse_players, percent, percent_range};
use crate::exit::Exit;
use crate::run::Run;
use crate::terminal::{progress, style};

#[derive(Debug, Args)]
pub(crate) struct Generate {
    #[command(flatten)]
    counts: Counts,
    /// Aim at a win rate: easy (70-100%), normal (30-55%), hard (1-15%), or a band such as 0.2-0.4
    #[arg(long, value_name = "BAND", conflicts_with_all = ["tray", "spread"])]
    difficulty: Option<String>,
    /// Whose win rate; several take turns: random, greedy, lookahead, sampling [default: greedy]
    #[arg(long, alias = "player", value_name = "NAME,…", requires = "difficulty")]
    players: Option<String>,
    /// The games that measure the win rate
    #[arg(long, value_name = "N", requires = "difficulty")]
    #[arg(default_value_t = TuneOptions::default().games)]
    games: u64,
    /// The most levels to try
    #[arg(long, value_name = "N", requires = "difficulty")]
    #[arg(default_value_t = TuneOptions::default().candidates)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    candidates: u64,
    /// How full the solution runs the tray, from 3 to 6 tiles
    #[arg(long, value_name = "N", default_value_t = GenerateOptions::default().tray)]
    tray: usize,
    /// How far apart the tiles of a triple lie, from 0 to 100
    #[arg(long, value_name = "N", default_value_t = GenerateOptions::default().spread)]
    spread: usize,
    /// Print a layout, for `sheep deal` to deal at random
    #[arg(long, conflicts_with_all = ["tray", "spread", "difficulty"])]
    undealt: bool,
    #[command(flatten)]
    destination: Destination,
}

/// The places and the kinds of generated levels.
#[derive(Debug, Args)]
pub(super) struct Counts {
    /// How many tiles: a multiple of three, up to 1023 [default: 45]
    #[arg(long, value_name = "N")]
    pub(super) tiles: Option<usize>,
    /// How many kinds, up to 32 [default: up to 15 in a pyramid, and else up to 14]
    #[arg(long, value_name = "N")]
    pub(super) kinds: Option<usize>,
    /// How many layers [default: what suits the shape]
    #[arg(long, value_name = "N")]
    pub(super) layers: Option<usize>,
    /// How the tiles lie [default: pyramid below 90 tiles, and else deep]
    #[arg(long, value_enum, ignore_case = true)]
    shape: Option<ShapeChoice>,
    /// Fill the places of this layout or level
    #[arg(long, value_name = "FILE", conflicts_with_all = ["tiles", "layers", "shape"])]
    pub(super) layout: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum ShapeChoice {
    /// The textbook level: a few layers that shrink towards the top
    Pyramid,
    /// Like the real levels: a base, a long thin waist, a wide cap and two side piles
    Deep,
    /// A pyramid and two side piles, which are as high as the level has layers
    SidePiles,
}

impl Counts {
    pub(super) fn options(&self, run: &Run) -> Result<GenerateOptions> {
        let mut options = GenerateOptions::default();
        options.tiles = self.tiles.unwrap_or(options.tiles);
        options.kinds = self.kinds;
        options.layers = self.layers;
        options.shape = self.shape.map(|shape| match shape {
            ShapeChoice::Pyramid => Shape::Pyramid,
            ShapeChoice::Deep => Shape::Deep,
            ShapeChoice::SidePiles => Shape::SidePiles,
        });
        if let Some(path) = &self.layout {
            options.outline = Some(input::read(path, run, Outline::from_json)?);
        }
        Ok(options)
    }
}

impl Generate {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        let (mut options, seed) = (self.counts.options(run)?, run.seed()?);
        (options.tray, options.spread) = (self.tray, self.spread);
        let mut exit = Exit::Answered;
        if self.undealt {
            let layout = generate_layout(&options, seed).map_err(|error| run.refuse(error))?;
            self.destination.write(&layout.to_json(), run)?;
        } else if let Some(band) = &self.difficulty {
            exit = self.aim(band, &options, seed, run)?;
        } else {
            let level = generate(&options, seed).map_err(|error| run.refuse(error))?;
            self.write(&level, &options, run)?;
        }
        if run.given_seed().is_none() {
            run.note(tr!(run.lang, "Seed: {seed}", "种子：{seed}"))?;
        }
        Ok(exit)
    }

    fn aim(
        &self,
        band: &str,
        options: &GenerateOptions,
        seed: Seed,
        run: &mut Run,
    ) -> Result<Exit> {
        let mut target = TuneOptions::default();
        target.band = band.parse::<Band>().map_err(|error| run.refuse(error))?;
        if let Some(names) = &self.players {
            target.players = parse_players(names, run)?;
        }
        (target.games, target.candidates) = (self.games, self.candidates);
        (target.budget, target.threads) = (run.budget(None), run.threads());

        let (spinner, most) = (progress::spinner(), target.candidates);
        spinner.enable_steady_tick(Duration::from_millis(100));
        let tuned = tune(options, &target, seed, |number| {
            spinner.set_message(tr!(
                run.lang,
                "measuring level {number} of at most {most}; Ctrl-C stops",
                "正在测量第 {number} 个关卡（至多 {most} 个）；按 Ctrl-C 停止",
            ));
        });
        spinner.finish_and_clear();
        let tuned = tuned.map_err(|error| run.refuse(error))?;
        self.write(&tuned.level, options, run)?;
        run.note(difficulty_report(&tuned, &target, run.lang))?;
        Ok(if tuned.stopped { Exit::OutOfBudget } else { Exit::Answered })
    }

    fn write(&self, level: &Level, options: &GenerateOptions, run: &mut Run) -> Result<()> {
        self.destination.write(&level.to_json(), run)?;
        let moved = options.outline.as_ref().map_or(0, |outline| outline.moved_presets(level));
        if moved > 0 {
            run.note(tr!(
                run.lang,
                "note: preset tiles would have filled the tray, so {moved} of them changed kind; \
                 every kind has as many tiles as before",
                "注意：预设的牌会占满槽位，因此有 {moved} 张换了图案；每种图案的张数不变",
            ))?;
        }
        Ok(())
    }
}

fn difficulty_report(tuned: &Tuned, target: &TuneOptions, lang: Lang) -> String {
    let (band, tried, games) = (target.band, tuned.candidates, tuned.wins.total());
    let names: Vec<String> = target.players.iter().map(|player| player.localized(lang)).collect();
    let (who, rate, range) = (names.join("+"), percent(tuned.wins), percent_range(tuned.wins));
    let measured = match games {
        0 => tr!(lang, "its win rate was not measured", "其胜率未经测量"),
        _ => tr!(
            lang,
            "{who} wins {rate} of {games} fresh games (95% interval {range})",
            "{who}玩家另玩 {games} 局，胜率 {rate}（95% 置信区间 {range}）",
        ),
    };
    let label = |style, english, chinese| style::paint(style, lang.pick(english, chinese));
    let advice = match tuned.fit {
        _ if tuned.stopped => {
            let label = label(style::UNSURE, "Stopped early", "提前停止");
            return tr!(
                lang,
                "{label}: this solvable level is the nearest so far to {band}; {measured}",
                "{label}：这是目前最接近 {band} 的有解关卡；{measured}",
            );
        }
        Fit::Inside => {
            let label = label(style::GOOD, "In the band", "达到难度");
            return tr!(lang, "{label} {band}: {measured}", "{label} {band}：{measured}");
        }
        Fit::Unclear => lang.pick("try more --games or a wider band", "可增加 --games 或放宽范围"),
        Fit::TooEasy => lang.pick("more kinds or layers are harder", "图案或层数越多越难"),
        Fit::TooHard => lang.pick("fewer kinds or layers are easier", "图案或层数越少越简单"),
    };
    let label = label(style::BAD, "Band not reached", "未达到难度");
    tr!(
        lang,
        "{label}: this shape missed {band} (levels tried: {tried}); {advice}.\n\
         This is the nearest level: {measured}",
        "{label}：这个形状试了 {tried} 个关卡，未能达到 {band}；{advice}。\n\
         这是最接近的一个：{measured}",
    )
}
