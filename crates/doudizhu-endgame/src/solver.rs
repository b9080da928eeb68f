//! The questions that can be put to the search.

use std::fmt;

use base::Budget;
use doudizhu_split::Play;

use crate::search::{Exhausted, Search};
use crate::team::Team;
use crate::wild::WildSearch;
use crate::{MoveError, Position, Solution, SolveOptions, Verdict};

/// Solves positions, and remembers what it has proved from one call to the next.
///
/// A new solver costs almost nothing, and its memory grows with its work. Reuse one for positions
/// that are alike: a search that ran out of budget gets further when it is asked again. A change
/// of rules makes it forget.
pub struct Solver {
    team: Team,
    /// It is there while the positions have a wild rank, and then has half of the memory.
    wild: Option<WildSearch>,
    bytes: usize,
}

impl Solver {
    /// The cap on memory of [`Solver::new`]: 1 GiB.
    pub const DEFAULT_MEMORY: usize = 1 << 30;

    /// A solver with the default cap on memory.
    pub fn new() -> Solver {
        Solver::with_memory(Solver::DEFAULT_MEMORY)
    }

    /// A solver whose tables stay within `bytes`, or within 64 KiB if that is more. With full
    /// tables it is slower, and just as exact.
    pub fn with_memory(bytes: usize) -> Solver {
        Solver { team: Team::new(bytes), wild: None, bytes }
    }

    /// Lets a long search use up to `threads` threads, and not one. The verdict is the same, but
    /// which winning move and line are found may then vary from run to run. A search with a budget
    /// in nodes always runs on one thread, so that it repeats.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Solver {
        self.team.threads = threads;
        self
    }

    /// The verdict for the side to move.
    pub fn verdict(&mut self, position: &Position, budget: &Budget) -> Verdict {
        self.begin(position, budget);
        verdict(self.side_wins(position, position.turn()))
    }

    /// The verdict for the side to move if it makes `play`, or passes if that is `None`.
    ///
    /// # Errors
    /// If the move is not legal.
    pub fn verdict_after(
        &mut self,
        position: &Position,
        play: Option<Play>,
        budget: &Budget,
    ) -> Result<Verdict, MoveError> {
        self.begin(position, budget);
        Ok(verdict(self.side_wins(&position.after(play)?, position.turn())))
    }

    /// The verdict for the side to move, with winning moves and a line.
    pub fn solve(&mut self, position: &Position, options: &SolveOptions) -> Solution {
        self.begin(position, &options.budget);
        let nodes_before = self.nodes();
        let (mut winning, mut undecided, mut line) = (Vec::new(), Vec::new(), Vec::new());
        let wins = match position.winner() {
            Some(seat) => Ok(position.is_on_moving_side(seat)),
            None => self.winning_move(position).map(|found| {
                winning.extend(found);
                found.is_some()
            }),
        };
        if wins.is_ok() {
            line.extend(&winning);
            let next = line.first().map_or(*position, |&play| position.after_legal(play));
            // Running out of budget here only cuts the line short.
            let _ = self.play_out(next, &mut line);
        }
        if options.all && wins != Ok(false) {
            let proved = std::mem::take(&mut winning);
            for play in position.moves() {
                match wins.and_then(|_| {
                    Ok(proved.contains(&play)
                        || self.side_wins(&position.after_legal(play), position.turn())?)
                }) {
                    Ok(true) => winning.push(play),
                    Ok(false) => {}
                    Err(Exhausted) => undecided.push(play),
                }
            }
        }
        Solution {
            verdict: verdict(wins),
            winning,
            undecided,
            line,
            nodes: self.nodes() - nodes_before,
        }
    }

    /// How many positions this solver has looked at in all its searches.
    pub fn nodes(&self) -> u64 {
        self.team.nodes()
    }

    /// Forgets all that was proved, so that what a budget in nodes decides no longer depends on
    /// earlier calls.
    pub fn clear(&mut self) {
        self.team.clear();
        self.wild.iter_mut().for_each(WildSearch::clear);
    }

    /// Sets the rules and the budget of the searches that follow.
    #[inline]
    fn begin(&mut self, position: &Position, budget: &Budget) {
        let rules = Some(position.wild_rules()).filter(|rules| rules.wild().is_some());
        if rules != self.wild.as_ref().map(WildSearch::rules) {
            self.wild = rules.map(|rules| WildSearch::new(rules, self.bytes / 2));
            self.team.start_over(if rules.is_some() { self.bytes / 2 } else { self.bytes });
        }
        self.team.begin(position.rules(), budget);
    }

    fn wins(&mut self, position: &Position) -> Result<bool, Exhausted> {
        match &mut self.wild {
            None => self.team.ask(position, Search::wins),
            Some(wild) => wild.wins(position, &mut self.team),
        }
    }

    fn winning_move(&mut self, position: &Position) -> Result<Option<Option<Play>>, Exhausted> {
        match &mut self.wild {
            None => self.team.ask(position, Search::winning_move),
            Some(wild) => wild.winning_move(position, &mut self.team),
        }
    }

    fn resistance(&mut self, position: &Position) -> Option<Option<Play>> {
        match &mut self.wild {
            None => self.team.first.resistance(position),
            Some(wild) => wild.resistance(position),
        }
    }

    /// Whether the side of `seat` wins.
    fn side_wins(&mut self, position: &Position, seat: usize) -> Result<bool, Exhausted> {
        let mover_wins = match position.winner() {
            Some(winner) => position.is_on_moving_side(winner),
            None => self.wins(position)?,
        };
        Ok(mover_wins == position.is_on_moving_side(seat))
    }

    /// Adds the moves of the rest of a game to `line`.
    fn play_out(
        &mut self,
        mut position: Position,
        line: &mut Vec<Option<Play>>,
    ) -> Result<(), Exhausted> {
        while position.winner().is_none() {
            let found = match self.wins(&position)? {
                true => self.winning_move(&position)?,
                false => None,
            };
            let Some(play) = found.or_else(|| self.resistance(&position)) else { break };
            line.push(play);
            position = position.after_legal(play);
        }
        Ok(())
    }
}

fn verdict(wins: Result<bool, Exhausted>) -> Verdict {
    match wins {
        Ok(true) => Verdict::Win,
        Ok(false) => Verdict::Lose,
        Err(Exhausted) => Verdict::Unknown,
    }
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("nodes", &self.nodes()).finish_non_exhaustive()
    }
}
