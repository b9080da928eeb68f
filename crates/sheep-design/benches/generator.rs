//! Checks the generator at scale: that its levels replay as solved, and that its difficulty bands
//! stay apart on games that it never saw. Run it with `cargo bench -p sheep-design --bench generator`.

#![allow(clippy::print_stdout, reason = "the tables are the result")]

use deck::{Budget, Seed};
use sheep::{Game, GenerateOptions, Level, Prop, Props, Step};
use sheep_design::{Band, RateOptions, TuneOptions, generate, rate, tune};
use sheep_players::Player;

const LEVELS: usize = 1_000;
const LEVELS_IN_A_BAND: u64 = 30;
const FRESH_GAMES: u64 = 2_000;
const SHUFFLED_GAMES: u64 = 100;
/// The generator never draws on this seed.
const FRESH_SEED: Seed = Seed::new(u64::MAX);

fn main() {
    replay_real_size_levels();
    println!(
        "| Tiles | Band | In band | Fresh greedy win rate: least, median, most | Mean, and after a shuffle | Time a level: median, most |"
    );
    println!("|---|---|---|---|---|---|");
    for tiles in [45, 264] {
        let bands = [("easy", Band::EASY), ("normal", Band::NORMAL), ("hard", Band::HARD)];
        let ranges = bands.map(|(name, band)| measure_band(tiles, name, band));
        assert!(ranges.is_sorted_by(|easier, harder| easier[0] > harder[1]), "the bands overlap");
    }
}

/// Covers the real sizes, 183 to 321 tiles of 13 to 16 kinds, and the whole range of both knobs.
fn replay_real_size_levels() {
    let started = Budget::new().start();
    let is_solved = |&number: &usize| {
        let mut options = GenerateOptions::default();
        (options.tiles, options.kinds) = (183 + 3 * (number % 47), Some(13 + number % 4));
        (options.tray, options.spread) = (3 + number / 4 % 4, number % 101);
        let file = generate(&options, Seed::new(number as u64)).unwrap().to_json();
        let level = Level::from_json(&file).unwrap();
        level
            .operations()
            .unwrap()
            .is_some_and(|solution| solution.verify(&Game::new(&level)).is_ok())
    };
    let solved = (0..LEVELS).filter(is_solved).count();
    let each = started.elapsed() / LEVELS as u32;
    println!(
        "{solved} of {LEVELS} levels replay as solved; {each:.1?} to make, write, read and replay one\n"
    );
    assert_eq!(solved, LEVELS);
}

/// Prints a row, and gives the least and the most win rate of any level.
fn measure_band(tiles: usize, name: &str, band: Band) -> [f64; 2] {
    let (mut options, mut target) = (GenerateOptions::default(), TuneOptions::default());
    (options.tiles, target.band) = (tiles, band);
    let mut fresh = RateOptions::default();
    (fresh.players, fresh.games) = (vec![Player::Greedy], FRESH_GAMES);

    let (mut rates, mut times, mut shuffled) = (Vec::new(), Vec::new(), 0);
    for seed in 0..LEVELS_IN_A_BAND {
        let started = Budget::new().start();
        let level = tune(&options, &target, seed.into(), |_| {}).unwrap().level;
        times.push(started.elapsed());
        let rating =
            rate(&level, &fresh.clone().with_seed(FRESH_SEED.derive(seed)), |_| {}).unwrap();
        rates.extend(rating.players[0].wins.rate());
        let seeds = (0..SHUFFLED_GAMES).map(|game| FRESH_SEED.derive(!seed).derive(game));
        shuffled += seeds.filter(|&seed| wins_after_a_shuffle(&level, seed)).count();
    }
    let mean = 100.0 * rates.iter().sum::<f64>() / rates.len() as f64;
    let shuffled = 100.0 * shuffled as f64 / (LEVELS_IN_A_BAND * SHUFFLED_GAMES) as f64;
    rates.sort_by(f64::total_cmp);
    times.sort();
    let (middle, last) = (rates.len() / 2, rates.len() - 1);
    let in_band = rates.iter().filter(|&&rate| band.contains(rate)).count();
    let shown = [0, middle, last].map(|index| format!("{:.1}%", 100.0 * rates[index])).join(", ");
    println!(
        "| {tiles} | {name}, {band} | {in_band} of {LEVELS_IN_A_BAND} | {shown} | {mean:.0}%, {shuffled:.0}% | {:.0?}, {:.0?} |",
        times[middle], times[last],
    );
    [rates[0], rates[last]]
}

/// Whether `greedy` wins if its first move is a shuffle.
fn wins_after_a_shuffle(level: &Level, seed: Seed) -> bool {
    let props = Props::NONE.with(Prop::Shuffle, 1);
    let mut game = Game::new(level).with_props(props).with_shuffle_seed(seed);
    game.play(Step::Use(Prop::Shuffle)).unwrap();
    Player::Greedy.play_out(&game, seed).won
}
