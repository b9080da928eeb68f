//! `paiju ddz match`.

use anyhow::Result;
use arena::MatchOptions;
use clap::Args;
use deck::Lang;
use doudizhu_ai::{Bot, DouDizhu};

use super::game::Game;
use crate::commands::effort::{BotName, Effort};
use crate::commands::matches::{Contest, MatchFlags};
use crate::exit::Exit;
use crate::run::Run;

#[derive(Debug, Args)]
pub(crate) struct Match {
    /// The bot whose win rate is given
    #[arg(value_parser = BotName(Bot::ALL, Bot::name))]
    a: Bot,
    /// Its opponent
    #[arg(value_parser = BotName(Bot::ALL, Bot::name))]
    b: Bot,
    /// Bid for the landlord's place, with A in each seat in turn against two of B [default: A is
    /// the landlord, and then both peasants]
    #[arg(long)]
    bidding: bool,
    #[command(flatten)]
    flags: MatchFlags,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    game: Game,
}

impl Match {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        let (lang, options) = (run.lang, self.game.options(run)?);
        let (game, sides) = if self.bidding {
            (options, Vec::new())
        } else {
            let sides = lang.pick(["as the landlord", "as the peasants"], ["当地主", "当农民"]);
            (options.with_landlord(0), sides.map(str::to_owned).into())
        };
        let contest = Contest::<DouDizhu> {
            game: &game,
            names: [self.a, self.b].map(|bot| bot.name(Lang::En)),
            sides,
            // Two of three players can win, so an even match with bidding is not 50%.
            options: MatchOptions::default().with_control(self.bidding),
        };
        let agent = |bot: Bot| bot.agent(self.effort.budget());
        self.flags.play(contest, || agent(self.a), || agent(self.b), run)?.say(run)
    }
}
