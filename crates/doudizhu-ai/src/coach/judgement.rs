//! Judging a move from what its seat could see.

use base::{Budget, Lang, Text};
use deck::Seed;
use doudizhu::{Action, GameError, View};
use serde::Serialize;

use super::Snapshot;
use crate::search::compare;

/// The least losses in win rate that are an inaccuracy, a mistake and a blunder.
const FAULTS: [(f64, Grade); 3] =
    [(0.04, Grade::Inaccuracy), (0.10, Grade::Mistake), (0.20, Grade::Blunder)];

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DouDizhuGrade"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Grade {
    /// There was no other move.
    Forced,
    /// No better move was found.
    Best,
    /// It lost less than 4 points of win rate, or no more than the noise of the estimate.
    Good,
    /// It lost 4 to 10 points.
    Inaccuracy,
    /// It lost 10 to 20 points.
    Mistake,
    /// It lost 20 points or more.
    Blunder,
}

impl Grade {
    /// Whether another move was clearly better.
    pub fn is_fault(self) -> bool {
        self >= Grade::Inaccuracy
    }

    /// Its name for people.
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Grade::Forced => lang.pick("forced", "别无选择"),
            Grade::Best => lang.pick("best", "最佳"),
            Grade::Good => lang.pick("good", "不错"),
            Grade::Inaccuracy => lang.pick("inaccuracy", "欠佳"),
            Grade::Mistake => lang.pick("mistake", "失误"),
            Grade::Blunder => lang.pick("blunder", "严重失误"),
        }
    }

    pub(super) fn of_loss(loss: f64, noise: f64) -> Grade {
        match FAULTS.iter().rfind(|&&(least, _)| loss >= least && loss > noise) {
            Some(&(_, grade)) => grade,
            None if loss > 0.0 => Grade::Good,
            None => Grade::Best,
        }
    }
}

/// What [`judge`] made of a move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// The better move, or the one that was made if none was found.
    pub best: Action,
    /// How often the seat's side won after the move that was made.
    pub win_rate: f64,
    /// How much more often it won after `best`, from 0 to 1.
    pub loss: f64,
    /// How large a loss chance alone could show: half of its 95% interval.
    pub noise: f64,
    /// The grade of that loss.
    pub grade: Grade,
    /// For a fault, what is wrong and why `best` is better. Otherwise, what the move does.
    pub reason: Text,
}

/// Judges the play or pass `played` by the seat of `view`, in deals that fit what that seat saw.
///
/// A node of `budget` is one move tried in one deal. With no limit set it takes 4,000.
///
/// # Errors
/// If that seat is not to play, or cannot make that move.
pub fn judge(
    view: &View,
    played: Action,
    budget: &Budget,
    seed: Seed,
) -> Result<Judgement, GameError> {
    view.check_turn()?;
    let (snapshot, legal) = (Snapshot::of(view).ok_or(GameError::OutOfTurn)?, view.legal_actions());
    if !legal.contains(&played) {
        return Err(view.action_for(played.cards()).err().unwrap_or(GameError::NoSuchReading));
    }
    let played = played.play();
    let found = compare(view, played, budget, &mut seed.generator());
    // The grade is of the figures that are shown.
    let [win_rate, loss, noise] =
        [found.win_rate, found.loss, found.noise].map(|share| (1e3 * share).round() / 1e3);
    let (best, loss) = if loss > 0.0 { (found.rival, loss) } else { (played, 0.0) };
    let grade = if legal.len() == 1 { Grade::Forced } else { Grade::of_loss(loss, noise) };
    let reason =
        if grade.is_fault() { snapshot.contrast(played, best) } else { snapshot.reason(played) };
    Ok(Judgement { best: best.into(), win_rate, loss, noise, grade, reason })
}
