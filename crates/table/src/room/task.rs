//! Runs a room as a task of the server.
//!
//! This is all that a room knows of threads, timers, sockets and files. To run rooms somewhere
//! else, replace this file.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use arena::Player;
use paiju::Deal;
use tokio::sync::{mpsc, oneshot};
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::sleep_until;
use web_time::Instant;

use super::play::{Finished, Job, Purpose};
use super::{Link, LinkId, Message, Room, RoomInfo, Saved};
use crate::hall::{Hall, Listing};
use crate::limits::OUTBOX;
use crate::options::Options;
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
    Describe(oneshot::Sender<RoomInfo>),
}

/// Serves a room until it expires or its last person leaves.
pub(crate) async fn run(mut room: Room, mut inbox: mpsc::Receiver<Command>, _listing: Listing) {
    while room.people().next().is_some() {
        let alarm = sleep_until(room.next_alarm().into());
        tokio::select! {
            Some(command) = inbox.recv() => match command {
                Command::Enter(link, message) => room.enter(link, message).await,
                Command::Say(link, message) => room.hear(link, message).await,
                Command::Gone(link) => room.lose(link),
                Command::Describe(reply) => drop(reply.send(room.describe())),
            },
            Some(joined) = room.venue.jobs.join_next() => {
                // A job that was cancelled has no result.
                if let Ok(finished) = joined {
                    room.use_thought(finished).await;
                }
            }
            () = alarm => {
                if Instant::now() >= room.expiry() {
                    return room.expire().await;
                }
                room.check_clocks();
            }
        }
        room.deal_if_nobody_is_awaited().await;
        room.wake_bots();
    }
}

/// The frames on their way to one socket.
pub(super) type Outbox = mpsc::Sender<String>;

impl Link {
    /// A link, and the frames that are sent on it.
    pub(crate) fn new() -> (Link, mpsc::Receiver<String>) {
        static LINKS: AtomicU64 = AtomicU64::new(0);
        let (outbox, frames) = mpsc::channel(OUTBOX);
        let id = LinkId(LINKS.fetch_add(1, Ordering::Relaxed));
        (Link { id, outbox: Some(outbox), events_told: None }, frames)
    }
}

/// A job in progress. Dropping this cancels it.
#[derive(Debug)]
pub(super) struct Running(AbortHandle);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// What the server does for one room.
pub(crate) struct Venue {
    hall: Arc<Hall>,
    /// `None` without a data folder.
    pub(super) file: Option<RoomFile>,
    pub(super) jobs: JoinSet<Finished>,
    /// The room's share of the hall's lane for searches.
    searches: Lane,
}

impl Venue {
    pub(crate) fn new(hall: Arc<Hall>, file: Option<RoomFile>) -> Venue {
        Venue { searches: hall.searches.share(), hall, file, jobs: JoinSet::new() }
    }

    pub(super) fn options(&self) -> &Options {
        &self.hall.options
    }

    /// Deals from a new seed.
    pub(super) async fn deal(&self, saved: &Saved, players: Vec<Player>) -> Result<Deal, Refusal> {
        let (setup, seed) = (saved.setup.game.clone(), self.hall.seeds.draw()?);
        Ok(match setup.is_slow_to_deal() {
            true => self.hall.errands.run(move |_| setup.deal(seed, players)).await??,
            false => setup.deal(seed, players)?,
        })
    }

    /// Runs `job` on another thread. The room gets the result no sooner than `due`.
    pub(super) fn think(&mut self, job: Job, due: Instant) -> Running {
        let lane = match job.purpose {
            _ if !job.searches() => self.hall.quick_bots.clone(),
            Purpose::Move(_) => self.searches.clone(),
            Purpose::Hint { .. } => self.hall.errands.clone(),
        };
        let Job { seat, ticket, purpose, .. } = job;
        Running(self.jobs.spawn(async move {
            let thought = lane.run(move |cancel| job.run(cancel)).await.flatten();
            sleep_until(due.into()).await;
            Finished { seat, ticket, purpose, thought }
        }))
    }
}
