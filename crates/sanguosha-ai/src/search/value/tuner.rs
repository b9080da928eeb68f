//! Fitting the networks by temporal differences, on games of the heuristic against itself.

use std::array::from_fn;

use arena::Game;
use deck::{Seed, below};
use sanguosha::{Deck, GameError, Lineup, MAX_PLAYERS, Mode, Options, Packs, Role, Sanguosha};

use super::network::{CAMPS, Chances, HIDDEN, Network, SCALE, add};
use super::{Field, camp};
use crate::search::rollout::advance;

/// The share of a target that comes from later in the game than the next position.
const LAMBDA: f32 = 0.6;
const FIRST_RATE: f32 = 0.008;
const FIELDS: [Field; 3] = [Field::Duel, Field::Crowd, Field::Teams];
/// One role of each camp.
const ROLES: [Role; CAMPS] = [Role::Lord, Role::Rebel, Role::Renegade];

/// The result of [`fit`].
#[derive(Debug)]
pub struct Fitted {
    /// The text of duel.txt.
    pub duel: String,
    /// The text of crowd.txt.
    pub crowd: String,
    /// The text of teams.txt.
    pub teams: String,
    /// For each network, the mean log loss on the last tenth of the games, before learning from them.
    pub losses: [f32; 3],
}

struct Moment {
    field: Field,
    inputs: Vec<usize>,
    /// The network's output for each camp.
    outputs: [usize; CAMPS],
}

/// Fits the networks from nothing. Of the `games`, half are duels, and a third have open sides.
///
/// # Errors
/// If the engine refuses a table.
pub fn fit(games: u64, seed: Seed) -> Result<Fitted, GameError> {
    let mut networks = FIELDS.map(|field| untrained(field, seed));
    let mut losses = [(0.0, 0.0); 3];
    for number in 0..games {
        let progress = number as f32 / games as f32;
        let mut game = Sanguosha::start(
            &table(seed.derive(games + number)),
            seed.derive(number),
            &mut |_| {},
        )?;
        let moments = play(&mut game);
        let Some(winner) = game.outcome().and_then(|outcome| {
            game.table().seats().iter().find(|seat| outcome.is_winner(seat.index()))
        }) else {
            continue;
        };
        let winner = camp(game.role(winner));
        let mut target: Chances = from_fn(|camp| f32::from(camp == winner));
        for moment in moments.iter().rev() {
            let field = moment.field as usize;
            let guess = learn(&mut networks[field], moment, target, FIRST_RATE * (1.0 - progress));
            target = from_fn(|camp| LAMBDA * target[camp] + (1.0 - LAMBDA) * guess[camp]);
            if progress > 0.9 {
                losses[field] = (losses[field].0 - guess[winner].ln(), losses[field].1 + 1.0);
            }
        }
    }
    let [duel, crowd, teams] = FIELDS.map(|field| text(&networks[field as usize], field));
    Ok(Fitted { duel, crowd, teams, losses: losses.map(|(sum, count)| sum / count) })
}

fn table(seed: Seed) -> Options {
    let mut rng = seed.generator();
    let mut one_in = |count| below(&mut rng, count) == 0;
    let deck = if one_in(8) { Deck::Standard } else { Deck::Full };
    let lineup = if one_in(30) { Lineup::Plain } else { Lineup::Random };
    let packs = if one_in(4) { Packs::STANDARD } else { Packs::ALL };
    let options = Options::default().with_deck(deck).with_lineup(lineup).with_packs(packs);
    match below(&mut rng, 6) {
        0 => options.with_mode(Mode::Landlord),
        1 => options.with_mode(Mode::TwoVsTwo),
        2 => options.with_players(3 + below(&mut rng, MAX_PLAYERS - 2)),
        _ => options,
    }
}

/// Plays `game` out, and returns the start of each play phase.
fn play(game: &mut Sanguosha) -> Vec<Moment> {
    let (mut moments, mut desk, mut turn) = (Vec::new(), Default::default(), 1);
    while advance(game, turn, &mut desk) {
        let (field, mut inputs) = (Field::of(game), Vec::with_capacity(128));
        field.inputs(game, &mut inputs);
        moments.push(Moment { field, inputs, outputs: ROLES.map(|role| field.output(game, role)) });
        turn = game.table().current_turn().number + 1;
    }
    moments
}

fn untrained(field: Field, seed: Seed) -> Network {
    let mut rng = seed.generator();
    let mut noise = |size: f32| size * (below(&mut rng, 2_001) as f32 / 1_000.0 - 1.0);
    let row = |index| from_fn(|_| noise(if index < CAMPS { 0.3 } else { 0.05 }));
    Network { rows: (0..field.row_names().len()).map(row).collect() }
}

/// Takes one step down the gradient of the log loss, and returns the guess from before it.
fn learn(network: &mut Network, moment: &Moment, target: Chances, rate: f32) -> Chances {
    let hidden = network.hidden(&moment.inputs);
    let chances = network.chances(&hidden);
    let mut misses = chances.map(|chance| -chance);
    (0..CAMPS).for_each(|camp| misses[moment.outputs[camp]] += target[camp]);

    let mut gradient = [0.0; HIDDEN];
    for (row, miss) in network.rows.iter_mut().zip(misses) {
        add(&mut gradient, row, miss);
        add(row, &hidden, rate * miss);
    }
    let gradient = from_fn(|unit| if hidden[unit] > 0.0 { gradient[unit] } else { 0.0 });
    moment.inputs.iter().for_each(|&input| add(&mut network.rows[input], &gradient, rate));
    moment.outputs.map(|output| chances[output])
}

fn text(network: &Network, field: Field) -> String {
    let line = |(name, row): (String, &[f32; HIDDEN])| {
        let weights = row.map(|weight| ((weight * SCALE).round() as i32).to_string());
        format!("{name} {}\n", weights.join(" "))
    };
    field.row_names().into_iter().zip(&network.rows).map(line).collect()
}
