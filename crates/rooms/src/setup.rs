//! Which game a room plays, with which options, and at what pace.

use std::cell::LazyCell;
use std::ops::RangeInclusive;
use std::time::Duration;

use paiju::{Session, Skill};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::refusal::{Code, Refusal};
use crate::sgs::HostedGame;

const TURN_SECONDS: RangeInclusive<u64> = 5..=3_600;

/// The options that tell where cards lie. A room shows only that they are set, as `true`.
const SECRET_OPTIONS: [&str; 2] = ["deal", "stack"];

/// `options` as anyone may see them.
pub(crate) fn masked(options: &Map<String, Value>) -> Map<String, Value> {
    let mut options = options.clone();
    for name in SECRET_OPTIONS {
        options.entry(name).and_modify(|value| *value = (!value.is_null()).then_some(true).into());
    }
    options
}

/// The `options` that a host sent, in which a secret one that is `true` keeps its `present` value.
pub(crate) fn unmasked(
    options: &Map<String, Value>,
    present: &Map<String, Value>,
) -> Map<String, Value> {
    let mut options = options.clone();
    for name in SECRET_OPTIONS {
        if let Some(value) = options.get_mut(name).filter(|value| **value == true) {
            *value = present.get(name).cloned().unwrap_or_default();
        }
    }
    options
}

/// The games that have pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameName {
    Oldmaid,
    Doudizhu,
    SheepSolo,
    SheepRace,
    SheepDuel,
    Sanguosha,
}

impl GameName {
    /// The name in the protocol.
    pub fn name(self) -> &'static str {
        match self {
            GameName::Oldmaid => "oldmaid",
            GameName::Doudizhu => "doudizhu",
            GameName::SheepSolo => "sheep-solo",
            GameName::SheepRace => "sheep-race",
            GameName::SheepDuel => "sheep-duel",
            GameName::Sanguosha => "sanguosha",
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Pace {
    Slow,
    Normal,
    Fast,
    Instant,
}

/// The options that every room has.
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

/// A room's options, checked.
#[derive(Clone, Debug)]
pub struct Setup {
    name: GameName,
    pub game: paiju::Setup,
    timing: Timing,
}

impl Setup {
    pub fn read(name: GameName, options: &Map<String, Value>) -> Result<Setup, Refusal> {
        let (timing, own): (Map<_, _>, Map<_, _>) = options
            .clone()
            .into_iter()
            .partition(|(key, _)| Timing::FIELDS.contains(&key.as_str()));
        let timing: Timing = Code::BadOptions.read(&timing.into())?;
        let (seconds, (least, most)) = (timing.turn_seconds, TURN_SECONDS.into_inner());
        if seconds != 0 && !TURN_SECONDS.contains(&seconds) {
            return Err(refusal!(
                BadOptions,
                "`turn_seconds` is {seconds}, and must be from {least} to {most}",
                "`turn_seconds` 是 {seconds}，应在 {least} 到 {most} 之间",
            ));
        }
        let game = match name {
            GameName::SheepSolo => paiju::Setup::new("sheep", &own.into()),
            GameName::Sanguosha => HostedGame::setup(&own.into()),
            _ => paiju::Setup::new(name.name(), &own.into()),
        };
        Ok(Setup { name, game: game?, timing })
    }

    /// The options, with every default filled in.
    pub fn to_map(&self) -> Map<String, Value> {
        let timing = serde_json::to_value(self.timing).unwrap_or_default();
        let parts = [self.game.options(), &timing].into_iter().filter_map(Value::as_object);
        parts.flat_map(Map::clone).collect()
    }

    pub fn seats(&self) -> usize {
        self.game.seats()
    }

    pub fn turn_time(&self) -> Option<Duration> {
        Some(Duration::from_secs(self.timing.turn_seconds)).filter(|time| !time.is_zero())
    }

    /// How long a bot waits before its move, so that people can follow the game.
    pub fn pause(&self, session: &Session, skill: Skill) -> Duration {
        let phase = LazyCell::new(|| session.view(0).map(|mut view| view["phase"].take()));
        let is_phase = |name: &str| phase.as_ref().is_ok_and(|phase| phase == name);
        let pause = Duration::from_millis(match self.name {
            GameName::Oldmaid if !is_phase("draw") => 700,
            // There is little to watch in these.
            GameName::Doudizhu if is_phase("doubling") || is_phase("showing") => 400,
            GameName::Oldmaid | GameName::Doudizhu => 1_100,
            GameName::SheepSolo | GameName::SheepRace => skill.pick(2_400, 1_600, 1_000),
            GameName::SheepDuel => 900,
            GameName::Sanguosha => match HostedGame::of(session) {
                Some(game) if game.is_eventful() => 1_000,
                _ => 450,
            },
        });
        match self.timing.pace {
            Pace::Slow => pause * 2,
            Pace::Normal => pause,
            Pace::Fast => pause / 3,
            Pace::Instant => Duration::ZERO,
        }
    }
}
