//! Who is at the table: coming, going and coming back.

use std::sync::atomic::{AtomicU64, Ordering};

use paiju::Skill;
use web_time::Instant;

use super::messages::{Answer, Message, Request};
use super::play::{Purpose, Ticket};
use super::saved::{Head, Saved, Seat};
use super::{Outbox, Phase, Room, Venue};
use crate::refusal::Refusal;
use crate::sgs::Habits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinkId(u64);

/// A room's end of a socket. Once it is dropped, the socket sends what is left and closes.
#[derive(Debug)]
pub struct Link<O> {
    pub id: LinkId,
    /// `None` once the client has fallen too far behind.
    outbox: Option<O>,
    /// How many of the game's events the client has been told of, or `None` before its first state.
    pub(super) events_told: Option<usize>,
}

impl<O: Outbox> Link<O> {
    pub fn new(outbox: O) -> Link<O> {
        static LINKS: AtomicU64 = AtomicU64::new(0);
        let id = LinkId(LINKS.fetch_add(1, Ordering::Relaxed));
        Link { id, outbox: Some(outbox), events_told: None }
    }

    /// Never waits: a client that cannot keep up loses its socket, and may resume.
    pub(super) fn send(&mut self, frame: String) {
        self.outbox = self.outbox.take().filter(|outbox| outbox.offer(frame));
    }

    pub(super) fn close_with(mut self, id: Option<u64>, answer: &Answer) {
        self.send(answer.frame(id));
    }

    pub(super) fn begin_game(&mut self) {
        self.events_told = self.events_told.map(|_| 0);
    }
}

/// Where a person is in the room.
#[derive(Clone, Copy)]
pub(super) enum Spot {
    Seat(usize),
    Queue(usize),
}

/// A seat's connection and clocks.
pub(super) struct Place<V: Venue> {
    pub(super) link: Option<Link<V::Outbox>>,
    pub(super) unlinked_at: Instant,
    /// Whether the seat has been without a link for too long.
    pub(super) is_away: bool,
    /// Whether the time for a move ran out, and the person has done nothing since.
    pub(super) timed_out: bool,
    pub(super) is_ready: bool,
    pub(super) turn_began: Instant,
    pub(super) habits: Habits,
    /// The move that a bot is thinking about, or that will be made unasked.
    pub(super) thinking: Option<((Ticket, Purpose), V::Running)>,
    pub(super) hinting: Option<V::Running>,
}

impl<V: Venue> Place<V> {
    pub(super) fn new() -> Place<V> {
        let now = Instant::now();
        Place {
            link: None,
            unlinked_at: now,
            is_away: false,
            timed_out: false,
            is_ready: false,
            turn_began: now,
            habits: Habits::default(),
            thinking: None,
            hinting: None,
        }
    }

    pub(super) fn begin_game(&mut self) {
        (self.timed_out, self.is_ready, self.turn_began) = (false, false, Instant::now());
        self.thinking = None;
        self.link.iter_mut().for_each(Link::begin_game);
    }

    pub(super) fn disconnect(&mut self) {
        (self.link, self.unlinked_at) = (None, Instant::now());
    }

    /// Clears the place for a new holder, and closes the old one's socket with `answer`.
    pub(super) fn vacate(&mut self, id: Option<u64>, answer: &Answer) {
        if let Some(link) = std::mem::replace(self, Place::new()).link {
            link.close_with(id, answer);
        }
    }

    pub(super) fn needs_stand_in(&self) -> bool {
        self.is_away || self.timed_out
    }

    /// Gives the seat back to its person, and restarts their clock. Returns whether a bot had it.
    pub(super) fn end_stand_in(&mut self) -> bool {
        let stood_in = self.needs_stand_in();
        if stood_in {
            (self.is_away, self.timed_out, self.turn_began) = (false, false, Instant::now());
        }
        stood_in
    }
}

impl<V: Venue> Room<V> {
    pub(super) fn seat(&self, seat: usize) -> Option<&Seat> {
        self.head().seats.get(seat)?.as_ref()
    }

    fn token(&self, seat: usize) -> Option<&str> {
        self.seat(seat)?.token()
    }

    pub fn people(&self) -> impl Iterator<Item = usize> {
        (0..self.places.len()).filter(|&seat| self.token(seat).is_some())
    }

    pub(super) fn has_company(&self) -> bool {
        self.people().count() > 1
    }

    /// Whether anybody is here for whom the game should go on: a player, or someone who will get a
    /// seat when it ends.
    pub(super) fn is_watched(&self) -> bool {
        self.places.iter().any(|place| place.link.is_some())
            || (self.watching().next().is_some() && self.free_seat().is_some())
    }

    /// The first person from the appointed host onwards who is not away.
    pub(super) fn host(&self) -> usize {
        let (appointed, seats) = (self.head().host, self.places.len());
        let present = self.people().filter(|&seat| !self.places[seat].is_away);
        present.min_by_key(|seat| (seat + seats - appointed) % seats).unwrap_or(appointed)
    }

    pub fn seat_of(&self, link: LinkId) -> Option<usize> {
        self.places.iter().position(|place| place.link.as_ref().is_some_and(|own| own.id == link))
    }

    pub(super) fn send(&mut self, seat: usize, frame: String) {
        if let Some(link) = self.places.get_mut(seat).and_then(|place| place.link.as_mut()) {
            link.send(frame);
        }
    }

    /// An empty seat, or else a bot's.
    pub(super) fn free_seat(&self) -> Option<usize> {
        let free = (0..self.places.len()).filter(|&seat| self.token(seat).is_none());
        free.min_by_key(|&seat| self.seat(seat).is_some())
    }

    pub async fn enter(&mut self, link: Link<V::Outbox>, Message { id, request }: Message) {
        let spot = match request {
            Ok(Request::Join { name, wait }) => self.join(&name, wait).await,
            Ok(Request::Resume { token }) => self.resume(&token),
            Ok(_) => Err(refusal!(
                BadRequest,
                "the first message must be `join` or `resume`",
                "第一条消息必须是 `join` 或 `resume`",
            )),
            Err(refusal) => Err(refusal),
        };
        match spot {
            Ok(spot) => self.connect(spot, link, id),
            Err(refusal) => link.close_with(id, &Answer::Error(refusal)),
        }
    }

    async fn join(&mut self, name: &str, wait: bool) -> Result<Spot, Refusal> {
        let person = self.head().newcomer(name)?;
        match self.free_seat() {
            Some(seat) if self.phase() != Phase::Playing => {
                let mut head = self.head().clone();
                head.seats[seat] = Some(person);
                self.save_head(head).await?;
                self.places[seat] = Place::new();
                Ok(Spot::Seat(seat))
            }
            _ if wait => self.enqueue(person).await.map(Spot::Queue),
            Some(_) => Err(refusal!(
                RoomFull,
                "a game is going on; you can take a bot's seat when it is over",
                "牌局正在进行；本局结束后可以坐机器人的座位",
            )),
            None => Err(refusal!(RoomFull, "every seat is taken", "房间已满")),
        }
    }

    fn resume(&self, guess: &str) -> Result<Spot, Refusal> {
        let holds = |&seat: &usize| self.seat(seat).is_some_and(|own| own.has_token(guess));
        let waiting = || self.head().queue.iter().position(|person| person.has_token(guess));
        self.people().find(holds).map(Spot::Seat).or(waiting().map(Spot::Queue)).ok_or_else(|| {
            refusal!(
                BadToken,
                "that token holds no seat in this room; join it anew",
                "该凭证在此房间没有座位，请重新加入",
            )
        })
    }

    fn connect(&mut self, spot: Spot, mut link: Link<V::Outbox>, id: Option<u64>) {
        let now = Instant::now();
        self.last_active = now;
        if !self.is_watched() {
            // The clocks stood still while nobody was here.
            self.asked_at = now;
            for place in &mut self.places {
                (place.turn_began, place.unlinked_at) = (now, now);
            }
        }
        let (seat, token, slot) = match spot {
            Spot::Seat(seat) => {
                self.places[seat].end_stand_in();
                // A hint goes to the connection that asked for it.
                self.places[seat].hinting = None;
                (Some(seat), self.token(seat).map(str::to_owned), &mut self.places[seat].link)
            }
            Spot::Queue(at) => {
                (None, self.head().queue[at].token().map(str::to_owned), &mut self.watchers[at])
            }
        };
        link.send(Answer::Welcome { seat, token: token.unwrap_or_default() }.frame(id));
        if let Some(older) = slot.replace(link) {
            let refusal =
                refusal!(Replaced, "your seat was opened somewhere else", "你的座位已在别处打开");
            older.close_with(None, &Answer::Error(refusal));
        }
        self.show_all();
    }

    pub(super) fn take_back(&mut self, seat: usize) {
        if self.places[seat].end_stand_in() {
            self.show_all();
        }
    }

    pub(super) async fn leave(&mut self, seat: usize, id: Option<u64>) -> Result<(), Refusal> {
        let first_in_queue = self.watching().next();
        let heir = self.people().find(|&other| other != seat);
        let mut head = self.head().clone();
        let is_playing = self.phase() == Phase::Playing;
        head.seats[seat] = is_playing.then(|| Seat::for_bot(seat, Skill::default()));
        match (heir, first_in_queue) {
            (Some(heir), _) => {
                head.host = if head.host == seat { heir } else { head.host };
                self.save_head(head).await?;
            }
            // The room passes to a watcher, without the game, which nobody is left to play.
            (None, Some(place)) => {
                let mut head = Head { host: seat, ..self.saved.cleared_head() };
                head.seats[seat] = Some(head.queue.remove(place));
                let setup = self.saved.setup.clone();
                self.save_all(Saved { head, log: String::new(), setup, table: None }).await?;
            }
            (None, None) => {
                self.venue.remove().await?;
                self.saved.head = head;
            }
        }
        self.places[seat].vacate(id, &Answer::Ok);
        if let (None, Some(place)) = (heir, first_in_queue) {
            self.bring_to_seat(place, seat);
        }
        self.show_all();
        Ok(())
    }
}
