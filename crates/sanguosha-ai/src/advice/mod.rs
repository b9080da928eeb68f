//! The adviser: every action ranked, with a reason, and a plan for the turn.

mod effect;
mod evidence;
mod plan;
mod reason;

use arena::{Estimate, Game, SearchOptions, search};
use deck::{Budget, Lang, Localize, Seed};
use sanguosha::{Action, Card, Question, Sanguosha, View};

use self::evidence::Evidence;
use self::reason::Reason;
use crate::search::{Scratch, Worlds, distinct, estimated_score};

/// The most games that an unlimited budget plays in a duel.
const DUEL_GAMES: u64 = 7_000;
/// The most turns that it plays, over all its games, at a bigger table.
const CROWD_TURNS: u64 = 40_000;
/// Nearly every duel is over after this many turns. A game of more players is too long and too
/// much luck to play out, and is judged after a round.
const DUEL_TURNS: u16 = 24;
/// The plan and the reasons are read off this many worlds.
const WORLDS_TO_DESCRIBE: usize = 100;
/// Under a budget in seconds, every action is played out at least this often, if there is time.
const LEAST_GAMES: u64 = 400;

/// What [`advise`] found.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    choices: Vec<Choice>,
    plan: Vec<Action>,
}

/// An action, and what comes of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The action. It also stands for the same play of any card of the same name and colour.
    pub action: Action,
    /// The estimated chance of winning after it, with the heuristic bot in every seat.
    pub win_rate: f64,
    /// The standard error of `win_rate`, from sampling alone.
    pub error: f64,
    /// The number of games behind `win_rate`.
    pub samples: u64,
    reason: Reason,
}

/// Why there is no advice.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AdviceError {
    /// The game is over.
    #[error("the game is over")]
    Over,
    /// The decision is that of this other seat.
    #[error("the next decision is seat {0}'s, so there is nothing to advise on")]
    OthersDecision(usize),
}

impl Localize for AdviceError {
    fn chinese(&self) -> String {
        match self {
            AdviceError::Over => "游戏已结束".to_owned(),
            AdviceError::OthersDecision(seat) => format!("现在轮到{seat}号位决定，无从建议"),
        }
    }
}

/// Ranks the actions of the seat that is to decide, by playing each out in sampled worlds.
///
/// A node of `budget` is one game. A budget with no limit takes well under a second, and like any
/// budget in nodes it gives the same advice for the same `seed`.
///
/// # Errors
/// If the game is over, or the decision is another seat's.
pub fn advise(view: &View, budget: &Budget, seed: Seed) -> Result<Advice, AdviceError> {
    let asked = view.asked().ok_or(AdviceError::Over)?;
    if asked != view.seat() {
        return Err(AdviceError::OthersDecision(asked.index()));
    }
    let (worlds, mut rng) = (Worlds::new(view), seed.generator());
    let examples: Vec<Sanguosha> =
        (0..WORLDS_TO_DESCRIBE).map(|_| worlds.sample(&mut rng)).collect();
    let mut legal = Vec::new();
    examples[0].legal_actions(&mut legal);
    let (mut candidates, blunders) = distinct(view, &legal, 0.0, alike);
    let sound: Vec<Action> = candidates.iter().map(|candidate| candidate.action).collect();
    candidates.extend(blunders);

    let (living, mut scratch) = (view.living().len() as u16, Scratch::default());
    let (turns, games) = match living {
        ..=2 => (DUEL_TURNS, DUEL_GAMES),
        _ => (living, CROWD_TURNS / u64::from(living)),
    };
    let budget = budget.or_nodes(games);
    // Half the games are shared out evenly, so that the figures of the losers mean something too.
    let even_share =
        budget.nodes().map_or(LEAST_GAMES, |games| games / (2 * candidates.len().max(1) as u64));
    let mut evidence = Evidence::default();
    let mut estimates = search(
        candidates,
        |rng| worlds.sample(rng),
        |world, &action, _| {
            let score = estimated_score(world, asked, action, turns, &mut scratch);
            evidence.note(action, score);
            score
        },
        &SearchOptions::default().with_min_samples(even_share).with_tolerance(0.002),
        &budget,
        &mut rng,
    );

    // First come the actions that have clearly beaten the favourite, then it, and the blunders last.
    let favourite = *sound.first().ok_or(AdviceError::Over)?;
    let is_bluff = matches!(view.question(), Some(Question::Challenge { .. }));
    let tier = |action: Action| match sound.contains(&action) {
        is_sound if !is_bluff && evidence.prefers(action, favourite, is_sound) => 0,
        _ if action == favourite => 1,
        true => 2,
        false => 3,
    };
    estimates.sort_by(|a, b| tier(a.action).cmp(&tier(b.action)).then(b.value.total_cmp(&a.value)));

    let explained = |Estimate { action, value, error, samples, .. }| Choice {
        action,
        win_rate: value,
        error,
        samples,
        reason: Reason::new(view, action, &examples),
    };
    let choices: Vec<Choice> = estimates.into_iter().map(explained).collect();
    let best = choices.first().ok_or(AdviceError::Over)?.action;
    Ok(Advice { plan: plan::beginning_with(best, view, &examples), choices })
}

fn alike(a: Card, b: Card) -> bool {
    a.kind() == b.kind() && a.is_red() == b.is_red()
}

impl Advice {
    /// The action to take.
    pub fn best(&self) -> &Choice {
        &self.choices[0]
    }

    /// The action to take, and then the others by their win rates. The heuristic's favourite is
    /// passed only on clear evidence, and likely blunders come last.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// The best choice that uses `card`, or one of the same name and colour.
    pub fn best_with(&self, card: Card) -> Option<&Choice> {
        self.choices.iter().find(|choice| choice.action.card().is_some_and(|own| alike(own, card)))
    }

    /// The plays of this play phase, in order: the best one, and then what most often follows it
    /// with the cards now held. It is empty if the phase is best ended, or is not the play phase.
    pub fn plan(&self) -> &[Action] {
        &self.plan
    }
}

impl Choice {
    /// What the action does, in one line. `view` is the one that the advice was for.
    pub fn reason(&self, view: &View, lang: Lang) -> String {
        self.reason.text(view, lang)
    }
}
