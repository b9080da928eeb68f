//! The players' win rates.
//!
//! `cargo bench -p sheep-design --bench players -- [--levels N] [--seed N] [--solvable] [FOLDER]`
//!
//! The first table takes generated levels on which `lookahead` wins 20 to 40% of a trial, and
//! plays them again on other seeds. The second needs a folder of real levels: `FOLDER`, or the
//! `deals` in `PAIJU_REAL_LEVELS`. `--solvable` leaves the random deals out of the first.

#![allow(clippy::print_stdout, reason = "the tables are the result")]

use std::error::Error;
use std::path::{Path, PathBuf};

use deck::{Budget, Seed};
use sheep::{Game, GenerateOptions, Level, Props, generate_layout};
use sheep_design::{Share, generate};
use sheep_players::Player;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The tiles and kinds of each family. The generator makes pyramids below 90 tiles.
const FAMILIES: [(usize, usize); 4] = [(45, 15), (72, 15), (150, 7), (264, 8)];
const TRIAL_GAMES: u64 = 40;
const BAND: std::ops::RangeInclusive<usize> = 8..=16;
/// How many levels may be tried for each one that is wanted in the band.
const TRIES_A_LEVEL: usize = 100;
const GAMES_A_LEVEL: u64 = 2;

fn main() -> Result<()> {
    let (mut count, mut seed) = (40, Seed::new(1_000));
    let mut folder = std::env::var_os("PAIJU_REAL_LEVELS").map(PathBuf::from);
    let mut skips_random = false;
    let mut args = std::env::args().skip(1);
    while let Some(arg) = args.next() {
        match arg.as_str() {
            "--levels" => count = args.next().ok_or("--levels needs a number")?.parse()?,
            "--seed" => seed = Seed::new(args.next().ok_or("--seed needs a number")?.parse()?),
            "--solvable" => skips_random = true,
            _ if arg.starts_with('-') => {}
            _ => folder = Some(arg.into()),
        }
    }
    if count > 0 {
        report_generated(count, seed, skips_random)?;
    }
    folder.map_or(Ok(()), |folder| report_real(&folder, seed))
}

fn report_generated(count: usize, seed: Seed, skips_random: bool) -> Result<()> {
    println!("| Deal | Tiles | Kinds | Levels | lookahead | sampling | ms a sampling game |");
    println!("|---|---|---|---|---|---|---|");
    for is_random in [true, false].into_iter().skip(usize::from(skips_random)) {
        for (tiles, kinds) in FAMILIES {
            let mut options = GenerateOptions::default();
            (options.tiles, options.kinds) = (tiles, Some(kinds));
            let mut games = Vec::new();
            for seed in (0..count * TRIES_A_LEVEL).map(|index| seed.derive(index as u64)) {
                let level = match is_random {
                    true => generate_layout(&options, seed)?.deal(seed.into()),
                    false => generate(&options, seed)?,
                };
                games.extend(Some(Game::new(&level)).filter(|game| is_in_band(game, seed)));
                if games.len() == count {
                    break;
                }
            }
            let (lookahead, _) = measure(Player::Lookahead, &games, seed);
            let (sampling, ms) = measure(Player::Sampling, &games, seed);
            let (deal, levels) = (if is_random { "random" } else { "solvable" }, games.len());
            println!(
                "| {deal} | {tiles} | {kinds} | {levels} | {lookahead} | {sampling} | {ms:.0} |"
            );
        }
    }
    Ok(())
}

fn is_in_band(game: &Game, seed: Seed) -> bool {
    let wins = |games: std::ops::Range<u64>| {
        games.filter(|&index| Player::Lookahead.play_out(game, seed.derive(index)).won).count()
    };
    // Most levels are nearly always won or nearly always lost, and a quarter of the trial tells.
    let first = wins(0..TRIAL_GAMES / 4);
    (1..=6).contains(&first) && BAND.contains(&(first + wins(TRIAL_GAMES / 4..TRIAL_GAMES)))
}

fn report_real(folder: &Path, seed: Seed) -> Result<()> {
    let deals = folder.join("deals");
    let mut paths = Vec::new();
    for entry in std::fs::read_dir(if deals.is_dir() { &deals } else { folder })? {
        paths.push(entry?.path());
    }
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
    paths.sort();
    let read = |path| Ok(Level::from_json(&std::fs::read_to_string(path)?)?);
    let levels = paths.iter().map(read).collect::<Result<Vec<Level>>>()?;

    println!("\n| Props | Player | Wins on {} real levels | ms a game |", levels.len());
    println!("|---|---|---|---|");
    for (name, props) in [("none", Props::NONE), ("one of each", Props::ONE_OF_EACH)] {
        let games: Vec<_> = levels.iter().map(|level| Game::new(level).with_props(props)).collect();
        for &player in Player::ALL {
            let (rate, ms) = measure(player, &games, seed);
            println!("| {name} | {player} | {rate} | {ms:.2} |");
        }
    }
    Ok(())
}

/// The win rate with its 95% interval, and the milliseconds that a game takes.
fn measure(player: Player, games: &[Game], seed: Seed) -> (String, f64) {
    if games.is_empty() {
        return ("no levels".to_owned(), 0.0);
    }
    let (start, mut wins, mut played) = (Budget::new().start(), 0_u64, 0_u64);
    for game in games {
        for _ in 0..GAMES_A_LEVEL {
            played += 1;
            wins += u64::from(player.play_out(game, seed.derive(!played)).won);
        }
    }
    // Games on one level are alike, so only the levels count as trials. A part of a win is
    // rounded outwards.
    let interval = |won| Share::new(won, games.len() as u64).ci95().map(|end| 100.0 * end);
    let ([low, _], [_, high]) =
        (interval(wins / GAMES_A_LEVEL), interval(wins.div_ceil(GAMES_A_LEVEL)));
    let rate = 100.0 * wins as f64 / played as f64;
    let ms = 1_000.0 * start.elapsed().as_secs_f64() / played as f64;
    (format!("{rate:.1}% ({low:.0}–{high:.0})"), ms)
}
