//! How well roles are inferred, round by round, in games of heuristic bots.
//!
//! At the start of each round the lord guesses every living player's role. `prior` is how often a
//! guess from the counts of roles alone is right.

#![expect(clippy::print_stdout, reason = "the table is the benchmark's result")]

use arena::Game;
use deck::Seed;
use sanguosha::{Options, Role, Sanguosha};
use sanguosha_ai::{Heuristic, RoleBeliefs};

const GAMES: u64 = 2_000;
const ROUNDS: usize = 8;

#[derive(Clone, Copy, Default)]
struct Tally {
    guesses: f64,
    right: f64,
    right_by_prior: f64,
    /// Rebel or not.
    right_side: f64,
    /// The sum of the chances given to the guesses. Calibrated beliefs match `right`.
    claimed: f64,
}

impl Tally {
    fn add(&mut self, game: &Sanguosha) {
        let view = game.view(0);
        let (beliefs, hidden) = (RoleBeliefs::new(&view), view.hidden_roles());
        let commonest = Role::ALL.into_iter().max_by_key(|role| hidden[role.index()]);
        for seat in view.others(view.seat()) {
            let (role, guess) = (game.role(seat), beliefs.likeliest(seat));
            self.guesses += 1.0;
            self.right += f64::from(guess == role);
            self.right_by_prior += f64::from(commonest == Some(role));
            self.right_side +=
                f64::from((beliefs.chance(seat, Role::Rebel) > 0.5) == (role == Role::Rebel));
            self.claimed += beliefs.chance(seat, guess);
        }
    }
}

fn tally(players: usize) -> [Tally; ROUNDS] {
    let (mut tallies, mut legal) = ([Tally::default(); ROUNDS], Vec::new());
    let options = Options::default().with_players(players);
    for deal in 0..GAMES {
        let mut game = Sanguosha::start(&options, Seed::new(1).derive(deal), &mut |_| {}).unwrap();
        let mut seen = 0;
        while let Some(seat) = game.turn().filter(|_| seen < ROUNDS) {
            if usize::from(game.table().current_turn().round) > seen {
                tallies[seen].add(&game);
                seen += 1;
            }
            game.legal_actions(&mut legal);
            game.play(&Heuristic.best(&game.view(seat), &legal), &mut |_| {}).unwrap();
        }
    }
    tallies
}

fn main() {
    println!("players  round  guesses   prior    role  claimed    side");
    for players in [5, 8] {
        for (round, tally) in (1..).zip(tally(players)) {
            let Tally { guesses, right, right_by_prior, right_side, claimed } = tally;
            let [prior, role, claimed, side] =
                [right_by_prior, right, claimed, right_side].map(|sum| 100.0 * sum / guesses);
            println!(
                "{players:>7} {round:>6} {guesses:>8} {prior:>6.1}% {role:>6.1}% {claimed:>7.1}% {side:>6.1}%"
            );
        }
    }
}
