//! `sheep-dfs`: the time to a verdict, against the textbook depth-first search.
//!
//! Both sides get the same levels and the same time for each. It prints a line of JSON with how many
//! each decides. The times and the ratio are medians over the levels that both decide.

use std::time::{Duration, Instant};

use deck::{Budget, Seed};
use serde_json::json;
use sheep::{Game, GenerateOptions, Kind, Level, Shape, Tile, generate_layout};
use sheep_search::{SolveOptions, Strategy, Verdict, solve};

const LEVELS_OF_A_SHAPE: u64 = 50;
const TIME: Duration = Duration::from_millis(100);
/// A level that is decided is timed this often, and the fastest run counts.
const RUNS: usize = 5;

/// The textbook search: forwards, without memory, comparing all pairs to find the uncovered tiles.
struct Textbook<'a> {
    tiles: &'a [Tile],
    on_board: Vec<bool>,
    tray: Vec<Kind>,
    positions: u64,
    start: Instant,
}

impl Textbook<'_> {
    /// Whether `level` is solvable, or `None` once the time is up.
    fn verdict(level: &Level) -> Option<bool> {
        let tiles = level.tiles();
        Textbook {
            tiles,
            on_board: vec![true; tiles.len()],
            tray: Vec::new(),
            positions: 0,
            start: Instant::now(),
        }
        .search()
    }

    fn search(&mut self) -> Option<bool> {
        self.positions += 1;
        if self.positions.is_multiple_of(1_024) && self.start.elapsed() > TIME {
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

fn levels(shape: Shape, tiles: usize, kinds: usize) -> impl Iterator<Item = Level> {
    let mut options = GenerateOptions::default();
    (options.shape, options.tiles, options.kinds) = (Some(shape), tiles, Some(kinds));
    let level = move |seed: Seed| generate_layout(&options, seed).unwrap().deal(seed.into());
    (0..LEVELS_OF_A_SHAPE).map(Seed::new).map(level)
}

/// The verdict, if there is one in time, and its nanoseconds.
fn timed(verdict: impl Fn() -> Option<bool>) -> Option<(bool, f64)> {
    let run = |_| {
        let start = Instant::now();
        Some((verdict()?, start.elapsed().as_nanos() as f64))
    };
    (0..RUNS).map_while(run).min_by(|one, other| one.1.total_cmp(&other.1))
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

#[expect(clippy::print_stdout, reason = "the figures are its result")]
fn main() {
    let options = SolveOptions::default()
        .with_strategy(Strategy::Dfs)
        .with_threads(1)
        .with_budget(Budget::new().with_time(TIME));
    let (mut decided, mut baseline_decided, mut times) = (0, 0, Vec::new());
    for level in levels(Shape::Pyramid, 45, 15).chain(levels(Shape::Deep, 90, 8)) {
        let ours = timed(|| {
            let verdict = solve(&level, &options).unwrap().verdict;
            (verdict != Verdict::Unknown).then_some(verdict == Verdict::Solved)
        });
        let baseline = timed(|| Textbook::verdict(&level));
        decided += u32::from(ours.is_some());
        baseline_decided += u32::from(baseline.is_some());
        if let (Some(ours), Some(baseline)) = (ours, baseline) {
            assert_eq!(ours.0, baseline.0);
            times.push((ours.1, baseline.1));
        }
    }
    let baseline = json!({
        "decided": baseline_decided,
        "median_ns": median(times.iter().map(|(_, baseline)| *baseline)),
        "ratio": median(times.iter().map(|(ours, baseline)| baseline / ours)),
    });
    let (inputs, median_ns) = (2 * LEVELS_OF_A_SHAPE, median(times.iter().map(|(ours, _)| *ours)));
    println!(
        "{}",
        json!({"inputs": inputs, "decided": decided, "median_ns": median_ns, "baseline": baseline})
    );
}
