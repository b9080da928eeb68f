//! Timers: bots that stand in for people, and the expiry of an idle room.

use web_time::Instant;

use super::messages::Answer;
use super::{Room, Venue};

impl<V: Venue> Room<V> {
    /// When a person last did anything.
    pub fn last_active(&self) -> Instant {
        self.last_active
    }

    /// When `seat` must have moved, if its turn is timed.
    pub(super) fn deadline(&self, seat: usize) -> Option<Instant> {
        let is_timed = self.turn().contains(&seat)
            && self.bot_for(seat).is_none()
            && self.has_company()
            && self.secret_wait().is_none();
        Some(self.places[seat].turn_began + self.saved.setup.turn_time().filter(|_| is_timed)?)
    }

    /// When a person who has lost their connection will count as away.
    fn away_at(&self, seat: usize) -> Option<Instant> {
        let place = &self.places[seat];
        let is_awaited = place.link.is_none() && !place.is_away;
        is_awaited.then(|| place.unlinked_at + self.venue.stand_in_after())
    }

    /// The people whose clocks run. All clocks stop while nobody is connected.
    fn timed_people(&self) -> Vec<usize> {
        self.people().filter(|_| self.is_watched()).collect()
    }

    /// When [`check_clocks`](Self::check_clocks) is next due. Never, while only one person has a seat.
    pub fn next_alarm(&self) -> Option<Instant> {
        let alarms = |seat| [self.deadline(seat), self.away_at(seat)];
        self.timed_people().into_iter().flat_map(alarms).flatten().min()
    }

    pub fn check_clocks(&mut self) {
        let now = Instant::now();
        let has_passed = |alarm: Option<Instant>| alarm.is_some_and(|alarm| alarm <= now);
        for seat in self.timed_people() {
            self.places[seat].timed_out |= has_passed(self.deadline(seat));
            self.places[seat].is_away |= has_passed(self.away_at(seat));
        }
        self.show_all();
    }

    pub async fn expire(&mut self) {
        // If this fails, the room reopens at the next start and expires again.
        let _ = self.venue.remove().await;
        let answer = Answer::Error(refusal!(
            Expired,
            "nothing has happened in this room for too long, so it has closed",
            "房间长时间无人操作，已关闭",
        ));
        self.places.iter_mut().for_each(|place| place.vacate(None, &answer));
        self.watchers.drain(..).flatten().for_each(|link| link.close_with(None, &answer));
    }
}
