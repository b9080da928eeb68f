//! A session in the engine's own types: a record, and the bots that sit at it.

use std::collections::HashMap;
use std::fmt;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use arena::{Agent, Game, Player, Record, Seated};
use base::Budget;
use deck::Seed;

use super::table::{Skill, not_your_turn};
use crate::{Code, Result};

/// An arena game together with its bots and its hints.
#[doc(hidden)]
pub trait Playable: Game {
    /// A kind of bot.
    type Bot: Copy + Eq + Hash + Send + 'static;
    /// A bot at play.
    type Agent: Agent<Self> + 'static;
    /// The engine's advice for one decision.
    type Hint;

    /// Reads the name of one of the game's own bots.
    fn bot_named(name: &str) -> Result<Self::Bot>;

    /// The bot that plays with this skill.
    fn bot_for(skill: Skill) -> Self::Bot;

    /// Whether `bot` spends a budget. Such a bot is made anew for each move, with that move's.
    fn searches(bot: Self::Bot) -> bool;

    /// A new agent.
    fn agent(bot: Self::Bot, budget: &Budget) -> Self::Agent;

    /// A copy of a bot that learns. Other bots need none: a new one catches up on the events.
    fn copy(_bot: &Seated<Self::Agent>) -> Option<Seated<Self::Agent>> {
        None
    }

    /// Advice for `seat`, whose turn it is.
    fn hint(
        session: &TypedSession<Self>,
        seat: usize,
        budget: &Budget,
        seed: Seed,
    ) -> Result<Self::Hint>;
}

type Bots<G> = HashMap<(usize, <G as Playable>::Bot), Seated<<G as Playable>::Agent>>;

/// A game in progress, with the bots that have been asked for a move in it.
#[doc(hidden)]
pub struct TypedSession<G: Playable> {
    record: Record<G>,
    bots: Arc<Mutex<Bots<G>>>,
}

impl<G: Playable> TypedSession<G> {
    /// Deals a game, with one player a seat.
    ///
    /// # Errors
    /// If the game refuses the options, or the players do not fill the seats.
    pub fn new(
        options: G::Options,
        seed: Seed,
        players: impl IntoIterator<Item = Player>,
    ) -> Result<TypedSession<G>> {
        let record = Record::new(options, seed, players);
        record.map(TypedSession::resume).map_err(|error| Code::BadOptions.because(error))
    }

    /// Goes on with a recorded game.
    pub fn resume(record: Record<G>) -> TypedSession<G> {
        TypedSession { record, bots: Arc::default() }
    }

    /// The game with its history.
    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        self.record.game()
    }

    /// Takes an action for the seat whose turn it is, and returns the events, secrets included.
    ///
    /// # Errors
    /// If the action is illegal. Then nothing has changed.
    pub fn play(&mut self, action: G::Action) -> Result<&[G::Event]> {
        self.record.play(action).map_err(|error| Code::Illegal.because(error))
    }

    /// Reads a bot's name: one of the game's own, or a [`Skill`].
    ///
    /// # Errors
    /// If the game has no such bot.
    pub fn bot(name: &str) -> Result<G::Bot> {
        G::bot_named(name).or_else(|error| name.parse().map(G::bot_for).or(Err(error.at("bot"))))
    }

    /// The action that `bot` would take in `seat`. This does not take it.
    ///
    /// # Errors
    /// If it is not the seat's turn.
    pub fn bot_move(&self, seat: usize, bot: G::Bot, budget: &Budget) -> Result<G::Action> {
        let choose = |seated: &mut Seated<G::Agent>| seated.choose(&self.record);
        let action = match G::searches(bot) {
            true => choose(&mut Seated::new(G::agent(bot, budget), seat)),
            false => self.with_bot(seat, bot, choose),
        };
        action.ok_or_else(not_your_turn)
    }

    /// Advice for `seat`. A search takes its random numbers from `seed`.
    ///
    /// # Errors
    /// If it is not the seat's turn.
    pub fn hint(&self, seat: usize, budget: &Budget, seed: Seed) -> Result<G::Hint> {
        match self.game().turn() == Some(seat) {
            true => G::hint(self, seat, budget, seed),
            false => Err(not_your_turn()),
        }
    }

    /// Lends `visit` the `bot` of `seat`, which has seen all that the seat has. The bot stays
    /// from then on. `visit` must not ask this session for a bot, a bot's move or a hint.
    pub fn with_bot<T>(
        &self,
        seat: usize,
        bot: G::Bot,
        visit: impl FnOnce(&mut Seated<G::Agent>) -> T,
    ) -> T {
        let mut bots = self.bots();
        let new = || Seated::new(G::agent(bot, &Budget::new()), seat);
        let seated = bots.entry((seat, bot)).or_insert_with(new);
        seated.catch_up(&self.record);
        visit(seated)
    }

    /// Shows the `bot` of `seat` an `earlier` game, as `earlier_seat` saw it. Call this before the
    /// bot's first move.
    pub fn teach(&mut self, seat: usize, bot: G::Bot, earlier: &Record<G>, earlier_seat: usize) {
        let agent = self.bots().remove(&(seat, bot)).map(Seated::into_agent);
        let agent = agent.unwrap_or_else(|| G::agent(bot, &Budget::new()));
        self.seat_after(seat, bot, Seated::new(agent, earlier_seat), earlier);
    }

    /// Takes over the bots of the game before, if its players were the same. What the bots learnt
    /// of other players would mislead them.
    pub fn succeed(&mut self, earlier: &TypedSession<G>) {
        if earlier.record.players() == self.record.players() {
            let bots = std::mem::take(&mut *earlier.bots());
            for ((seat, bot), seated) in bots {
                self.seat_after(seat, bot, seated, &earlier.record);
            }
        }
    }

    /// Lets a bot see the rest of an earlier game, and then seats it at this one.
    fn seat_after(&self, seat: usize, bot: G::Bot, mut old: Seated<G::Agent>, earlier: &Record<G>) {
        old.catch_up(earlier);
        self.bots().insert((seat, bot), Seated::new(old.into_agent(), seat));
    }

    /// A copy of the game that shares this session's bots.
    pub(super) fn share(&self) -> TypedSession<G> {
        TypedSession { record: self.record.clone(), bots: Arc::clone(&self.bots) }
    }

    fn bots(&self) -> MutexGuard<'_, Bots<G>> {
        self.bots.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<G: Playable> Clone for TypedSession<G> {
    fn clone(&self) -> TypedSession<G> {
        let bots = self.bots();
        let copies = bots.iter().filter_map(|(&key, seated)| Some((key, G::copy(seated)?)));
        TypedSession { record: self.record.clone(), bots: Arc::new(Mutex::new(copies.collect())) }
    }
}

impl<G: Playable> fmt::Debug for TypedSession<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TypedSession").field("record", &self.record).finish_non_exhaustive()
    }
}
