//! An agent at a recorded game.

use super::Record;
use crate::agent::Agent;
use crate::game::Game;
use crate::play::{agent_rng, decide};

/// An agent in one seat of a [`Record`]ed game. This passes on only what that seat may see.
///
/// The agent's random numbers follow from the game's seed and the number of the move, so a game
/// that is saved and resumed goes on as it would have.
#[derive(Clone, Debug)]
pub struct Seated<A> {
    agent: A,
    seat: usize,
    events_told: usize,
}

impl<A> Seated<A> {
    /// Begins a game for `agent` in `seat`.
    pub fn new<G: Game>(mut agent: A, seat: usize) -> Seated<A>
    where
        A: Agent<G>,
    {
        agent.begin(seat);
        Seated { agent, seat, events_told: 0 }
    }

    /// Tells the agent what has happened since it last heard.
    pub fn catch_up<G: Game>(&mut self, record: &Record<G>)
    where
        A: Agent<G>,
    {
        let news = record.events().iter().skip(self.events_told);
        for event in news.filter_map(|event| G::reveal(event, self.seat)) {
            self.agent.observe(&event);
        }
        self.events_told = self.events_told.max(record.events().len());
    }

    /// Catches up, and returns the agent's action, or `None` if it is not this seat's turn.
    pub fn choose<G: Game>(&mut self, record: &Record<G>) -> Option<G::Action>
    where
        A: Agent<G>,
    {
        self.catch_up(record);
        let seat = record.game().turn().filter(|&turn| turn == self.seat)?;
        let rng = &mut agent_rng(record.seed(), record.moves().len());
        Some(decide(record.game(), seat, &mut self.agent, &mut Vec::new(), rng))
    }

    /// The agent.
    pub fn agent(&self) -> &A {
        &self.agent
    }

    /// Gives the agent back, to be seated at the next game with what it has learnt.
    pub fn into_agent(self) -> A {
        self.agent
    }
}
