//! Playing one game, and learning from it.
//!
//! At each decision the critic values the position after *every* likely option, in the true deal.
//! The policy learns to predict the differences between those values from its own view, so it
//! learns of plays that it did not make. The critic learns from the values one turn on, and from
//! what then happened, as in Retrace(λ).
//!
//! The critic has biases, and a policy that only copied it would seek them out. So one more output
//! learns, for the option that was played, how much better the game then went than the critic said.
//!
//! The guess learns beside them, in `guess.rs`.

use deck::{Generator, below};
use doudizhu_split::Play;
use network::{Gradient, Net, OUTPUTS};

use super::guess::teach_the_guess;
use super::{Pace, fresh_deal};
use crate::expert::critic::{Cast, Critique, Value, value};
use crate::expert::guess::Question;
use crate::expert::player::{Decision, Each, GAP_WORTH, OUTPUT_WORTH, Scored, score};
use crate::expert::weights::shapes;
use crate::expert::{Line, Past, STAKES_A_WIN};
use crate::policy::{LANDLORD, Policy, fraction, greedy_play};

/// The temperature of the play that the critic values: all but the best option.
const TARGET_HEAT: f32 = 0.004;
/// An option with less weight than this is valued only sometimes, and then counts for this much.
const LEAST_WEIGHT: f32 = 0.08;
/// A lesson with less pull than this is learnt only sometimes, and then counts for this much.
const LEAST_POLICY_PULL: f32 = 0.05;
const LEAST_CRITIC_PULL: f32 = 0.06;
/// How much what really followed counts in the policy's lessons, beside what the critic expected.
const HEED: f32 = 0.5;
/// The λ of that. It is high, since a critic that misjudges a hand does so for many turns.
const LUCK_HINDSIGHT: f32 = 0.92;
/// How much playing for points counts in training, against playing to win.
const POINTS_SHARE: f32 = 0.3;
/// Playing to win counts points for this much, so that a game that is decided is still played well.
const TIDINESS: f32 = 0.01;
/// The guess learns from one turn in this many.
const TURNS_A_GUESS: usize = 16;

/// An option that the critic valued.
struct Tried {
    /// Its place in [`Student::scored`].
    index: usize,
    /// How much it counts for each objective.
    weights: [f32; 2],
    value: Value,
    /// The chance that it had to be played.
    chance: f32,
}

/// A choice among options.
struct Choice {
    decision: Decision,
    is_landlord: bool,
    tried: Each<Tried>,
    /// The place in `tried` of the option that was played.
    taken: usize,
}

/// One position of a game, and the step to the next.
struct Step {
    critique: Critique,
    /// The mean value one turn on.
    expected: Value,
    /// How much of what happened later tells of this position.
    carry: [f32; 2],
    /// What the stake was multiplied by.
    factor: f32,
    choice: Option<Choice>,
}

/// One thread's share of the training.
pub(super) struct Student {
    /// For the policy, the critic and the guess.
    pub(super) gradients: [Gradient; 3],
    heuristic: Policy,
    scored: Vec<Scored>,
    steps: Vec<Step>,
}

impl Student {
    pub(super) fn new() -> Student {
        Student {
            gradients: shapes().map(Gradient::new),
            heuristic: Policy::new(11),
            scored: Vec::new(),
            steps: Vec::new(),
        }
    }

    /// Plays a game with `nets`, and adds to the gradients.
    pub(super) fn study(&mut self, nets: [&Net; 3], pace: &Pace, rng: &mut Generator) {
        let cast = match below(rng, 24) {
            0 => Cast::GreedyLandlord,
            1 => Cast::GreedyPeasants,
            2..9 => Cast::HeuristicLandlord,
            9..16 => Cast::HeuristicPeasants,
            _ => Cast::Experts,
        };
        let objective = usize::from(below(rng, 4) == 0);
        // Some landlords have the best hand of three, as after an auction.
        let judge = (below(rng, 5) == 0).then_some(&mut self.heuristic);
        let mut line = Line::new(fresh_deal(judge, rng), Past::default());
        self.scored.clear();
        self.steps.clear();
        let mut critique = Some(Critique::of(&line, cast, nets[1], self.heuristic.planner()));
        while let Some(now) = critique.take() {
            if below(rng, TURNS_A_GUESS) == 0 {
                let question = [Question::Deal, Question::EachRank][below(rng, 2)];
                teach_the_guess(&line, question, nets[2], &mut self.gradients[2]);
            }
            line.factor = 1.0;
            let (play, mut choice) =
                self.decide(&line, cast, objective, [nets[0], nets[2]], pace, rng);
            let (before, planner) = (line, self.heuristic.planner());
            line.advance(play);
            let mut expected = match line.landlord_won {
                Some(_) => value(&line, cast, nets[1], planner),
                None => {
                    let next = critique.insert(Critique::of(&line, cast, nets[1], planner)).value();
                    [next[0], next[1] * line.factor]
                }
            };
            let mut carry = [pace.hindsight; 2];
            if let Some(Choice { tried, taken, .. }) = &mut choice {
                for (place, tried) in tried.iter_mut().enumerate() {
                    tried.value = expected;
                    if place != *taken {
                        let mut other = before;
                        other.advance(self.scored[tried.index].play);
                        tried.value = value(&other, cast, nets[1], planner);
                    }
                }
                for aim in 0..2 {
                    let scores = tried.iter().map(|tried| self.scored[tried.index].scores[aim]);
                    let chances = softmax(scores, TARGET_HEAT);
                    expected[aim] = tried.iter().zip(&chances).map(|(t, p)| p * t.value[aim]).sum();
                    carry[aim] *= (chances[*taken] / tried[*taken].chance).min(1.0);
                }
            }
            self.steps.push(Step { critique: now, expected, carry, factor: line.factor, choice });
        }
        self.look_back(nets, rng);
    }

    fn decide(
        &mut self,
        line: &Line,
        cast: Cast,
        objective: usize,
        nets: [&Net; 2],
        pace: &Pace,
        rng: &mut Generator,
    ) -> (Option<Play>, Option<Choice>) {
        let (situation, hand, first) =
            (&line.world.situation, line.world.hand(), self.scored.len());
        let is_landlord = situation.turn == LANDLORD;
        let decision = match (cast, is_landlord) {
            (Cast::GreedyLandlord, true) | (Cast::GreedyPeasants, false) => {
                Err(greedy_play(situation, hand))
            }
            (Cast::HeuristicLandlord, true) | (Cast::HeuristicPeasants, false) => {
                Err(self.heuristic.choose(situation, hand))
            }
            _ if pace.policy_rate == 0.0 => Err(self.heuristic.choose(situation, hand)),
            _ => score(nets, (situation, &line.past, hand), &mut self.heuristic, &mut self.scored),
        };
        let decision = match decision {
            Ok(decision) => decision,
            Err(only) => return (only, None),
        };
        let scores = |aim: usize| self.scored[first..].iter().map(move |option| option.scores[aim]);
        let weights = [0, 1].map(|aim| softmax(scores(aim), pace.focus));
        let mut tried = Each::new();
        for (place, (&win, &points)) in weights[0].iter().zip(&weights[1]).enumerate() {
            let chance = (win.max(points) / LEAST_WEIGHT).clamp(0.03, 1.0);
            if chance == 1.0 || fraction(rng) < chance {
                let weights = [win, points].map(|weight| (weight / chance).max(0.02));
                tried.push(Tried { index: first + place, weights, value: [0.0; 2], chance });
            }
        }
        let scores = tried.iter().map(|tried| self.scored[tried.index].scores[objective]);
        let (chances, mut luck) = (softmax(scores, pace.heat), fraction(rng));
        let taken = chances.iter().position(|chance| {
            luck -= chance;
            luck < 0.0
        });
        tried.iter_mut().zip(chances).for_each(|(tried, chance)| tried.chance = chance);
        let taken = taken.unwrap_or(0);
        let play = self.scored[tried[taken].index].play;
        (play, Some(Choice { decision, is_landlord, tried, taken }))
    }

    /// Learns from each step, last first.
    fn look_back(&mut self, [policy, critic, _]: [&Net; 3], rng: &mut Generator) {
        // How much better the next position turned out than the critic thought. For the policy,
        // `luck` is the same with a longer view.
        let (mut surprise, mut luck) = ([0.0; 2], [0.0; 2]);
        for Step { critique, expected, carry, factor, choice } in self.steps.iter().rev() {
            (surprise[1], luck[1]) = (surprise[1] * factor, luck[1] * factor);
            if let Some(choice) = choice.as_ref().filter(|choice| choice.tried.len() > 1) {
                let pulls = choice.pulls(&self.scored, luck);
                let size =
                    pulls.iter().map(|pull| pull[0].abs() + pull[1].abs() + pull[3].abs()).sum();
                if let Some(boost) = sometimes(size, LEAST_POLICY_PULL, rng) {
                    let options = choice.tried.iter().zip(pulls).map(|(tried, pulls)| {
                        let Scored { facts, pass, .. } = &self.scored[tried.index];
                        (facts.rows(), pass, pulls.map(|pull| boost * pull))
                    });
                    let Decision { shared, context, .. } = &choice.decision;
                    self.gradients[0].add(policy, shared.setting(), context, options);
                }
            }

            let (Critique { shared, facts, context, pass, swing }, value) =
                (critique, critique.value());
            surprise = [0, 1].map(|aim| expected[aim] + carry[aim] * surprise[aim] - value[aim]);
            luck = [0, 1].map(|aim| expected[aim] + LUCK_HINDSIGHT * luck[aim] - value[aim]);
            let pulls =
                [surprise[0], POINTS_SHARE * surprise[1] * swing / (swing * swing + 1.0), 0.0, 0.0];
            if let Some(boost) = sometimes(pulls[0].abs() + pulls[1].abs(), LEAST_CRITIC_PULL, rng)
            {
                let lesson = (facts.rows(), pass, pulls.map(|pull| boost * pull));
                self.gradients[1].add(critic, shared.setting(), context, [lesson]);
            }
        }
    }
}

impl Choice {
    /// By how much the outputs of each option should rise: the slopes of weighted squared errors,
    /// each measured from its mean over the options. `luck` is how much better for the landlord the
    /// rest of the game went than the critic expected.
    fn pulls(&self, scored: &[Scored], luck: Value) -> Each<[f32; OUTPUTS]> {
        let side = if self.is_landlord { 1.0 } else { -1.0 };
        let bias = |tried: &Tried| OUTPUT_WORTH * scored[tried.index].pass.outputs[3];
        let errors = Each::from_iter(self.tried.iter().map(|tried| {
            let [win, stakes] = tried.value.map(|value| side * value);
            let scores = scored[tried.index].scores.map(|score| score - bias(tried));
            [win + TIDINESS * stakes - scores[0], stakes / STAKES_A_WIN - scores[1]]
        }));
        let means = [0, 1].map(|aim| {
            let weights = self.tried.iter().map(|tried| tried.weights[aim]);
            let total: f32 = weights.clone().zip(&errors).map(|(w, error)| w * error[aim]).sum();
            total / weights.sum::<f32>()
        });
        let mean_bias: f32 = self.tried.iter().map(|tried| tried.chance * bias(tried)).sum();
        let unexplained = side * luck[0] - (bias(&self.tried[self.taken]) - mean_bias);
        let stake_luck = side * (luck[1] - 2.0 * luck[0]) / STAKES_A_WIN;
        let points_share = if self.decision.stake_may_rise { POINTS_SHARE } else { 0.0 };
        let pull = |(place, (tried, errors)): (usize, (&Tried, &[f32; 2]))| {
            let [win, points] =
                [0, 1].map(|aim| tried.weights[aim] * (errors[aim] - means[aim]).clamp(-1.5, 1.5));
            let credit = HEED * (f32::from(place == self.taken) - tried.chance);
            let points = points + 0.5 * credit * stake_luck.clamp(-1.5, 1.5);
            let trust = -win * scored[tried.index].gap * GAP_WORTH / OUTPUT_WORTH;
            [win, points_share * points, trust, credit * unexplained]
        };
        self.tried.iter().zip(&errors).enumerate().map(pull).collect()
    }
}

/// Drops most lessons of a small `size`. Gives the factor by which one that is kept makes up for it.
fn sometimes(size: f32, least: f32, rng: &mut Generator) -> Option<f32> {
    (size >= least || fraction(rng) * least < size).then(|| (least / size).max(1.0))
}

fn softmax(scores: impl Iterator<Item = f32> + Clone, heat: f32) -> Each<f32> {
    let best = scores.clone().fold(f32::MIN, f32::max);
    let mut chances = Each::from_iter(scores.map(|score| ((score - best) / heat).max(-20.0).exp()));
    let total: f32 = chances.iter().sum();
    chances.iter_mut().for_each(|chance| *chance /= total);
    chances
}
