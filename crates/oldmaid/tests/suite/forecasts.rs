//! Scoring a seat's beliefs against the real cards, over many games.

use arena::{Game, Player, Record, Seated};
use deck::{Card, Seed};
use oldmaid::{Bot, Memory, OldMaid, Options, Phase};

const BINS: usize = 10;

/// Forecasts, grouped by the chance that they gave.
#[derive(Clone, Debug, Default)]
pub(crate) struct Forecasts {
    /// For each bin, the sum of what happened less what was forecast.
    surplus: [f64; BINS],
    count: usize,
    /// Times that something called impossible happened, or something called certain did not.
    pub(crate) blunders: usize,
}

impl Forecasts {
    fn add(&mut self, chance: f64, happened: bool) {
        assert!((0.0..=1.0).contains(&chance), "{chance} is no probability");
        let error = f64::from(happened) - chance;
        self.surplus[((chance * BINS as f64) as usize).min(BINS - 1)] += error;
        self.count += 1;
        self.blunders += usize::from(error.abs() > 1.0 - 1e-12);
    }

    /// The expected calibration error: how far, on average, the share of forecasts that came true
    /// is from the chance that they gave.
    pub(crate) fn error(&self) -> f64 {
        self.surplus.iter().map(|surplus| surplus.abs()).sum::<f64>() / self.count as f64
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Scores {
    pub(crate) ghost: Forecasts,
    pub(crate) pairs: Forecasts,
    pub(crate) turns: usize,
    pub(crate) exact_turns: usize,
}

pub(crate) fn is_ghost(game: &OldMaid, card: Card) -> bool {
    let is_odd = game.removed().is_some_and(|removed| removed.rank() == card.rank());
    is_odd || game.view(0).options().variant.is_ghost(card)
}

/// Scores seat 0's beliefs about every other hand before every draw, among bots that mix and bots
/// that do not.
pub(crate) fn score(options: Options, games: u64, memory: &Memory) -> Scores {
    let mut scores = Scores::default();
    for number in 0..games {
        let players = (0..options.players).map(|_| Player::person(""));
        let mut record = Record::<OldMaid>::new(options, Seed::new(number), players).unwrap();
        let bot = |seat: usize| [Bot::Random, Bot::Textbook][number as usize >> seat & 1].agent();
        let mut bots: Vec<_> = (0..options.players).map(|at| Seated::new(bot(at), at)).collect();
        let mut memory = memory.clone();
        record.events().iter().for_each(|event| memory.observe(event));
        while let Some(turn) = record.game().turn() {
            if record.game().view(0).phase() == Phase::Draw {
                score_turn(record.game(), &memory, &mut scores);
            }
            let action = bots[turn].choose(&record).unwrap();
            record.play(action).unwrap().iter().for_each(|event| memory.observe(event));
        }
    }
    scores
}

fn score_turn(game: &OldMaid, memory: &Memory, scores: &mut Scores) {
    let (beliefs, own) = (memory.beliefs(), game.view(0));
    scores.turns += 1;
    scores.exact_turns += usize::from(beliefs.is_exact());
    for seat in 1..game.seats() {
        let view = game.view(seat);
        assert_eq!(beliefs.hand(seat).len(), view.hand().len());
        for (chance, &card) in beliefs.hand(seat).iter().zip(view.hand()) {
            let pairs = own.hand().iter().any(|&held| own.options().variant.is_pair(held, card));
            scores.ghost.add(chance.ghost, is_ghost(game, card));
            scores.pairs.add(chance.pairs, pairs);
        }
    }
}
