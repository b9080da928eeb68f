//! `paiju sgs match`.

use anyhow::Result;
use arena::MatchOptions;
use clap::{Args, value_parser};
use deck::Lang;
use sanguosha::{Lineup, MAX_PLAYERS, Options, Sanguosha};
use sanguosha_ai::Bot;

use super::DeckChoice;
use crate::commands::effort::{BotName, Effort};
use crate::commands::matches::{Contest, MatchFlags};
use crate::exit::Exit;
use crate::run::Run;

#[derive(Debug, Args)]
pub(super) struct Match {
    /// The bot whose win rate is given
    #[arg(value_parser = BotName(Bot::ALL, Bot::name))]
    a: Bot,
    /// The bot in every other seat
    #[arg(value_parser = BotName(Bot::ALL, Bot::name))]
    b: Bot,
    /// The number of players. With more than two, B also plays A's seats, for comparison
    #[arg(long, value_name = "N", default_value_t = 2)]
    #[arg(value_parser = value_parser!(u8).range(2..=MAX_PLAYERS as i64))]
    players: u8,
    /// Deal the generals at random [default: the bots choose them, as in the rules]
    #[arg(long)]
    random_generals: bool,
    #[command(flatten)]
    flags: MatchFlags,
    #[command(flatten)]
    effort: Effort,
}

impl Match {
    pub(super) fn execute(self, deck: Option<DeckChoice>, run: &mut Run) -> Result<Exit> {
        let game = Options::default()
            .with_players(self.players.into())
            .with_deck(deck.map(Into::into).unwrap_or_default())
            .with_lineup(if self.random_generals { Lineup::Random } else { Lineup::Choose });
        let contest = Contest::<Sanguosha> {
            game: &game,
            names: [self.a, self.b].map(|bot| bot.name(Lang::En)),
            sides: (0..self.players).map(|seat| self.side(seat, run.lang)).collect(),
            // The roles do not win equally often, so at a bigger table an even match is not 50%.
            options: MatchOptions::default().with_control(self.players > 2),
        };
        let agent = |bot: Bot| bot.agent(self.effort.budget());
        self.flags.play(contest, || agent(self.a), || agent(self.b), run)?.say(run)
    }

    fn side(&self, seat: u8, lang: Lang) -> String {
        match (seat, self.players) {
            (0, _) => tr!(lang, "as the lord", "当主公"),
            (_, 2) => tr!(lang, "as the rebel", "当反贼"),
            _ => tr!(lang, "in seat {seat}", "在 {seat} 号位"),
        }
    }
}
