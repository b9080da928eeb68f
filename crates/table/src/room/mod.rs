//! A room: one task that owns a game, and takes its sockets' messages one at a time.
//!
//! Every change is saved first, then shown to the seats, and then acknowledged.

mod clock;
mod lobby;
mod messages;
mod play;
mod presence;
mod saved;
mod state;

use std::sync::Arc;
use std::time::Instant;

use paiju::Session;
use serde::Serialize;
use serde_json::Value;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;
use tokio::time::sleep_until;

use self::messages::Request;
pub(crate) use self::messages::{Answer, Message};
use self::play::Finished;
use self::presence::Place;
pub(crate) use self::presence::{Link, LinkId};
use self::saved::Head;
pub(crate) use self::saved::{Saved, Seat};
use crate::hall::{Hall, Listing};
use crate::refusal::Refusal;
use crate::store::RoomFile;
use crate::work::Lane;

#[derive(Debug)]
pub(crate) enum Command {
    /// A socket's first message.
    Enter(Link, Message),
    Say(LinkId, Message),
    /// The socket has closed.
    Gone(LinkId),
    Describe(oneshot::Sender<Value>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Phase {
    Lobby,
    Playing,
    Over,
}

pub(crate) struct Room {
    hall: Arc<Hall>,
    saved: Saved,
    file: Option<RoomFile>,
    /// For each seat, what does not outlast the server.
    places: Vec<Place>,
    /// Bots' moves and hints that are being thought out.
    jobs: JoinSet<Finished>,
    /// The room's share of the hall's.
    searches: Lane,
    /// After a bot's move has failed, when to try again.
    bots_rest_until: Instant,
    last_active: Instant,
}

impl Room {
    pub(crate) fn new(hall: Arc<Hall>, saved: Saved, file: Option<RoomFile>) -> Room {
        let (now, jobs, searches) = (Instant::now(), JoinSet::new(), hall.searches.share());
        let places = saved.head.seats.iter().map(|_| Place::new()).collect();
        Room { hall, saved, file, places, jobs, searches, bots_rest_until: now, last_active: now }
    }

    /// Serves the room until it expires or its last person leaves.
    pub(crate) async fn run(mut self, mut inbox: mpsc::Receiver<Command>, _listing: Listing) {
        while self.people().next().is_some() {
            let alarm = sleep_until(self.next_alarm().into());
            tokio::select! {
                Some(command) = inbox.recv() => self.obey(command).await,
                Some(joined) = self.jobs.join_next() => {
                    // A job that was called off has nothing to say.
                    if let Ok(finished) = joined {
                        self.use_thought(finished).await;
                    }
                }
                () = alarm => {
                    if Instant::now() >= self.expiry() {
                        return self.expire().await;
                    }
                    self.check_clocks();
                }
            }
            self.deal_if_nobody_is_awaited().await;
            self.wake_bots();
        }
    }

    async fn obey(&mut self, command: Command) {
        match command {
            Command::Enter(link, message) => self.enter(link, message).await,
            Command::Say(link, Message { id, request }) => {
                let Some(seat) = self.seat_of(link) else { return };
                let answer = match request {
                    Ok(request) => self.answer(seat, id, request).await,
                    Err(refusal) => Err(refusal),
                };
                if let Some(answer) = answer.transpose() {
                    self.send(seat, answer.unwrap_or_else(Answer::Error).frame(id));
                }
            }
            Command::Gone(link) => {
                if let Some(seat) = self.seat_of(link) {
                    self.places[seat].disconnect();
                    self.show_all();
                }
            }
            Command::Describe(reply) => drop(reply.send(self.describe())),
        }
    }

    /// Does what `seat` asks. There is no answer if one comes later or has been sent.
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
            Request::Ping {} => {}
            Request::Hint {} => return self.hint(seat, id).await.map(|()| None),
            Request::Leave {} => return self.leave(seat, id).await.map(|()| None),
            Request::Record {} => return self.record(seat).map(Some),
            Request::Beliefs {} => return self.beliefs().map(Some),
        }
        Ok(Some(Answer::Ok))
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

    /// Makes `head` the room's, with the same game, once that is on disk.
    async fn save_head(&mut self, head: Head) -> Result<(), Refusal> {
        if let Some(file) = &mut self.file {
            file.replace(saved::to_line(&head) + &self.saved.log).await?;
        }
        self.saved.head = head;
        Ok(())
    }

    /// Makes `saved` the room's once it is on disk, and gives back what it replaces.
    async fn save_all(&mut self, saved: Saved) -> Result<Saved, Refusal> {
        if let Some(file) = &mut self.file {
            file.replace(saved.to_text()).await?;
        }
        self.places.resize_with(saved.head.seats.len(), Place::new);
        self.places.iter_mut().for_each(Place::begin_game);
        Ok(std::mem::replace(&mut self.saved, saved))
    }
}
