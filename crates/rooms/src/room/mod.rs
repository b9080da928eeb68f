//! A room: it owns a game, and takes its clients' messages one at a time.
//!
//! Every change is saved first, then shown to the seats, and then acknowledged.

mod clock;
mod lobby;
mod messages;
mod past;
mod play;
mod presence;
mod prompts;
mod queue;
mod saved;
mod state;
mod venue;

use paiju::Session;
use serde::Serialize;
use web_time::Instant;

use self::messages::Request;
pub use self::messages::{Answer, Message};
pub use self::play::{Finished, Job, Purpose};
use self::presence::Place;
pub use self::presence::{Link, LinkId};
use self::saved::Head;
pub use self::saved::{Created, Saved, Seat};
pub use self::state::RoomInfo;
pub use self::venue::{Outbox, Venue};
use crate::refusal::{Code, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Phase {
    Lobby,
    Playing,
    Over,
}

pub struct Room<V: Venue> {
    pub venue: V,
    saved: Saved,
    /// Each seat's connection and clocks, which are not saved.
    places: Vec<Place<V>>,
    /// The connection of each person in the queue.
    watchers: Vec<Option<Link<V::Outbox>>>,
    /// Whether something that nobody asked for, such as a bot's move, could not be saved.
    is_stalled: bool,
    /// After a bot's move has failed, when to try again.
    bots_rest_until: Instant,
    /// When everybody last saw the game move on.
    asked_at: Instant,
    last_active: Instant,
}

impl<V: Venue> Room<V> {
    pub fn new(venue: V, saved: Saved) -> Room<V> {
        let now = Instant::now();
        Room {
            venue,
            places: saved.head.seats.iter().map(|_| Place::new()).collect(),
            watchers: saved.head.queue.iter().map(|_| None).collect(),
            saved,
            is_stalled: false,
            bots_rest_until: now,
            asked_at: now,
            last_active: now,
        }
    }

    /// Answers a message from a client that has entered.
    pub async fn hear(&mut self, link: LinkId, message: Message) {
        if let Some(place) = self.watcher_of(link) {
            return self.hear_watcher(place, message).await;
        }
        let (Some(seat), Message { id, request }) = (self.seat_of(link), message) else { return };
        let answer = match request {
            Ok(request) => self.answer(seat, id, request).await,
            Err(refusal) => Err(refusal),
        };
        if let Some(answer) = answer.transpose() {
            self.send(seat, answer.unwrap_or_else(Answer::Error).frame(id));
        }
    }

    /// Notes that a client's connection has closed.
    pub fn lose(&mut self, link: LinkId) {
        if let Some(seat) = self.seat_of(link) {
            self.places[seat].disconnect();
            self.show_all();
        } else if let Some(place) = self.watcher_of(link) {
            self.watchers[place] = None;
            self.show_all();
        }
    }

    /// Starts what is now due: seating, the next deal, or bots' moves. Call it after anything has
    /// happened.
    pub async fn carry_on(&mut self) {
        self.seat_the_queue().await;
        self.deal_if_nobody_is_awaited().await;
        self.wake_bots();
    }

    /// Does what `seat` asks. Gives `None` if the answer has been sent already, or comes later.
    async fn answer(
        &mut self,
        seat: usize,
        id: Option<u64>,
        request: Request,
    ) -> Result<Option<Answer>, Refusal> {
        if !matches!(request, Request::Ping {}) {
            self.last_active = Instant::now();
        }
        match request {
            Request::Join { .. } | Request::Resume { .. } => {
                return Err(refusal!(BadRequest, "you have a seat already", "你已经入座了"));
            }
            Request::Options { options } => self.set_options(seat, &options).await?,
            Request::Seat { seat: target, bot } => self.set_seat(seat, target, bot).await?,
            Request::Start { bot } => self.start(seat, bot.unwrap_or_default()).await?,
            Request::Ready {} => self.ready(seat).await?,
            Request::Stop {} => self.stop(seat).await?,
            Request::Move { round, step, choice } => self.play(seat, (round, step), choice).await?,
            Request::Back {} => self.take_back(seat),
            Request::Habits { habits } => self.set_habits(seat, habits),
            Request::Ping {} => {}
            Request::Draft { choice } => return self.draft(seat, &choice).map(Some),
            Request::Hint { repeat } => return self.hint(seat, id, repeat).await.map(|()| None),
            Request::Leave {} => return self.leave(seat, id).await.map(|()| None),
            Request::Record { round } => return self.record(seat, round).map(Some),
            Request::Beliefs {} => return self.beliefs().map(Some),
        }
        Ok(Some(Answer::Ok))
    }

    pub fn saved(&self) -> &Saved {
        &self.saved
    }

    fn head(&self) -> &Head {
        &self.saved.head
    }

    fn table(&self) -> Option<&Session> {
        self.saved.table.as_ref()
    }

    fn turn(&self) -> Vec<usize> {
        self.table().map(Session::turn).unwrap_or_default()
    }

    fn phase(&self) -> Phase {
        match self.table() {
            None => Phase::Lobby,
            Some(table) if table.outcome().is_some() => Phase::Over,
            Some(_) => Phase::Playing,
        }
    }

    /// Tells everybody if the room cannot go on by itself because it cannot be saved.
    fn note_failure(&mut self, refusal: &Refusal) {
        if refusal.code == Code::Storage && !std::mem::replace(&mut self.is_stalled, true) {
            self.show_all();
        }
    }

    /// Saves `head` with the current game, and then adopts it.
    async fn save_head(&mut self, head: Head) -> Result<(), Refusal> {
        self.venue.replace(|| saved::to_line(&head) + &self.saved.log).await?;
        (self.saved.head, self.is_stalled) = (head, false);
        Ok(())
    }

    /// Saves a whole new state, adopts it, and returns the old one.
    async fn save_all(&mut self, saved: Saved) -> Result<Saved, Refusal> {
        self.venue.replace(|| saved.to_text()).await?;
        self.places.resize_with(saved.head.seats.len(), Place::new);
        self.places.iter_mut().for_each(Place::begin_game);
        self.watchers.iter_mut().flatten().for_each(Link::begin_game);
        self.is_stalled = false;
        Ok(std::mem::replace(&mut self.saved, saved))
    }
}
