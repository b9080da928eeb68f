//! Games in progress.
//!
//! [`TypedSession`] plays an arena game in the engine's own types. [`Session`] plays any game by
//! its name, in JSON. A game joins the first by implementing [`Playable`], and the second by
//! implementing [`turns::Face`] and adding a line to `setup::GAMES`.

pub(crate) mod setup;
pub(crate) mod table;
pub(crate) mod turns;
mod typed;

use std::fmt;

use arena::{Outcome, Player};
use base::{Budget, tr};
use deck::Seed;
use serde_json::Value;

pub use self::setup::{Deal, SessionSchemas, Setup};
use self::table::Table;
pub use self::table::{Choice, RecordFile, SeenBy, Skill};
pub use self::typed::{Playable, TypedSession};
use crate::{Code, Result};

/// A game in progress, with JSON in and out. The shapes are those of `docs/protocol.md`.
///
/// A session holds every secret. A method that takes a seat gives only what that seat may know,
/// and fails if there is no such seat. A clone is a separate game, whose bots know the same.
///
/// ```
/// use paiju::{Budget, Seed, Session};
///
/// let options = serde_json::json!({"players": 3});
/// let mut session = Session::new("oldmaid", &options, Seed::new(7))?;
/// while let [seat, ..] = session.turn()[..] {
///     let choice = session.bot_move(seat, "hard", &Budget::new())?;
///     session.play(seat, &choice.choice)?;
/// }
/// assert!(session.outcome().is_some());
/// # Ok::<(), paiju::Error>(())
/// ```
pub struct Session {
    setup: Setup,
    table: Box<dyn Table>,
}

impl Session {
    /// Deals a game among players named "Player 1" and so on.
    ///
    /// # Errors
    /// If there is no such game, or it refuses the options.
    pub fn new(game: &str, options: &Value, seed: Seed) -> Result<Session> {
        let setup = Setup::new(game, options)?;
        let players = (1..=setup.seats()).map(|number| Player::person(format!("Player {number}")));
        setup.open(&setup.deal(seed, players.collect())?)
    }

    /// Goes on with the game of a [`record`](Self::record). A race goes on as a solo game.
    ///
    /// # Errors
    /// If the text is no record, or is damaged.
    pub fn from_record(text: &str) -> Result<Session> {
        setup::resume(text)
    }

    /// The game's name and options.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The number of seats. They count from 0.
    pub fn seats(&self) -> usize {
        self.setup.seats()
    }

    /// The seats that may move: one, several in a race, or none once the game is over.
    pub fn turn(&self) -> Vec<usize> {
        self.table.turn()
    }

    /// How many moves `seat` has made.
    #[doc(hidden)]
    pub fn step(&self, seat: usize) -> usize {
        self.seated(seat).map_or(0, |table| table.step(seat))
    }

    /// What `seat` sees now.
    pub fn view(&self, seat: usize) -> Result<Value> {
        Ok(self.seated(seat)?.view(seat))
    }

    /// A summary of what `seat` may do, or `null` if it may not move.
    pub fn legal(&self, seat: usize) -> Result<Value> {
        let table = self.seated(seat)?;
        Ok(if table.turn().contains(&seat) { table.legal(seat) } else { Value::Null })
    }

    /// Each legal move of `seat`, as [`play`](Self::play) takes it.
    pub fn moves(&self, seat: usize) -> Result<Vec<Value>> {
        let table = self.seated(seat)?;
        Ok(if table.turn().contains(&seat) { table.moves(seat) } else { Vec::new() })
    }

    /// How many events there have been, secret ones included.
    pub fn event_count(&self) -> usize {
        self.table.event_count()
    }

    /// What `seat` has seen happen since [`event_count`](Self::event_count) was `since`.
    pub fn events(&self, seat: usize, since: usize) -> Result<Vec<Value>> {
        Ok(self.seated(seat)?.events(seat, since))
    }

    /// What someone without a seat sees: the view of seat 0, less all that is not public.
    #[doc(hidden)]
    pub fn public_view(&self) -> Value {
        self.table.public_view()
    }

    /// What someone without a seat has seen happen.
    #[doc(hidden)]
    pub fn public_events(&self, since: usize) -> Vec<Value> {
        self.table.events(table::NO_SEAT, since)
    }

    /// Makes a move for `seat`.
    ///
    /// # Errors
    /// If the move is out of turn, cannot be read, or is illegal. Then nothing has changed.
    pub fn play(&mut self, seat: usize, choice: &Value) -> Result<SeenBy> {
        self.awaiting(seat)?;
        self.table.play(seat, choice)
    }

    /// The move that `bot` would make for `seat`. This does not make it.
    ///
    /// `bot` is a [`Skill`] or one of the game's own bots. A bot that searches spends `budget`, or
    /// its usual number of nodes if the budget has no limit.
    ///
    /// # Errors
    /// If the seat may not move, or the game has no such bot.
    pub fn bot_move(&self, seat: usize, bot: &str, budget: &Budget) -> Result<Choice> {
        self.awaiting(seat)?.bot_move(seat, bot, budget)
    }

    /// Whether `bot` searches, and so may take seconds over a move.
    #[doc(hidden)]
    pub fn searches(&self, bot: &str) -> bool {
        self.table.searches(bot)
    }

    /// A good move for `seat`, with the reason if the game gives one.
    ///
    /// # Errors
    /// If the seat may not move.
    pub fn hint(&self, seat: usize, budget: &Budget) -> Result<Choice> {
        self.awaiting(seat)?.hint(seat, budget)
    }

    /// The move with which a player pays for a hint, in a game that rations them.
    #[doc(hidden)]
    pub fn hint_price(&self) -> Option<Value> {
        self.table.hint_price()
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.table.outcome()
    }

    /// The record, which holds every secret. In a race it is that of the board of `seat`.
    pub fn record(&self, seat: usize) -> Result<RecordFile> {
        Ok(self.seated(seat)?.record(seat))
    }

    /// Takes over what the bots learnt in the game before, if its players were the same.
    #[doc(hidden)]
    pub fn succeed(&mut self, earlier: &Session) {
        self.table.succeed(earlier.table.as_ref());
    }

    /// A copy of the game that shares this session's bots, so that one can think on another thread.
    #[doc(hidden)]
    pub fn share(&self) -> Session {
        Session { setup: self.setup.clone(), table: self.table.share() }
    }

    #[cfg(feature = "sanguosha")]
    pub(crate) fn table(&self) -> &dyn Table {
        self.table.as_ref()
    }

    fn seated(&self, seat: usize) -> Result<&dyn Table> {
        check_seat(seat, self.seats()).map(|()| self.table.as_ref())
    }

    fn awaiting(&self, seat: usize) -> Result<&dyn Table> {
        let table = self.seated(seat)?;
        table.turn().contains(&seat).then_some(table).ok_or_else(table::not_your_turn)
    }
}

impl Clone for Session {
    fn clone(&self) -> Session {
        Session { setup: self.setup.clone(), table: self.table.fork() }
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session").field("setup", &self.setup).finish_non_exhaustive()
    }
}

/// Refuses a `seat` that a table of so many `seats` lacks.
pub fn check_seat(seat: usize, seats: usize) -> Result<()> {
    let last = seats - 1;
    if seat <= last {
        return Ok(());
    }
    let text = tr!(
        "there is no seat {seat}; the seats are 0 to {last}",
        "没有 {seat} 号位；座位是 0 至 {last}",
    );
    Err(Code::BadRequest.because(text).at("seat"))
}
