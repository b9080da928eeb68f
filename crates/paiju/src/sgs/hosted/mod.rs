//! Sanguosha at a room's table.
//!
//! It differs from the plain session in three ways. The lord's seat is drawn, so a room's seat (a
//! *chair*) is not the engine's. A move is a list of actions, as a [`Draft`] makes it. And some
//! questions are put to several seats at once: see [`poll`].

mod glossary;
mod poll;
mod shapes;

use std::any::Any;
use std::ops::RangeInclusive;
use std::time::Duration;

use arena::{Agent, Game, Outcome, Record};
use base::{Budget, Lang, tr};
use deck::{Seed, below};
use sanguosha::{Action, Mode, Options, Question, Sanguosha, SeatSet, View};
use sanguosha_ai::{Bot, advise};
use serde_json::{Map, Value};

use self::poll::Ballot;
use super::{Draft, Habits, session};
use crate::session::setup::{Checked, Entry, check_range};
use crate::session::table::{NO_SEAT, Table, not_your_turn, to_json};
use crate::{Choice, Code, Deal, RecordFile, Result, SeenBy, Session, Setup, TypedSession};

const GAME: Entry = Entry { read: HostedGame::read, open: HostedGame::open, ..session::GAME };

const USUAL_PLAYERS: usize = 5;
/// A phone has no room for more.
const PLAYERS: RangeInclusive<usize> = 2..=8;
const USUAL_WAIT_SECONDS: u64 = 4;
const WAIT_SECONDS: RangeInclusive<u64> = 1..=30;
/// These keep the draw for seats and the bots' random numbers apart from the deal's.
const SEAT_STREAM: u64 = 1 << 32;
const BOT_STREAM: u64 = 1 << 33;

/// The engine's options, and the room's own.
struct HostedOptions {
    game: Options,
    wait_seconds: u64,
}

impl HostedOptions {
    fn read(given: &Value) -> Result<HostedOptions> {
        let mut fields: Map<String, Value> = Code::BadOptions.read(given)?;
        let wait = fields.remove("wait_seconds").unwrap_or(USUAL_WAIT_SECONDS.into());
        let wait_seconds =
            Code::BadOptions.read(&wait).map_err(|error| error.at("wait_seconds"))?;
        check_range("wait_seconds", wait_seconds, WAIT_SECONDS)?;
        let mode: Option<Mode> =
            Code::BadOptions.read(fields.get("mode").unwrap_or(&Value::Null))?;
        fields
            .entry("players")
            .or_insert(mode.and_then(Mode::players).unwrap_or(USUAL_PLAYERS).into());
        let fields = fields.into();
        let game: Options = Code::BadOptions.read(&fields)?;
        check_range("players", game.players, PLAYERS)?;
        (session::GAME.read)(&fields)?;
        Ok(HostedOptions { game, wait_seconds })
    }
}

/// A game of Sanguosha in a room. It is played through a [`Session`], and adds what only it has.
#[derive(Clone, Debug)]
pub struct HostedGame {
    record: Record<Sanguosha>,
    /// The chair of the engine's seat 0.
    first_chair: usize,
    wait: Duration,
    /// The seats that the question at hand has yet to be played for.
    ballots: Vec<Ballot>,
    /// For each chair, how many questions it has answered or been spared.
    steps: Vec<usize>,
}

impl HostedGame {
    /// Checks the options of a room's game.
    ///
    /// # Errors
    /// If the game refuses them.
    pub fn setup(options: &Value) -> Result<Setup> {
        Setup::of(&GAME, options)
    }

    /// The game of `session`, if [`setup`](Self::setup) made it.
    pub fn of(session: &Session) -> Option<&HostedGame> {
        (session.table() as &dyn Any).downcast_ref()
    }

    /// Whether the question at hand is for a card to be used or played, which is worth watching.
    pub fn is_eventful(&self) -> bool {
        matches!(self.question(), Some(Question::Play | Question::Respond(_)))
    }

    /// If a wait could tell who holds a card, how long the question stays open among friends.
    pub fn secret_wait(&self) -> Option<Duration> {
        let question = self.question().filter(|&question| poll::is_secret(question))?;
        Some(if matches!(question, Question::Rescue { .. }) { 2 * self.wait } else { self.wait })
    }

    /// The move that declines.
    pub fn pass() -> Value {
        to_json([Action::Pass])
    }

    /// Whether `chair` could do anything but decline.
    pub fn has_choice(&self, chair: usize) -> bool {
        self.draft(chair, &[]).is_ok_and(|draft| draft.legal() != [Action::Pass])
    }

    /// The move that is made for the person in `chair` unasked. See [`Habits::answer`].
    pub fn unasked(&self, chair: usize, habits: &Habits, is_watched: bool) -> Option<Value> {
        let answer = habits.answer(&self.draft(chair, &[]).ok()?, self.record.events(), is_watched);
        answer.map(|action| to_json([action]))
    }

    /// What `chair` could add to a move that begins with `steps`, or `null` if it is whole.
    ///
    /// # Errors
    /// If the chair is not asked, or no move begins so.
    pub fn follow_up(&self, chair: usize, steps: &Value) -> Result<Value> {
        let draft = self.draft(chair, &Code::BadRequest.read::<Vec<Action>>(steps)?)?;
        Ok(if draft.is_whole() { Value::Null } else { shapes::legal(&draft) })
    }

    fn question(&self) -> Option<Question> {
        self.record.game().table().question()
    }

    fn is_secret(&self) -> bool {
        self.question().is_some_and(poll::is_secret)
    }

    fn read(options: &Value) -> Result<Checked> {
        let HostedOptions { game, wait_seconds } = HostedOptions::read(options)?;
        // A room lists every option, and the lobby's controls take no lists.
        let packs = Vec::from_iter(game.packs.iter().map(|pack| pack.name(Lang::En))).join(",");
        let mut fields = to_json(&game);
        (fields["mode"], fields["packs"]) = (to_json(game.mode), packs.into());
        fields["wait_seconds"] = wait_seconds.into();
        Ok(Checked::new(fields, game.players))
    }

    fn open(options: &Value, deal: &Deal) -> Result<Box<dyn Table>> {
        let HostedOptions { game: options, wait_seconds } = HostedOptions::read(options)?;
        let (mut players, wait) = (deal.players.clone(), Duration::from_secs(wait_seconds));
        let seats = players.len();
        let first_chair = below(&mut deal.seed.derive(SEAT_STREAM).generator(), seats.max(1));
        players.rotate_left(first_chair);
        let record = Record::new(options, deal.seed, players);
        let record = record.map_err(|error| Code::BadOptions.because(error))?;
        let ballots = poll::ballots(record.game());
        Ok(Box::new(HostedGame { record, first_chair, wait, ballots, steps: vec![0; seats] }))
    }

    fn chair(&self, seat: usize) -> usize {
        (seat + self.first_chair) % self.steps.len()
    }

    fn seat(&self, chair: usize) -> usize {
        (chair + self.steps.len() - self.first_chair) % self.steps.len()
    }

    fn unanswered(&self) -> impl Iterator<Item = (usize, &View)> {
        let open = self.ballots.iter().filter(|ballot| ballot.answer.is_none());
        open.map(|ballot| (self.chair(ballot.view.seat().index()), &ballot.view))
    }

    /// Who is known to be asked. Who has answered a secret question is itself a secret.
    fn waiting(&self) -> SeatSet {
        self.unanswered().map(|(_, view)| view.seat()).filter(|_| !self.is_secret()).collect()
    }

    fn draft(&self, chair: usize, steps: &[Action]) -> Result<Draft> {
        let (_, view) =
            self.unanswered().find(|&(asked, _)| asked == chair).ok_or_else(not_your_turn)?;
        let mut draft = Draft::new(view);
        steps.iter().try_for_each(|&step| draft.push(step))?;
        Ok(draft)
    }

    /// Lets `bot` make the rest of a move.
    fn finish(&self, mut draft: Draft, bot: Bot, budget: &Budget) -> Result<Vec<Action>> {
        let moment = self.record.moves().len() as u64;
        let mut rng = self.record.seed().derive(BOT_STREAM).derive(moment).generator();
        let mut agent = bot.agent(budget.clone());
        while !draft.is_whole() {
            draft.push(agent.choose(draft.view(), draft.legal(), &mut rng))?;
        }
        Ok(draft.steps().to_vec())
    }

    /// A search takes longer with a card to play than without, so it leaves such questions to the
    /// heuristic.
    fn bot(&self, name: &str) -> Result<Bot> {
        let bot = TypedSession::<Sanguosha>::bot(name)?;
        Ok(if bot == Bot::Search && self.is_secret() { Bot::Heuristic } else { bot })
    }

    /// Plays the answers whose turn has come. Returns whether the game has a new question.
    fn count_ballots(&mut self) -> Result<bool> {
        while let Some(steps) = self.ballots.first_mut().and_then(|ballot| ballot.answer.take()) {
            self.ballots.remove(0);
            for &step in &steps {
                self.record.play(step).map_err(|error| Code::Illegal.because(error))?;
            }
            if self.ballots.is_empty() || !matches!(steps[..], [Action::Pass | Action::General(_)])
            {
                // An answer that is still on its way must not be taken for the next question's.
                for chair in self.turn() {
                    self.steps[chair] += 1;
                }
                self.ballots = poll::ballots(self.record.game());
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Table for HostedGame {
    fn turn(&self) -> Vec<usize> {
        self.unanswered().map(|(chair, _)| chair).collect()
    }

    fn step(&self, chair: usize) -> usize {
        self.steps[chair]
    }

    fn view(&self, chair: usize) -> Value {
        shapes::view(self.record.game(), self.seat(chair), self.waiting(), |seat| self.chair(seat))
    }

    fn public_view(&self) -> Value {
        shapes::public_view(self.record.game(), self.seat(0), self.waiting(), |it| self.chair(it))
    }

    fn legal(&self, chair: usize) -> Value {
        self.draft(chair, &[]).map_or(Value::Null, |draft| shapes::legal(&draft))
    }

    fn moves(&self, chair: usize) -> Vec<Value> {
        let firsts = |draft: Draft| draft.legal().iter().map(|step| to_json([step])).collect();
        self.draft(chair, &[]).map(firsts).unwrap_or_default()
    }

    /// The glossary comes before the engine's events.
    fn event_count(&self) -> usize {
        self.record.events().len() + 1
    }

    fn events(&self, chair: usize, since: usize) -> Vec<Value> {
        let news = self.record.events().iter().skip(since.saturating_sub(1));
        let seat = if chair == NO_SEAT { NO_SEAT } else { self.seat(chair) };
        let seen = news.filter_map(|event| Sanguosha::reveal(event, seat));
        let told = seen.map(|event| shapes::event(event, self.record.game().table()));
        (since == 0)
            .then(|| glossary::event(self.record.options().mode))
            .into_iter()
            .chain(told)
            .collect()
    }

    fn play(&mut self, chair: usize, choice: &Value) -> Result<SeenBy> {
        let steps: Vec<Action> = Code::BadRequest.read(choice)?;
        if self.draft(chair, &steps)?.steps().is_empty() {
            let text = tr!("a move has at least one action", "一步至少要有一个动作");
            return Err(Code::BadRequest.because(text));
        }
        let (seat, is_secret) = (self.seat(chair), self.is_secret());
        if let Some(ballot) = self.ballots.iter_mut().find(|it| it.view.seat().index() == seat) {
            ballot.answer = Some(steps);
        }
        self.steps[chair] += 1;
        Ok(if self.count_ballots()? || !is_secret { SeenBy::All } else { SeenBy::Mover })
    }

    fn outcome(&self) -> Option<Outcome> {
        let (outcome, chairs) = (self.record.game().outcome()?, self.steps.len());
        let points = (0..chairs).map(|chair| outcome.points(self.seat(chair)));
        Some(
            Outcome::won_by(chairs, outcome.winners().map(|it| self.chair(it))).with_points(points),
        )
    }

    fn bot_move(&self, chair: usize, bot: &str, budget: &Budget) -> Result<Choice> {
        Ok(Choice::new(self.finish(self.draft(chair, &[])?, self.bot(bot)?, budget)?, None))
    }

    fn searches(&self, bot: &str) -> bool {
        self.bot(bot).is_ok_and(|bot| bot == Bot::Search)
    }

    fn hint(&self, chair: usize, budget: &Budget) -> Result<Choice> {
        let mut draft = self.draft(chair, &[])?;
        let advice = advise(draft.view(), budget, Seed::new(self.step(chair) as u64));
        let advice = advice.map_err(|error| Code::NotYourTurn.because(error))?;
        let text = session::reason(&advice, draft.view());
        draft.push(advice.best().action)?;
        Ok(Choice::new(self.finish(draft, Bot::Heuristic, budget)?, Some(text)))
    }

    fn record(&self, _: usize) -> RecordFile {
        RecordFile { extension: "jsonl", text: self.record.to_text() }
    }

    fn fork(&self) -> Box<dyn Table> {
        Box::new(self.clone())
    }
}
