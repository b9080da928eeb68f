//! Making endgames that have exactly one winning lead.
//!
//! Random deals are solved until one fits. A problem is graded by its *surprises*: how often the
//! leader must depart from the first play that a hint button offers, if the other side defends so
//! as to need the most. That depends on the cards alone, and not on how the solver searches.

use base::{Budget, Lang, Localize};
use deck::Seed;
use doudizhu_split::{Hand, Play, Rules};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{Position, Solver, Verdict};

/// How many deals are tried before a size is said to have no such problem.
const MAX_DEALS: u64 = 20_000;
/// With fewer leads to choose from, the answer could be guessed.
const FEWEST_LEADS: usize = 3;
const MEMORY: usize = 32 << 20;

/// How often a winner must depart from the obvious play, against the most testing defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "EndgameDifficulty")
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// Once.
    Easy,
    /// Twice.
    Normal,
    /// Three times or more.
    Hard,
}

impl Difficulty {
    /// Its name for people.
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Difficulty::Easy => lang.pick("easy", "简单"),
            Difficulty::Normal => lang.pick("normal", "普通"),
            Difficulty::Hard => lang.pick("hard", "困难"),
        }
    }
}

/// An endgame for two under the classic rules, in which exactly one lead wins.
///
/// ```
/// use doudizhu_endgame::{Difficulty, Problem, SolveOptions, Solver};
///
/// let problem = Problem::generate(7, Some(Difficulty::Easy), deck::Seed::new(1), &Default::default())?;
/// let solution = Solver::new().solve(&problem.position, &SolveOptions::default().with_all(true));
/// assert_eq!(solution.winning, [Some(problem.lead)]);
/// # Ok::<(), doudizhu_endgame::ProblemError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// Seat 0 leads.
    pub position: Position,
    /// The only lead that wins.
    pub lead: Play,
    /// How hard the win is to find.
    pub difficulty: Difficulty,
}

/// Why no [`Problem`] was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProblemError {
    /// The hands cannot have this many cards.
    #[error("a puzzle's hands have {least} to {most} cards, not {0}", least = Problem::MIN_CARDS, most = Problem::MAX_CARDS)]
    Cards(usize),
    /// Hands of this size are too small for the difficulty.
    #[error("none of {MAX_DEALS} deals of {0} cards is such a puzzle; allow more cards")]
    NoneFound(usize),
    /// The budget ended first.
    #[error("the search was stopped before it found a puzzle")]
    OutOfBudget,
}

impl Localize for ProblemError {
    fn chinese(&self) -> String {
        let (least, most) = (Problem::MIN_CARDS, Problem::MAX_CARDS);
        match self {
            Self::Cards(cards) => format!("残局每家应有 {least} 到 {most} 张牌，而不是 {cards} 张"),
            Self::NoneFound(cards) => {
                format!("试了 {MAX_DEALS} 副 {cards} 张的牌，都不是这样的残局；请增加张数")
            }
            Self::OutOfBudget => "还没找到残局，搜索就停止了".to_owned(),
        }
    }
}

impl Problem {
    /// The fewest cards in a hand.
    pub const MIN_CARDS: usize = 3;
    /// The most cards in a hand.
    pub const MAX_CARDS: usize = 17;

    /// The first deal from `seed`, of `cards` for each player, that is a problem of `difficulty`,
    /// or of any for `None`. A node of `budget` is a deal.
    ///
    /// # Errors
    /// If `cards` is out of range or too few for the difficulty, or the budget ends.
    pub fn generate(
        cards: usize,
        difficulty: Option<Difficulty>,
        seed: Seed,
        budget: &Budget,
    ) -> Result<Problem, ProblemError> {
        if !(Problem::MIN_CARDS..=Problem::MAX_CARDS).contains(&cards) {
            return Err(ProblemError::Cards(cards));
        }
        let (meter, mut rng) = (budget.start(), seed.generator());
        let (solver, budget) = (Solver::with_memory(MEMORY), Budget::new().within(&meter));
        let mut grader = Grader { solver, budget, known: FxHashMap::default() };
        for _ in 0..MAX_DEALS {
            if meter.is_exhausted() {
                return Err(ProblemError::OutOfBudget);
            }
            let hands: [Hand; 2] = doudizhu::deal(Hand::DECK, [cards; 2], &mut rng);
            let position = Position::new(&hands, 0, Rules::default());
            let problem = grader.problem(position.map_err(|_| ProblemError::Cards(cards))?)?;
            match problem.filter(|found| difficulty.is_none_or(|it| it == found.difficulty)) {
                Some(problem) => return Ok(problem),
                None => meter.add(1),
            }
        }
        Err(ProblemError::NoneFound(cards))
    }
}

struct Grader {
    solver: Solver,
    budget: Budget,
    /// The results of [`Grader::suffices`] in this deal.
    known: FxHashMap<(Position, u8), bool>,
}

impl Grader {
    /// `position` as a problem, if it has one winning lead and is not won by obvious plays alone.
    fn problem(&mut self, position: Position) -> Result<Option<Problem>, ProblemError> {
        let (leads, mut winning) = (position.moves(), None);
        if leads.len() < FEWEST_LEADS || !self.leader_wins(&position)? {
            return Ok(None);
        }
        for lead in leads {
            if self.leader_wins(&position.after_legal(lead))? {
                if winning.is_some() {
                    return Ok(None);
                }
                winning = lead;
            }
        }
        self.known.clear();
        let difficulty = match () {
            () if self.suffices(&position, 0)? => return Ok(None),
            () if self.suffices(&position, 1)? => Difficulty::Easy,
            () if self.suffices(&position, 2)? => Difficulty::Normal,
            () => Difficulty::Hard,
        };
        Ok(winning.map(|lead| Problem { position, lead, difficulty }))
    }

    /// Whether seat 0 wins.
    fn leader_wins(&mut self, position: &Position) -> Result<bool, ProblemError> {
        match self.solver.verdict(position, &self.budget) {
            Verdict::Unknown => Err(ProblemError::OutOfBudget),
            verdict => Ok((verdict == Verdict::Win) == (position.turn() == 0)),
        }
    }

    /// Whether seat 0, which has a forced win, can keep it with at most this many `surprises`.
    fn suffices(&mut self, position: &Position, surprises: u8) -> Result<bool, ProblemError> {
        if position.winner().is_some() {
            return Ok(true);
        }
        if let Some(&known) = self.known.get(&(*position, surprises)) {
            return Ok(known);
        }
        let suffices = match position.turn() {
            0 => self.some_move_suffices(position, surprises)?,
            _ => !self.some_defence_needs_more(position, surprises)?,
        };
        self.known.insert((*position, surprises), suffices);
        Ok(suffices)
    }

    fn some_move_suffices(&mut self, at: &Position, surprises: u8) -> Result<bool, ProblemError> {
        let last = at.to_beat().map(|(play, _)| play);
        let obvious = at.wild_rules().hints(at.hands()[0], last).first().copied();
        let others = surprises.checked_sub(1).into_iter().flat_map(|left| {
            at.moves()
                .into_iter()
                .filter(move |&play| play != obvious)
                .map(move |play| (play, left))
        });
        for (play, left) in [(obvious, surprises)].into_iter().chain(others) {
            let next = at.after_legal(play);
            if self.leader_wins(&next)? && self.suffices(&next, left)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn some_defence_needs_more(
        &mut self,
        at: &Position,
        surprises: u8,
    ) -> Result<bool, ProblemError> {
        for play in at.moves() {
            if !self.suffices(&at.after_legal(play), surprises)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
