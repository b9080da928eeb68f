//! Scoring the heuristic's best options again.

use arrayvec::ArrayVec;
use doudizhu_split::{Hand, Play};
use network::{Context, Net, Pass};

use super::belief::Belief;
use super::guess::Clues;
use super::inputs::{Facts, Shared, Sight};
use super::past::{Line, Past};
use crate::Objective;
use crate::policy::{Group, Outlook, Policy, Situation, rest};

/// The most options that are scored again, besides a bomb.
const SHORTLIST: usize = 12;
/// An option that the heuristic scores this far below its choice is not among them.
const HOPELESS_GAP: f32 = 70.0;
/// The heuristic is often wrong even when it is sure, so a wider gap counts as this.
const WIDEST_GAP: f32 = 30.0;
/// The win rate that a point of the heuristic's score stands for, before the network has its say.
pub(crate) const GAP_WORTH: f32 = 0.005;
/// The win rate that an output of 1 stands for.
pub(crate) const OUTPUT_WORTH: f32 = 0.05;

/// Something for each option of a decision.
pub(crate) type Each<T> = ArrayVec<T, { SHORTLIST + 1 }>;

/// An option, as the network saw it.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "tuner"), expect(dead_code, reason = "only training looks back"))]
pub(crate) struct Scored {
    pub(crate) play: Option<Play>,
    /// For each [`Objective`]. The difference between two options is about that in win rate.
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

/// Appends two or more options to `scored`, or else fails with the only one worth a look.
pub(crate) fn score(
    [net, guess]: [&Net; 2],
    (situation, past, hand): (&Situation, &Past, Hand),
    heuristic: &mut Policy,
    scored: &mut Vec<Scored>,
) -> Result<Decision, Option<Play>> {
    let shortlist = shortlist(heuristic.scored(situation, hand));
    let options = &mut heuristic.options;
    if let [(only, _)] = shortlist[..] {
        return Err(options.plays[only]);
    }
    let plan = options.plan(situation, hand);
    let (outlook, sight) = (Outlook::new(situation, hand, plan), Sight::new(situation, past, hand));
    let belief = Belief::new(situation, Clues::new(*situation, *past, hand).chances(guess));
    let mut shared = sight.shared(&outlook.context(), &plan);
    belief.describe(situation.unplayed - hand, &mut shared);
    let (context, stake_may_rise) = (net.context(shared.setting()), sight.stake_may_rise());
    for (index, gap) in shortlist {
        let (play, after) = (options.plays[index], &options.plans[index]);
        let mut facts =
            sight.option(&outlook.option(play, rest(hand, play), after), play, after, gap);
        belief.describe_option(play, after, &mut facts);
        let pass = net.pass(&context, facts.rows());
        // `trust` scales the heuristic's gap, and `bias` makes up for the critic that taught it.
        let [correction, for_points, trust, bias] = pass.outputs;
        let win = OUTPUT_WORTH * (correction + bias) - GAP_WORTH * gap * (1.0 + trust);
        let points = if stake_may_rise { win + OUTPUT_WORTH * for_points } else { win };
        scored.push(Scored { play, scores: [win, points], gap, facts, pass });
    }
    Ok(Decision { shared, context, stake_may_rise })
}

/// The places of the options that are scored again, each with its gap.
fn shortlist(options: impl Iterator<Item = (Option<Play>, f32)>) -> Each<(usize, f32)> {
    let mut options = Vec::from_iter(options.enumerate());
    options.sort_by(|(_, a), (_, b)| b.1.total_cmp(&a.1));
    let (best, mut list, mut has_bomb) = (options[0].1.1, Each::new(), false);
    for (place, (index, (play, score))) in options.into_iter().enumerate() {
        let (is_bomb, gap) = (Group::of(play) == Group::Bomb, best - score);
        // The heuristic knows nothing of the stake, so its best bomb always gets a look, and so
        // does the best way to hold a bomb back.
        let is_close = place < SHORTLIST && gap < HOPELESS_GAP;
        if is_close || is_bomb && !has_bomb || has_bomb && place == 1 {
            list.push((index, gap.min(WIDEST_GAP)));
        }
        has_bomb |= is_bomb;
    }
    list
}

/// The best play of the player to act in `line`, or `None` for a pass. `scored` is working memory.
pub(crate) fn choose(
    nets: [&Net; 2],
    line: &Line,
    objective: Objective,
    heuristic: &mut Policy,
    scored: &mut Vec<Scored>,
) -> Option<Play> {
    scored.clear();
    let worth = |option: &Scored| option.scores[objective as usize];
    match score(nets, (&line.world.situation, &line.past, line.world.hand()), heuristic, scored) {
        Ok(_) => scored.iter().min_by(|a, b| worth(b).total_cmp(&worth(a)))?.play,
        Err(only) => only,
    }
}
