//! What a rating finds. Every figure is a sum over games, so parts of a run can be added up.

use std::collections::BTreeMap;

use sheep::{Level, Step};
use sheep_players::{Player, Playout};
use sheep_search::Verdict;

use super::RateOptions;
use crate::share::Share;

/// How the players did on a level, or on many deals.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rating {
    /// The games that each player played.
    pub games: u64,
    /// Whether the budget ran out, so that games are missing or the solver was cut short.
    pub stopped: bool,
    /// Each player's results, in the order of [`RateOptions::players`].
    pub players: Vec<PlayerRating>,
    /// What the solver made of the same deals, if it ran.
    pub deals: Option<DealShares>,
}

/// The result of [`rate_each`](super::rate_each).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ratings {
    /// A rating for each subject.
    pub each: Vec<Rating>,
    /// All their games together. It has the solver's verdicts if each rating does.
    pub all: Rating,
}

/// How one player did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayerRating {
    /// The player.
    pub player: Player,
    /// The games won.
    pub wins: Share,
    /// The games lost with under a tenth of the tiles cleared, with one to two tenths, and so on.
    pub losses_by_progress: [u64; 10],
    /// The games lost by a click on each layer. Layers with no loss are left out.
    pub losses_by_layer: BTreeMap<u32, u64>,
}

/// The solver's verdicts on many deals, without props. The three shares add up to all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DealShares {
    /// The deals with a solution.
    pub solvable: Share,
    /// The deals that were proved to have none.
    pub dead: Share,
    /// The deals on which the solver was stopped first. Each is really solvable or dead.
    pub undecided: Share,
}

/// The counts behind a [`Rating`].
#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    pub(super) games: u64,
    pub(super) solver_was_stopped: bool,
    losses_by_progress: BTreeMap<(Player, usize), u64>,
    losses_by_layer: BTreeMap<(Player, u32), u64>,
    solvable: u64,
    dead: u64,
}

impl Tally {
    pub(super) fn add_playout(&mut self, player: Player, playout: &Playout, level: &Level) {
        if playout.won {
            return;
        }
        let tenth = 10 * playout.cleared / level.tiles().len();
        *self.losses_by_progress.entry((player, tenth)).or_default() += 1;
        let last_click = playout.steps.iter().rev().find_map(|&step| match step {
            Step::Click(tile) => level.tile(tile),
            _ => None,
        });
        if let Some(tile) = last_click {
            *self.losses_by_layer.entry((player, tile.layer())).or_default() += 1;
        }
    }

    pub(super) fn add_verdict(&mut self, verdict: Verdict) {
        self.solvable += u64::from(verdict == Verdict::Solved);
        self.dead += u64::from(verdict == Verdict::Unsolvable);
    }

    pub(super) fn merge(&mut self, other: Tally) {
        self.games += other.games;
        self.solver_was_stopped |= other.solver_was_stopped;
        self.solvable += other.solvable;
        self.dead += other.dead;
        add_counts(&mut self.losses_by_progress, other.losses_by_progress);
        add_counts(&mut self.losses_by_layer, other.losses_by_layer);
    }

    pub(super) fn rating(&self, options: &RateOptions, was_solved: bool) -> Rating {
        let share = |count| Share::new(count, self.games);
        Rating {
            games: self.games,
            stopped: self.games < options.games || self.solver_was_stopped,
            players: options.players.iter().map(|&player| self.player_rating(player)).collect(),
            deals: was_solved.then(|| DealShares {
                solvable: share(self.solvable),
                dead: share(self.dead),
                undecided: share(self.games - self.solvable - self.dead),
            }),
        }
    }

    fn player_rating(&self, player: Player) -> PlayerRating {
        let lost_in = |tenth| self.losses_by_progress.get(&(player, tenth)).copied().unwrap_or(0);
        let losses_by_progress: [u64; 10] = std::array::from_fn(lost_in);
        let layers = self.losses_by_layer.range((player, 0)..=(player, u32::MAX));
        PlayerRating {
            player,
            wins: Share::new(self.games - losses_by_progress.iter().sum::<u64>(), self.games),
            losses_by_progress,
            losses_by_layer: layers.map(|(&(_, layer), &losses)| (layer, losses)).collect(),
        }
    }
}

fn add_counts<K: Ord>(sums: &mut BTreeMap<K, u64>, counts: BTreeMap<K, u64>) {
    for (key, count) in counts {
        *sums.entry(key).or_default() += count;
    }
}
