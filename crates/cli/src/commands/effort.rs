//! The flags that pick a bot and say how hard it thinks.

use std::error::Error;
use std::ffi::OsStr;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, Args, Command, value_parser};
use deck::{Budget, Lang};

use crate::options::seconds;

pub(super) const MAX_SAMPLES: u64 = 1_000_000_000;

#[derive(Debug, Args)]
pub(super) struct Effort {
    /// The most time that `search` takes for a move
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    move_time: Option<Duration>,
    /// The most games that `search` plays out for a move. Unlike a time, it repeats with --seed
    /// [default: 3000, unless --move-time is given]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_SAMPLES))]
    samples: Option<u64>,
}

impl Effort {
    /// The budget for each move.
    pub(super) fn budget(&self) -> Budget {
        let budget = self.move_time.into_iter().fold(Budget::new(), Budget::with_time);
        self.samples.into_iter().fold(budget, Budget::with_nodes)
    }
}

/// Reads a bot's name in either language, and lists the English ones in `--help`.
#[derive(Clone)]
pub(super) struct BotName<Bot: 'static>(
    pub(super) &'static [Bot],
    pub(super) fn(Bot, Lang) -> &'static str,
);

impl<Bot> TypedValueParser for BotName<Bot>
where
    Bot: FromStr<Err: Error + Send + Sync + 'static> + Copy + Send + Sync,
{
    type Value = Bot;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        text: &OsStr,
    ) -> clap::error::Result<Bot> {
        StringValueParser::new().try_map(|name| name.parse::<Bot>()).parse_ref(command, arg, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(|&bot| PossibleValue::new(self.1(bot, Lang::En)))))
    }
}
