//! `oldmaid.odds`.

use base::{Lang, tr};
use deck::Seed;
use oldmaid::{GhostWith, Options};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Table, screen};
use crate::text::{layout, percent, style};
use crate::{Answer, Call, Code, Context, Result, Status};

const DEFAULT_GAMES: u64 = 100_000;

/// The chance of losing when everyone draws at random: exact for two, simulated for more.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Odds {
    /// Gives the odds with this many pairs split between two hands, instead of at the deal.
    #[schemars(extend("needs" = ["ghost"]))]
    #[schemars(extend("conflicts" = ["players", "variant", "ghosts", "ranks", "games"]))]
    pub pairs: Option<u16>,
    /// Who holds the ghost in that position.
    #[schemars(extend("needs" = ["pairs"]))]
    pub ghost: Option<Holder>,
    /// Simulates this many games. Where there are no exact odds, the default is 100000.
    #[schemars(range(min = 1, max = 1_000_000_000))]
    pub games: Option<u64>,
    /// The game.
    #[serde(flatten)]
    pub table: Table,
}

/// One of two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Holder {
    /// The player who is about to draw.
    Drawer,
    /// The other player.
    Other,
}

/// The odds.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum OddsAnswer {
    /// In a position of two players.
    #[non_exhaustive]
    Position {
        /// The chance that the player about to draw loses.
        drawer_loses: f64,
        /// That chance, exactly.
        fraction: String,
        /// The draws to the end, on average.
        expected_draws: f64,
    },
    /// At a deal to two players.
    #[non_exhaustive]
    Deal {
        /// The chance that the first player loses.
        first_player_loses: f64,
        /// That chance, exactly.
        fraction: String,
        /// The draws in a game, on average.
        expected_draws: f64,
        /// Always true.
        exact: bool,
    },
    /// By simulation.
    Simulated(Simulated),
}

/// Simulated odds. They are null if no game was finished.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Simulated {
    /// How often the first player lost.
    pub first_player_loses: Option<f64>,
    /// The draws in a game, on average.
    pub expected_draws: Option<f64>,
    /// How often each seat lost.
    pub loses: Vec<Option<f64>>,
    /// The 95% interval of each of those.
    pub ci95: Vec<[f64; 2]>,
    /// How often every hand ended with a ghost.
    pub ties: Option<f64>,
    /// The games that were played.
    pub games: u64,
    /// The game.
    pub options: Options,
    /// Always false.
    pub exact: bool,
    /// The seed of the simulation.
    pub seed: Seed,
    #[serde(skip)]
    planned: u64,
}

impl Call for Odds {
    const NAME: &str = "oldmaid.odds";
    type Answer = OddsAnswer;

    fn answer(self, context: &Context) -> Result<OddsAnswer> {
        if let Some((pairs, holder)) = self.pairs.zip(self.ghost) {
            let ghost = if holder == Holder::Drawer { GhostWith::Drawer } else { GhostWith::Other };
            let oldmaid::Odds { drawer_loses, expected_draws, .. } =
                oldmaid::Odds::of_position(pairs, ghost);
            let (drawer_loses, fraction) = (drawer_loses.value(), drawer_loses.to_string());
            return Ok(OddsAnswer::Position { drawer_loses, fraction, expected_draws });
        }
        let options = self.table.options(2)?;
        if let (Ok(odds), None) = (oldmaid::Odds::of_deal(&options), self.games) {
            return Ok(OddsAnswer::Deal {
                first_player_loses: odds.drawer_loses.value(),
                fraction: odds.drawer_loses.to_string(),
                expected_draws: odds.expected_draws,
                exact: true,
            });
        }
        let (planned, seed, mut done) = (self.games.unwrap_or(DEFAULT_GAMES), context.seed(), 0);
        let found = oldmaid::simulate(&options, planned, seed, &context.budget(None), || {
            done += 1;
            context.progress(done, Some(planned));
        });
        let found = found.map_err(|error| Code::BadOptions.because(error))?;
        let known = |value: f64| (found.games > 0).then_some(value);
        Ok(OddsAnswer::Simulated(Simulated {
            first_player_loses: known(found.loses[0]),
            expected_draws: known(found.expected_draws),
            loses: found.loses.iter().copied().map(known).collect(),
            ci95: found.ci95.clone(),
            ties: known(found.ties),
            games: found.games,
            options,
            exact: false,
            seed,
            planned,
        }))
    }
}

impl Answer for OddsAnswer {
    fn styled(&self, lang: Lang) -> String {
        let bold = |chance: &f64| style::paint(style::HEADING, format!("{chance:.6}"));
        match self {
            OddsAnswer::Position { drawer_loses, fraction, expected_draws: draws } => {
                let loses = bold(drawer_loses);
                tr!(
                    lang,
                    "The player about to draw loses with probability {loses} = {fraction}\nDraws to the end, on average: {draws:.6}",
                    "即将抽牌的一方输的概率：{loses} = {fraction}\n平均还要抽 {draws:.6} 次",
                )
            }
            OddsAnswer::Deal { first_player_loses, fraction, expected_draws: draws, .. } => {
                let loses = bold(first_player_loses);
                tr!(
                    lang,
                    "The first player loses with probability {loses} = {fraction}\nDraws in a game, on average: {draws:.6}",
                    "先手输的概率：{loses} = {fraction}\n平均每局抽 {draws:.6} 次",
                )
            }
            OddsAnswer::Simulated(found) => found.by_seat(lang),
        }
    }

    fn status(&self) -> Status {
        Status::complete_if(
            !matches!(self, OddsAnswer::Simulated(found) if found.games < found.planned),
        )
    }
}

impl Simulated {
    fn by_seat(&self, lang: Lang) -> String {
        let Simulated { games, seed, expected_draws: Some(draws), .. } = self else {
            return tr!(lang, "No game was finished.", "一局也没有打完。");
        };
        let heading = lang.pick(["", "Loses", "95% interval"], ["", "输的概率", "95% 置信区间"]);
        let mut rows = vec![heading.map(str::to_owned).to_vec()];
        for (seat, (&loses, interval)) in self.loses.iter().flatten().zip(&self.ci95).enumerate() {
            let [low, high] = interval.map(percent);
            let interval = tr!(lang, "{low} to {high}", "{low} 至 {high}");
            rows.push(vec![screen::seat_name(seat, lang), percent(loses), interval]);
        }
        let mut rows = layout::table("<>>", &rows);
        if let Some(ties) = self.ties.filter(|&ties| ties > 0.0).map(percent) {
            rows += &tr!(
                lang,
                "\nTies, with a ghost in every hand: {ties}",
                "\n平局（人人都有鬼牌）：{ties}"
            );
        }
        tr!(
            lang,
            "{rows}\nSimulated over {games} games, of {draws:.1} draws on average. Seed: {seed}",
            "{rows}\n共模拟 {games} 局，平均每局抽 {draws:.1} 次。种子：{seed}",
        )
    }
}
