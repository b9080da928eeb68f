//! Playing one block of a match: some deals, with agents that live through all of them.

use std::ops::Range;

use deck::{Meter, Seed};

use super::options::MatchOptions;
use super::report::{Deal, GameResult};
use crate::agent::Agent;
use crate::game::Game;
use crate::outcome::Outcome;
use crate::play::{PlayError, play_while};

/// What all the blocks of a match share.
pub(super) struct Contest<'a, Options, MakeA, MakeB> {
    pub(super) game_options: &'a Options,
    pub(super) a: &'a MakeA,
    pub(super) b: &'a MakeB,
    pub(super) options: &'a MatchOptions,
    pub(super) meter: &'a Meter,
}

impl<Options, MakeA, MakeB> Contest<'_, Options, MakeA, MakeB> {
    /// Plays `deals`, or as many as the budget leaves time for.
    pub(super) fn play_block<G, A, B>(
        &self,
        deals: Range<u64>,
    ) -> Result<Vec<Deal>, PlayError<G::Error>>
    where
        G: Game<Options = Options>,
        A: Agent<G>,
        B: Agent<G>,
        MakeA: Fn() -> A,
        MakeB: Fn() -> B,
    {
        // Each side has a table of its own, so that no agent sees a deal from two sides.
        let mut tables: Vec<Table<A, B>> = Vec::new();
        let mut control_table = Table::default();
        let mut played = Vec::new();
        for deal in deals {
            let seed = self.options.seed.derive(deal);
            let game =
                G::start(self.game_options, seed, &mut |_| {}).map_err(PlayError::Options)?;
            let (seats, sides) = (game.seats(), game.sides());
            tables.resize_with(tables.len().max(sides.len()), Table::default);

            let mut games = Vec::with_capacity(sides.len());
            for (side, (taken, table)) in sides.into_iter().zip(&mut tables).enumerate() {
                let Some(outcome) = self.play_at::<G, A, B>(table, seats, &taken, seed)? else {
                    return Ok(played);
                };
                games.push(GameResult { deal, seed, side, seats: taken, outcome });
            }
            let control = match self.options.control {
                true => self.play_at::<G, A, B>(&mut control_table, seats, &[], seed)?,
                false => None,
            };
            if self.options.control && control.is_none() {
                return Ok(played);
            }
            played.push(Deal { games, control });
        }
        Ok(played)
    }

    /// Plays one game, with the first contestant in the seats `taken`, unless the budget ends first.
    fn play_at<G, A, B>(
        &self,
        table: &mut Table<A, B>,
        seats: usize,
        taken: &[usize],
        seed: Seed,
    ) -> Result<Option<Outcome>, PlayError<G::Error>>
    where
        G: Game<Options = Options>,
        A: Agent<G>,
        B: Agent<G>,
        MakeA: Fn() -> A,
        MakeB: Fn() -> B,
    {
        table.resize_with(seats, || (None, None));
        let mut agents: Vec<&mut dyn Agent<G>> = Vec::with_capacity(seats);
        for (seat, (a, b)) in table.iter_mut().enumerate() {
            match taken.contains(&seat) {
                true => agents.push(a.get_or_insert_with(self.a)),
                false => agents.push(b.get_or_insert_with(self.b)),
            }
        }
        play_while(self.game_options, seed, &mut agents, || !self.meter.is_exhausted())
    }
}

/// For each seat, the agent of either contestant, made when it is first needed.
type Table<A, B> = Vec<(Option<A>, Option<B>)>;
