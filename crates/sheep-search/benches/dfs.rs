//! `sheep-dfs`: the time to a verdict, against the textbook depth-first search.

use std::hint::black_box;

use criterion::{Criterion, SamplingMode};
use deck::Seed;
use sheep::{Game, GenerateOptions, Kind, Level, Shape, Tile, generate_layout};
use sheep_search::{SolveOptions, Strategy, Verdict, solve};

/// A level counts as one that the baseline can finish if it takes no more positions than this.
const BASELINE_LIMIT: u64 = 50_000;
/// The first eight seeds of each shape that it finishes. Finding them anew would take half a minute.
const PYRAMID_SEEDS: [u64; 8] = [1, 6, 16, 23, 31, 33, 38, 43];
const DEEP_SEEDS: [u64; 8] = [11, 16, 36, 43, 48, 50, 53, 57];

/// The textbook search: forwards, without memory, comparing all pairs to find the uncovered tiles.
struct Textbook<'a> {
    tiles: &'a [Tile],
    on_board: Vec<bool>,
    tray: Vec<Kind>,
    positions: u64,
}

impl Textbook<'_> {
    /// Whether `level` is solvable, or `None` past the limit.
    fn verdict(level: &Level) -> Option<bool> {
        let tiles = level.tiles();
        Textbook { tiles, on_board: vec![true; tiles.len()], tray: Vec::new(), positions: 0 }
            .search()
    }

    fn search(&mut self) -> Option<bool> {
        self.positions += 1;
        if self.positions > BASELINE_LIMIT {
            return None;
        }
        let mut clicks: Vec<usize> = (0..self.tiles.len())
            .filter(|&tile| self.on_board[tile] && !self.is_covered(tile))
            .collect();
        if clicks.is_empty() {
            return Some(true);
        }
        // Those that finish a triple come first, then those whose kind is in the tray.
        clicks.sort_by_key(|&tile| std::cmp::Reverse(self.in_tray(tile)));
        for tile in clicks {
            let (kind, makes_triple) = (self.tiles[tile].kind(), self.in_tray(tile) == 2);
            if !makes_triple && self.tray.len() + 1 == Game::TRAY_SIZE {
                continue;
            }
            if makes_triple {
                self.tray.retain(|&held| held != kind);
            } else {
                self.tray.push(kind);
            }
            self.on_board[tile] = false;
            if self.search()? {
                return Some(true);
            }
            self.on_board[tile] = true;
            if makes_triple {
                self.tray.extend([kind, kind]);
            } else if let Some(place) = self.tray.iter().position(|&held| held == kind) {
                self.tray.swap_remove(place);
            }
        }
        Some(false)
    }

    fn is_covered(&self, tile: usize) -> bool {
        let tile = &self.tiles[tile];
        self.tiles.iter().zip(&self.on_board).any(|(other, &on_board)| {
            on_board
                && other.layer() > tile.layer()
                && other.x().abs_diff(tile.x()) < Tile::SIZE
                && other.y().abs_diff(tile.y()) < Tile::SIZE
        })
    }

    fn in_tray(&self, tile: usize) -> usize {
        self.tray.iter().filter(|&&held| held == self.tiles[tile].kind()).count()
    }
}

fn levels(shape: Shape, tiles: usize, kinds: usize, seeds: [u64; 8]) -> [Level; 8] {
    let mut options = GenerateOptions::default();
    (options.shape, options.tiles, options.kinds) = (Some(shape), tiles, Some(kinds));
    seeds.map(Seed::new).map(|seed| generate_layout(&options, seed).unwrap().deal(seed.into()))
}

fn main() {
    let levels =
        [levels(Shape::Pyramid, 45, 15, PYRAMID_SEEDS), levels(Shape::Deep, 90, 8, DEEP_SEEDS)]
            .concat();
    let mut options = SolveOptions::default();
    (options.strategy, options.threads) = (Strategy::Dfs, 1);
    let ours =
        |level: &Level| solve(level, &options).ok().map(|answer| answer.verdict == Verdict::Solved);
    let count_solvable = |verdict: &dyn Fn(&Level) -> Option<bool>| {
        black_box(&levels).iter().filter(|level| verdict(level) == Some(true)).count()
    };
    for level in &levels {
        assert_eq!(ours(level), Textbook::verdict(level));
    }

    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("sheep-dfs");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.bench_function("ours", |b| b.iter(|| count_solvable(&ours)));
    group.bench_function("baseline", |b| b.iter(|| count_solvable(&Textbook::verdict)));
    group.finish();
}
