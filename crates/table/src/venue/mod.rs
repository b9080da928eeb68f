//! Runs a room as a task of the server, and gives it threads, timers, sockets and a file.

#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::{Duration, Instant};

use arena::Player;
use paiju::{Deal, Setup};
use rooms::refusal::Refusal;
use rooms::room::{Finished, Job, Link, LinkId, Message, Purpose, Room, RoomInfo};
use tokio::sync::{mpsc, oneshot};
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::sleep_until;

use crate::hall::{Hall, Listing};
use crate::limits::OUTBOX;
use crate::store::RoomFile;
use crate::work::Lane;

#[derive(Debug)]
pub(crate) enum Command {
    /// A socket's first message.
    Enter(Link<Outbox>, Message),
    Say(LinkId, Message),
    /// The socket has closed.
    Gone(LinkId),
    Describe(oneshot::Sender<RoomInfo>),
}

/// Serves a room until it expires or its last person leaves.
pub(crate) async fn run(
    mut room: Room<Venue>,
    mut inbox: mpsc::Receiver<Command>,
    _listing: Listing,
) {
    while room.people().next().is_some() {
        let expiry = room.last_active() + room.venue.hall.options.expire_after;
        let alarm = sleep_until(room.next_alarm().unwrap_or(expiry).min(expiry).into());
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
                if Instant::now() >= expiry {
                    return room.expire().await;
                }
                room.check_clocks();
            }
        }
        room.carry_on().await;
    }
}

/// The frames on their way to one socket.
#[derive(Debug)]
pub(crate) struct Outbox(mpsc::Sender<String>);

impl rooms::room::Outbox for Outbox {
    fn offer(&self, frame: String) -> bool {
        self.0.try_send(frame).is_ok()
    }
}

/// A link, and the frames that are sent on it.
pub(crate) fn new_link() -> (Link<Outbox>, mpsc::Receiver<String>) {
    let (outbox, frames) = mpsc::channel(OUTBOX);
    (Link::new(Outbox(outbox)), frames)
}

pub(crate) struct Running(AbortHandle);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// What the server does for one room.
pub(crate) struct Venue {
    hall: Arc<Hall>,
    /// `None` without a data folder.
    file: Option<RoomFile>,
    jobs: JoinSet<Finished>,
    /// The room's share of the hall's lane for searches.
    searches: Lane,
}

impl Venue {
    pub(crate) fn new(hall: Arc<Hall>, file: Option<RoomFile>) -> Venue {
        Venue { searches: hall.searches.share(), hall, file, jobs: JoinSet::new() }
    }
}

impl rooms::Venue for Venue {
    type Outbox = Outbox;
    type Running = Running;

    fn stand_in_after(&self) -> Duration {
        self.hall.options.stand_in_after
    }

    async fn replace(&mut self, text: impl FnOnce() -> String) -> Result<(), Refusal> {
        let Some(file) = &mut self.file else { return Ok(()) };
        file.replace(text()).await
    }

    async fn append(&mut self, line: &str) -> bool {
        let Some(file) = &mut self.file else { return true };
        file.append(line.to_owned()).await
    }

    async fn remove(&mut self) -> Result<(), Refusal> {
        let Some(file) = &mut self.file else { return Ok(()) };
        file.remove().await
    }

    async fn deal(&self, setup: Setup, players: Vec<Player>) -> Result<Deal, Refusal> {
        let seed = self.hall.seeds.draw()?;
        Ok(match setup.is_slow_to_deal() {
            true => self.hall.errands.run(move |_| setup.deal(seed, players)).await??,
            false => setup.deal(seed, players)?,
        })
    }

    fn think(&mut self, job: Job, due: Instant) -> Running {
        let lane = match job.purpose {
            _ if !job.searches() => self.hall.quick_bots.clone(),
            Purpose::Move(_) | Purpose::Unasked => self.searches.clone(),
            Purpose::Hint { .. } => self.hall.errands.clone(),
        };
        Running(self.jobs.spawn(async move {
            let failed = job.failed();
            let finished = lane.run(move |cancel| job.run(cancel)).await.unwrap_or(failed);
            sleep_until(due.into()).await;
            finished
        }))
    }
}
