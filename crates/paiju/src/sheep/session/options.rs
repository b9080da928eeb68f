//! The options of a solo game or a race, and the level that they give.

use base::{Budget, tr};
use deck::Seed;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sheep_solver::{Band, Game, GenerateOptions, Layout, Prop, Props, Record, TuneOptions, tune};

use super::RaceSession;
use super::special::SpecialTiles;
use crate::session::setup::{Checked, check_range};
use crate::{Code, Deal, Result, Skill};

const HINTS: usize = 3;
/// The games that measure a level's difficulty, and the most that one deal may play in all.
const GAMES_A_LEVEL: u64 = 200;
const GAMES_A_DEAL: u64 = 6_000;
/// The parts of a game's seed.
const LEVEL_STREAM: u64 = 0;
const SHUFFLE_STREAM: u64 = 1;
const SPECIAL_STREAM: u64 = 2;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct RaceOptions {
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<usize>,
    tiles: usize,
    difficulty: Skill,
    props: bool,
    special: SpecialTiles,
}

impl Default for RaceOptions {
    fn default() -> RaceOptions {
        RaceOptions {
            players: None,
            tiles: 90,
            difficulty: Skill::Normal,
            props: true,
            special: SpecialTiles::None,
        }
    }
}

impl RaceOptions {
    pub(super) fn read_solo(options: &Value) -> Result<Checked> {
        let options: RaceOptions = Code::BadOptions.read(options)?;
        if options.players.is_some() {
            return Err(Code::BadOptions.because(tr!(
                "a solo game has no `players`; choose a race to play with others",
                "单人模式没有 `players`；多人请选择竞速"
            )));
        }
        options.check()
    }

    pub(super) fn read_race(options: &Value) -> Result<Checked> {
        let mut options: RaceOptions = Code::BadOptions.read(options)?;
        check_range("players", *options.players.get_or_insert(2), 2..=8)?;
        options.check()
    }

    fn check(&self) -> Result<Checked> {
        check_tiles(self.tiles).map(|()| Checked::new(self, self.players()))
    }

    fn players(&self) -> usize {
        self.players.unwrap_or(1)
    }

    /// The race of `deal`, before its first move.
    pub(super) fn start(&self, deal: &Deal) -> Result<RaceSession> {
        let level = Layout::from_json(deal.level.as_deref().unwrap_or_default())
            .map_err(|error| Code::BadOptions.because(error))?;
        let props =
            if self.props { Props::ONE_OF_EACH.with(Prop::Hint, HINTS) } else { Props::NONE };
        let record = Record::new(&level, None, props, deal.seed.derive(SHUFFLE_STREAM));
        Ok(RaceSession::new(record, self.players()))
    }

    /// The options of a solo game that began as `start`.
    pub(super) fn of_solo(start: &Game) -> Checked {
        let (tiles, props) = (start.level().tiles().len(), start.props() != Props::NONE);
        let special = SpecialTiles::of(start.level());
        Checked::new(RaceOptions { tiles, props, special, ..RaceOptions::default() }, 1)
    }
}

/// The file of a level that can be solved.
pub(super) fn generate(options: &Value, seed: Seed) -> Result<String> {
    let RaceOptions { tiles, difficulty, special, .. } = Code::BadOptions.read(options)?;
    let options = GenerateOptions::default().with_tiles(tiles);
    let target = TuneOptions::default()
        .with_band(difficulty.pick(Band::EASY, Band::NORMAL, Band::HARD))
        .with_games(GAMES_A_LEVEL)
        .with_budget(Budget::new().with_nodes(GAMES_A_DEAL))
        .with_threads(1);
    let tuned = tune(&options, &target, seed.derive(LEVEL_STREAM), |_| {});
    let level = tuned.map_err(|error| Code::BadOptions.because(error))?.level;
    special.add_to(&level, seed.derive(SPECIAL_STREAM))
}

pub(super) fn check_tiles(tiles: usize) -> Result<()> {
    check_range("tiles", tiles, 18..=300)?;
    if tiles.is_multiple_of(3) {
        return Ok(());
    }
    Err(Code::BadOptions.because(tr!(
        "`tiles` is {tiles}, and must be a multiple of 3",
        "`tiles` 是 {tiles}，应为 3 的倍数"
    )))
}
