//! `ddz.solve`.

use std::collections::HashSet;
use std::time::Duration;

use base::{Lang, tr};
use doudizhu_ai::endgame::{Position, Solution, SolveOptions, Solver, Verdict};
use doudizhu_split::{Notation, Play};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::voice::{Voice, cards_or_pass};
use super::{Opening, Reading};
use crate::{Answer, Call, Context, Result, Status};

const DEFAULT_TIME: Duration = Duration::from_secs(60);

/// Solve an endgame with open hands, for two players or three (残局).
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["hands"]))]
#[non_exhaustive]
#[schemars(rename = "DouDizhuSolve")]
pub struct Solve {
    /// The position.
    #[serde(flatten)]
    pub opening: Opening,
    /// Finds every winning play, and not only one.
    pub all: bool,
    /// The most memory that the search may take, in MiB.
    #[default(Solver::DEFAULT_MEMORY >> 20)]
    #[schemars(range(min = 1, max = 1_048_576))]
    pub memory: usize,
    /// Stops after this many positions. Unlike a time, this gives the same result on every run.
    pub nodes: Option<u64>,
}

/// The solution of an endgame. A move is its cards, or "pass".
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "DouDizhuSolveAnswer")]
pub struct SolveAnswer {
    /// The verdict for the side to move.
    pub verdict: Verdict,
    /// One winning move or, with `all`, each that was proved.
    pub winning: Vec<String>,
    /// A game to its end, in which the winning side never lets the win go.
    pub line: Vec<String>,
    /// With `all`, the moves that the budget left undecided.
    pub undecided: Vec<String>,
    /// How many positions the search looked at.
    pub nodes: u64,
    /// With a wild rank, each winning move with its reading. A pass is null.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winning_plays: Option<Vec<Option<Reading>>>,
    /// With a wild rank, the moves of `line` with their readings. A pass is null.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line_plays: Option<Vec<Option<Reading>>>,
    #[serde(skip)]
    pub(super) position: Position,
    #[serde(skip)]
    solution: Solution,
    #[serde(skip)]
    notation: Notation,
    #[serde(skip)]
    all: bool,
}

impl Solve {
    pub(super) fn solver(&self, context: &Context) -> Solver {
        Solver::with_memory(context.memory(self.memory)).with_threads(context.threads())
    }

    /// One search of `position`, with a whole budget.
    pub(super) fn search(
        &self,
        solver: &mut Solver,
        position: &Position,
        context: &Context,
    ) -> Solution {
        let budget = context.search_budget(self.nodes, DEFAULT_TIME);
        context.progress(0, None);
        solver.solve(position, &SolveOptions::default().with_budget(budget).with_all(self.all))
    }
}

impl Call for Solve {
    const NAME: &str = "ddz.solve";
    type Answer = SolveAnswer;

    fn answer(self, context: &Context) -> Result<SolveAnswer> {
        let (position, notation) = self.opening.read(context)?;
        let solution = self.search(&mut self.solver(context), &position, context);
        let cards = |&play: &Option<Play>| cards_or_pass(play, notation);
        // Two readings of the same cards are one entry.
        let distinct = |plays: &[Option<Play>]| {
            let mut seen = HashSet::new();
            plays.iter().map(cards).filter(|cards| seen.insert(cards.clone())).collect()
        };
        let readings = |moves: &[Option<Play>]| {
            Reading::if_wild(position.wild_rules(), moves.iter().copied(), notation)
        };
        Ok(SolveAnswer {
            verdict: solution.verdict,
            winning: distinct(&solution.winning),
            line: solution.line.iter().map(cards).collect(),
            undecided: distinct(&solution.undecided),
            nodes: solution.nodes,
            winning_plays: readings(&solution.winning),
            line_plays: readings(&solution.line),
            position,
            solution,
            notation,
            all: self.all,
        })
    }
}

impl Answer for SolveAnswer {
    fn styled(&self, lang: Lang) -> String {
        let SolveAnswer { position, solution, all, .. } = self;
        let voice = Voice { lang, notation: self.notation };
        let mut parts = vec![voice.hands(position), voice.verdict(position, solution.verdict)];
        let list = |plays: &[Option<Play>]| {
            let plays = plays.iter().map(|&play| voice.text_move(play, position));
            Vec::from_iter(plays).join(lang.pick(", ", "、"))
        };
        let (winning, count) = (list(&solution.winning), solution.winning.len());
        parts.extend(match count {
            0 => None,
            1 if *all && solution.undecided.is_empty() => {
                Some(tr!(lang, "The only winning play: {winning}", "唯一的必胜出法：{winning}"))
            }
            1 => Some(tr!(lang, "A winning play: {winning}", "一种必胜出法：{winning}")),
            _ => {
                Some(tr!(lang, "{count} winning plays: {winning}", "{count} 种必胜出法：{winning}"))
            }
        });
        if count > 0 && !solution.undecided.is_empty() {
            let open = list(&solution.undecided);
            parts.push(tr!(lang, "Not decided in time: {open}", "来不及判定：{open}"));
        }
        if !solution.line.is_empty() {
            parts.push(lang.pick("One way it can go:", "一种打法：").to_owned());
            parts.push(voice.line(position, &solution.line));
        }
        parts.join("\n")
    }

    fn status(&self) -> Status {
        Status::complete_if(self.verdict != Verdict::Unknown && self.undecided.is_empty())
    }
}
