//! Sets of solvable levels along a curve of difficulty.

mod aim;
mod candidate;
mod curve;

use std::ops::ControlFlow;

use base::Workers;
use deck::{Budget, Lang, Seed};
use sheep::{GenerateError, GenerateOptions, Level, Props};
use sheep_players::Player;

use crate::band::Fit;
use crate::chart::{self, Chart, DASHED, Line, Point};
use crate::share::Share;

pub use curve::Curve;

/// What [`pack`] makes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PackOptions {
    /// How many levels: from 1 to 1,000, and 20 by default.
    pub count: usize,
    /// The win rates to aim at.
    pub curve: Curve,
    /// The places; by default, 210 tiles like the real levels. The tray and the spread are not
    /// used. Unless the kinds are fixed, each level gets from 7 to 20.
    pub levels: GenerateOptions,
    /// Whose win rate; by default, that of [`Player::Sampling`].
    pub player: Player,
    /// The props that the player starts each level with; by default, none.
    pub props: Props,
    /// The games that measure a level: 128 by default. Its search plays up to seven times as many.
    pub games: u64,
    /// When to stop early; by default, never. Its nodes are not used.
    pub budget: Budget,
    /// The most threads to use; 0, the default, means all cores. No result depends on it.
    pub threads: usize,
}

impl PackOptions {
    /// The most [levels](Self::count).
    pub const MAX_COUNT: usize = sheep::internal::MAX_PACK_LEVELS;
    /// A level is on target if its win rate is no farther from it than this.
    pub const TOLERANCE: f64 = 0.1;

    sheep::setters! {
        with_count(count: usize);
        with_curve(curve: Curve);
        with_levels(levels: GenerateOptions);
        with_player(player: Player);
        with_props(props: Props);
        with_games(games: u64);
        with_budget(budget: Budget);
        with_threads(threads: usize);
    }
}

impl Default for PackOptions {
    fn default() -> PackOptions {
        PackOptions {
            count: 20,
            curve: Curve::default(),
            levels: GenerateOptions::default().with_tiles(210),
            player: Player::Sampling,
            props: Props::NONE,
            games: 128,
            budget: Budget::new(),
            threads: 0,
        }
    }
}

/// The result of [`pack`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pack {
    /// The levels in order. If the budget ran out, they are only the first of those asked for.
    pub levels: Vec<PackLevel>,
    /// Whose win rates these are.
    pub player: Player,
}

/// One level of a [`Pack`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PackLevel {
    /// It is solvable without props, whatever its rate. Its file records the rate as `difficulty`.
    pub level: Level,
    /// The win rate that the curve asks for.
    pub target: f64,
    /// Its wins in fresh games, which had no part in choosing it.
    pub wins: Share,
    /// How that rate lies to the target, give or take the [tolerance](PackOptions::TOLERANCE).
    pub fit: Fit,
}

/// Makes solvable levels whose win rates follow a curve. `on_level` is given each in turn, and may
/// end the pack there.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use sheep::GenerateOptions;
/// use sheep_design::{PackOptions, pack};
///
/// let options = PackOptions::default().with_levels(GenerateOptions::default().with_tiles(72));
/// let pack = pack(&options.with_count(2).with_games(20), 1.into(), |_| ControlFlow::Continue(()))?;
/// assert!(pack.levels[0].wins.count() > pack.levels[1].wins.count());
/// # Ok::<(), sheep::GenerateError>(())
/// ```
///
/// # Errors
///
/// Those of [`tune`](crate::tune()), or if the count is 0 or too large.
pub fn pack(
    options: &PackOptions,
    seed: Seed,
    mut on_level: impl FnMut(&PackLevel) -> ControlFlow<()>,
) -> Result<Pack, GenerateError> {
    let count = options.count;
    if !(1..=PackOptions::MAX_COUNT).contains(&count) {
        return Err(GenerateError::Count { count });
    }
    let (meter, mut levels) = (options.budget.start(), Ok(Vec::new()));
    let make = |level| {
        aim::aim(options, options.curve.at(level, count), seed.derive(level as u64), &meter)
    };
    Workers::new(options.threads).for_each(0..count, make, |made| match (made, &mut levels) {
        (Ok(Some(level)), Ok(levels)) => {
            let flow = on_level(&level);
            levels.push(level);
            flow
        }
        (made, levels) => {
            made.err().into_iter().for_each(|error| *levels = Err(error));
            ControlFlow::Break(())
        }
    });
    Ok(Pack { levels: levels?, player: options.player })
}

impl Pack {
    /// A chart of the curve and the measured rates, as an SVG file that needs nothing else.
    pub fn to_svg(&self, title: &str, lang: Lang) -> String {
        let numbered = || (1..).zip(&self.levels);
        let target = |(value, it): (usize, &PackLevel)| Point {
            value,
            rate: it.target,
            interval: [it.target; 2],
        };
        let name = lang.pick("target", "目标").to_owned();
        let lines = vec![
            Line { name, pen: DASHED, points: numbered().map(target).collect() },
            Line::of_player(self.player, lang, numbered().map(|(number, it)| (number, it.wins))),
        ];
        let values = (1..=self.levels.len()).collect();
        chart::draw(&Chart { title, axis: lang.pick("level", "关卡"), values, lines }, lang)
    }
}
