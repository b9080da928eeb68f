//! `paiju sgs play`.

mod asking;
mod menu;
mod request;
mod screen;
mod sitting;
mod typing;

use arena::{Player, Record};
use base::tr;
use deck::below;
use paiju::sgs::Habits;
use paiju::{Code, Context, Result, Status, parse};
use sanguosha::{Deck, General, Lineup, MAX_PLAYERS, Mode, Sanguosha};
use sanguosha_ai::Bot;
use schemars::JsonSchema;
use serde::Deserialize;
use smart_default::SmartDefault;

use self::sitting::Sitting;
use crate::conversation::converse;
use crate::saved::SaveFile;
use crate::{Console, Program};

/// Keeps the random choice of a seat independent of the deal, which has the same seed.
const SEAT_STREAM: u64 = 1 << 32;

/// Play against bots in the terminal.
#[derive(Debug, SmartDefault, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Play {
    /// How many play, you included. The default is 2, or the mode's.
    #[schemars(range(min = 2, max = MAX_PLAYERS))]
    players: Option<usize>,
    /// The packs of generals: any of standard, wind, fire, forest and mountain, parted by commas, or all. The default is standard.
    packs: Option<String>,
    /// Hidden roles, which is the default; the landlord against two peasants; or two teams of two.
    mode: Option<Mode>,
    /// Your seat; 0 is the lord's or the landlord's, and the other roles are dealt. The default is any.
    seat: Option<usize>,
    /// Your general, in either language; the others are then dealt theirs. By default everyone chooses.
    general: Option<String>,
    /// The bot in the other seats.
    #[default = "search"]
    bot: String,
    /// Asks first about these skills, which only help and so fire by themselves. Nullification asks about your own tricks too, and `all` about everything.
    ask: Vec<String>,
    deck: Option<Deck>,
    /// The console has the path. The field is here to declare the conflicts.
    #[schemars(extend("conflicts" = ["players", "packs", "mode", "seat", "general", "bot"]))]
    resume: Option<String>,
}

impl Program for Play {
    fn run(self, console: &mut Console) -> Result<Status> {
        let mut habits = Habits::default();
        asking::set(&mut habits, &self.ask, true)
            .map_err(|text| Code::BadInput.because(text).at("ask"))?;
        let (file, record) = SaveFile::open_record(1, console, || self.deal(&console.context()))?;
        if self.deck.is_some_and(|deck| deck != record.options().deck) {
            let text = tr!(
                "the saved game uses the other deck; leave this out",
                "存档用的是另一副牌；请去掉此项"
            );
            return Err(Code::BadRequest.because(text).at("deck"));
        }
        let mut sitting = Sitting::new(record, file, habits)?;
        sitting.greet(console)?;
        converse(&mut sitting, console)?;
        sitting.close(console)
    }
}

impl Play {
    fn deal(&self, context: &Context) -> Result<Record<Sanguosha>> {
        let options = paiju::sgs::options(self.players, self.packs.as_deref(), self.mode)?;
        let (players, seed, lang) = (options.players, context.seed(), context.lang());
        let bot: Bot = parse(&self.bot, "bot")?;
        let any_seat = below(&mut seed.derive(SEAT_STREAM).generator(), players);
        let (seat, last) = (self.seat.unwrap_or(any_seat), players - 1);
        if seat > last {
            let text = tr!(
                "there is no seat {seat}; with {players} players the seats are 0 to {last}",
                "没有 {seat} 号位；{players} 人局的座位是 0 至 {last}",
            );
            return Err(Code::BadRequest.because(text).at("seat"));
        }
        let mut options = options.with_deck(self.deck.unwrap_or_default());
        if let Some(name) = &self.general {
            let general: General = parse(name, "general")?;
            let generals = (0..players).map(|other| (other == seat).then_some(general));
            options = options.with_lineup(Lineup::Fixed(generals.collect()));
        }
        let player = |other| match other == seat {
            true => Player::person(lang.pick("You", "你")),
            false => Player::bot(bot.name(lang), bot.to_string()),
        };
        Record::new(options, seed, (0..players).map(player))
            .map_err(|error| Code::BadOptions.because(error))
    }
}
