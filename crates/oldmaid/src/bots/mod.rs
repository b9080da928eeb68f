//! The bots.

mod choice;
mod habit;
mod hiding;
mod kind;
mod purse;
mod reader;

use arena::Agent;
use deck::{Generator, below};

use self::choice::{any_of, move_onto, safest, suspects};
pub use self::kind::Bot;
use self::reader::Reader;
use crate::action::{Action, Phase};
use crate::event::Event;
use crate::game::OldMaid;
use crate::memory::{Beliefs, Memory};
use crate::options::MAX_PLAYERS;
use crate::view::View;

/// A bot at the table, with its memory. [`Bot::agent`] makes one.
///
/// The hard bot tells its opponents apart by how many seats after it they sit.
#[derive(Clone, Debug)]
pub struct BotAgent {
    bot: Bot,
    memory: Memory,
    reader: Option<Box<Reader>>,
}

impl BotAgent {
    fn new(bot: Bot) -> BotAgent {
        BotAgent { bot, memory: Memory::new(0), reader: (bot == Bot::Hard).then(Box::default) }
    }

    /// Which bot this is.
    pub fn bot(&self) -> Bot {
        self.bot
    }

    /// What the bot believes now, or `None` if it is of a kind that keeps no memory. The hard bot's
    /// beliefs take in the habits that it has learnt.
    pub fn beliefs(&self) -> Option<Beliefs> {
        let mut beliefs = self.needs_events().then(|| self.memory.beliefs())?;
        self.reader.iter().for_each(|reader| reader.tilt(&mut beliefs));
        Some(beliefs)
    }

    /// Whether the bot, drawing from `holder`, acts on what it believes of their hiding places.
    /// The hard bot does so only while that pays, and otherwise goes by the cards alone.
    pub fn acts_on_habit(&self, holder: usize) -> bool {
        self.reader.as_ref().is_some_and(|reader| reader.is_dodging(holder % MAX_PLAYERS))
    }

    fn draw(&self, view: &View, rng: &mut Generator) -> usize {
        let (holder, cards) = (view.holder(), view.counts()[view.holder()]);
        match self.bot {
            Bot::Textbook if cards >= 5 && below(rng, 10) < 7 => {
                let reach = (cards / 4).max(1);
                cards / 2 - reach + below(rng, 2 * reach + 1)
            }
            Bot::Random | Bot::Textbook => below(rng, cards),
            Bot::Easy if below(rng, 2) == 0 => below(rng, cards),
            Bot::Easy | Bot::Normal | Bot::Hard => {
                let beliefs = self.memory.beliefs();
                let hand = beliefs.hand(holder);
                let by_habit = self.reader.as_ref().and_then(|reader| reader.dodge(holder, hand));
                any_of(by_habit.unwrap_or_else(|| safest(hand, 0.0)), cards, rng)
            }
        }
    }

    fn arrange(&self, view: &View, rng: &mut Generator) -> Action {
        match (self.bot, view.rearrangements()) {
            (Bot::Textbook | Bot::Easy, _) | (_, OldMaid::MAX_REARRANGEMENTS..) => Action::Offer,
            (_, 0) => Action::Mix,
            _ => self.lure(view, rng).unwrap_or(Action::Offer),
        }
    }

    /// A move towards having the ghosts where the drawer is likeliest to draw.
    fn lure(&self, view: &View, rng: &mut Generator) -> Option<Action> {
        let reader = self.reader.as_ref()?;
        let beliefs = self.memory.beliefs();
        let hand =
            Some(beliefs.hand(view.seat())).filter(|hand| hand.len() == view.hand().len())?;
        let ghosts = Some(suspects(hand)).filter(|ghosts| !ghosts.is_empty())?;
        move_onto(&ghosts, reader.lure(view.drawer(), hand.len(), ghosts.len())?, rng)
    }
}

impl Agent<OldMaid> for BotAgent {
    fn choose(&mut self, view: &View, _: &[Action], rng: &mut Generator) -> Action {
        match view.phase() {
            Phase::Draw => Action::Draw(self.draw(view, rng)),
            Phase::Place if self.bot == Bot::Textbook => Action::Place(view.hand().len()),
            Phase::Place => Action::Place(below(rng, view.hand().len() + 1)),
            Phase::Arrange => self.arrange(view, rng),
            Phase::Over => Action::Offer,
        }
    }

    fn begin(&mut self, seat: usize) {
        self.memory = Memory::new(seat);
        self.reader.iter_mut().for_each(|reader| reader.begin(seat));
    }

    fn observe(&mut self, event: &Event) {
        let is_needed = self.needs_events();
        match &mut self.reader {
            Some(reader) => reader.observe(event, &mut self.memory),
            None if is_needed => self.memory.observe(event),
            None => {}
        }
    }

    fn needs_events(&self) -> bool {
        !matches!(self.bot, Bot::Random | Bot::Textbook)
    }
}
