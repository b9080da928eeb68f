//! Finished games: whose they are, and their records.

use paiju::{Deal, Session};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::messages::Answer;
use super::saved::{Head, Saved, Seat, to_line};
use super::{Room, Venue};
use crate::limits::{PAST_BYTES, PAST_GAMES};
use crate::refusal::Refusal;
use crate::setup::{GameName, Setup};

/// An earlier game, kept as its deal and its moves. That is far smaller than a race's records.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PastGame {
    round: u64,
    options: Map<String, Value>,
    players: Vec<Option<Seat>>,
    deal: Deal,
    moves: Vec<(usize, Value)>,
}

impl PastGame {
    fn replay(&self, game: GameName) -> Result<Session, Refusal> {
        let mut table = Setup::read(game, &self.options)?.game.open(&self.deal)?;
        for (seat, choice) in &self.moves {
            table.play(*seat, choice)?;
        }
        Ok(table)
    }
}

impl Saved {
    /// The head with the table cleared. A finished game is kept among the past ones.
    pub(super) fn cleared_head(&self) -> Head {
        let mut head = Head { stopped_by: None, ..self.head.clone() };
        let (deal, players) = (head.deal.take(), std::mem::take(&mut head.players));
        if let Some(deal) = deal.filter(|_| !players.is_empty()) {
            let moves = self.moves().map(|line| (line.seat, line.choice)).collect();
            let mut bytes = 0;
            head.past.truncate(PAST_GAMES - 1);
            head.past.retain(|game| {
                bytes += to_line(game).len();
                bytes <= PAST_BYTES
            });
            let (round, options) = (head.round, head.options.clone());
            head.past.insert(0, PastGame { round, options, players, deal, moves });
        }
        head
    }
}

fn seat_among(players: &[Option<Seat>], person: &Seat) -> Option<usize> {
    players.iter().position(|player| player.as_ref().is_some_and(|it| it.is_held_like(person)))
}

impl<V: Venue> Room<V> {
    /// Whether the game on the table, if there is one, is that of whoever sits in `seat` now.
    pub(super) fn is_player(&self, seat: usize) -> bool {
        match (self.head().players.get(seat), self.seat(seat)) {
            (Some(Some(player)), Some(holder)) => player.is_held_like(holder),
            (player, _) => player.is_none(),
        }
    }

    /// The person who was dealt in at `seat`, and left the game to a bot.
    pub(super) fn leaver(&self, seat: usize) -> Option<String> {
        let head = self.head();
        let player = head.players.get(seat).map_or(self.seat(seat), Option::as_ref);
        player?.bot().and(head.deal.as_ref()?.person_at(seat)).map(str::to_owned)
    }

    /// The past games that the person in `seat` played, each with their seat in it.
    fn past_games(&self, seat: usize) -> impl Iterator<Item = (&PastGame, usize)> {
        let games = self.head().past.iter();
        games.filter_map(move |game| Some((game, seat_among(&game.players, self.seat(seat)?)?)))
    }

    pub(super) fn past_rounds(&self, seat: usize) -> Vec<u64> {
        self.past_games(seat).map(|(game, _)| game.round).collect()
    }

    /// The record of the game of `round`, or else of the one that has just ended.
    pub(super) fn record(&self, seat: usize, round: Option<u64>) -> Result<Answer, Refusal> {
        let head = self.head();
        let number = round.unwrap_or(head.round);
        let past = self.past_games(seat).find(|(game, _)| Some(game.round) == round);
        let file = match past {
            Some((game, seat)) => game.replay(head.game)?.record(seat)?,
            None if number == head.round => self.over()?.record(seat)?,
            None => {
                return Err(refusal!(
                    NotFound,
                    "the room keeps no record of yours for game {number}",
                    "房间里没有你第 {number} 局的记录",
                ));
            }
        };
        let filename = format!("{}-{}-{number}.{}", head.game.name(), head.id, file.extension);
        Ok(Answer::Record { filename, text: file.text })
    }
}
