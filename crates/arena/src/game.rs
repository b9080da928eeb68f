//! The trait that a game implements.

use std::error::Error;
use std::fmt::Debug;

use deck::{Generator, Localize, Seed};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::outcome::Outcome;

/// A game in progress, secrets and all. Seats are numbered from 0, in playing order.
///
/// The state owns its randomness, so the options, the seed and the actions decide everything.
/// Agents never get this type. They get a [`Game::View`], and events through [`Game::reveal`].
///
/// [`check_game`](crate::check_game) tests that an implementation keeps the promises made here.
pub trait Game: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The game's name in records, such as `"oldmaid"`.
    const NAME: &'static str;

    /// What is agreed before the deal: the number of players, the variant and so on.
    type Options: Clone + Debug + PartialEq + Send + Sync + Serialize + DeserializeOwned;
    /// One decision. Records store its JSON.
    type Action: Clone + Debug + PartialEq + Send + Sync + Serialize + DeserializeOwned;
    /// Something that happened, with its secrets until it has been through [`Game::reveal`].
    type Event: Clone + Debug + PartialEq + Send + Sync + Serialize;
    /// All that one seat may know of the present. It holds no secret.
    type View: Clone + Debug + PartialEq + Send + Sync;
    /// Why options or an action were refused.
    type Error: Error + Localize + Send + Sync + 'static;

    /// Deals a game and runs it up to the first decision, telling `events` what happens.
    ///
    /// # Errors
    /// If the options describe no game that can be played.
    fn start(
        options: &Self::Options,
        seed: Seed,
        events: &mut impl FnMut(Self::Event),
    ) -> Result<Self, Self::Error>;

    /// The number of seats, at most [`MAX_SEATS`](crate::MAX_SEATS).
    fn seats(&self) -> usize;

    /// The seat whose decision it is, or `None` once the game is over.
    fn turn(&self) -> Option<usize>;

    /// Replaces the contents of `actions` with every legal action, each once. There is at least
    /// one until the game is over. The list depends only on the view of the seat to decide.
    fn legal_actions(&self, actions: &mut Vec<Self::Action>);

    /// Takes an action for the seat to decide and runs on to the next decision, telling `events`
    /// what happens.
    ///
    /// # Errors
    /// If the action is not legal. Then nothing has changed, and nothing was told.
    fn play(
        &mut self,
        action: &Self::Action,
        events: &mut impl FnMut(Self::Event),
    ) -> Result<(), Self::Error>;

    /// What `seat` may know now.
    ///
    /// # Panics
    /// May panic if there is no such seat.
    fn view(&self, seat: usize) -> Self::View;

    /// The event as `seat` sees it, without the secrets of others, or `None` if it sees nothing.
    fn reveal(event: &Self::Event, seat: usize) -> Option<Self::Event>;

    /// The result, once the game is over.
    fn outcome(&self) -> Option<Outcome>;

    /// How many times a win counts in a match's [`margin`](crate::MatchReport::margin).
    fn margin(&self) -> u32 {
        1
    }

    /// A world that could lie behind `view`, with every secret drawn afresh from `rng`.
    fn sample(view: &Self::View, rng: &mut Generator) -> Self;

    /// The sides from which a match plays a fresh deal. A side lists the seats that one contestant
    /// takes, and they win or lose together. By default each seat is a side.
    fn sides(&self) -> Vec<Vec<usize>> {
        (0..self.seats()).map(|seat| vec![seat]).collect()
    }
}
