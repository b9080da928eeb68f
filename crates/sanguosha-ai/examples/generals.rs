//! Each general's win rate in games of heuristic bots, with every pack and generals dealt at random.
//!
//! `cargo run --release -p sanguosha-ai --example generals -- 40000` plays that many games at each
//! table, and prints the rows of the table in docs/benchmarks.md.

#![expect(clippy::print_stdout, reason = "an example prints")]

use std::collections::HashMap;

use arena::Game;
use deck::{Lang, Seed};
use sanguosha::{General, Lineup, Mode, Options, Packs, Role, Sanguosha};
use sanguosha_ai::Heuristic;

/// The columns: a duel, the lord of six, another of the six, the landlord, a peasant, and 2v2.
const COLUMNS: usize = 6;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let games: u64 = std::env::args().nth(1).ok_or("give the number of games")?.parse()?;
    let all = Options::default().with_packs(Packs::ALL).with_lineup(Lineup::Random);
    // Each table, with the columns of its lord and of its other players.
    let tables = [
        (all.clone(), [0, 0]),
        (all.clone().with_players(6), [1, 2]),
        (all.clone().with_mode(Mode::Landlord), [3, 4]),
        (all.with_mode(Mode::TwoVsTwo), [5, 5]),
    ];
    let mut tallies: HashMap<Option<General>, [(f64, f64); COLUMNS]> = HashMap::new();
    for (options, columns) in tables {
        for number in 0..games {
            let mut game = Sanguosha::start(&options, Seed::new(1).derive(number), &mut |_| {})?;
            let outcome = Heuristic.play_out(&mut game);
            for seat in game.table().seats() {
                for row in [game.table().player(seat).general(), None] {
                    let column = columns[usize::from(game.role(seat) != Role::Lord)];
                    let (wins, played) = &mut tallies.entry(row).or_default()[column];
                    *wins += f64::from(outcome.is_winner(seat.index()));
                    *played += 1.0;
                }
            }
        }
    }
    for row in General::all().map(Some).chain([None]) {
        let rates = tallies
            .entry(row)
            .or_default()
            .map(|(wins, played)| format!("{:.0}", 100.0 * wins / played));
        println!(
            "| {} | {} |",
            row.map_or("All", |general| general.name(Lang::Zh)),
            rates.join(" | ")
        );
    }
    Ok(())
}
