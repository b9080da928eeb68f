//! How a game ended.

use serde::{Serialize, Serializer};

/// The most seats that a game may have.
pub const MAX_SEATS: usize = 16;

/// Who won a finished game, and the points that changed hands.
///
/// ```
/// let outcome = arena::Outcome::won_by(3, [1, 2]).with_points([-4, 2, 2]);
/// assert_eq!((outcome.score(0), outcome.score(1), outcome.points(0)), (0.0, 1.0, -4));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "Written"))]
pub struct Outcome {
    seats: usize,
    won: [bool; MAX_SEATS],
    points: [i32; MAX_SEATS],
}

impl Outcome {
    /// A game of `seats` seats that `winners` won and the rest lost. With no winner it is a draw.
    /// Each winner gets one point.
    pub fn won_by(seats: usize, winners: impl IntoIterator<Item = usize>) -> Outcome {
        let seats = seats.min(MAX_SEATS);
        let mut won = [false; MAX_SEATS];
        for winner in winners.into_iter().filter(|&winner| winner < seats) {
            won[winner] = true;
        }
        Outcome { seats, won, points: won.map(i32::from) }
    }

    /// A game that nobody won.
    pub fn draw(seats: usize) -> Outcome {
        Outcome::won_by(seats, [])
    }

    /// Sets the points, seat by seat, for a game that is played for stakes.
    #[must_use]
    pub fn with_points(mut self, points: impl IntoIterator<Item = i32>) -> Outcome {
        for (slot, points) in self.points[..self.seats].iter_mut().zip(points) {
            *slot = points;
        }
        self
    }

    /// Whether `seat` won.
    pub fn is_winner(&self, seat: usize) -> bool {
        self.won.get(seat) == Some(&true)
    }

    /// The seats that won, in order.
    pub fn winners(&self) -> impl Iterator<Item = usize> + use<> {
        let won = self.won;
        (0..self.seats).filter(move |&seat| won[seat])
    }

    /// Whether nobody won.
    pub fn is_draw(&self) -> bool {
        !self.won.contains(&true)
    }

    /// What the game adds to a win rate: 1 for a win, ½ for a draw and 0 for a loss.
    pub fn score(&self, seat: usize) -> f64 {
        if self.is_draw() { 0.5 } else { f64::from(self.is_winner(seat)) }
    }

    /// The points that `seat` gained or lost.
    pub fn points(&self, seat: usize) -> i32 {
        self.points.get(seat).copied().unwrap_or(0)
    }
}

/// How a game ended.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "Outcome")]
struct Written {
    /// The seats that won. With none, the game is a draw.
    winners: Vec<usize>,
    /// What each seat gained or lost.
    points: Vec<i32>,
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (winners, points) = (self.winners().collect(), self.points[..self.seats].to_vec());
        Written { winners, points }.serialize(serializer)
    }
}
