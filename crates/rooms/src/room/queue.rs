//! The people who have no seat. They watch the game, and are seated in order between games.
//!
//! Someone who has lost their connection keeps their place, but is passed over until they are back.

use web_time::Instant;

use super::messages::{Answer, Message, Request};
use super::presence::{Link, LinkId, Place};
use super::saved::Seat;
use super::{Phase, Room, Venue};
use crate::limits::QUEUE;
use crate::refusal::Refusal;

impl<V: Venue> Room<V> {
    /// The places in the queue of those who are connected.
    pub(super) fn watching(&self) -> impl Iterator<Item = usize> {
        (0..self.watchers.len()).filter(|&place| self.watchers[place].is_some())
    }

    pub(super) fn watcher_of(&self, link: LinkId) -> Option<usize> {
        self.watchers.iter().position(|own| own.as_ref().is_some_and(|own| own.id == link))
    }

    /// Puts `person` last. A full queue drops the first who is not connected.
    pub(super) async fn enqueue(&mut self, person: Seat) -> Result<usize, Refusal> {
        let mut head = self.head().clone();
        let mut dropped = None;
        if head.queue.len() >= QUEUE {
            let absent = self.watchers.iter().position(Option::is_none).ok_or_else(|| {
                refusal!(
                    RoomFull,
                    "{QUEUE} people are waiting for a seat already",
                    "已有 {QUEUE} 人在排队等座位",
                )
            })?;
            head.queue.remove(absent);
            dropped = Some(absent);
        }
        head.queue.push(person);
        self.save_head(head).await?;
        if let Some(absent) = dropped {
            self.watchers.remove(absent);
        }
        self.watchers.push(None);
        Ok(self.watchers.len() - 1)
    }

    pub(super) async fn hear_watcher(&mut self, place: usize, Message { id, request }: Message) {
        let answer = match request {
            Ok(Request::Ping {} | Request::Habits { .. }) => Ok(Answer::Ok),
            Ok(Request::Beliefs {}) => self.beliefs(),
            Ok(Request::Leave {}) => match self.leave_queue(place).await {
                Ok(link) => return link.into_iter().for_each(|it| it.close_with(id, &Answer::Ok)),
                Err(refusal) => Err(refusal),
            },
            Ok(_) => Err(refusal!(NoSeat, "you are only watching", "你正在旁观，还没有入座")),
            Err(refusal) => Err(refusal),
        };
        if let Some(link) = &mut self.watchers[place] {
            link.send(answer.unwrap_or_else(Answer::Error).frame(id));
        }
    }

    async fn leave_queue(&mut self, place: usize) -> Result<Option<Link<V::Outbox>>, Refusal> {
        let mut head = self.head().clone();
        head.queue.remove(place);
        self.save_head(head).await?;
        let link = self.watchers.remove(place);
        self.show_all();
        Ok(link)
    }

    /// Between games, gives the free seats to those who have waited longest.
    pub(super) async fn seat_the_queue(&mut self) {
        while let Some((place, seat)) = self.next_to_seat() {
            let mut head = self.head().clone();
            head.seats[seat] = Some(head.queue.remove(place));
            if let Err(refusal) = self.save_head(head).await {
                return self.note_failure(&refusal);
            }
            self.bring_to_seat(place, seat);
            self.show_all();
        }
    }

    fn next_to_seat(&self) -> Option<(usize, usize)> {
        let place = self.watching().next().filter(|_| self.phase() != Phase::Playing)?;
        Some((place, self.free_seat()?))
    }

    /// Moves the connection of someone who has left the queue for `seat`.
    pub(super) fn bring_to_seat(&mut self, place: usize, seat: usize) {
        self.places[seat] = Place { link: self.watchers.remove(place), ..Place::new() };
        self.last_active = Instant::now();
    }
}
