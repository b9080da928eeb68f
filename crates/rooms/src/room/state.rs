//! The `state` message: all that anybody is ever shown of a game.

use arena::Outcome;
use paiju::{Session, Skill};
use serde::Serialize;
use serde_json::{Map, Value};
use web_time::Instant;

use super::presence::{Link, Place, Spot};
use super::saved::Seat;
use super::{Phase, Room, Venue};
use crate::setup::{GameName, masked};

/// What anyone with the room's link may know.
#[derive(Debug, Serialize)]
pub struct RoomInfo {
    pub id: String,
    game: GameName,
    options: Map<String, Value>,
    phase: Phase,
    round: u64,
    host: usize,
    seats: Vec<Option<SeatInfo>>,
    /// Once a game is over, who played it.
    players: Option<Vec<Option<SeatInfo>>>,
    /// For each seat, who left it to a bot during the game on the table.
    leavers: Vec<Option<String>>,
    queue: Vec<String>,
    stopped_by: Option<String>,
    stalled: bool,
}

#[derive(Debug, Serialize)]
struct SeatInfo {
    name: String,
    bot: Option<Skill>,
    connected: bool,
    stand_in: bool,
    ready: bool,
    left: bool,
    score: i64,
    wins: u64,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "state")]
struct State<'a> {
    room: &'a RoomInfo,
    seat: Option<usize>,
    /// A watcher's place in the room's `queue`.
    queued: Option<usize>,
    watching: bool,
    step: usize,
    turn: Vec<usize>,
    deadline_ms: Option<u128>,
    view: Option<Value>,
    legal: Option<Value>,
    events: Vec<Value>,
    fresh: bool,
    result: Option<Outcome>,
    records: Vec<u64>,
}

impl<V: Venue> Room<V> {
    pub fn describe(&self) -> RoomInfo {
        let head = self.head();
        let holder = |seat: usize| Some(self.describe_seat(self.seat(seat)?, Some(seat)));
        let player = |(seat, player): (usize, &Option<Seat>)| match self.is_player(seat) {
            true => holder(seat),
            false => Some(self.describe_seat(player.as_ref()?, None)),
        };
        let players = Vec::from_iter(head.players.iter().enumerate().map(player));
        RoomInfo {
            id: head.id.clone(),
            game: head.game,
            options: masked(&head.options),
            phase: self.phase(),
            round: head.round,
            host: self.host(),
            seats: (0..self.places.len()).map(holder).collect(),
            players: Some(players).filter(|players| !players.is_empty()),
            leavers: (0..self.places.len()).map(|seat| self.leaver(seat)).collect(),
            queue: self.watching().map(|place| head.queue[place].name.clone()).collect(),
            stopped_by: head.stopped_by.clone(),
            stalled: self.is_stalled,
        }
    }

    /// `at` is the seat of `holder`, unless they have left it.
    fn describe_seat(&self, holder: &Seat, at: Option<usize>) -> SeatInfo {
        let (is_bot, place) = (holder.bot().is_some(), at.map(|seat| &self.places[seat]));
        let is_playing = self.phase() == Phase::Playing;
        SeatInfo {
            name: holder.name.clone(),
            bot: holder.bot(),
            connected: is_bot || place.is_some_and(|place| place.link.is_some()),
            stand_in: !is_bot && is_playing && place.is_some_and(Place::needs_stand_in),
            ready: is_bot || place.is_some_and(|place| place.is_ready),
            left: place.is_none(),
            score: holder.score,
            wins: holder.wins,
        }
    }

    pub(super) fn show_all(&mut self) {
        let room = self.describe();
        let seats = (0..self.places.len()).map(Spot::Seat);
        for spot in seats.chain((0..self.watchers.len()).map(Spot::Queue)) {
            self.show(spot, &room);
        }
    }

    pub(super) fn show_one(&mut self, seat: usize) {
        self.show(Spot::Seat(seat), &self.describe());
    }

    fn show(&mut self, spot: Spot, room: &RoomInfo) {
        let events = self.table().map_or(0, Session::event_count);
        let Some(link) = self.link_at(spot) else { return };
        let told = link.events_told.replace(events);
        let frame = serde_json::to_string(&self.state(spot, room, told)).unwrap_or_default();
        if let Some(link) = self.link_at(spot) {
            link.send(frame);
        }
    }

    fn link_at(&mut self, spot: Spot) -> Option<&mut Link<V::Outbox>> {
        match spot {
            Spot::Seat(seat) => self.places[seat].link.as_mut(),
            Spot::Queue(place) => self.watchers[place].as_mut(),
        }
    }

    /// The state for someone who has been `told` of so many events.
    fn state<'a>(&self, spot: Spot, room: &'a RoomInfo, told: Option<usize>) -> State<'a> {
        let (seat, queued) = match spot {
            Spot::Seat(seat) => (Some(seat), None),
            Spot::Queue(place) => (None, self.watching().position(|other| other == place)),
        };
        let player = seat.filter(|&seat| self.is_player(seat));
        let (table, turn, since) = (self.table(), self.turn_shown_to(player), told.unwrap_or(0));
        let timed = if let [only] = turn[..] { Some(only) } else { player };
        let deadline = timed.and_then(|seat| self.deadline(seat));
        let deadline = deadline.or(self.secret_wait().map(|wait| self.asked_at + wait));
        let (view, events) = match (table, player) {
            (Some(table), Some(seat)) => (table.view(seat).ok(), table.events(seat, since).ok()),
            (Some(table), None) => (Some(table.public_view()), Some(table.public_events(since))),
            (None, _) => (None, None),
        };
        let asked = table.zip(player.filter(|&seat| !self.is_spared(seat)));
        State {
            room,
            seat,
            queued,
            watching: player.is_none(),
            step: table.zip(player).map_or(0, |(table, seat)| table.step(seat)),
            turn,
            deadline_ms: deadline
                .map(|at| at.saturating_duration_since(Instant::now()).as_millis()),
            view,
            legal: asked.and_then(|(table, seat)| table.legal(seat).ok()),
            events: events.unwrap_or_default(),
            fresh: told.is_none(),
            result: table.and_then(Session::outcome),
            records: seat.map(|seat| self.past_rounds(seat)).unwrap_or_default(),
        }
    }
}
