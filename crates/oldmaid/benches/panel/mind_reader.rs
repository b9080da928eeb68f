//! The worst opponent that there can be: it knows the bot's whole state, though not its random
//! numbers or the order of its hand, and so models it perfectly.

use arena::{Agent, Game, MatchOptions};
use deck::{Generator, below};
use oldmaid::{Action, Bot, BotAgent, OldMaid, Options, Phase};

/// How often it runs a copy of the bot to see what it would do.
const TRIALS: usize = 6;

#[derive(Clone)]
struct Duel {
    game: OldMaid,
    bot: BotAgent,
    seat: usize,
}

impl Duel {
    fn play(&mut self, action: Action) {
        let Duel { game, bot, seat } = self;
        let mut tell = |event| OldMaid::reveal(&event, *seat).iter().for_each(|e| bot.observe(e));
        game.play(&action, &mut tell).expect("both sides play by the rules");
    }

    fn bot_action(&mut self, rng: &mut Generator) -> Action {
        self.bot.choose(&self.game.view(self.seat), &[], rng)
    }

    /// How often the bot, left to arrange its hand, puts the ghost at each position.
    fn ghost_counts(&self, rng: &mut Generator) -> Vec<usize> {
        let mut counts = vec![0; self.game.view(self.seat).hand().len()];
        for _ in 0..TRIALS {
            // A sampled world has its own random numbers, so the copy mixes differently.
            let game = OldMaid::sample(&self.game.view(self.seat), rng);
            let mut copy = Duel { game, ..self.clone() };
            while copy.game.turn() == Some(self.seat) {
                let action = copy.bot_action(rng);
                copy.play(action);
            }
            copy.game.view(self.seat).ghost().into_iter().for_each(|ghost| counts[ghost] += 1);
        }
        counts
    }

    /// How often the bot, offered the other hand now, draws each position.
    fn draw_counts(&self, rng: &mut Generator) -> Vec<usize> {
        let mut counts = vec![0; self.game.view(1 - self.seat).hand().len()];
        let mut copy = self.clone();
        copy.play(Action::Offer);
        for _ in 0..TRIALS {
            if let Action::Draw(position) = copy.bot_action(rng) {
                counts[position] += 1;
            }
        }
        counts
    }
}

/// The position that it wants most, from how much it wants each. When it wants them all about
/// equally, it shows a habit as bait.
fn choose(
    wanted: impl Fn(usize) -> usize,
    cards: usize,
    baits: bool,
    rng: &mut Generator,
) -> usize {
    let start = below(rng, cards);
    let best = (0..cards).map(|step| (start + step) % cards).max_by_key(|&at| wanted(at));
    let spread = best.map_or(0, &wanted) - (0..cards).map(&wanted).min().unwrap_or(0);
    best.filter(|_| !baits || spread >= TRIALS - 1).unwrap_or(0)
}

/// The share of the games that the hard bot wins.
pub(crate) fn win_rate(options: &MatchOptions, baits: bool) -> f64 {
    let MatchOptions { games, seed, block, .. } = *options;
    let (mut bot, mut wins) = (Bot::Hard.agent(), 0);
    for number in 0..games {
        if number % block == 0 {
            bot = Bot::Hard.agent();
        }
        let (seat, seed) = (number as usize % 2, seed.derive(number));
        bot.begin(seat);
        let mut tell = |event| OldMaid::reveal(&event, seat).iter().for_each(|e| bot.observe(e));
        let game = OldMaid::start(&Options::default(), seed, &mut tell).expect("the default deals");
        let mut duel = Duel { game, bot, seat };
        play(&mut duel, baits, &mut seed.derive(0).generator());
        wins += u64::from(duel.game.out() == [seat]);
        bot = duel.bot;
    }
    wins as f64 / games as f64
}

fn play(duel: &mut Duel, baits: bool, rng: &mut Generator) {
    let mut ghost_counts = Vec::new();
    while let Some(turn) = duel.game.turn() {
        let view = duel.game.view(turn);
        let (cards, steps) = (view.hand().len(), view.rearrangements());
        let action = match (view.phase(), view.ghost()) {
            (phase, ghost) if turn == duel.seat => {
                if phase == Phase::Arrange && steps == 0 {
                    ghost_counts = ghost.map_or_else(Vec::new, |_| duel.ghost_counts(rng));
                }
                duel.bot_action(rng)
            }
            (Phase::Draw, _) => {
                let safety = |at: usize| TRIALS - ghost_counts.get(at).unwrap_or(&0);
                Action::Draw(choose(safety, view.counts()[duel.seat], baits, rng))
            }
            (Phase::Place, _) => Action::Place(below(rng, cards + 1)),
            _ if steps == 0 => Action::Mix,
            (_, Some(from)) if steps == 1 => {
                let counts = duel.draw_counts(rng);
                let to = choose(|at| counts[at], cards, baits, rng);
                if to == from { Action::Offer } else { Action::Move { from, to } }
            }
            _ => Action::Offer,
        };
        duel.play(action);
    }
}
