//! `paiju ddz play`.

mod request;
mod session;

use anyhow::Result;
use arena::{Player, Record};
use clap::{Args, value_parser};
use deck::Lang;
use doudizhu_ai::{Bot, DouDizhu, Event, Options, SEATS};
use doudizhu_split::Notation;

use super::game::Game;
use crate::commands::effort::{BotName, Effort};
use crate::commands::replay::Narrate;
use crate::commands::saved::SaveFlags;
use crate::exit::Exit;
use crate::run::Run;
use session::Session;

#[derive(Debug, Args)]
#[command(mut_arg("resume", |arg| arg.conflicts_with_all(["rules", "ban", "bot", "landlord"])))]
pub(crate) struct Play {
    /// The bot in the other two seats
    #[arg(long, value_name = "NAME", default_value_t, value_parser = BotName(Bot::ALL, Bot::name))]
    bot: Bot,
    /// Skip the bidding, and make this seat the landlord; you are 0, and 1 plays after you
    #[arg(long, value_name = "SEAT", value_parser = value_parser!(u8).range(..SEATS as i64))]
    landlord: Option<u8>,
    #[command(flatten)]
    save: SaveFlags,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    game: Game,
}

impl Play {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        let mut game = self.save.open(run, |run| self.deal(run))?;
        Session::new(&mut game, &self.effort, self.game.notation(), run)?.play()?;
        game.close("ddz", run)
    }

    fn deal(&self, run: &Run) -> Result<Record<DouDizhu>> {
        let landlord = self.landlord.map(usize::from);
        let options = landlord.into_iter().fold(self.game.options(run)?, Options::with_landlord);
        let [you, next, last] = run.lang.pick(["You", "East", "West"], ["你", "下家", "上家"]);
        let bot = |name| Player::bot(name, self.bot.to_string());
        Record::new(options, run.seed()?, [Player::person(you), bot(next), bot(last)])
            .map_err(|error| run.refuse(error))
    }
}

impl Narrate for DouDizhu {
    fn title(lang: Lang) -> &'static str {
        lang.pick("Dou Dizhu", "斗地主")
    }

    fn narrate(&self, event: &Event, names: &[String], lang: Lang) -> Option<String> {
        Some(event.text(lang, Notation::Standard, names.first_chunk()?))
    }
}
