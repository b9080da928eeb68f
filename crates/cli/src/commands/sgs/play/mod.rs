//! `paiju sgs play`.

mod request;
mod screen;
mod session;

use anyhow::Result;
use arena::{Player, Record};
use clap::{Args, value_parser};
use deck::{Lang, below};
use sanguosha::{Deck, Event, General, Lineup, MAX_PLAYERS, Options, Sanguosha};
use sanguosha_ai::Bot;

use self::session::Session;
use super::DeckChoice;
use crate::commands::replay::Narrate;
use crate::commands::saved::SaveFlags;
use crate::exit::Exit;
use crate::run::Run;

/// Keeps the choice of a seat apart from the deal of the same seed.
const SEAT_STREAM: u64 = 1 << 32;

#[derive(Debug, Args)]
#[command(mut_arg("resume", |arg| arg.conflicts_with_all(["players", "seat", "general", "bot"])))]
pub(super) struct Play {
    /// How many play, you included
    #[arg(long, value_name = "N", default_value_t = 2)]
    #[arg(value_parser = value_parser!(u8).range(2..=MAX_PLAYERS as i64))]
    players: u8,
    /// Your seat; 0 is the lord's, and the other roles are dealt [default: any]
    #[arg(long, value_name = "N")]
    seat: Option<usize>,
    /// Your general, in either language; the others are then dealt theirs [default: everyone chooses]
    #[arg(long, value_name = "NAME")]
    general: Option<String>,
    /// The bot in the other seats: random, textbook, heuristic or search
    #[arg(long, value_name = "NAME", default_value = "search")]
    bot: String,
    #[command(flatten)]
    save: SaveFlags,
}

impl Play {
    pub(super) fn execute(self, deck: Option<DeckChoice>, run: &mut Run) -> Result<Exit> {
        let deck = deck.map(Deck::from);
        let mut game = self.save.open(run, |run| self.deal(deck.unwrap_or_default(), run))?;
        if deck.is_some_and(|deck| deck != game.record().options().deck) {
            return Err(Exit::BadInput.because(tr!(
                run.lang,
                "the saved game uses the other deck; leave out --deck",
                "存档用的是另一副牌；请去掉 --deck",
            )));
        }
        Session::new(&mut game, run)?.play()?;
        game.close("sgs", run)
    }

    fn deal(&self, deck: Deck, run: &Run) -> Result<Record<Sanguosha>> {
        let (players, seed) = (usize::from(self.players), run.seed()?);
        let bot: Bot = self.bot.parse().map_err(|error| run.refuse(error))?;
        let any_seat = below(&mut seed.derive(SEAT_STREAM).generator(), players);
        let (seat, last) = (self.seat.unwrap_or(any_seat), players - 1);
        if seat > last {
            return Err(Exit::BadInput.because(tr!(
                run.lang,
                "there is no seat {seat}; with {players} players the seats are 0 to {last}",
                "没有 {seat} 号位；{players} 人局的座位是 0 至 {last}",
            )));
        }
        let mut options = Options::default().with_players(players).with_deck(deck);
        if let Some(name) = &self.general {
            let general: General = name.parse().map_err(|error| run.refuse(error))?;
            let generals = (0..players).map(|other| (other == seat).then_some(general));
            options = options.with_lineup(Lineup::Fixed(generals.collect()));
        }
        let player = |other| match other == seat {
            true => Player::person(run.lang.pick("You", "你")),
            false => Player::bot(bot.name(run.lang), bot.to_string()),
        };
        Record::new(options, seed, (0..players).map(player)).map_err(|error| run.refuse(error))
    }
}

impl Narrate for Sanguosha {
    fn title(lang: Lang) -> &'static str {
        lang.pick("Sanguosha", "三国杀")
    }

    fn narrate(&self, event: &Event, _: &[String], lang: Lang) -> Option<String> {
        Some(screen::event(event, self.table(), None, lang))
    }
}
