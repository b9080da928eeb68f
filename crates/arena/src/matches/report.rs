//! What a match found.

use base::Text;
use deck::Seed;
use serde::{Deserialize, Serialize};

use super::tally::Tally;
use crate::outcome::Outcome;

/// One game of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameResult {
    /// The deal's number.
    pub deal: u64,
    /// The deal's seed, with which [`play`](crate::play) deals the same game.
    pub seed: Seed,
    /// Which of [`Game::sides`](crate::Game::sides) the first contestant took.
    pub side: usize,
    /// The seats of that side.
    pub seats: Vec<usize>,
    /// How the game ended.
    pub outcome: Outcome,
    /// The game's [`margin`](crate::Game::margin).
    pub margin: u32,
    /// Who gave the game up, if anyone did. Then no points change hands.
    pub forfeit: Option<Forfeit>,
    /// The record, if [`MatchOptions::record_as`](crate::MatchOptions::record_as) asks for it.
    pub record: Option<String>,
}

/// A game that a bot lost by failing to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Forfeit {
    /// The deal's number.
    pub deal: u64,
    /// The seat that was to move.
    pub seat: usize,
    /// 0 for the first contestant, and 1 for the second.
    pub bot: usize,
    /// What went wrong.
    pub reason: Text,
}

impl GameResult {
    /// The header of a CSV file of games.
    pub const CSV_HEADER: &str = "deal,seed,side,seats,score,points";

    /// The first contestant's score: 1 for a win, ½ for a draw and 0 for a loss.
    pub fn score(&self) -> f64 {
        self.score_in(&self.outcome)
    }

    /// The points of the first contestant's seats together.
    pub fn points(&self) -> i64 {
        self.seats.iter().map(|&seat| i64::from(self.outcome.points(seat))).sum()
    }

    /// The game as a row under [`CSV_HEADER`](Self::CSV_HEADER). Spaces part the seats.
    pub fn to_csv(&self) -> String {
        let GameResult { deal, seed, side, .. } = self;
        let seats: Vec<String> = self.seats.iter().map(usize::to_string).collect();
        format!("{deal},{seed},{side},{},{},{}", seats.join(" "), self.score(), self.points())
    }

    pub(super) fn score_in(&self, outcome: &Outcome) -> f64 {
        self.seats.first().map_or(0.5, |&seat| outcome.score(seat))
    }
}

/// How the first contestant of a match did.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MatchReport {
    /// The games that were played, not counting control games.
    pub games: u64,
    /// The share of games won, where a draw counts half. With no games it is ½.
    pub win_rate: f64,
    /// The 95% interval of `win_rate`. It allows for the games of a deal sharing their cards, and
    /// for those of a block sharing their agents.
    pub ci95: [f64; 2],
    /// The match's seed.
    pub seed: Seed,
    /// The games that nobody won.
    pub draws: u64,
    /// The win rate from each side.
    pub by_side: Vec<f64>,
    /// The mean points a game.
    pub points: f64,
    /// The comparison that [`MatchOptions::control`](crate::MatchOptions::control) asks for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub control: Option<Control>,
    /// The mean [`margin`](crate::Game::margin), counted against the contestant where it lost.
    #[serde(skip)]
    pub margin: f64,
    /// How many games each contestant forfeited, control games included.
    pub forfeits: [u64; 2],
    /// The first ten of those.
    pub first_forfeits: Vec<Forfeit>,
    /// The sums behind these figures, for joining the slices of a match.
    pub tally: Tally,
}

/// What the second contestant wins from the same sides of the same deals, against itself.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Control {
    /// The second contestant's win rate there.
    pub win_rate: f64,
    /// The first contestant's win rate less that.
    pub edge: f64,
    /// The 95% interval of `edge`.
    pub ci95: [f64; 2],
}
