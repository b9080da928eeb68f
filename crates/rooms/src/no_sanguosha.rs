//! What rooms use of `paiju::sgs`, for a build without Sanguosha. No room can have such a game.

use std::time::Duration;

use paiju::{Result, Session, Setup};
use serde::Deserialize;
use serde_json::Value;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub(crate) struct Habits {}

pub(crate) enum HostedGame {}

impl HostedGame {
    /// Refuses the game as unknown.
    pub(crate) fn setup(options: &Value) -> Result<Setup> {
        Setup::new("sanguosha", options)
    }

    pub(crate) fn of(_: &Session) -> Option<&HostedGame> {
        None
    }

    pub(crate) fn pass() -> Value {
        Value::Null
    }

    pub(crate) fn is_eventful(&self) -> bool {
        match *self {}
    }

    pub(crate) fn secret_wait(&self) -> Option<Duration> {
        match *self {}
    }

    pub(crate) fn has_choice(&self, _: usize) -> bool {
        match *self {}
    }

    pub(crate) fn unasked(&self, _: usize, _: &Habits, _: bool) -> Option<Value> {
        match *self {}
    }

    pub(crate) fn follow_up(&self, _: usize, _: &Value) -> Result<Value> {
        match *self {}
    }
}
