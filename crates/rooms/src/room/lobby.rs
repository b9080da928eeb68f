//! Between games: the options, the seats, and the next deal.

use arena::Player;
use paiju::{Deal, Skill};
use serde_json::{Map, Value};

use super::messages::Answer;
use super::saved::{Head, Saved, Seat};
use super::{Phase, Room, Venue};
use crate::refusal::Refusal;
use crate::setup::{Setup, unmasked};

impl<V: Venue> Room<V> {
    fn check_host(&self, seat: usize) -> Result<(), Refusal> {
        match seat == self.host() {
            true => Ok(()),
            false => Err(refusal!(NotHost, "only the host can do that", "只有房主可以这样做")),
        }
    }

    fn check_host_between_games(&self, seat: usize) -> Result<(), Refusal> {
        self.check_host(seat)?;
        match self.phase() {
            Phase::Playing => {
                Err(refusal!(WrongPhase, "wait until the game is over", "请等本局结束"))
            }
            Phase::Lobby | Phase::Over => Ok(()),
        }
    }

    pub(super) async fn set_options(
        &mut self,
        seat: usize,
        options: &Map<String, Value>,
    ) -> Result<(), Refusal> {
        self.check_host_between_games(seat)?;
        let setup = Setup::read(self.head().game, &unmasked(options, &self.head().options))?;
        if let Some(person) = self.people().filter(|&person| person >= setup.seats()).last() {
            let number = person + 1;
            return Err(refusal!(
                BadOptions,
                "someone sits in seat {number}, so there must be at least {number} seats",
                "第 {number} 个座位上有人，因此至少要有 {number} 个座位",
            ));
        }
        let mut head = Head { options: setup.to_map(), ..self.saved.cleared_head() };
        head.seats.resize(setup.seats(), None);
        self.go_to_lobby(head, setup).await
    }

    pub(super) async fn stop(&mut self, seat: usize) -> Result<(), Refusal> {
        self.check_host(seat)?;
        self.playing()?;
        let stopped_by = self.seat(seat).map(|host| host.name.clone());
        let head = Head { stopped_by, ..self.saved.cleared_head() };
        self.go_to_lobby(head, self.saved.setup.clone()).await
    }

    async fn go_to_lobby(&mut self, head: Head, setup: Setup) -> Result<(), Refusal> {
        self.save_all(Saved { head, log: String::new(), setup, table: None }).await?;
        self.show_all();
        Ok(())
    }

    pub(super) async fn set_seat(
        &mut self,
        host: usize,
        seat: usize,
        bot: Option<Skill>,
    ) -> Result<(), Refusal> {
        self.check_host_between_games(host)?;
        let last = self.places.len() - 1;
        if seat > last || seat == host {
            return Err(refusal!(
                BadRequest,
                "choose a seat from 0 to {last} that is not your own",
                "请在 0 到 {last} 号中选一个别人的座位",
            ));
        }
        let mut head = self.head().clone();
        head.seats[seat] = bot.map(|skill| Seat::for_bot(seat, skill));
        head.host = if head.host == seat { host } else { head.host };
        self.save_head(head).await?;
        let removed = refusal!(Removed, "the host has emptied your seat", "房主已将你移出座位");
        self.places[seat].vacate(None, &Answer::Error(removed));
        self.show_all();
        Ok(())
    }

    pub(super) async fn start(&mut self, seat: usize, skill: Skill) -> Result<(), Refusal> {
        self.check_host_between_games(seat)?;
        self.deal(skill).await
    }

    pub(super) async fn ready(&mut self, seat: usize) -> Result<(), Refusal> {
        self.over()?;
        let waits_for = |other: usize| {
            other != seat && self.places[other].link.is_some() && !self.places[other].is_ready
        };
        if !self.people().any(waits_for) {
            return self.deal(Skill::default()).await;
        }
        self.places[seat].is_ready = true;
        self.show_all();
        Ok(())
    }

    /// Starts the next game once everyone is ready or away.
    pub(super) async fn deal_if_nobody_is_awaited(&mut self) {
        let places = || self.people().map(|seat| &self.places[seat]);
        if places().any(|place| place.is_ready && place.link.is_some())
            && places().all(|place| place.is_ready || place.is_away)
        {
            // If the deal cannot be saved, the room's next message tries again.
            match self.deal(Skill::default()).await {
                // A game can be over at the deal.
                Ok(()) => self.seat_the_queue().await,
                Err(refusal) => self.note_failure(&refusal),
            }
        }
    }

    /// Fills the empty seats with bots of `skill`, and begins a game.
    async fn deal(&mut self, skill: Skill) -> Result<(), Refusal> {
        let mut head = self.saved.cleared_head();
        let players = head.seats.iter_mut().enumerate().map(|(number, seat)| {
            let seat = seat.get_or_insert_with(|| Seat::for_bot(number, skill));
            match seat.bot() {
                Some(skill) => Player::bot(&seat.name, skill.name()),
                None => Player::person(&seat.name),
            }
        });
        let deal = self.venue.deal(self.saved.setup.game.clone(), players.collect()).await?;
        let deal = self.saved.table.iter().fold(deal, Deal::after);
        let setup = self.saved.setup.clone();
        let table = setup.game.open(&deal)?;
        // A short game of Old Maid can be over at the deal.
        head.add_score(table.outcome());
        let table = Some(table);
        (head.round, head.deal) = (head.round.saturating_add(1), Some(deal));

        let earlier = self.save_all(Saved { head, log: String::new(), setup, table }).await?;
        if let Some((table, earlier)) = self.saved.table.as_mut().zip(earlier.table) {
            table.succeed(&earlier);
        }
        self.show_all();
        Ok(())
    }
}
