//! What every game's `match` shares.

mod answer;
mod merge;
pub(crate) mod outside;

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use arena::{Agent, GameResult, MatchOptions, run_match};
use base::{Budget, Cancel, Text, tr};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

pub use self::answer::MatchAnswer;
pub use self::merge::Merge;
pub use self::outside::OutsideBot;
use self::outside::{Asker, Outsider, Protocol};
use crate::{Code, Context, Playable, Result, to_json};

/// The size of a match.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Schedule {
    /// How many games to play. It is rounded up so that each deal is played from every side.
    #[default = 1_000]
    #[schemars(range(min = 1, max = 1_000_000_000))]
    pub games: u64,
    /// Starts at this deal, to run a long match in slices with one seed.
    #[schemars(range(max = 1_000_000_000))]
    pub first_deal: u64,
    /// Writes a row of CSV for each game.
    pub csv: bool,
    /// Writes each game as a record, named after its deal and side.
    pub record: bool,
    /// The seconds that an outside bot may take for a move, starting up included, before it
    /// forfeits the game.
    #[default = 10.0]
    #[schemars(range(min = 0, max = 31_536_000))]
    pub timeout: f64,
}

/// How hard a bot that searches thinks about each move.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Effort {
    /// The most seconds that `search` takes for a move.
    #[schemars(range(min = 0, max = 31_536_000))]
    pub move_time: Option<f64>,
    /// The most games that `search` plays out for a move. Unlike a time, it repeats with a seed.
    /// The default is 3000, unless a time is given.
    #[schemars(range(min = 1, max = 1_000_000_000))]
    pub samples: Option<u64>,
}

impl Effort {
    /// The budget for each move, which `cancel` can cut short.
    #[doc(hidden)]
    pub fn budget(&self, cancel: Cancel) -> Budget {
        let time = self.move_time.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let budget = time.into_iter().fold(Budget::new().with_cancel(cancel), Budget::with_time);
        self.samples.into_iter().fold(budget, Budget::with_nodes)
    }
}

/// Gives the protocol for the outside bot of this name, if the game has one for its kind.
type ProtocolOf<'a, G> = dyn Fn(&str) -> Option<Box<dyn Protocol<G>>> + Sync + 'a;

/// What a game decides about its match.
pub(crate) struct Contest<'a, G: Playable> {
    pub(crate) game: &'a G::Options,
    /// The fields `a` and `b`.
    pub(crate) bots: [&'a str; 2],
    pub(crate) effort: &'a Effort,
    pub(crate) protocol: &'a ProtocolOf<'a, G>,
    /// What to call each of the game's sides. Empty leaves them out of the text.
    pub(crate) sides: Vec<Text>,
    /// The block size and the control game. The [`Schedule`] sets the rest.
    pub(crate) options: MatchOptions,
}

enum Contestant<Bot> {
    Own(Bot),
    Outside(Arc<dyn OutsideBot>),
}

impl<G: Playable<Bot: Display>> Contest<'_, G> {
    /// Contestant 0 or 1, and its name.
    fn contestant(&self, index: usize, context: &Context) -> Result<(Contestant<G::Bot>, String)> {
        let (name, field) = (self.bots[index], ["a", "b"][index]);
        let refuse = |fault| Err(Code::BadInput.because(fault).at(field));
        let Some((kind, command)) = name.split_once(':') else {
            let bot = G::bot_named(name).map_err(|mut error| {
                error.text.en += "; another program is exec:COMMAND";
                error.text.zh += "；别的程序写作 exec:命令";
                error.at(field)
            })?;
            return Ok((Contestant::Own(bot), bot.to_string()));
        };
        let kind = base::excerpt(kind);
        match context.outside_bot(name) {
            _ if command.trim().is_empty() => {
                refuse(tr!("give a command after `{kind}:`", "“{kind}:”后面应有命令"))
            }
            Some(bot) if (self.protocol)(name).is_some() => {
                Ok((Contestant::Outside(bot), name.to_owned()))
            }
            Some(_) => {
                refuse(tr!("this game has no `{kind}:` bots", "这个游戏没有“{kind}:”机器人"))
            }
            None => refuse(tr!(
                "`{kind}:` bots cannot play here; the command line and Python take exec:COMMAND, and in Dou Dizhu botzone:COMMAND",
                "这里不能使用“{kind}:”机器人；命令行和 Python 可以用 exec:命令，斗地主还可以用 botzone:命令",
            )),
        }
    }
}

impl Schedule {
    pub(crate) fn play<G: Playable<Bot: Display + Sync>>(
        &self,
        contest: Contest<G>,
        context: &Context,
    ) -> Result<MatchAnswer> {
        let [(a, name_a), (b, name_b)] =
            [contest.contestant(0, context)?, contest.contestant(1, context)?];
        let names = [name_a, name_b];
        let mut options = (contest.options.clone().with_games(self.games))
            .with_first_deal(self.first_deal)
            .with_seed(context.seed())
            .with_threads(context.threads());
        options.record_as = self.record.then(|| names.clone());

        // The bots obey this switch too, and so the match's time reaches inside a move.
        let meter = context.budget(None).start();
        let stop = Cancel::when(move || meter.is_exhausted());
        let budget = Budget::new().with_cancel(stop.clone());
        let timeout = Duration::try_from_secs_f64(self.timeout).unwrap_or_default();
        let agent = |contestant: &Contestant<G::Bot>, name: &str| -> Box<dyn Agent<G>> {
            match contestant {
                &Contestant::Own(bot) => {
                    Box::new(G::agent(bot, &contest.effort.budget(stop.clone())))
                }
                Contestant::Outside(bot) => Box::new(Outsider {
                    asker: Asker {
                        bot: Arc::clone(bot),
                        budget: budget.clone().with_time(timeout),
                    },
                    protocol: (contest.protocol)(name).expect("the contestant was checked"),
                    fault: None,
                }),
            }
        };

        let mut written = self.write_row(GameResult::CSV_HEADER, context);
        let mut played = 0;
        let on_game = |game: &GameResult| {
            played += 1;
            context.progress(played, Some(self.games));
            match written {
                Ok(()) => written = self.write(game, context),
                // With a closed pipe or a full disk, the rest would be played for nothing.
                Err(_) => stop.cancel(),
            }
        };
        let (a, b) = (|| agent(&a, &names[0]), || agent(&b, &names[1]));
        let report = run_match(contest.game, a, b, &options, &budget, on_game)
            .map_err(|error| Code::BadOptions.because(error))?;
        written?;
        let answer = MatchAnswer::new(G::NAME.to_owned(), to_json(contest.game), names, report);
        Ok(MatchAnswer { planned: self.games, sides: contest.sides, ..answer })
    }

    fn write(&self, game: &GameResult, context: &Context) -> Result<()> {
        if let Some(record) = &game.record {
            context.write(&format!("records/{:06}-{}.jsonl", game.deal, game.side), record)?;
        }
        if self.csv { self.write_row(&game.to_csv(), context) } else { Ok(()) }
    }

    fn write_row(&self, row: &str, context: &Context) -> Result<()> {
        if self.csv { context.write("csv", &format!("{row}\n")) } else { Ok(()) }
    }
}
