//! The size and shape of a match.

use std::ops::Range;

use deck::Seed;

/// How to run a match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchOptions {
    /// The number of games, which is rounded up to whole deals. The default is 1,000.
    pub games: u64,
    /// The seed that the deals derive from.
    pub seed: Seed,
    /// The most threads to use. The default, 0, means one a core.
    pub threads: usize,
    /// Agents live for this many deals, so that one that learns can do so while the match stays
    /// parallel and repeatable. No agent meets a deal twice. The default is 1.
    pub block: u64,
    /// The number of the first deal, for running a match in slices. A slice gives the same games
    /// as the whole if it starts at a multiple of `block`.
    pub first_deal: u64,
    /// Also plays each deal with the second contestant in every seat, to show what it wins from
    /// the same sides. That is the figure to beat where an even match is not 50%.
    pub control: bool,
    /// Gives each game a record, in which the two contestants have these names.
    pub record_as: Option<[String; 2]>,
}

impl Default for MatchOptions {
    fn default() -> MatchOptions {
        let seed = Seed::default();
        MatchOptions {
            games: 1_000,
            seed,
            threads: 0,
            block: 1,
            first_deal: 0,
            control: false,
            record_as: None,
        }
    }
}

impl MatchOptions {
    /// Sets [`games`](Self::games).
    #[must_use]
    pub fn with_games(self, games: u64) -> MatchOptions {
        MatchOptions { games, ..self }
    }

    /// Sets [`seed`](Self::seed).
    #[must_use]
    pub fn with_seed(self, seed: Seed) -> MatchOptions {
        MatchOptions { seed, ..self }
    }

    /// Sets [`threads`](Self::threads).
    #[must_use]
    pub fn with_threads(self, threads: usize) -> MatchOptions {
        MatchOptions { threads, ..self }
    }

    /// Sets [`block`](Self::block).
    #[must_use]
    pub fn with_block(self, block: u64) -> MatchOptions {
        MatchOptions { block, ..self }
    }

    /// Sets [`first_deal`](Self::first_deal).
    #[must_use]
    pub fn with_first_deal(self, first_deal: u64) -> MatchOptions {
        MatchOptions { first_deal, ..self }
    }

    /// Sets [`control`](Self::control).
    #[must_use]
    pub fn with_control(self, control: bool) -> MatchOptions {
        MatchOptions { control, ..self }
    }

    /// The deals of each block, for a game of `sides` sides.
    pub(super) fn blocks(&self, sides: u64) -> impl Iterator<Item = Range<u64>> + Send + use<> {
        let end = self.first_deal.saturating_add(self.games.div_ceil(sides));
        let size = self.block.max(1);
        let block_from = move |start: u64| {
            (start < end).then(|| start..(start - start % size).saturating_add(size).min(end))
        };
        std::iter::successors(block_from(self.first_deal), move |last| block_from(last.end))
    }
}
