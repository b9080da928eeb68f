//! The JSON session of any arena game: a [`TypedSession`], and a [`Face`] that translates for it.

use std::any::Any;
use std::collections::HashSet;

use arena::{Game, Outcome, Record};
use base::{Budget, Localize, Text, tr};
use deck::Seed;
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::setup::{Checked, Deal, Entry, Resumed, SessionSchemas};
use super::table::{Choice, RecordFile, SeenBy, Skill, Table, to_json};
use super::typed::{Playable, TypedSession};
use crate::{Code, Error, Result};

type Options<F> = <<F as Face>::Game as Game>::Options;
type View<F> = <<F as Face>::Game as Game>::View;
type Action<F> = <<F as Face>::Game as Game>::Action;
type Event<F> = <<F as Face>::Game as Game>::Event;
type Bot<F> = <<F as Face>::Game as Playable>::Bot;

/// How one game looks in JSON.
pub(crate) trait Face: Clone + Send + Sync + 'static {
    type Game: Playable;
    type Options: Serialize + DeserializeOwned + JsonSchema;
    type View: Serialize + JsonSchema;
    type Legal: Serialize + JsonSchema;
    type Event: Serialize + JsonSchema;
    type Move: Serialize + DeserializeOwned + JsonSchema;

    /// Whether a seat knows anything that the others do not.
    const HAS_SECRETS: bool = true;

    /// Checks the options, and gives the engine's form of them.
    fn read_options(options: &Self::Options) -> Result<Options<Self>>;

    /// The options of a recorded game.
    fn write_options(options: &Options<Self>) -> Self::Options;

    /// The options of the game that follows `game` at one table, if they are not the same.
    fn options_after(_options: &Options<Self>, _game: &Self::Game) -> Option<Options<Self>> {
        None
    }

    /// The face of a game that has just been dealt.
    fn new(record: &Record<Self::Game>) -> Self;

    /// Keeps up with the game, after a move that led to `events`.
    fn follow(&mut self, _game: &Self::Game, _choice: &Self::Move, _events: &[Event<Self>]) {}

    /// `ended` is the whole game once it is over, for a view that then shows its secrets.
    fn view(&self, view: &View<Self>, ended: Option<&Self::Game>) -> Self::View;

    /// The same, less all that the other seats do not see too, in a game that can be watched.
    fn public_view(&self, _: &View<Self>, _ended: Option<&Self::Game>) -> Option<Self::View> {
        None
    }

    fn legal(&self, view: &View<Self>, actions: &[Action<Self>]) -> Self::Legal;

    /// The event that has this `number` in the game. It has been through [`Game::reveal`].
    fn event(&self, number: usize, event: &Event<Self>) -> Option<Self::Event>;

    fn read_move(&self, view: &View<Self>, choice: &Self::Move) -> Result<Action<Self>>;

    fn write_move(&self, view: &View<Self>, action: &Action<Self>) -> Self::Move;

    /// What `bot` believed when it chose `action`, beside the truth.
    fn beliefs(_: &TypedSession<Self::Game>, _: Bot<Self>, _: &Action<Self>) -> Option<Value> {
        None
    }

    /// A hint's action and its reason. By default it is the hard bot's move.
    fn hint(
        session: &TypedSession<Self::Game>,
        seat: usize,
        budget: &Budget,
        _seed: Seed,
    ) -> Result<(Action<Self>, Option<Text>)> {
        Ok((session.bot_move(seat, Self::Game::bot_for(Skill::Hard), budget)?, None))
    }
}

impl Entry {
    /// The entry of the arena game that `F` is the face of.
    pub(crate) const fn of<F: Face>() -> Entry {
        Entry {
            name: F::Game::NAME,
            read: Turns::<F>::read,
            generate: None,
            open: Turns::<F>::open,
            resume: Turns::<F>::resume,
            schemas: SessionSchemas::of::<F::Options, F::View, F::Legal, F::Event, F::Move>,
        }
    }
}

#[derive(Clone)]
struct Turns<F: Face> {
    face: F,
    session: TypedSession<F::Game>,
}

impl<F: Face> Turns<F> {
    fn read(options: &Value) -> Result<Checked> {
        let options = Code::BadOptions.read(options)?;
        // A trial deal is cheap, and checks whether the options go together.
        let game = F::Game::start(&F::read_options(&options)?, Seed::default(), &mut |_| {});
        Ok(Checked::new(options, game.map_err(|error| Code::BadOptions.because(error))?.seats()))
    }

    fn deal(options: Options<F>, deal: &Deal) -> Result<Turns<F>> {
        let session = TypedSession::new(options, deal.seed, deal.players.clone())?;
        Ok(Turns { face: F::new(session.record()), session })
    }

    fn open(options: &Value, deal: &Deal) -> Result<Box<dyn Table>> {
        let options = deal.options.as_ref().unwrap_or(options);
        Ok(Box::new(Self::deal(F::read_options(&Code::BadOptions.read(options)?)?, deal)?))
    }

    /// Plays the record's moves again from the deal, so that the face can follow them.
    fn resume(text: &str) -> Result<Resumed> {
        let record =
            Record::<F::Game>::from_text(text).map_err(|error| Code::BadInput.because(error))?;
        let deal = Deal {
            seed: record.seed(),
            players: record.players().to_vec(),
            level: None,
            options: None,
        };
        let mut turns = Self::deal(record.options().clone(), &deal)?;
        for (seat, action) in record.moves() {
            let choice = turns.face.write_move(&turns.game().view(*seat), action);
            turns.take(action.clone(), &choice)?;
        }
        let checked = Checked::new(F::write_options(record.options()), record.game().seats());
        Ok((checked, Box::new(turns)))
    }

    fn game(&self) -> &F::Game {
        self.session.game()
    }

    fn actions(&self) -> Vec<Action<F>> {
        let mut actions = Vec::new();
        self.game().legal_actions(&mut actions);
        actions
    }

    /// Takes the action that `choice` stands for, and returns its events.
    fn take(&mut self, action: Action<F>, choice: &F::Move) -> Result<Vec<Event<F>>> {
        let events = self.session.play(action)?.to_vec();
        self.face.follow(self.session.game(), choice, &events);
        Ok(events)
    }

    /// Adds a legal move to the `error` about a move that could not be read.
    fn with_example(&self, error: Error, seat: usize) -> Error {
        let Some(example) = self.moves(seat).pop() else { return error };
        let text = Text::each(|lang| {
            let cause = error.text.localized(lang);
            tr!(lang, "{cause}; a move looks like {example}", "{cause}；一步的写法如 {example}")
        });
        Error { text, ..error }
    }

    fn choice(&self, seat: usize, action: &Action<F>, text: Option<Text>) -> Choice {
        Choice::new(self.face.write_move(&self.game().view(seat), action), text)
    }
}

impl<F: Face> Table for Turns<F> {
    fn turn(&self) -> Vec<usize> {
        self.game().turn().into_iter().collect()
    }

    fn step(&self, seat: usize) -> usize {
        self.session.record().moves().iter().filter(|(mover, _)| *mover == seat).count()
    }

    fn view(&self, seat: usize) -> Value {
        to_json(self.face.view(&self.game().view(seat), self.outcome().map(|_| self.game())))
    }

    fn public_view(&self) -> Value {
        let ended = self.outcome().map(|_| self.game());
        let from = |seat| to_json(self.face.public_view(&self.game().view(seat), ended));
        let last = self.game().seats() - 1;
        debug_assert!(!F::HAS_SECRETS || from(0) == from(last), "a seat's secret is left in");
        from(0)
    }

    fn legal(&self, seat: usize) -> Value {
        to_json(self.face.legal(&self.game().view(seat), &self.actions()))
    }

    fn moves(&self, seat: usize) -> Vec<Value> {
        let (view, actions, mut seen) = (self.game().view(seat), self.actions(), HashSet::new());
        let moves = actions.iter().map(|action| to_json(self.face.write_move(&view, action)));
        // Two actions may be one move, such as two readings of the same cards.
        moves.filter(|choice| seen.insert(choice.clone())).collect()
    }

    fn event_count(&self) -> usize {
        self.session.record().events().len()
    }

    fn events(&self, seat: usize, since: usize) -> Vec<Value> {
        let news = self.session.record().events().iter().enumerate().skip(since);
        news.filter_map(|(number, event)| self.face.event(number, &F::Game::reveal(event, seat)?))
            .map(to_json)
            .collect()
    }

    fn play(&mut self, seat: usize, choice: &Value) -> Result<SeenBy> {
        let choice =
            Code::BadRequest.read(choice).map_err(|error| self.with_example(error, seat))?;
        let news = self.take(self.face.read_move(&self.game().view(seat), &choice)?, &choice)?;

        let sees = |other| news.iter().any(|event| F::Game::reveal(event, other).is_some());
        let is_secret = self.game().turn() == Some(seat)
            && !(0..self.game().seats()).filter(|&other| other != seat).any(sees);
        Ok(if is_secret { SeenBy::Mover } else { SeenBy::All })
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game().outcome()
    }

    fn bot_move(&self, seat: usize, bot: &str, budget: &Budget) -> Result<Choice> {
        let bot = TypedSession::<F::Game>::bot(bot)?;
        let action = self.session.bot_move(seat, bot, budget)?;
        let beliefs = F::beliefs(&self.session, bot, &action);
        Ok(Choice { beliefs, ..self.choice(seat, &action, None) })
    }

    fn searches(&self, bot: &str) -> bool {
        TypedSession::<F::Game>::bot(bot).is_ok_and(F::Game::searches)
    }

    fn hint(&self, seat: usize, budget: &Budget) -> Result<Choice> {
        let seed = Seed::new(self.step(seat) as u64);
        let (action, text) = F::hint(&self.session, seat, budget, seed)?;
        Ok(self.choice(seat, &action, text))
    }

    fn record(&self, _: usize) -> RecordFile {
        RecordFile { extension: "jsonl", text: self.session.record().to_text() }
    }

    fn succeed(&mut self, earlier: &dyn Table) {
        if let Some(earlier) = (earlier as &dyn Any).downcast_ref::<Turns<F>>() {
            self.session.succeed(&earlier.session);
        }
    }

    fn next_options(&self) -> Option<Value> {
        let next = F::options_after(self.session.record().options(), self.game())?;
        Some(to_json(F::write_options(&next)))
    }

    fn fork(&self) -> Box<dyn Table> {
        Box::new(self.clone())
    }

    fn share(&self) -> Box<dyn Table> {
        Box::new(Turns { face: self.face.clone(), session: self.session.share() })
    }
}
