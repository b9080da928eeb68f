//! The flags that every command takes.

use std::time::Duration;

use clap::Args;
use clap::builder::RangedU64ValueParser;

use crate::language::LangChoice;

const MAX_THREADS: u64 = 1_024;
const MAX_SECONDS: f64 = 31_536_000.0;

#[derive(Debug, Args)]
#[command(next_help_heading = "Options for every command")]
pub(crate) struct Options {
    /// Print JSON, whose keys and values do not depend on the language
    #[arg(long, global = true)]
    pub(crate) json: bool,

    /// Repeat a run [default: a random seed, which is reported]
    #[arg(long, global = true, value_name = "N")]
    pub(crate) seed: Option<u64>,

    /// The language of results and prompts [default: the locale's]
    #[arg(long, global = true, ignore_case = true)]
    pub(crate) lang: Option<LangChoice>,

    /// How many threads a search may use [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = count_up_to(MAX_THREADS))]
    pub(crate) threads: Option<usize>,

    /// Stop a search after this long; if it has no answer by then, the exit code is 3
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    pub(crate) time: Option<Duration>,
}

/// Parses a count from 1 to `max`.
pub(crate) fn count_up_to(max: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=max)
}

/// Parses a time in seconds, such as `10` or `0.05`.
pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds @ 0.0..=MAX_SECONDS) => Ok(Duration::from_secs_f64(f64::abs(seconds))),
        _ => Err(format!("give a number of seconds from 0 to {MAX_SECONDS}, such as 10 or 0.5")),
    }
}
