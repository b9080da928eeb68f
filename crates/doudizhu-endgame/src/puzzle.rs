//! Following a puzzle move by move.

use doudizhu_split::Play;

use crate::{MoveError, Position, Solution, Verdict};

/// A puzzle in progress. The solver plays the side that moves first, and the caller the other.
///
/// ```
/// use doudizhu_endgame::{Position, Puzzle, SolveOptions, Solver, Verdict};
///
/// let start = Position::new(&["3A".parse()?, "45K".parse()?], 0, Default::default())?;
/// let (mut puzzle, mut solver) = (Puzzle::new(start), Solver::new());
/// let mut solve = |position: &Position| solver.solve(position, &SolveOptions::default());
/// assert_eq!(puzzle.answer(&mut solve), [(0, Some(start.reading("A".parse()?)?))]);
/// puzzle.play(None)?;
/// puzzle.answer(&mut solve);
/// assert_eq!((puzzle.verdict(), puzzle.position().winner()), (Verdict::Win, Some(0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Puzzle {
    start: Position,
    position: Position,
    verdict: Verdict,
    history: Vec<(usize, Option<Play>)>,
    /// Before each of the caller's moves: the position, the verdict and the length of the history.
    undo: Vec<(Position, Verdict, usize)>,
}

impl Puzzle {
    /// A puzzle in which nothing has been played or solved yet.
    pub fn new(start: Position) -> Puzzle {
        let (history, undo) = Default::default();
        Puzzle { start, position: start, verdict: Verdict::Unknown, history, undo }
    }

    /// The first position.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The verdict for the solver's side. After a move it is unknown until [`Puzzle::answer`].
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Every move so far, each with its seat.
    pub fn history(&self) -> &[(usize, Option<Play>)] {
        &self.history
    }

    /// Whether the solver's side is to move.
    pub fn is_solvers_turn(&self) -> bool {
        self.start.is_on_moving_side(self.position.turn())
    }

    /// Makes the caller's move, for the seat to move on either side.
    ///
    /// # Errors
    /// If the move is not legal.
    pub fn play(&mut self, play: Option<Play>) -> Result<(), MoveError> {
        // The position holds the play as its rules have it.
        let play = play.and(self.position.after(play)?.to_beat()).map(|(play, _)| play);
        self.undo.push((self.position, self.verdict, self.history.len()));
        self.verdict = Verdict::Unknown;
        self.advance(play);
        Ok(())
    }

    /// Takes back the caller's last move and the answers to it. Returns `false` if there is none.
    pub fn undo(&mut self) -> bool {
        let Some((position, verdict, moves)) = self.undo.pop() else { return false };
        (self.position, self.verdict) = (position, verdict);
        self.history.truncate(moves);
        true
    }

    /// Plays for the solver's side until the other side is to move, the game ends or a search runs
    /// out. Returns the moves made, each with its seat.
    pub fn answer(
        &mut self,
        mut solve: impl FnMut(&Position) -> Solution,
    ) -> &[(usize, Option<Play>)] {
        let first = self.history.len();
        loop {
            let (solution, is_ours) = (solve(&self.position), self.is_solvers_turn());
            self.verdict = match solution.verdict {
                Verdict::Win if !is_ours => Verdict::Lose,
                Verdict::Lose if !is_ours => Verdict::Win,
                // The verdict was proved together with the move just made.
                Verdict::Unknown if !is_ours && self.history.len() > first => self.verdict,
                verdict => verdict,
            };
            match solution.line.first() {
                Some(&play) if is_ours && self.position.after(play).is_ok() => self.advance(play),
                _ => return &self.history[first..],
            }
        }
    }

    fn advance(&mut self, play: Option<Play>) {
        self.history.push((self.position.turn(), play));
        self.position = self.position.after_legal(play);
    }
}
