//! What every game does behind a [`Spec`](crate::Spec).

use arena::Outcome;
use base::{Cancel, tr};
use deck::Seed;
use paiju::{Code, Result};
use serde_json::Value;

use crate::layout::Writer;

/// How many deals in a row may leave the caller nothing to decide.
const MOST_IDLE_DEALS: u64 = 1_000;

/// A game with its options.
pub(crate) trait Dealer: Send + Sync {
    fn options(&self) -> Value;

    fn action_count(&self) -> usize;

    /// The action of this index, with seats counted from the one that takes it.
    fn action(&self, index: usize) -> Option<Value>;

    /// The game of `seed`, in which `bots` will play. They have not moved yet.
    fn deal(
        &self,
        seed: Seed,
        bots: &[(usize, String)],
        cancel: &Cancel,
    ) -> Result<Box<dyn Episode>>;

    /// Replays a record, and shows `visit` the game before each move, with that move's index.
    fn replay(
        &self,
        record: &str,
        visit: &mut dyn FnMut(&dyn Episode, u32),
    ) -> Result<Box<dyn Episode>>;
}

/// A game in progress, in which bots may hold some seats.
pub(crate) trait Episode: Send + Sync {
    fn seats(&self) -> usize;

    fn turn(&self) -> Option<usize>;

    /// The indices of the legal actions, in ascending order.
    fn legal(&self) -> &[u32];

    /// Starts the game of `seed`. Bots keep what they have learnt.
    fn redeal(&mut self, seed: Seed) -> Result<()>;

    /// Takes the action at this `position` of [`legal`](Self::legal).
    fn play(&mut self, position: usize) -> Result<()>;

    /// Lets bots move until it is the caller's turn, or the game is over.
    fn run_bots(&mut self) -> Result<()> {
        Ok(())
    }

    /// Whether a bot searches, and so may take seconds over a move.
    fn searches(&self) -> bool {
        false
    }

    /// Writes what `seat` sees.
    fn observe(&self, seat: usize, out: &mut Writer);

    /// Writes what is hidden from `seat`.
    fn expose(&self, seat: usize, out: &mut Writer);

    fn outcome(&self) -> Option<Outcome>;

    fn record(&self) -> Result<String>;
}

impl dyn Episode {
    /// Runs a fresh deal up to the caller's first decision. If the game ends before that, it deals
    /// again from a seed derived from `seed`.
    pub(crate) fn open(&mut self, seed: Seed) -> Result<()> {
        for retry in 0..MOST_IDLE_DEALS {
            self.run_bots()?;
            if self.turn().is_some() {
                return Ok(());
            }
            self.redeal(seed.derive(retry))?;
        }
        Err(Code::BadOptions.because(tr!(
            "{MOST_IDLE_DEALS} deals in a row ended with nothing for you to decide",
            "连续 {MOST_IDLE_DEALS} 局都没轮到你行动就结束了",
        )))
    }

    /// Where `action` is among the legal ones.
    pub(crate) fn position(&self, action: i64) -> Result<usize> {
        let position = u32::try_from(action).ok().map(|index| self.legal().binary_search(&index));
        position.and_then(Result::ok).ok_or_else(|| {
            Code::Illegal.because(match self.turn() {
                Some(seat) => tr!(
                    "{action} is not a legal action of seat {seat}",
                    "{action} 不是 {seat} 号位的合法行动",
                ),
                None => tr!("the game is over; call reset()", "本局已结束；请调用 reset()"),
            })
        })
    }
}

/// What seats got from games. Both are 0 for a game that goes on.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Scores {
    /// 1 for a win, −1 for a loss and 0 for a draw.
    pub rewards: Vec<f32>,
    /// The points that changed hands. In a game without stakes, a winner has 1.
    pub points: Vec<f32>,
}

impl Scores {
    pub(crate) fn push(&mut self, outcome: Option<&Outcome>, seat: usize) {
        self.rewards.push(outcome.map_or(0.0, |outcome| 2.0 * outcome.score(seat) as f32 - 1.0));
        self.points.push(outcome.map_or(0.0, |outcome| outcome.points(seat) as f32));
    }

    pub(crate) fn append(&mut self, more: &mut Scores) {
        self.rewards.append(&mut more.rewards);
        self.points.append(&mut more.points);
    }
}
