//! Which game a room plays, and how.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::time::Duration;

use arena::Player;
use deck::Seed;
use oldmaid::Options as OldMaidOptions;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use sheep_solver::DuelOptions;

use super::doudizhu::{DouDizhuFace, DouDizhuOptions};
use super::duel::{self, DuelFace};
use super::oldmaid::OldMaidFace;
use super::race::{Race, RaceOptions};
use super::turns::Turns;
use super::{Deal, Table};
use crate::refusal::{Code, Refusal};

const TURN_SECONDS: RangeInclusive<u64> = 5..=3_600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum GameName {
    Oldmaid,
    Doudizhu,
    SheepSolo,
    SheepRace,
    SheepDuel,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Pace {
    Slow,
    Normal,
    Fast,
    Instant,
}

/// The options that every game has.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default)]
struct Timing {
    pace: Pace,
    turn_seconds: u64,
}

impl Timing {
    const FIELDS: [&str; 2] = ["pace", "turn_seconds"];
}

impl Default for Timing {
    fn default() -> Timing {
        Timing { pace: Pace::Normal, turn_seconds: 60 }
    }
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum GameOptions {
    OldMaid(OldMaidOptions),
    DouDizhu(DouDizhuOptions),
    Race(RaceOptions),
    Duel(DuelOptions),
}

/// A room's options, checked. They serialize with every default filled in.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Setup {
    #[serde(flatten)]
    game: GameOptions,
    #[serde(flatten)]
    timing: Timing,
}

impl Setup {
    pub(crate) fn read(name: GameName, options: &Map<String, Value>) -> Result<Setup, Refusal> {
        let (timing, own): (Map<_, _>, Map<_, _>) = options
            .clone()
            .into_iter()
            .partition(|(key, _)| Timing::FIELDS.contains(&key.as_str()));
        let (timing, own) = (Code::BadOptions.read::<Timing>(&timing.into())?, own.into());
        if timing.turn_seconds != 0 {
            check_range("turn_seconds", timing.turn_seconds, TURN_SECONDS)?;
        }
        let game = match name {
            GameName::Oldmaid => {
                let options: OldMaidOptions = Code::BadOptions.read(&own)?;
                options.check().map_err(|error| Code::BadOptions.because(error))?;
                GameOptions::OldMaid(options)
            }
            GameName::Doudizhu => GameOptions::DouDizhu(Code::BadOptions.read(&own)?),
            GameName::SheepSolo => GameOptions::Race(RaceOptions::read_solo(&own)?),
            GameName::SheepRace => GameOptions::Race(RaceOptions::read_race(&own)?),
            GameName::SheepDuel => GameOptions::Duel(duel::read_options(&own)?),
        };
        Ok(Setup { game, timing })
    }

    pub(crate) fn to_map(&self) -> Map<String, Value> {
        json!(self).as_object().cloned().unwrap_or_default()
    }

    pub(crate) fn seats(&self) -> usize {
        match &self.game {
            GameOptions::OldMaid(options) => options.players,
            GameOptions::DouDizhu(_) => doudizhu_ai::SEATS,
            GameOptions::Race(options) => options.players(),
            GameOptions::Duel(_) => duel::SEATS,
        }
    }

    pub(crate) fn turn_time(&self) -> Option<Duration> {
        Some(Duration::from_secs(self.timing.turn_seconds)).filter(|time| !time.is_zero())
    }

    /// A pause of the normal pace, at the room's.
    pub(crate) fn paced(&self, pause: Duration) -> Duration {
        match self.timing.pace {
            Pace::Slow => pause * 2,
            Pace::Normal => pause,
            Pace::Fast => pause / 3,
            Pace::Instant => Duration::ZERO,
        }
    }

    /// Whether [`Setup::deal`] searches.
    pub(crate) fn is_slow_to_deal(&self) -> bool {
        matches!(self.game, GameOptions::Race(_))
    }

    pub(crate) fn deal(&self, seed: Seed, players: Vec<Player>) -> Result<Deal, Refusal> {
        let level = match &self.game {
            GameOptions::Race(options) => Some(options.generate(seed)?),
            _ => None,
        };
        Ok(Deal { seed, players, level })
    }

    /// The game of `deal`, before its first move.
    pub(crate) fn open(&self, deal: &Deal) -> Result<Box<dyn Table>, Refusal> {
        Ok(match &self.game {
            GameOptions::OldMaid(options) => Box::new(Turns::new(OldMaidFace, *options, deal)?),
            GameOptions::DouDizhu(options) => {
                Box::new(Turns::new(DouDizhuFace::new(deal.seed), options.of_game(), deal)?)
            }
            GameOptions::Race(options) => Box::new(Race::new(options, deal)?),
            GameOptions::Duel(options) => {
                Box::new(Turns::new(DuelFace::new(options), options.clone(), deal)?)
            }
        })
    }
}

pub(super) fn check_range<T: PartialOrd + Display>(
    option: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), Refusal> {
    if range.contains(&value) {
        return Ok(());
    }
    let (least, most) = range.into_inner();
    Err(refusal!(
        BadOptions,
        "`{option}` is {value}, and must be from {least} to {most}",
        "`{option}` 是 {value}，应在 {least} 到 {most} 之间",
    ))
}
