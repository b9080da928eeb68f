//! Learning how a player chooses positions, by Bayesian updating over many models of a habit.

mod frame;
mod model;
mod past;

use arrayvec::ArrayVec;

use self::frame::Frame;
pub(super) use self::frame::{Scene, Spot};
pub(super) use self::model::normalised;
use self::model::{Model, Pace};
use self::past::Past;
use crate::options::MAX_HAND;

/// A number for each position of a hand.
pub(super) type PerPosition = ArrayVec<f64, MAX_HAND>;

/// The chance that a player takes up a new habit, drawn from the prior, after any one choice.
const SWITCHING: f64 = 0.01;
/// The prior chances of no habit and of a fixed one. The rest is for the learnt ones.
const UNIFORM_PRIOR: f64 = 0.4;
const FIXED_PRIOR: f64 = 0.2;

const PACES: [Pace; 4] = [
    Pace { retained: 0.8, prior: 0.25, counts_idle: true },
    Pace { retained: 0.97, prior: 0.5, counts_idle: false },
    Pace { retained: 0.998, prior: 1.0, counts_idle: false },
    Pace { retained: 0.998, prior: 1.0, counts_idle: true },
];

/// A posterior over one player's way of choosing a position.
#[derive(Clone, Debug)]
pub(super) struct Habit {
    hypotheses: Vec<Hypothesis>,
    past: Past,
}

#[derive(Clone, Debug)]
struct Hypothesis {
    model: Model,
    prior: f64,
    posterior: f64,
}

impl Default for Habit {
    fn default() -> Habit {
        let frames = Frame::ALL.into_iter();
        let fixed = frames.clone().filter(|frame| frame.has_anchor()).map(Model::Fixed).collect();
        let learnt =
            frames.flat_map(|frame| PACES.map(|pace| Model::learnt(frame, pace))).collect();
        let families: [(Vec<Model>, f64); 3] = [
            (vec![Model::Uniform], UNIFORM_PRIOR),
            (fixed, FIXED_PRIOR),
            (learnt, 1.0 - UNIFORM_PRIOR - FIXED_PRIOR),
        ];
        let hypotheses = families.into_iter().flat_map(|(models, chance)| {
            let prior = chance / models.len() as f64;
            models.into_iter().map(move |model| Hypothesis { model, prior, posterior: prior })
        });
        Habit { hypotheses: hypotheses.collect(), past: Past::default() }
    }
}

impl Habit {
    /// The chance that the player chooses each position.
    pub(super) fn predict(&self, scene: &Scene) -> PerPosition {
        let mut chances: PerPosition = (0..scene.cards).map(|_| 0.0).collect();
        for Hypothesis { model, posterior, .. } in &self.hypotheses {
            for (chance, said) in chances.iter_mut().zip(model.predict(scene, &self.past)) {
                *chance += posterior * said;
            }
        }
        chances
    }

    /// Learns from a choice. `likelihood` has, for each position, the chance of what was seen had
    /// the choice been that one. Models are judged only on choices with a ghost at stake.
    pub(super) fn learn(&mut self, scene: &Scene, likelihood: &[f64], is_at_stake: bool) {
        let mut overall: PerPosition = likelihood.iter().map(|_| 0.0).collect();
        for Hypothesis { model, posterior, .. } in &mut self.hypotheses {
            let mut joint = model.predict(scene, &self.past);
            for ((joint, likelihood), overall) in joint.iter_mut().zip(likelihood).zip(&mut overall)
            {
                *joint *= likelihood;
                *overall += *posterior * *joint;
            }
            if is_at_stake {
                *posterior *= joint.iter().sum::<f64>();
            }
            model.count(scene, &self.past, &normalised(joint.into_iter()), is_at_stake);
        }
        if is_at_stake {
            let evidence = overall.iter().sum::<f64>().max(f64::MIN_POSITIVE);
            for Hypothesis { prior, posterior, .. } in &mut self.hypotheses {
                *posterior = (1.0 - SWITCHING) * *posterior / evidence + SWITCHING * *prior;
            }
        }
        let likeliest = (0..overall.len()).max_by(|&a, &b| overall[a].total_cmp(&overall[b]));
        self.past.push(Spot { position: likeliest.unwrap_or(0), cards: scene.cards }, scene.games);
    }
}
