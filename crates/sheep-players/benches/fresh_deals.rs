//! How often the sampling player wins random deals of some layouts, with one of each prop.
//!
//! `cargo bench -p sheep-players --bench fresh_deals -- [--deals N] [--seed N] [--hints | --glance ERROR] [LAYOUT…]`
//!
//! The layouts take turns. Without any, each deal has a generated layout of 210 tiles. With
//! `--hints`, each step is that of a hint, which thinks longer than the player does. With
//! `--glance`, it is that of a race's weaker bots.

#![allow(clippy::print_stdout, reason = "the figures are the result")]

use std::error::Error;
use std::time::Instant;

use base::{Z_95, wilson};
use deck::{Budget, Seed};
use sheep::{Game, GenerateOptions, Layout, Props, Status, Step, View, generate_layout};
use sheep_players::{Hint, Player};

fn main() -> Result<(), Box<dyn Error>> {
    let (mut deals, mut seed, mut follows_hints, mut error) = (200, Seed::new(1), false, None);
    let (mut args, mut layouts) = (std::env::args().skip(1), Vec::new());
    while let Some(arg) = args.next() {
        match arg.as_str() {
            "--deals" => deals = args.next().ok_or("--deals needs a number")?.parse()?,
            "--seed" => seed = Seed::new(args.next().ok_or("--seed needs a number")?.parse()?),
            "--hints" => follows_hints = true,
            "--glance" => error = Some(args.next().ok_or("--glance needs a number")?.parse()?),
            "--bench" => {}
            path => layouts.push(Layout::from_json(&std::fs::read_to_string(path)?)?),
        }
    }
    let (start, mut wins, mut steps, mut cleared) = (Instant::now(), 0_u32, 0, 0.0);
    for number in 0..deals {
        let seed = seed.derive(number as u64);
        let layout = match layouts.len() {
            0 => &generate_layout(&GenerateOptions::default().with_tiles(210), seed)?,
            count => &layouts[number % count],
        };
        let mut game = Game::new(&layout.deal(seed.into())).with_props(Props::ONE_OF_EACH);
        let line = match follows_hints || error.is_some() {
            true => follow_hints(game.clone(), error, seed.derive(1))?,
            false => Player::Sampling.play_out(&game, seed.derive(1)).steps,
        };
        // The plain rules decide what counts.
        line.iter().try_for_each(|&step| game.play(step).map(drop))?;
        wins += u32::from(game.status() == Status::Won);
        steps += line.len();
        cleared += 1.0 - game.tiles_left() as f64 / layout.tile_count() as f64;
    }
    let percent = |part: f64| 100.0 * part / deals as f64;
    let [low, high] = wilson(wins.into(), deals as f64, Z_95).map(|end| 100.0 * end);
    println!("won {wins} of {deals}: {:.1}% ({low:.1}–{high:.1})", percent(wins.into()));
    println!("took {:.1}% of the tiles, in {steps} steps", percent(cleared));
    println!("{:.2} ms a step", 1e3 * start.elapsed().as_secs_f64() / steps as f64);
    Ok(())
}

fn follow_hints(
    mut game: Game,
    error: Option<f32>,
    seed: Seed,
) -> Result<Vec<Step>, Box<dyn Error>> {
    let mut steps = Vec::new();
    loop {
        let (view, seed) = (View::new(&game, &steps), seed.derive(steps.len() as u64));
        let hint = match error {
            Some(error) => Hint::at_a_glance(&view, error, seed),
            None => Hint::from_view(&view, Hint::SAMPLES, &Budget::new(), seed),
        };
        let Some(step) = hint.step else { return Ok(steps) };
        game.play(step)?;
        steps.push(step);
    }
}
