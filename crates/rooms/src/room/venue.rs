//! What a room needs of the place where it runs.

use std::time::Duration;

use arena::Player;
use paiju::{Deal, Setup};
use web_time::Instant;

use super::Job;
use crate::refusal::Refusal;

/// A room's storage, threads and timers.
#[expect(async_fn_in_trait, reason = "only the server needs futures that are `Send`")]
pub trait Venue {
    /// The frames on their way to one client.
    type Outbox: Outbox;
    /// A job in progress. Dropping this cancels it.
    type Running;

    /// How long a person may be gone before a bot stands in.
    fn stand_in_after(&self) -> Duration;

    /// Replaces all that is saved of the room. The text is made only if rooms are saved.
    async fn replace(&mut self, text: impl FnOnce() -> String) -> Result<(), Refusal>;

    /// Adds a line to what is saved. Returns false if the whole must be replaced instead.
    async fn append(&mut self, line: &str) -> bool;

    async fn remove(&mut self) -> Result<(), Refusal>;

    /// Deals from a new seed.
    async fn deal(&self, setup: Setup, players: Vec<Player>) -> Result<Deal, Refusal>;

    /// Runs `job`, and hands the result to [`Room::use_thought`](super::Room::use_thought) no
    /// sooner than `due`.
    fn think(&mut self, job: Job, due: Instant) -> Self::Running;
}

/// The way to one client. Dropping it closes the connection.
pub trait Outbox {
    /// Queues a frame without waiting. Returns false if the client has fallen too far behind.
    fn offer(&self, frame: String) -> bool;
}
