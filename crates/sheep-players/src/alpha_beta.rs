//! Alpha-beta search of a duel in which every kind is known.

use sheep::internal::{Board, Tray};
use sheep::{Duel, Game, TileId};

/// Above any score of an unfinished duel.
pub(crate) const WIN: i32 = 100_000;
const TRIPLE_SCORE: i32 = 10;
/// What a tray costs, by the kinds in it. Kinds, not tiles, are what fill a tray for good.
const KINDS_COST: [i32; Game::TRAY_SIZE + 1] = [0, 2, 6, 16, 40, 120, 200, 200];

/// A duel that clicks can be made in and taken back from. Scores are for the player to click.
pub(crate) struct Search<'a> {
    board: &'a Board,
    /// Each tile's kind as a dense index.
    kinds: Vec<u8>,
    /// How many tiles still lie on each.
    covers: Vec<u16>,
    free: Vec<TileId>,
    /// The tray of the player to click, and then the other's.
    trays: [Tray; 2],
    /// The triples of the player to click, less the other's.
    lead: i32,
}

impl<'a> Search<'a> {
    pub(crate) fn new(duel: &'a Duel) -> Search<'a> {
        let mut palette = duel.kinds().to_vec();
        palette.sort_unstable();
        palette.dedup();
        let dense = |kind| palette.partition_point(|other| other < kind) as u8;
        let kinds: Vec<u8> = duel.kinds().iter().map(dense).collect();
        let covers = |tile| {
            duel.board().above(tile).iter().filter(|&&cover| duel.is_on_board(cover)).count() as u16
        };
        let sides = duel.sides();
        let tray = |(tiles, _): (&[TileId], usize)| {
            tiles.iter().map(|tile| kinds[tile.index()]).fold(Tray::default(), Tray::clicked)
        };
        Search {
            board: duel.board(),
            covers: duel.tiles().map(covers).collect(),
            free: duel.tiles().filter(|&tile| duel.is_free(tile)).collect(),
            trays: sides.map(tray),
            lead: sides[0].1 as i32 - sides[1].1 as i32,
            kinds,
        }
    }

    /// The score of clicking `tile` and then looking `depth` clicks further.
    pub(crate) fn score_click(&mut self, tile: TileId, depth: usize) -> i32 {
        let place = self.free.iter().position(|&free| free == tile);
        place.map_or(-WIN, |place| self.click(place, depth, -WIN, WIN))
    }

    fn best(&mut self, depth: usize, mut alpha: i32, beta: i32) -> i32 {
        if self.free.is_empty() {
            return WIN * self.lead.signum();
        }
        if depth == 0 {
            let [mine, theirs] =
                self.trays.map(|tray| KINDS_COST[tray.kinds().count_ones() as usize]);
            return TRIPLE_SCORE * self.lead - mine + theirs;
        }
        // Triples first, then pairs, then new kinds: the likeliest cut-offs come early.
        for held in [2, 1, 0] {
            for place in 0..self.free.len() {
                if self.trays[0].count(self.kinds[self.free[place].index()]) == held {
                    alpha = alpha.max(self.click(place, depth - 1, alpha, beta));
                    if alpha >= beta {
                        return alpha;
                    }
                }
            }
        }
        alpha
    }

    /// Clicks the free tile at `place`, searches on, and puts everything back as it was.
    fn click(&mut self, place: usize, depth: usize, alpha: i32, beta: i32) -> i32 {
        let (tile, [mine, theirs], lead) = (self.free[place], self.trays, self.lead);
        let kind = self.kinds[tile.index()];
        let after = mine.clicked(kind);
        if after.len() == Game::TRAY_SIZE {
            return -WIN;
        }
        self.trays = [theirs, after];
        self.lead = -(lead + i32::from(!after.holds(kind)));
        self.free.swap_remove(place);
        let others = self.free.len();
        for &lower in self.board.below(tile) {
            self.covers[lower.index()] -= 1;
            if self.covers[lower.index()] == 0 {
                self.free.push(lower);
            }
        }

        let score = -self.best(depth, -beta, -alpha);

        for lower in self.board.below(tile) {
            self.covers[lower.index()] += 1;
        }
        self.free.truncate(others);
        self.free.push(tile);
        self.free.swap(place, others);
        (self.trays, self.lead) = ([mine, theirs], lead);
        score
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use arena::Game;
    use deck::{Seed, below};

    use super::*;
    use sheep::DuelOptions;

    fn legal(duel: &Duel) -> Vec<TileId> {
        let mut legal = Vec::new();
        duel.legal_actions(&mut legal);
        legal
    }

    /// Minimax by the plain rules, with no pruning, for the player who clicks `tile`.
    fn minimax(duel: &Duel, tile: TileId, depth: usize) -> i32 {
        let (seat, mut duel) = (duel.turn().unwrap(), duel.clone());
        duel.play(&tile, &mut |_| {}).unwrap();
        if let Some(outcome) = duel.outcome() {
            return (2.0 * outcome.score(seat) - 1.0) as i32 * WIN;
        }
        let [other, mover] = duel.sides().map(|(tray, triples)| {
            let kinds: BTreeSet<_> = tray.iter().map(|t| duel.kinds()[t.index()]).collect();
            TRIPLE_SCORE * triples as i32 - KINDS_COST[kinds.len()]
        });
        match depth {
            0 => mover - other,
            _ => -legal(&duel).iter().map(|&reply| minimax(&duel, reply, depth - 1)).max().unwrap(),
        }
    }

    #[test]
    fn agrees_with_plain_minimax() {
        let mut scores = BTreeSet::new();
        for seed in (0..40).map(Seed::new) {
            let options =
                DuelOptions::default().with_tiles(18).with_kinds(3 + seed.value() as usize % 3);
            let (mut duel, rng) =
                (Duel::start(&options, seed, &mut |_| {}).unwrap(), &mut seed.generator());
            while duel.turn().is_some() {
                let (tiles, mut search) = (legal(&duel), Search::new(&duel));
                for &tile in &tiles {
                    let score = search.score_click(tile, 3);
                    assert_eq!(score, minimax(&duel, tile, 3), "seed {seed}");
                    scores.insert(score);
                }
                duel.play(&tiles[below(rng, tiles.len())], &mut |_| {}).unwrap();
            }
        }
        assert!(scores.contains(&WIN) && scores.contains(&-WIN) && scores.len() > 20);
    }
}
