//! `paiju sheep rate`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use sheep_solver::{Layout, Level, rate, rate_layout};

use super::play::{Games, with_bar};
use super::{json, text};
use crate::commands::sheep::input;
use crate::exit::Exit;
use crate::run::Run;

#[derive(Debug, Args)]
pub(crate) struct Rate {
    /// A level, or a layout, which is dealt anew for each game; - for standard input
    #[arg(value_name = "LEVEL")]
    path: PathBuf,
    /// Rate only this deal of a layout; --seed N seeds the games and chooses no deal
    #[arg(long, value_name = "A,B,C,D")]
    map_seed: Option<String>,
    #[command(flatten)]
    games: Games,
}

impl Rate {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        let layout = input::read(&self.path, run, Layout::from_json)?;
        let level = self.one_level(&layout, run)?;
        let options = self.games.options(run)?;
        let rating = with_bar(run, |on_progress| match &level {
            Some(level) => rate(level, &options, on_progress),
            None => rate_layout(&layout, &options, on_progress),
        })?;

        if run.json {
            let report = json::rating(&rating);
            run.say_json(&json::with_run(report, &options, rating.stopped))?;
        } else {
            if rating.games > 0 {
                run.say(text::rating(&rating, run.lang) + "\n")?;
            }
            let games = rating.games;
            let played = match level {
                Some(_) => tr!(run.lang, "Games a player: {games}", "每个玩家 {games} 局"),
                None => tr!(run.lang, "Random deals: {games}", "随机发牌 {games} 次"),
            };
            run.say(text::footer(&played, &options, rating.stopped, run.lang))?;
        }
        Ok(if rating.stopped { Exit::OutOfBudget } else { Exit::Answered })
    }

    /// The level to rate, unless the file is a layout and no one deal of it is named.
    fn one_level(&self, layout: &Layout, run: &mut Run) -> Result<Option<Level>> {
        let Some(map_seed) = input::parse_map_seed(self.map_seed.as_deref(), run)? else {
            return Ok(Level::try_from(layout.clone()).ok());
        };
        if layout.is_dealt() && !layout.was_dealt_by(map_seed) {
            input::note_already_dealt(&self.path, run)?;
        }
        Ok(Some(layout.deal(map_seed)))
    }
}
