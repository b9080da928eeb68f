//! `sheep.generate`.

use base::{Lang, Localize, Text, tr};
use deck::Seed;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sheep_solver::{
    Fit, GenerateError, GenerateOptions, Layout, Mask, Outline, Player, RateOptions, Shape,
    TuneOptions, Tuned, generate, generate_layout, rate, tune,
};
use smart_default::SmartDefault;

use super::LevelFile;
use super::rate::parse_players;
use super::rate_text::{percent, percent_range};
use super::source::bad;
use crate::text::{seed_line, style};
use crate::{Call, Code, Context, Result, parse};

/// Enough games to see that a good player is far above a band.
const GOOD_PLAYER_GAMES: u64 = 16;

/// Make a level that is sure to be solvable, with its solution.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
#[schemars(rename = "SheepGenerate")]
pub struct Generate {
    /// The places and the kinds.
    #[serde(flatten)]
    pub counts: Counts,
    /// Aims at a win rate: easy (70-100%), normal (30-55%), hard (1-15%), or a band such as 0.2-0.4.
    #[schemars(extend("conflicts" = ["tray", "spread"]))]
    pub difficulty: Option<String>,
    /// Whose win rate: random, greedy (the default), lookahead or sampling. Several take turns.
    #[schemars(extend("needs" = ["difficulty"]))]
    pub players: Option<String>,
    /// The props that they start with, such as move-out,revive or all. The default is none.
    #[schemars(extend("needs" = ["difficulty"]))]
    pub props: Option<String>,
    /// The games that measure the win rate.
    #[default(TuneOptions::default().games)]
    #[schemars(extend("needs" = ["difficulty"]))]
    pub games: u64,
    /// The most levels to try.
    #[default(TuneOptions::default().candidates)]
    #[schemars(range(min = 1, max = 1_000_000), extend("needs" = ["difficulty"]))]
    pub candidates: u64,
    /// How full the solution runs the tray, from 3 to 6 tiles.
    #[default(GenerateOptions::default().tray)]
    pub tray: usize,
    /// How far apart the tiles of a triple lie, from 0 to 100.
    #[default(GenerateOptions::default().spread)]
    pub spread: usize,
    /// Gives a layout, for `sheep deal` to deal at random.
    #[schemars(extend("conflicts" = ["tray", "spread", "difficulty"]))]
    pub undealt: bool,
}

/// The places and the kinds of generated levels.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
#[schemars(rename = "SheepCounts")]
pub struct Counts {
    /// How many tiles: a multiple of three, up to 1023. The default is 45, or 210 in a pack, or three for each cell of a mask.
    pub tiles: Option<usize>,
    /// How many kinds, up to 32. The default is up to 15 in a pyramid, and else up to 14; in a pack it varies.
    pub kinds: Option<usize>,
    /// How many layers. The default suits the shape.
    pub layers: Option<usize>,
    /// How the tiles lie. The default is a pyramid below 90 tiles, and else deep like the real levels.
    pub shape: Option<Shape>,
    /// Fills the places of this layout or level.
    #[schemars(extend("file" = 8, "conflicts" = ["tiles", "layers", "shape"]))]
    pub layout: Option<String>,
    /// Stacks the tiles in this shape, drawn as text: # is a tile, and . or a space is a gap.
    #[schemars(extend("file" = 1, "conflicts" = ["layout", "layers", "shape"]))]
    pub mask: Option<String>,
}

impl Counts {
    pub(super) fn options(&self) -> Result<GenerateOptions> {
        self.options_from(GenerateOptions::default())
    }

    /// The same, where `options` has the usual number of tiles.
    pub(super) fn options_from(&self, mut options: GenerateOptions) -> Result<GenerateOptions> {
        options.mask = self.mask.as_deref().map(str::parse).transpose().map_err(bad("mask"))?;
        let usual = options.mask.as_ref().map_or(options.tiles, Mask::usual_tiles);
        options.tiles = self.tiles.unwrap_or(usual);
        (options.kinds, options.layers, options.shape) = (self.kinds, self.layers, self.shape);
        options.outline =
            self.layout.as_deref().map(Outline::from_json).transpose().map_err(bad("layout"))?;
        Ok(options)
    }
}

impl Call for Generate {
    const NAME: &str = "sheep.generate";
    type Answer = LevelFile;

    fn answer(self, context: &Context) -> Result<LevelFile> {
        let (options, seed) =
            (self.counts.options()?.with_tray(self.tray).with_spread(self.spread), context.seed());
        let refuse = |error: GenerateError| Code::BadOptions.because(error);
        let (layout, is_cut_short) = if self.undealt {
            (generate_layout(&options, seed).map_err(refuse)?, false)
        } else if let Some(band) = &self.difficulty {
            let target = self.target(band, context)?;
            let tuned = tune(&options, &target, seed, |tried| context.progress(tried, None))
                .map_err(refuse)?;
            note_moved_presets(&options, &tuned.level, context);
            context.note(Text::each(|lang| difficulty_report(&tuned, &target, lang)));
            if self.players.is_none() && !tuned.stopped {
                note_good_player(&tuned.level, &target, seed, context);
            }
            (Layout::from(&tuned.level), tuned.stopped)
        } else {
            let level = generate(&options, seed).map_err(refuse)?;
            note_moved_presets(&options, &level, context);
            (Layout::from(&level), false)
        };
        if context.given_seed().is_none() {
            context.note(Text::each(|lang| seed_line(seed, lang)));
        }
        Ok(LevelFile { layout, is_cut_short })
    }
}

impl Generate {
    fn target(&self, band: &str, context: &Context) -> Result<TuneOptions> {
        let target = (TuneOptions::default().with_band(parse(band, "difficulty")?))
            .with_props(parse(self.props.as_deref().unwrap_or("none"), "props")?)
            .with_games(self.games)
            .with_candidates(self.candidates)
            .with_budget(context.budget(None))
            .with_threads(context.threads());
        Ok(parse_players(&self.players)?.into_iter().fold(target, TuneOptions::with_players))
    }
}

fn note_moved_presets(options: &GenerateOptions, level: &sheep_solver::Level, context: &Context) {
    if let Some(moved @ 1..) = options.outline.as_ref().map(|outline| outline.moved_presets(level))
    {
        context.note(tr!(
            "note: preset tiles would have filled the tray, so {moved} of them changed kind; \
             every kind has as many tiles as before",
            "注意：预设的牌会占满槽位，因此有 {moved} 张换了图案；每种图案的张数不变",
        ));
    }
}

/// Says so if a level that was tuned for `greedy` is surely above the band for `sampling`.
fn note_good_player(
    level: &sheep_solver::Level,
    target: &TuneOptions,
    seed: Seed,
    context: &Context,
) {
    let [_, most] = target.band.ends();
    if most >= 1.0 {
        return;
    }
    let options = (RateOptions::default().with_players([Player::Sampling]).with_seed(seed))
        .with_games(GOOD_PLAYER_GAMES)
        .with_props(target.props)
        .with_budget(target.budget.clone())
        .with_threads(target.threads);
    let wins = rate(level, &options, |_| {}).map(|rating| rating.players[0].wins);
    if let Some(wins) = wins.ok().filter(|wins| wins.ci95()[0] > most) {
        let (won, games) = (wins.count(), wins.total());
        context.note(tr!(
            "note: a good player finds it easier: sampling wins {won} of {games} games. \
             To tune for that player, add --players sampling, or use `sheep pack`",
            "注意：对高手来说它更简单：采样玩家 {games} 局赢了 {won} 局。\
             要按该玩家调整难度，请加上 --players sampling，或改用 `sheep pack`",
        ));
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
