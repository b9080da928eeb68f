//! The running totals of a match. They are whole numbers, so slices of it add up exactly.

use deck::Seed;
use serde::{Deserialize, Serialize};

use super::interval::Sums;
use super::options::MatchOptions;
use super::report::{Control, Forfeit, GameResult, MatchReport};

const FORFEITS_KEPT: usize = 10;

/// One deal's games.
pub(super) struct Deal {
    pub(super) games: Vec<GameResult>,
    pub(super) control: Option<GameResult>,
}

impl Deal {
    /// The first contestant's score in halves of a win.
    fn halves(&self) -> f64 {
        self.games.iter().map(|game| 2.0 * game.score()).sum()
    }

    /// How many halves more that is than the second contestant got in the same seats.
    fn edge(&self) -> Option<f64> {
        let control = self.control.as_ref()?.outcome;
        Some(
            self.halves()
                - self.games.iter().map(|game| 2.0 * game.score_in(&control)).sum::<f64>(),
        )
    }
}

/// The totals of a run of deals. Their size does not grow with the games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "MatchTally"))]
#[non_exhaustive]
pub struct Tally {
    /// The number of the first deal.
    pub first_deal: u64,
    /// The deals that were finished.
    pub deals: u64,
    /// The deals that an agent lives for. A slice must start at a multiple of this.
    pub block: u64,
    /// For each side, the first contestant's score in halves of a win.
    pub halves: Vec<u64>,
    scores: Sums,
    edges: Sums,
    draws: u64,
    points: i64,
    margin: i64,
    forfeits: [u64; 2],
    first_forfeits: Vec<Forfeit>,
}

impl Tally {
    pub(super) fn new(options: &MatchOptions, sides: usize) -> Tally {
        let (first_deal, block) = (options.first_deal, options.block.max(1));
        Tally { first_deal, block, halves: vec![0; sides], ..Tally::default() }
    }

    pub(super) fn add_block(&mut self, deals: &[Deal]) {
        self.deals += deals.len() as u64;
        self.scores.add_block(deals.iter().map(Deal::halves));
        self.edges.add_block(deals.iter().filter_map(Deal::edge));
        for game in deals.iter().flat_map(|deal| &deal.games) {
            self.draws += u64::from(game.outcome.is_draw());
            self.points += game.points();
            let halves = (2.0 * game.score()) as u64;
            self.margin += (halves as i64 - 1) * i64::from(game.margin);
            self.halves.resize(self.halves.len().max(game.side + 1), 0);
            self.halves[game.side] += halves;
        }
        let games = deals.iter().flat_map(|deal| deal.games.iter().chain(&deal.control));
        for forfeit in games.filter_map(|game| game.forfeit.as_ref()) {
            self.forfeits[forfeit.bot] += 1;
            self.first_forfeits
                .extend((self.first_forfeits.len() < FORFEITS_KEPT).then(|| forfeit.clone()));
        }
    }

    /// The totals of this slice and the `next`, or `None` unless that starts a block just where
    /// this ends.
    pub fn join(mut self, next: &Tally) -> Option<Tally> {
        let end = self.first_deal.checked_add(self.deals)?;
        let is_alike = (self.block, self.halves.len()) == (next.block, next.halves.len());
        if !is_alike || next.first_deal != end || !end.is_multiple_of(self.block) {
            return None;
        }
        let counts = self
            .halves
            .iter_mut()
            .chain(&mut self.forfeits)
            .chain([&mut self.deals, &mut self.draws]);
        for (count, more) in
            counts.zip(next.halves.iter().chain(&next.forfeits).chain([&next.deals, &next.draws]))
        {
            *count = count.checked_add(*more)?;
        }
        self.points = self.points.checked_add(next.points)?;
        self.margin = self.margin.checked_add(next.margin)?;
        self.scores.add(&next.scores);
        self.edges.add(&next.edges);
        self.first_forfeits.extend(next.first_forfeits.iter().cloned());
        self.first_forfeits.truncate(FORFEITS_KEPT);
        Some(self)
    }

    /// The figures, for the match of this seed.
    pub fn report(self, seed: Seed) -> MatchReport {
        let games = self.deals.saturating_mul(self.halves.len() as u64);
        // The halves that a deal has to give.
        let whole = 2.0 * self.halves.len().max(1) as f64;
        let win_rate = self.scores.mean().map_or(0.5, |halves| halves / whole);
        let control = self.edges.mean().map(|halves| Control {
            win_rate: win_rate - halves / whole,
            edge: halves / whole,
            ci95: self.edges.ci95(-whole, whole).map(|end| end / whole),
        });
        let sides = self.halves.iter().filter(|_| games > 0);
        MatchReport {
            games,
            win_rate,
            ci95: self.scores.ci95(0.0, whole).map(|end| end / whole),
            seed,
            draws: self.draws,
            by_side: sides.map(|&halves| halves as f64 / 2.0 / self.deals as f64).collect(),
            points: self.points as f64 / games.max(1) as f64,
            control,
            margin: self.margin as f64 / games.max(1) as f64,
            forfeits: self.forfeits,
            first_forfeits: self.first_forfeits.clone(),
            tally: self,
        }
    }
}
