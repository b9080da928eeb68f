//! The bots.

mod kind;

use arena::Agent;
use deck::{Generator, below};

pub use self::kind::Bot;
use crate::action::{Action, Phase};
use crate::event::Event;
use crate::game::OldMaid;
use crate::memory::{Beliefs, Memory};
use crate::view::View;

/// A bot at the table, with its memory. [`Bot::agent`] makes one.
#[derive(Clone, Debug)]
pub struct BotAgent {
    bot: Bot,
    memory: Memory,
}

impl BotAgent {
    fn new(bot: Bot) -> BotAgent {
        BotAgent { bot, memory: Memory::new(0) }
    }

    /// Which bot this is.
    pub fn bot(&self) -> Bot {
        self.bot
    }

    /// What the bot believes now, or `None` if it is of a kind that keeps no memory.
    pub fn beliefs(&self) -> Option<Beliefs> {
        self.needs_events().then(|| self.memory.beliefs())
    }

    fn draw(&self, view: &View, rng: &mut Generator) -> usize {
        let cards = view.counts()[view.holder()];
        match self.bot {
            Bot::Textbook if cards >= 5 && below(rng, 10) < 7 => {
                let reach = (cards / 4).max(1);
                cards / 2 - reach + below(rng, 2 * reach + 1)
            }
            Bot::Random | Bot::Textbook => below(rng, cards),
            Bot::Easy if below(rng, 2) == 0 => below(rng, cards),
            Bot::Easy | Bot::Normal | Bot::Hard => {
                let beliefs = self.memory.beliefs();
                let chances = beliefs.hand(view.holder());
                let risk = |at: usize| chances.get(at).map_or(0.0, |chance| chance.ghost);
                let least = (0..cards).map(risk).fold(1.0, f64::min);
                let safest: Vec<usize> = (0..cards).filter(|&at| risk(at) <= least).collect();
                safest[below(rng, safest.len())]
            }
        }
    }
}

impl Agent<OldMaid> for BotAgent {
    fn choose(&mut self, view: &View, _: &[Action], rng: &mut Generator) -> Action {
        let mixes = !matches!(self.bot, Bot::Textbook | Bot::Easy);
        match view.phase() {
            Phase::Draw => Action::Draw(self.draw(view, rng)),
            Phase::Place if self.bot == Bot::Textbook => Action::Place(view.hand().len()),
            Phase::Place => Action::Place(below(rng, view.hand().len() + 1)),
            Phase::Arrange if mixes && view.rearrangements() == 0 => Action::Mix,
            Phase::Arrange | Phase::Over => Action::Offer,
        }
    }

    fn begin(&mut self, seat: usize) {
        self.memory = Memory::new(seat);
    }

    fn observe(&mut self, event: &Event) {
        if self.needs_events() {
            self.memory.observe(event);
        }
    }

    fn needs_events(&self) -> bool {
        !matches!(self.bot, Bot::Random | Bot::Textbook)
    }
}
