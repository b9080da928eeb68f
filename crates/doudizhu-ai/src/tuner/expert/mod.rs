//! Trains the expert. It serves `examples/train.rs`.
//!
//! The policy starts level with the heuristic, and plays against it, against the greedy bot and
//! against itself. `lesson.rs` has the method.

mod guess;
mod lesson;
mod trial;

use deck::{Generator, Seed};
use doudizhu::{BOTTOM, DEALT, deal, join};
use doudizhu_split::{Hand, Rules};
use network::Learner;

use crate::expert::weights::{Weights, header, shapes, trained};
use crate::policy::{Policy, Situation, World, fraction};
use lesson::Student;
pub use trial::Standing;

const GAMES_PER_STEP: u64 = 512;
/// The critic learns alone from this many games, before the policy listens to it.
const WARM_UP: u64 = 192_000;
const CHECKPOINT: &str = "doudizhu-expert-checkpoint";

/// How a step learns. Temperatures are in win rate.
struct Pace {
    policy_rate: f32,
    critic_rate: f32,
    guess_rate: f32,
    /// The temperature at which options are played.
    heat: f32,
    /// The temperature at which they are weighed in a lesson. A low one minds only close calls.
    focus: f32,
    /// How much of a position's value comes from what follows the critic's next estimate: λ.
    hindsight: f32,
}

impl Pace {
    fn at(games: u64, total: u64) -> Pace {
        let remaining = 1.0 - games as f32 / total as f32;
        let rate = 0.03 + 0.97 * remaining;
        Pace {
            policy_rate: if games < WARM_UP { 0.0 } else { 0.001 * rate },
            critic_rate: 0.0015 * rate,
            guess_rate: 0.002 * rate,
            heat: 0.015 * (0.6 + 0.4 * remaining),
            focus: 0.03 * (0.6 + 0.4 * remaining),
            hindsight: if games < WARM_UP { 0.7 } else { 0.85 },
        }
    }
}

/// A run of training. On the same number of threads, it comes out the same however often it is
/// stopped and resumed.
#[derive(Clone, Debug, PartialEq)]
pub struct Trainer {
    /// The policy, the critic and the guess.
    learners: [Learner; 3],
    games: u64,
}

impl Default for Trainer {
    fn default() -> Trainer {
        let mut rng = Seed::new(0).generator();
        let learners = shapes().map(|shape| Learner::new(shape, || 2.0 * fraction(&mut rng) - 1.0));
        Trainer { learners, games: 0 }
    }
}

impl Trainer {
    /// Starts from the built-in weights, if they are for today's inputs.
    pub fn after_built_in() -> Option<Trainer> {
        let Weights { policy, critic, guess } = trained()?;
        Some(Trainer { learners: [policy, critic, guess].map(Learner::after), games: WARM_UP })
    }

    /// Goes on from a [`checkpoint`](Self::checkpoint), if it is whole and for today's inputs.
    pub fn resume(checkpoint: &[u8]) -> Option<Trainer> {
        let bytes = checkpoint.strip_prefix(header(CHECKPOINT).as_bytes())?;
        let (games, mut bytes) = bytes.split_first_chunk()?;
        let [policy, critic, guess] = shapes().map(|shape| Learner::read(shape, &mut bytes));
        let trainer =
            Trainer { learners: [policy?, critic?, guess?], games: u64::from_le_bytes(*games) };
        bytes.is_empty().then_some(trainer)
    }

    /// All that there is to know of the run.
    pub fn checkpoint(&self) -> Vec<u8> {
        let mut bytes = header(CHECKPOINT).into_bytes();
        bytes.extend(self.games.to_le_bytes());
        self.learners.iter().for_each(|learner| learner.write(&mut bytes));
        bytes
    }

    /// The games played so far.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// Trains until `total` games have been played, or until `goes_on` says no. Steps get shorter
    /// as the total nears.
    pub fn train(&mut self, total: u64, threads: usize, mut goes_on: impl FnMut() -> bool) {
        let mut students = Vec::from_iter((0..threads.max(1)).map(|_| Student::new()));
        while self.games < total && goes_on() {
            let (pace, stride) = (Pace::at(self.games, total), students.len());
            let nets = self.learners.each_ref().map(Learner::net);
            let games = self.games..self.games + GAMES_PER_STEP;
            let work = |place: usize, student: &mut Student| {
                for game in games.clone().skip(place).step_by(stride) {
                    student.study(nets, &pace, &mut Seed::new(1 << 41 | game).generator());
                }
            };
            let Some((first, others)) = students.split_first_mut() else { return };
            std::thread::scope(|scope| {
                for (place, student) in others.iter_mut().enumerate() {
                    scope.spawn(move || work(place + 1, student));
                }
                work(0, first);
            });
            for (net, rate) in
                [pace.policy_rate, pace.critic_rate, pace.guess_rate].into_iter().enumerate()
            {
                let gradient = &mut first.gradients[net];
                others.iter_mut().for_each(|other| gradient.absorb(&mut other.gradients[net]));
                self.learners[net].step(gradient, rate);
            }
            self.games = games.end;
        }
    }

    /// The contents of `expert.bin`.
    pub fn weights(&self) -> Vec<u8> {
        let [policy, critic, guess] = self.learners.each_ref().map(Learner::average);
        Weights { policy, critic, guess }.to_bytes()
    }

    /// How the policy fares against the heuristic from both sides of `deals` deals that it never
    /// trains on: when it plays to win, and when it plays for points.
    pub fn standings(&self, deals: u32) -> [Standing; 2] {
        let [policy, _, guess] = self.learners.each_ref().map(Learner::average);
        trial::against_heuristic([&policy, &guess], deals)
    }
}

/// A new classic game. With a `judge`, the landlord is whoever it thinks strongest.
fn fresh_deal(judge: Option<&mut Policy>, rng: &mut Generator) -> World {
    let [mut hands @ .., bottom] = deal(Hand::DECK, [DEALT, DEALT, DEALT, BOTTOM], rng);
    if let Some(judge) = judge {
        let odds = hands.map(|hand| judge.log_odds(hand));
        let best = (0..hands.len()).max_by(|&a, &b| odds[a].total_cmp(&odds[b]));
        hands.rotate_left(best.unwrap_or(0));
    }
    hands[0] = join(hands[0], bottom);
    World { situation: Situation::opening(Rules::default(), bottom), hands }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_goes_on_from_the_built_in_weights() {
        let [policy, critic, guess] =
            Trainer::after_built_in().unwrap().learners.map(|it| it.net().clone());
        assert!(Some(&Weights { policy, critic, guess }) == trained());
    }

    #[test]
    fn it_starts_level_and_resumes_as_if_it_had_never_stopped() {
        const TOTAL: u64 = WARM_UP + 2 * GAMES_PER_STEP;
        let mut whole = Trainer { games: WARM_UP, ..Trainer::default() };
        assert_eq!(whole.standings(40), [Standing { win_rate: 0.5, points: 0.0 }; 2]);
        let (mut stopped, mut steps) = (whole.clone(), 0..1);
        whole.train(TOTAL, 2, || true);
        stopped.train(TOTAL, 2, || steps.next().is_some());
        assert!(stopped.learners[0].net() != whole.learners[0].net());

        let checkpoint = stopped.checkpoint();
        assert!(Trainer::resume(&checkpoint[..checkpoint.len() - 1]).is_none());
        let mut resumed = Trainer::resume(&checkpoint).unwrap();
        resumed.train(TOTAL, 2, || true);
        assert!(resumed == whole && Weights::from_bytes(&whole.weights()).is_some());
    }
}
