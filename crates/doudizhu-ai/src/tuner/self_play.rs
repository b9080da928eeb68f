//! Playing games, and learning from each.

use deck::{Generator, Seed, below};
use doudizhu::{BOTTOM, DEALT, SEATS, deal, join};
use doudizhu_split::{Hand, Play, Rules};

use super::critic::world_features;
use super::learner::{Learner, Trace};
use crate::policy::{LANDLORD, Net, Options, Planner, Policy, Situation, Weights, World};
use crate::policy::{fraction, greedy_play, hand_features, logistic};

/// How much of the credit for a choice comes from what follows the critic's next estimate.
const HINDSIGHT: f32 = 0.8;

/// Who plays a game. Some games are against the greedy bot, so that the heuristic also learns to
/// beat players who are not like itself.
#[derive(Clone, Copy, PartialEq)]
enum Opponents {
    Itself,
    GreedyLandlord,
    GreedyPeasants,
}

/// A choice among two or more options.
struct Decision {
    role: usize,
    trace: Trace,
    chances: Vec<f32>,
    chosen: usize,
    critique: Trace,
}

pub(super) struct SelfPlay {
    players: [Learner; SEATS],
    critic: Learner,
    strength: Learner,
    options: Options,
    rng: Generator,
    /// The wins and the games: of the landlord in self-play, and against the greedy bot.
    tallies: [(u32, u32); 2],
}

impl SelfPlay {
    pub(super) fn new(mut rng: Generator) -> SelfPlay {
        let (zeros, mut planner) = (Weights::zeros(), Planner::new(12));
        let (context, facts) = world_features(&new_game(&mut rng).0, 0, &mut planner);
        SelfPlay {
            players: zeros.play.each_ref().map(|net| Learner::new(net, &mut rng)),
            critic: Learner::new(&Net::zeros(&context, &facts), &mut rng),
            strength: Learner::new(&zeros.strength, &mut rng),
            options: Options::new(planner),
            rng,
            tallies: Default::default(),
        }
    }

    /// Plays a game and notes its lessons. `variety` is the reward for keeping options open.
    pub(super) fn play_game(&mut self, variety: f32) {
        let opponents = match below(&mut self.rng, 8) {
            0 => Opponents::GreedyLandlord,
            1 => Opponents::GreedyPeasants,
            _ => Opponents::Itself,
        };
        let (world, dealt) = new_game(&mut self.rng);
        let mut decisions = Vec::new();
        let landlord_won =
            world.play_out(|world| match (opponents, world.situation.turn == LANDLORD) {
                (Opponents::GreedyLandlord, true) | (Opponents::GreedyPeasants, false) => {
                    greedy_play(&world.situation, world.hand())
                }
                _ => self.decide(world, opponents, &mut decisions),
            });

        let result = self.reinforce(&decisions, landlord_won, variety);
        if opponents == Opponents::Itself {
            let (context, facts) = hand_features(dealt, &self.options.planner.plan(dealt));
            let trace = self.strength.trace(context, [facts]);
            self.strength.pull(&trace, trace.scores().map(|score| result - logistic(score)));
        }
        let (wins, games) = &mut self.tallies[usize::from(opponents != Opponents::Itself)];
        *wins += u32::from(landlord_won != (opponents == Opponents::GreedyLandlord));
        *games += 1;
    }

    fn decide(
        &mut self,
        world: &World,
        opponents: Opponents,
        decisions: &mut Vec<Decision>,
    ) -> Option<Play> {
        let role = world.situation.turn;
        let Some(trace) = self.trace(world) else { return self.options.plays[0] };
        let chances = softmax(trace.scores().collect());
        let mut luck = fraction(&mut self.rng);
        let chosen = chances.iter().position(|chance| {
            luck -= chance;
            luck < 0.0
        });
        let chosen = chosen.unwrap_or(chances.len() - 1);

        let (context, facts) = world_features(world, opponents as usize, &mut self.options.planner);
        let critique = self.critic.trace(context, [facts]);
        decisions.push(Decision { role, trace, chances, chosen, critique });
        self.options.plays[chosen]
    }

    /// Credits each decision, last first. Gives the landlord's result as seen from the first.
    fn reinforce(&mut self, decisions: &[Decision], landlord_won: bool, variety: f32) -> f32 {
        let mut result = f32::from(u8::from(landlord_won));
        for Decision { role, trace, chances, chosen, critique } in decisions.iter().rev() {
            let expected = logistic(critique.scores().sum());
            let surprise = result - expected;
            self.critic.pull(critique, [surprise]);
            result = expected + HINDSIGHT * surprise;

            let gain = if *role == LANDLORD { surprise } else { -surprise };
            let mean_score: f32 = chances.iter().zip(trace.scores()).map(|(p, s)| p * s).sum();
            let pulls =
                chances.iter().zip(trace.scores()).enumerate().map(|(option, (p, score))| {
                    let taken = f32::from(u8::from(option == *chosen));
                    gain * (taken - p) - variety * p * (score - mean_score)
                });
            self.players[*role].pull(trace, pulls);
        }
        result
    }

    /// Applies the lessons noted so far.
    pub(super) fn learn(&mut self, rate: f32) {
        let others = [&mut self.critic, &mut self.strength];
        self.players.iter_mut().chain(others).for_each(|learner| learner.step(rate));
    }

    /// The win rates since the last call: the landlord's in self-play, and against the greedy bot.
    pub(super) fn take_win_rates(&mut self) -> [f64; 2] {
        std::mem::take(&mut self.tallies).map(|(wins, games)| f64::from(wins) / f64::from(games))
    }

    /// How often the best-scoring plays win against the built-in weights, from both sides of
    /// `deals` deals.
    pub(super) fn against_built_in(&mut self, deals: u32) -> f64 {
        let (mut built_in, mut rng, mut wins) = (Policy::new(12), Seed::new(0).generator(), 0);
        for _ in 0..deals {
            let (start, _) = new_game(&mut rng);
            for as_landlord in [true, false] {
                let landlord_won = start.play_out(|world| {
                    match (world.situation.turn == LANDLORD) == as_landlord {
                        true => self.best_play(world),
                        false => built_in.choose(&world.situation, world.hand()),
                    }
                });
                wins += u32::from(landlord_won == as_landlord);
            }
        }
        f64::from(wins) / f64::from(2 * deals)
    }

    fn best_play(&mut self, world: &World) -> Option<Play> {
        let scores = self.trace(world).map_or(vec![0.0], |trace| trace.scores().collect());
        let best = self.options.plays.iter().zip(scores).max_by(|a, b| a.1.total_cmp(&b.1));
        best.and_then(|(&play, _)| play)
    }

    /// Lists the options of the player to act, and scores them unless there is only one.
    fn trace(&mut self, world: &World) -> Option<Trace> {
        self.options.list(&world.situation, world.hand());
        (self.options.plays.len() > 1).then(|| {
            let (context, options) = self.options.features(&world.situation, world.hand());
            self.players[world.situation.turn].trace(context, options)
        })
    }

    pub(super) fn into_weights(self) -> Weights {
        Weights { play: self.players.map(|player| player.net), strength: self.strength.net }
    }
}

/// A fresh deal, and the landlord's cards without the bottom.
fn new_game(rng: &mut Generator) -> (World, Hand) {
    let [dealt, second, third, bottom] = deal(Hand::DECK, [DEALT, DEALT, DEALT, BOTTOM], rng);
    let situation = Situation::opening(Rules::default(), bottom);
    (World { situation, hands: [join(dealt, bottom), second, third] }, dealt)
}

fn softmax(mut scores: Vec<f32>) -> Vec<f32> {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - best).max(-30.0).exp());
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|weight| *weight /= total);
    scores
}
