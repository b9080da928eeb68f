//! Playing one block of a match: some deals, with agents that live through all of them.

use std::ops::Range;

use deck::{Meter, Seed};

use super::options::MatchOptions;
use super::report::{Forfeit, GameResult};
use super::tally::Deal;
use crate::agent::Agent;
use crate::game::Game;
use crate::outcome::Outcome;
use crate::play::{PlayError, play_while};
use crate::record::{Player, Record};

/// What all the blocks of a match share.
pub(super) struct Contest<'a, G: Game, A, B> {
    pub(super) game_options: &'a G::Options,
    pub(super) a: &'a (dyn Fn() -> A + Sync),
    pub(super) b: &'a (dyn Fn() -> B + Sync),
    pub(super) options: &'a MatchOptions,
    pub(super) meter: &'a Meter,
}

/// For each seat, the agent of either contestant, made when it is first needed.
type Table<A, B> = Vec<(Option<A>, Option<B>)>;

impl<G: Game, A: Agent<G>, B: Agent<G>> Contest<'_, G, A, B> {
    /// Plays `deals`, or as many as the budget leaves time for.
    pub(super) fn play_block(&self, deals: Range<u64>) -> Result<Vec<Deal>, PlayError<G::Error>> {
        // Each side has a table of its own, so that no agent sees a deal from two sides.
        let mut tables: Vec<Table<A, B>> = Vec::new();
        let mut played = Vec::new();
        for deal in deals {
            let seed = self.options.seed.derive(deal);
            let game =
                G::start(self.game_options, seed, &mut |_| {}).map_err(PlayError::Options)?;
            // In the control game, the first contestant takes no seat.
            let mut sides = game.sides();
            sides.extend(self.options.control.then(Vec::new));
            tables.resize_with(tables.len().max(sides.len()), Table::default);

            let mut games = Vec::with_capacity(sides.len());
            for (side, (seats, table)) in sides.into_iter().zip(&mut tables).enumerate() {
                table.resize_with(game.seats(), || (None, None));
                let Some(result) = self.play_at(table, deal, seed, side, seats)? else {
                    return Ok(played);
                };
                games.push(result);
            }
            let control = games.pop_if(|_| self.options.control);
            played.push(Deal { games, control });
        }
        Ok(played)
    }

    /// Plays one game, with the first contestant in `seats`, unless the budget ends first.
    fn play_at(
        &self,
        table: &mut Table<A, B>,
        deal: u64,
        seed: Seed,
        side: usize,
        seats: Vec<usize>,
    ) -> Result<Option<GameResult>, PlayError<G::Error>> {
        let contestant = |seat: usize| usize::from(!seats.contains(&seat));
        let mut agents: Vec<&mut dyn Agent<G>> = Vec::with_capacity(table.len());
        for (seat, (a, b)) in table.iter_mut().enumerate() {
            match contestant(seat) {
                0 => agents.push(a.get_or_insert_with(self.a)),
                _ => agents.push(b.get_or_insert_with(self.b)),
            }
        }
        let (mut actions, mut reason) = (Vec::new(), None);
        let game = play_while(self.game_options, seed, &mut agents, |action, agent| {
            // A search that the budget cut short did not give the agent's real choice.
            if self.meter.is_exhausted() {
                return false;
            }
            reason = agent.forfeit();
            if reason.is_none() && self.options.record_as.is_some() {
                actions.push(action.clone());
            }
            reason.is_none()
        })?;

        let (outcome, forfeit) = match (game.turn(), reason) {
            (None, _) => (game.outcome().unwrap_or(Outcome::draw(game.seats())), None),
            (Some(_), None) => return Ok(None),
            (Some(seat), Some(reason)) => {
                let is_rival = |&other: &usize| {
                    contestant(other) != contestant(seat) || seats.is_empty() && other != seat
                };
                let winners = (0..game.seats()).filter(is_rival);
                let outcome =
                    Outcome::won_by(game.seats(), winners).with_points(std::iter::repeat(0));
                (outcome, Some(Forfeit { deal, seat, bot: contestant(seat), reason }))
            }
        };
        let record = self.options.record_as.as_ref().and_then(|names| {
            let players = (0..game.seats()).map(|seat| &names[contestant(seat)]);
            let players = players.map(|name| Player::bot(name, name));
            let mut record = Record::<G>::new(self.game_options.clone(), seed, players).ok()?;
            actions.into_iter().try_for_each(|action| record.play(action).map(drop)).ok()?;
            Some(record.to_text())
        });
        Ok(Some(GameResult {
            deal,
            seed,
            side,
            seats,
            outcome,
            margin: game.margin(),
            forfeit,
            record,
        }))
    }
}
