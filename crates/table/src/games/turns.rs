//! A table for any game of the arena, whose seats move one at a time.

use std::any::Any;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use arena::{Agent, Game, Outcome, Record, Seated};
use deck::Seed;
use serde_json::Value;

use super::{Deal, Job, RecordFile, SeenBy, Skill, Table, Thought};
use crate::refusal::{Code, Refusal, Text};

type View<F> = <<F as Face>::Game as Game>::View;
type Action<F> = <<F as Face>::Game as Game>::Action;
type Event<F> = <<F as Face>::Game as Game>::Event;

/// How one game looks in the protocol.
pub(super) trait Face: Clone + Send + Sync + 'static {
    type Game: Game;
    type Bot: Agent<Self::Game> + 'static;

    /// Whether a `hard` bot searches.
    const SEARCHES: bool;

    fn bot(skill: Skill) -> Self::Bot;

    /// How long a bot waits before the next move.
    fn pause(view: &View<Self>) -> Duration;

    /// Hears of the deal or of a client's `choice`, with the `events` that followed from it.
    fn follow(&mut self, _game: &Self::Game, _choice: Option<&Value>, _events: &[Event<Self>]) {}

    fn view(&self, view: &View<Self>) -> Value;

    /// Adds to a view what the end of the game brings to light.
    fn show_end(&self, _game: &Self::Game, _view: &mut Value) {}

    fn legal(&self, view: &View<Self>, actions: &[Action<Self>]) -> Value;

    /// The game's event of this `number`, which has been through [`Game::reveal`].
    fn event(&self, number: usize, event: &Event<Self>) -> Option<Value>;

    fn read_move(&self, view: &View<Self>, choice: &Value) -> Result<Action<Self>, Refusal>;

    fn write_move(&self, view: &View<Self>, action: &Action<Self>) -> Value;

    /// What `bot` believed when it chose `action`, beside the truth.
    fn beliefs(_bot: &Self::Bot, _game: &Self::Game, _action: &Action<Self>) -> Option<Value> {
        None
    }

    /// A hint with its reason, for a game that has more to say than a `hard` bot's move.
    fn advise(_view: &View<Self>, _seed: Seed) -> Option<(Action<Self>, Text)> {
        None
    }
}

/// A bot in a seat, shared with the job in which it thinks.
type Mind<F> = Arc<Mutex<Seated<<F as Face>::Bot>>>;

pub(super) struct Turns<F: Face> {
    face: F,
    record: Record<F::Game>,
    minds: HashMap<(usize, Skill), Mind<F>>,
}

impl<F: Face> Turns<F> {
    pub(super) fn new(
        mut face: F,
        options: <F::Game as Game>::Options,
        deal: &Deal,
    ) -> Result<Turns<F>, Refusal> {
        let record = Record::new(options, deal.seed, deal.players.clone())
            .map_err(|error| Code::BadOptions.because(error))?;
        face.follow(record.game(), None, record.events());
        Ok(Turns { face, record, minds: HashMap::new() })
    }

    fn game(&self) -> &F::Game {
        self.record.game()
    }

    fn seat_bot(bot: F::Bot, seat: usize) -> Mind<F> {
        Arc::new(Mutex::new(Seated::new(bot, seat)))
    }

    /// What asks the bot of `skill` in `seat` for its move.
    fn ask(&mut self, seat: usize, skill: Skill) -> impl FnOnce() -> Thought + Send + use<F> {
        let mind = self.minds.entry((seat, skill));
        let mind = Arc::clone(mind.or_insert_with(|| Self::seat_bot(F::bot(skill), seat)));
        let (face, record) = (self.face.clone(), self.record.clone());
        move || {
            let mut seated = mind.lock().unwrap_or_else(PoisonError::into_inner);
            let Some(action) = seated.choose(&record) else { return Thought::default() };
            Thought {
                choice: Some(face.write_move(&record.game().view(seat), &action)),
                text: None,
                beliefs: F::beliefs(seated.agent(), record.game(), &action),
            }
        }
    }
}

impl<F: Face> Table for Turns<F> {
    fn turn(&self) -> Vec<usize> {
        self.game().turn().into_iter().collect()
    }

    fn step(&self, seat: usize) -> usize {
        self.record.moves().iter().filter(|(mover, _)| *mover == seat).count()
    }

    fn view(&self, seat: usize) -> Value {
        let mut view = self.face.view(&self.game().view(seat));
        if self.outcome().is_some() {
            self.face.show_end(self.game(), &mut view);
        }
        view
    }

    fn legal(&self, seat: usize) -> Value {
        let mut actions = Vec::new();
        self.game().legal_actions(&mut actions);
        self.face.legal(&self.game().view(seat), &actions)
    }

    fn events(&self, seat: usize, told: &mut usize) -> Vec<Value> {
        let events = self.record.events();
        let news = events.iter().enumerate().skip(std::mem::replace(told, events.len()));
        news.filter_map(|(number, event)| self.face.event(number, &F::Game::reveal(event, seat)?))
            .collect()
    }

    fn play(&mut self, seat: usize, choice: &Value) -> Result<SeenBy, Refusal> {
        let action = self.face.read_move(&self.game().view(seat), choice)?;
        let known = self.record.events().len();
        self.record.play(action).map_err(|error| Code::Illegal.because(error))?;
        let news = &self.record.events()[known..];
        self.face.follow(self.record.game(), Some(choice), news);

        let sees = |other| news.iter().any(|event| F::Game::reveal(event, other).is_some());
        let is_secret = self.game().turn() == Some(seat)
            && !(0..self.game().seats()).filter(|&other| other != seat).any(sees);
        Ok(if is_secret { SeenBy::Mover } else { SeenBy::All })
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game().outcome()
    }

    fn bot_move(&mut self, seat: usize, skill: Skill) -> Job {
        Job { is_heavy: F::SEARCHES && skill == Skill::Hard, run: Box::new(self.ask(seat, skill)) }
    }

    fn pause(&self, _: Skill) -> Duration {
        F::pause(&self.game().view(0))
    }

    fn hint(&mut self, seat: usize) -> Job {
        let (face, view) = (self.face.clone(), self.game().view(seat));
        let (ask_bot, seed) = (self.ask(seat, Skill::Hard), Seed::new(self.step(seat) as u64));
        let run = move || match F::advise(&view, seed) {
            Some((action, text)) => Thought {
                choice: Some(face.write_move(&view, &action)),
                text: Some(text),
                beliefs: None,
            },
            None => ask_bot(),
        };
        Job { is_heavy: F::SEARCHES, run: Box::new(run) }
    }

    fn record(&self, _: usize) -> RecordFile {
        RecordFile { extension: "jsonl", text: self.record.to_text() }
    }

    fn succeed(&mut self, earlier: &mut dyn Table) {
        let Some(earlier) = (earlier as &mut dyn Any).downcast_mut::<Turns<F>>() else { return };
        // What was learnt of other players would only mislead.
        if earlier.record.players() != self.record.players() {
            return;
        }
        for ((seat, skill), mind) in earlier.minds.drain() {
            // A bot that is still busy with a hint is left to it, and starts afresh.
            if let Some(Ok(mut seated)) = Arc::into_inner(mind).map(Mutex::into_inner) {
                seated.catch_up(&earlier.record);
                self.minds.insert((seat, skill), Self::seat_bot(seated.into_agent(), seat));
            }
        }
    }
}
