//! What a match found.

use deck::Seed;
use serde::Serialize;

use super::interval::Sums;
use super::options::MatchOptions;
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

    fn score_in(&self, outcome: &Outcome) -> f64 {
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
    /// The comparison that [`MatchOptions::control`] asks for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub control: Option<Control>,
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

/// One deal's games.
pub(super) struct Deal {
    pub(super) games: Vec<GameResult>,
    pub(super) control: Option<Outcome>,
}

impl Deal {
    fn mean(&self, value: impl Fn(&GameResult) -> f64) -> f64 {
        self.games.iter().map(value).sum::<f64>() / self.games.len().max(1) as f64
    }

    fn edge(&self) -> Option<f64> {
        self.control.map(|control| self.mean(|game| game.score() - game.score_in(&control)))
    }
}

/// The running totals of a match. Their size does not grow with the games.
#[derive(Default)]
pub(super) struct Tally {
    scores: Sums,
    edges: Sums,
    draws: u64,
    points: i64,
    /// The games and the total score from each side.
    sides: Vec<(u64, f64)>,
}

impl Tally {
    pub(super) fn add_block(&mut self, deals: &[Deal]) {
        self.scores.add_block(deals.iter().map(|deal| deal.mean(GameResult::score)));
        self.edges.add_block(deals.iter().filter_map(Deal::edge));
        for game in deals.iter().flat_map(|deal| &deal.games) {
            self.draws += u64::from(game.outcome.is_draw());
            self.points += game.points();
            self.sides.resize(self.sides.len().max(game.side + 1), (0, 0.0));
            let (games, score) = &mut self.sides[game.side];
            *games += 1;
            *score += game.score();
        }
    }

    pub(super) fn report(&self, options: &MatchOptions) -> MatchReport {
        let games = self.sides.iter().map(|&(games, _)| games).sum();
        let win_rate = self.scores.mean().unwrap_or(0.5);
        let control = self.edges.mean().map(|edge| Control {
            win_rate: win_rate - edge,
            edge,
            ci95: self.edges.ci95(-1.0, 1.0),
        });
        MatchReport {
            games,
            win_rate,
            ci95: self.scores.ci95(0.0, 1.0),
            seed: options.seed,
            draws: self.draws,
            by_side: self.sides.iter().map(|&(games, score)| score / games as f64).collect(),
            points: self.points as f64 / u64::max(games, 1) as f64,
            control,
        }
    }
}
