//! Scoring the heuristic's best options again.

use doudizhu_split::{Hand, Play};
use network::{Context, Net, Pass};

use super::inputs::{Facts, Shared, Sight};
use super::past::Past;
#[cfg(feature = "tuner")]
use crate::Objective;
use crate::policy::{Features, Group, Options, Planner, Situation, TUNED, lets_partner_out};

/// The most options that are scored again, besides a bomb.
const SHORTLIST: usize = 6;
/// An option that the heuristic scores this far below its choice is not among them.
const HOPELESS_GAP: f32 = 20.0;
/// The win rate that a point of the heuristic's score stands for, before the network has its say.
pub(crate) const GAP_WORTH: f32 = 0.005;
/// The win rate that an output of 1 stands for.
pub(crate) const OUTPUT_WORTH: f32 = 0.05;

/// An option, as the network saw it.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "tuner"), expect(dead_code, reason = "only training looks back"))]
pub(crate) struct Scored {
    pub(crate) play: Option<Play>,
    /// For each [`Objective`](crate::Objective). The difference between two options is about that in win rate.
    pub(crate) scores: [f32; 2],
    /// How far the heuristic scores it below its own choice.
    pub(crate) gap: f32,
    pub(crate) facts: Facts,
    pub(crate) pass: Pass,
}

/// What the options of a decision shared.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "tuner"), expect(dead_code, reason = "only training looks back"))]
pub(crate) struct Decision {
    pub(crate) shared: Shared,
    pub(crate) context: Context,
    pub(crate) stake_may_rise: bool,
}

/// The expert's working memory.
#[derive(Clone, Debug)]
pub(crate) struct Player {
    options: Options,
    facts: Vec<Features>,
    /// Each option's place in `options`, with its gap.
    shortlist: Vec<(usize, f32)>,
}

impl Player {
    /// A player that remembers up to `2^memory_bits` plans.
    pub(crate) fn new(memory_bits: u32) -> Player {
        let options = Options::new(Planner::new(memory_bits));
        Player { options, facts: Vec::new(), shortlist: Vec::new() }
    }

    #[cfg(any(test, feature = "tuner"))]
    pub(crate) fn planner(&mut self) -> &mut Planner {
        &mut self.options.planner
    }

    /// Appends two or more options to `scored`, or else fails with the only one worth a look.
    pub(crate) fn score(
        &mut self,
        net: &Net,
        (situation, past, hand): (&Situation, &Past, Hand),
        scored: &mut Vec<Scored>,
    ) -> Result<Decision, Option<Play>> {
        let heuristic = self.list(situation, hand)?;
        let sight = Sight::new(situation, past, hand);
        let shared = sight.shared(&heuristic, &self.options.plan(situation, hand));
        let (context, stake_may_rise) = (net.context(shared.setting()), sight.stake_may_rise());
        for &(index, gap) in &self.shortlist {
            let play = self.options.plays[index];
            let facts = sight.option(&self.facts[index], play, &self.options.plans[index], gap);
            let pass = net.pass(&context, facts.rows());
            // `trust` scales the heuristic's gap, and `bias` makes up for the critic that taught it.
            let [correction, for_points, trust, bias] = pass.outputs;
            let win = OUTPUT_WORTH * (correction + bias) - GAP_WORTH * gap * (1.0 + trust);
            let points = if stake_may_rise { win + OUTPUT_WORTH * for_points } else { win };
            scored.push(Scored { play, scores: [win, points], gap, facts, pass });
        }
        Ok(Decision { shared, context, stake_may_rise })
    }

    /// Fills the shortlist, and gives the heuristic's facts of the context.
    fn list(&mut self, situation: &Situation, hand: Hand) -> Result<Features, Option<Play>> {
        self.options.list(situation, hand);
        if let [only] = self.options.plays[..] {
            return Err(only);
        }
        lets_partner_out(situation, hand).map_or(Ok(()), Err)?;
        let (heuristic, facts) = self.options.features(situation, hand);
        self.facts.clear();
        self.facts.extend(facts);

        let net = TUNED.for_turn(situation);
        let (context, list) = (net.context(&heuristic), &mut self.shortlist);
        list.clear();
        list.extend(self.facts.iter().map(|facts| net.score(&context, facts)).enumerate());
        list.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(b.0.cmp(&a.0)));
        let (best, mut place, mut has_bomb) = (list[0].1, 0, false);
        // The heuristic knows nothing of the stake, so its best bomb always gets a look, and so
        // does the best way to hold a bomb back.
        list.retain_mut(|(index, score)| {
            let is_bomb = Group::of(self.options.plays[*index]) == Group::Bomb;
            *score = best - *score;
            let is_close = place < SHORTLIST && *score < HOPELESS_GAP;
            let is_kept = is_close || is_bomb && !has_bomb || has_bomb && place == 1;
            (place, has_bomb, *score) =
                (place + 1, has_bomb || is_bomb, score.min(1.5 * HOPELESS_GAP));
            is_kept
        });
        match list[..] {
            [(only, _)] => Err(self.options.plays[only]),
            _ => Ok(heuristic),
        }
    }

    /// The best play, or `None` for a pass. `scored` is working memory.
    #[cfg(feature = "tuner")]
    pub(crate) fn choose(
        &mut self,
        net: &Net,
        seen: (&Situation, &Past, Hand),
        objective: Objective,
        scored: &mut Vec<Scored>,
    ) -> Option<Play> {
        scored.clear();
        let score = |option: &Scored| option.scores[objective as usize];
        match self.score(net, seen, scored) {
            Ok(_) => scored.iter().min_by(|a, b| score(b).total_cmp(&score(a)))?.play,
            Err(only) => only,
        }
    }
}
