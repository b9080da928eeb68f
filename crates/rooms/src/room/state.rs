//! The `state` message: all that a seat is ever shown of a game.

use arena::Outcome;
use paiju::{Session, Skill};
use serde::Serialize;
use serde_json::{Map, Value};
use web_time::Instant;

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
}

#[derive(Debug, Serialize)]
struct SeatInfo {
    name: String,
    bot: Option<Skill>,
    connected: bool,
    stand_in: bool,
    ready: bool,
    score: i64,
    wins: u64,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "state")]
struct State<'a> {
    room: &'a RoomInfo,
    seat: usize,
    step: usize,
    turn: Vec<usize>,
    deadline_ms: Option<u128>,
    view: Option<Value>,
    legal: Option<Value>,
    events: Vec<Value>,
    fresh: bool,
    result: Option<Outcome>,
}

impl<V: Venue> Room<V> {
    pub fn describe(&self) -> RoomInfo {
        let (head, phase) = (self.head(), self.phase());
        let seats = head.seats.iter().zip(&self.places).map(|(seat, place)| {
            let seat = seat.as_ref()?;
            let is_bot = seat.bot().is_some();
            Some(SeatInfo {
                name: seat.name.clone(),
                bot: seat.bot(),
                connected: is_bot || place.link.is_some(),
                stand_in: !is_bot && phase == Phase::Playing && place.needs_stand_in(),
                ready: is_bot || place.is_ready,
                score: seat.score,
                wins: seat.wins,
            })
        });
        RoomInfo {
            id: head.id.clone(),
            game: head.game,
            options: masked(&head.options),
            phase,
            round: head.round,
            host: self.host(),
            seats: Vec::from_iter(seats),
        }
    }

    pub(super) fn show_all(&mut self) {
        let room = self.describe();
        for seat in 0..self.places.len() {
            self.show(seat, &room);
        }
    }

    pub(super) fn show(&mut self, seat: usize, room: &RoomInfo) {
        let Some(link) = &mut self.places[seat].link else { return };
        let fresh = link.events_told.is_none();
        let told = link.events_told.get_or_insert(0);
        let events = self.saved.table.as_ref().and_then(|table| {
            table.events(seat, std::mem::replace(told, table.event_count())).ok()
        });

        let (table, turn, is_spared) =
            (self.table(), self.turn_shown_to(seat), self.is_spared(seat));
        let deadline = self.deadline(if let [only] = turn[..] { only } else { seat });
        let deadline = deadline.or(self.secret_wait().map(|wait| self.asked_at + wait));
        let state = State {
            room,
            seat,
            step: table.map_or(0, |table| table.step(seat)),
            turn,
            deadline_ms: deadline
                .map(|at| at.saturating_duration_since(Instant::now()).as_millis()),
            view: table.and_then(|table| table.view(seat).ok()),
            legal: table.filter(|_| !is_spared).and_then(|table| table.legal(seat).ok()),
            events: events.unwrap_or_default(),
            fresh,
            result: table.and_then(Session::outcome),
        };
        let frame = serde_json::to_string(&state).unwrap_or_default();
        self.send(seat, frame);
    }
}
