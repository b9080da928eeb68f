//! Sessions, for the npm package.

use std::time::Duration;

use base::tr;
use paiju::{Budget, Code, Seed, Session};
use serde::Deserialize;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::calls::read;
use crate::{Thrown, fresh_seed, to_json};

/// A method of [`Session`], with its arguments.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Method {
    Game,
    Options,
    Seats,
    Turn,
    EventCount,
    Outcome,
    View(usize),
    Legal(usize),
    Moves(usize),
    Record(usize),
    Events(usize, usize),
    Play(usize, Value),
    BotMove(usize, String, Effort),
    Hint(usize, Effort),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Effort {
    nodes: Option<u64>,
    time: Option<f64>,
}

impl Effort {
    fn budget(&self) -> paiju::Result<Budget> {
        let time = self.time.map(Duration::try_from_secs_f64).transpose().map_err(|_| {
            let text = tr!("give a number of seconds, from 0 up", "请给出不小于 0 的秒数");
            Code::BadRequest.because(text).at("time")
        })?;
        let budget = self.nodes.into_iter().fold(Budget::new(), Budget::with_nodes);
        Ok(time.into_iter().fold(budget, Budget::with_time))
    }
}

/// A game in progress.
#[wasm_bindgen]
pub struct Game(Session);

#[wasm_bindgen]
impl Game {
    /// Deals a game. `setup` is its name, its options, and a seed or `null`.
    pub fn deal(setup: &str) -> Result<Game, Thrown> {
        let (game, options, seed): (String, Value, Option<Seed>) = read(setup)?;
        Ok(Game(Session::new(&game, &options, seed.map_or_else(fresh_seed, Ok)?)?))
    }

    /// Goes on with the game of a record.
    pub fn resume(record: &str) -> Result<Game, Thrown> {
        Ok(Game(Session::from_record(record)?))
    }

    /// A separate game that stands as this one does.
    pub fn fork(&self) -> Game {
        Game(self.0.clone())
    }

    /// Runs a method, such as `"turn"` or `{"view": 0}`.
    pub fn ask(&mut self, method: &str) -> Result<String, Thrown> {
        let session = &mut self.0;
        Ok(match read(method)? {
            Method::Game => to_json(&session.setup().game()),
            Method::Options => to_json(session.setup().options()),
            Method::Seats => to_json(&session.seats()),
            Method::Turn => to_json(&session.turn()),
            Method::EventCount => to_json(&session.event_count()),
            Method::Outcome => to_json(&session.outcome()),
            Method::View(seat) => to_json(&session.view(seat)?),
            Method::Legal(seat) => to_json(&session.legal(seat)?),
            Method::Moves(seat) => to_json(&session.moves(seat)?),
            Method::Record(seat) => to_json(&session.record(seat)?),
            Method::Events(seat, since) => to_json(&session.events(seat, since)?),
            Method::Play(seat, choice) => to_json(&session.play(seat, &choice).map(drop)?),
            Method::BotMove(seat, bot, effort) => {
                to_json(&session.bot_move(seat, &bot, &effort.budget()?)?)
            }
            Method::Hint(seat, effort) => to_json(&session.hint(seat, &effort.budget()?)?),
        })
    }
}
