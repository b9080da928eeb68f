//! `sheep.sweep`.

use base::{Lang, Localize, Text, tr};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sheep_solver::{Dimension, SweepRating, rate_sweep};

use super::rate::{Games, Rated, Run, failure, reporter};
use super::source::file_name;
use super::{Counts, rate_text};
use crate::{Answer, Call, Code, Context, Result, Status, parse};

/// Show how the layers, the kinds or the tiles of generated levels drive their difficulty.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
#[schemars(extend("required" = ["sweep"]))]
#[schemars(rename = "SheepSweep")]
pub struct Sweep {
    /// What varies, as in kinds=6..15, tiles=30..300:30 (with a step) or layers=3,5,8.
    pub sweep: String,
    /// What stays the same.
    #[serde(flatten)]
    pub counts: Counts,
    /// Uses levels that are solvable by construction, instead of random deals.
    #[schemars(extend("conflicts" = ["nodes"]))]
    pub solvable: bool,
    /// Who plays, and how much.
    #[serde(flatten)]
    pub games: Games,
    /// Writes the table as CSV.
    pub csv: bool,
    /// Writes a chart as SVG.
    pub svg: bool,
}

/// A rating for each value.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "SheepSweepAnswer")]
pub struct SweepAnswer {
    /// What varied: `layers`, `kinds` or `tiles`.
    pub sweep: &'static str,
    /// The values, in ascending order.
    pub points: Vec<SweepPoint>,
    /// How to repeat the run.
    #[serde(flatten)]
    pub run: Run,
    #[serde(skip)]
    swept: SweepRating,
    #[serde(skip)]
    title: Text,
}

/// One value of a sweep, and its rating.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "SheepSweepPoint")]
pub struct SweepPoint {
    /// The value.
    pub value: usize,
    /// The figures.
    #[serde(flatten)]
    pub rated: Rated,
}

impl Call for Sweep {
    const NAME: &str = "sheep.sweep";
    type Answer = SweepAnswer;

    fn answer(self, context: &Context) -> Result<SweepAnswer> {
        let sweep: sheep_solver::Sweep = parse(&self.sweep, "sweep")?;
        let varied = sweep.dimension.name(Lang::En);
        if self.fixed_counts().any(|(fixed, _)| fixed == sweep.dimension) {
            let fault = Text::each(|lang| {
                let name = context.name_of(varied, lang);
                tr!(
                    lang,
                    "the sweep varies the {varied}, so leave out {name}",
                    "{varied} 正是要扫描的量，请去掉 {name}"
                )
            });
            return Err(Code::BadRequest.because(fault).at(varied));
        }
        let sweep = sweep.with_levels(self.counts.options()?).with_solvable(self.solvable);
        let options = self.games.options(context)?;
        let swept = rate_sweep(&sweep, &options, reporter(context)).map_err(failure)?;

        let title = Text::each(|lang| self.title(&sweep, context, lang));
        if self.csv {
            context.write("csv", &swept.to_csv())?;
        }
        if self.svg {
            context
                .write("svg", &swept.to_svg(&title.localized(context.lang()), context.lang()))?;
        }
        let points = swept
            .points
            .iter()
            .map(|(value, rating)| SweepPoint { value: *value, rated: Rated::of(rating) });
        let run = Run::new(options, swept.points.iter().all(|(_, rating)| !rating.stopped));
        Ok(SweepAnswer { sweep: varied, points: points.collect(), run, swept, title })
    }
}

impl Sweep {
    fn fixed_counts(&self) -> impl Iterator<Item = (Dimension, usize)> {
        let Counts { tiles, kinds, layers, .. } = self.counts;
        [(Dimension::Tiles, tiles), (Dimension::Kinds, kinds), (Dimension::Layers, layers)]
            .into_iter()
            .filter_map(|(dimension, count)| Some((dimension, count?)))
    }

    /// What was swept, and what stayed the same.
    fn title(&self, sweep: &sheep_solver::Sweep, context: &Context, lang: Lang) -> String {
        let name = sweep.dimension.name(lang);
        let mut parts = vec![match sweep.solvable {
            true => tr!(lang, "Solvable levels by {name}", "有解关卡，按{name}"),
            false => tr!(lang, "Random deals by {name}", "随机发牌，按{name}"),
        }];
        let mut fixed: Vec<_> = self.fixed_counts().collect();
        parts.extend(file_name("mask", context));
        if self.counts.layout.is_some() {
            parts.extend(file_name("layout", context));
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

impl Answer for SweepAnswer {
    fn styled(&self, lang: Lang) -> String {
        let footer = rate_text::footer(
            &self.title.localized(lang),
            &self.run.options,
            !self.run.complete,
            lang,
        );
        rate_text::sweep(&self.swept, lang) + "\n\n" + &footer
    }

    fn status(&self) -> Status {
        Status::complete_if(self.run.complete)
    }
}
