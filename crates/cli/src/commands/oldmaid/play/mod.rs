//! `paiju oldmaid play`.

mod advice;
mod request;
mod seating;
mod session;

use std::path::{Path, PathBuf};

use anyhow::Result;
use arena::{Game, Record, Seated};
use clap::{Args, ValueEnum};
use oldmaid::{Bot, BotAgent, OldMaid};

use self::seating::SeatingFlags;
use self::session::Session;
use super::screen;
use super::table::{self, TableFlags};
use crate::commands::saved::{SaveFlags, read_record};
use crate::exit::Exit;
use crate::files;
use crate::options::count_up_to;
use crate::run::Run;
use crate::terminal::interrupt;
use crate::terminal::prompt::Prompt;

/// When a person is asked how to arrange their hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Arrange {
    /// When the hand may hold a ghost, or other people are playing
    Ghost,
    /// In every turn
    Always,
    /// Never: the hand is mixed in every turn
    Mix,
}

#[derive(Debug, Args)]
#[command(mut_arg("resume", |resume| resume.conflicts_with_all(["table", "seating", "games"])))]
pub(crate) struct Play {
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    seating: SeatingFlags,
    /// Before each bot's draw, show what it believes, position by position
    #[arg(long)]
    explain: bool,
    /// Give the hard bot's advice before each of your decisions
    #[arg(long)]
    hint: bool,
    /// When you are asked how to arrange your hand
    #[arg(long, value_name = "WHEN", default_value = "ghost", ignore_case = true)]
    arrange: Arrange,
    /// Play several games, through which the hard bot learns; --record numbers the later files
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = count_up_to(10_000))]
    games: usize,
    /// Let the bots remember these earlier games, in which they sat under the same names
    #[arg(long, value_name = "RECORD", num_args = 1..)]
    learn: Vec<PathBuf>,
    #[command(flatten)]
    save: SaveFlags,
}

impl Play {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        let earlier = self.learn.iter().map(|path| read_record(path, run));
        let earlier: Vec<Record<OldMaid>> = earlier.collect::<Result<_>>()?;
        let (seed, mut prompt) = (run.seed()?, Prompt::new()?);
        let (mut agents, mut wins) = (Vec::new(), Vec::new());
        for number in 1..=self.games {
            let save = SaveFlags {
                record: self.save.record.as_deref().map(|path| numbered(path, number)),
                resume: self.save.resume.clone(),
            };
            let mut game = save.open(run, |run| {
                let options = self.table.options(self.seating.least_players(), run)?;
                let seed = if number == 1 { seed } else { seed.derive(number as u64) };
                let players = self.seating.players(options.players, run)?;
                Record::new(options, seed, players).map_err(|error| run.refuse(error))
            })?;
            if number == 1 {
                agents = self.agents(game.record(), &earlier, run)?;
                wins = vec![0; agents.len()];
            }
            agents = Session::new(&self, &mut game, agents, &mut prompt, run).play(number == 1)?;

            let outcome = game.record().game().outcome();
            outcome.iter().flat_map(|outcome| outcome.winners()).for_each(|seat| wins[seat] += 1);
            if self.games > 1 && outcome.is_some() {
                run.show(score(game.record(), &wins, number, run.lang))?;
            }
            game.close("oldmaid", run)?;
            // Among bots alone, no prompt would notice Ctrl-C.
            if outcome.is_none() || interrupt::on_ctrl_c().is_cancelled() {
                break;
            }
        }
        Ok(Exit::Answered)
    }

    /// An agent for each seat. A person's is the hard bot, which gives the hints.
    fn agents(
        &self,
        game: &Record<OldMaid>,
        earlier: &[Record<OldMaid>],
        run: &mut Run,
    ) -> Result<Vec<BotAgent>> {
        let mut agents = Vec::new();
        for player in game.players() {
            let bot = player.bot.as_deref().map(|name| table::bot(name, run)).transpose()?;
            let mut agent = bot.unwrap_or(Bot::Hard).agent();
            for (record, path) in earlier.iter().zip(&self.learn) {
                if let Some(seat) = record.players().iter().position(|other| other == player) {
                    let mut seated = Seated::new(agent, seat);
                    seated.catch_up(record);
                    agent = seated.into_agent();
                } else if bot == Some(Bot::Hard) {
                    let (file, name) =
                        (files::name(path, run.lang), screen::label(&player.name, run.lang));
                    run.note(tr!(
                        run.lang,
                        "note: {name} did not play in {file}, and learns nothing from it",
                        "注意：{name} 没有参加 {file} 这一局，从中学不到东西",
                    ))?;
                }
            }
            agents.push(agent);
        }
        Ok(agents)
    }
}

/// `game.jsonl` for the first game, and then `game-2.jsonl` and so on.
fn numbered(path: &Path, number: usize) -> PathBuf {
    if number == 1 {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

fn score(record: &Record<OldMaid>, wins: &[usize], games: usize, lang: deck::Lang) -> String {
    let each = record.players().iter().zip(wins);
    let each = each.map(|(player, wins)| format!("{}: {wins}", screen::label(&player.name, lang)));
    let each = each.collect::<Vec<_>>().join(lang.pick(", ", "，"));
    tr!(lang, "Wins after game {games}. {each}", "{games} 局后的胜局数。{each}")
}
