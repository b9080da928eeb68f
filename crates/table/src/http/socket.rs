//! One client's WebSocket: it carries frames to and from a room, within the limits.

use std::convert::Infallible;
use std::time::{Duration, Instant};

use axum::extract::ws::{Message as Frame, WebSocket};
use governor::{DefaultDirectRateLimiter, RateLimiter};
use rooms::refusal::Refusal;
use rooms::room::{Answer, Link, Message};
use tokio::sync::mpsc;
use tokio::time::{interval_at, sleep, timeout};
use tokio_tungstenite::tungstenite;

use super::guard::too_fast;
use crate::limits::{MESSAGE_BYTES, MISSED_PINGS, PATIENCE, PING_EVERY, SOCKET_RATE};
use crate::venue::{Command, Outbox, new_link};

/// How long a closing socket stays open. Dropping it with unread bytes would reset the connection,
/// and the client might miss the error message.
const LINGER: Duration = Duration::from_secs(1);

/// The socket must close, after sending this error if there is one.
struct Closed(Option<Refusal>);

struct Socket {
    socket: WebSocket,
    rate: DefaultDirectRateLimiter,
    missed_pings: u32,
}

pub(super) async fn serve(socket: WebSocket, room: Result<mpsc::Sender<Command>, Refusal>) {
    let rate = RateLimiter::direct(SOCKET_RATE);
    let mut socket = Socket { socket, rate, missed_pings: 0 };
    let Closed(last_words) = match room {
        Ok(room) => {
            let (link, frames) = new_link();
            let id = link.id;
            let Err(closed) = socket.relay(&room, link, frames).await;
            let _ = room.send(Command::Gone(id)).await;
            closed
        }
        // A browser is not told why an upgrade failed, so this goes over the socket.
        Err(refusal) => Closed(Some(refusal)),
    };
    let _ = timeout(LINGER, socket.close(last_words)).await;
}

impl Socket {
    async fn relay(
        &mut self,
        room: &mpsc::Sender<Command>,
        link: Link<Outbox>,
        mut frames: mpsc::Receiver<String>,
    ) -> Result<Infallible, Closed> {
        let id = link.id;
        let first = timeout(PATIENCE, self.receive()).await.map_err(|_| Closed(None))??;
        let entered = room.send(Command::Enter(link, first)).await;
        entered.map_err(|_| Closed(Some(Refusal::no_room())))?;

        let mut pings = interval_at((Instant::now() + PING_EVERY).into(), PING_EVERY);
        loop {
            tokio::select! {
                // Send before reading, so that a fast client cannot overfill its own outbox.
                biased;
                frame = frames.recv() => self.send(Frame::text(frame.ok_or(Closed(None))?)).await?,
                message = self.receive() => {
                    // If the room has ended, `frames` ends too.
                    let _ = room.send(Command::Say(id, message?)).await;
                }
                _ = pings.tick() => self.ping().await?,
            }
        }
    }

    async fn receive(&mut self) -> Result<Message, Closed> {
        loop {
            let frame = self.socket.recv().await.ok_or(Closed(None))?.map_err(|error| {
                let error = error.into_inner();
                let is_large =
                    matches!(error.downcast_ref(), Some(tungstenite::Error::Capacity(_)));
                Closed(is_large.then(|| Refusal::too_large(MESSAGE_BYTES)))
            })?;
            self.missed_pings = 0;
            if self.rate.check().is_err() {
                return Err(Closed(Some(too_fast(SOCKET_RATE))));
            }
            match frame {
                Frame::Text(_) | Frame::Binary(_) => return Ok(Message::read(&frame.into_data())),
                Frame::Close(_) => return Err(Closed(None)),
                Frame::Ping(_) | Frame::Pong(_) => {}
            }
        }
    }

    async fn send(&mut self, frame: Frame) -> Result<(), Closed> {
        let sent = timeout(PATIENCE, self.socket.send(frame)).await;
        sent.ok().and_then(Result::ok).ok_or(Closed(None))
    }

    async fn ping(&mut self) -> Result<(), Closed> {
        if self.missed_pings == MISSED_PINGS {
            return Err(Closed(None));
        }
        self.missed_pings += 1;
        self.send(Frame::Ping(Default::default())).await
    }

    async fn close(mut self, last_words: Option<Refusal>) {
        let has_last_words = last_words.is_some();
        if let Some(refusal) = last_words {
            let _ = self.socket.send(Frame::text(Answer::Error(refusal).frame(None))).await;
        }
        let _ = self.socket.send(Frame::Close(None)).await;
        while let Some(Ok(frame)) = self.socket.recv().await {
            if matches!(frame, Frame::Close(_)) {
                return;
            }
        }
        // After a frame that was too large, nothing more can be read.
        if has_last_words {
            sleep(LINGER).await;
        }
    }
}
