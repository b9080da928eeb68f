//! Advice on the next step, with every tile known or from a view.

use deck::{Budget, Seed};
use sheep::internal::TRIPLE;
use sheep::{Game, Prop, Status, Step, View};
use sheep_search::{SolveError, SolveOptions, Verdict, solve_game};

use crate::reason::{Effect, Reason};
use crate::sampling;

/// The next step, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The step, unless the game is over or no step can be recommended.
    pub step: Option<Step>,
    /// What the step does at once.
    pub effect: Option<Effect>,
    /// Why this is the step, or why there is none.
    pub reason: Reason,
}

impl Hint {
    /// A number of samples for [`Hint::from_view`] that takes some hundredths of a second.
    pub const SAMPLES: usize = 2_000;

    /// Asks the solver, which sees every tile and plans with the props that are left.
    ///
    /// # Errors
    ///
    /// Those of [`solve_game`].
    pub fn from_solver(game: &Game, options: &SolveOptions) -> Result<Hint, SolveError> {
        let view = View::new(game, &[]);
        if let Some(hint) = Hint::at_the_end(&view) {
            return Ok(hint);
        }
        let answer = solve_game(game, options)?;
        let (first, steps) = (answer.steps.first().copied(), answer.steps.len());
        let props = answer.props_used().total();
        let (step, reason) = match answer.verdict {
            Verdict::Solved => (first, Reason::Solves { steps, props }),
            Verdict::Unknown if answer.needs_luck => {
                // A full tray allows the shuffle only after the revive.
                let prop = if game.status() == Status::Full { Prop::Revive } else { Prop::Shuffle };
                (Some(Step::Use(prop)), Reason::NeedsLuck)
            }
            Verdict::Unknown => (first, Reason::Undecided { steps }),
            Verdict::Unsolvable => (None, Reason::Unsolvable),
        };
        Ok(Hint::new(&view, step, reason))
    }

    /// Asks the [sampling player](crate::Player::Sampling), which deals the unseen kinds `samples`
    /// times, or until the budget ends, but at least once. A sample counts as a node. The same
    /// view, samples and seed give the same hint.
    ///
    /// ```
    /// use sheep::{Game, GenerateOptions, View, generate_layout};
    /// use sheep_players::Hint;
    ///
    /// let layout = generate_layout(&GenerateOptions::default(), 1.into())?;
    /// let mut game = Game::new(&layout.deal(deck::Seed::new(1).into()));
    /// let hint = Hint::from_view(&View::new(&game, &[]), Hint::SAMPLES, &deck::Budget::new(), 7.into());
    /// game.play(hint.step.unwrap())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_view(view: &View, samples: usize, budget: &Budget, seed: Seed) -> Hint {
        let Some(choice) = sampling::choose(view, samples, &budget.start(), seed) else {
            return Hint::at_the_end(view).unwrap_or(Hint::new(view, None, Reason::Lost));
        };
        let can_revive = view.props().count(Prop::Revive) > 0;
        let reason = match choice.samples {
            _ if effect(view, choice.step) == Some(Effect::FillsTray) && !can_revive => {
                return Hint::new(view, None, Reason::Cornered);
            }
            0 => Reason::Forced,
            samples => Reason::Sampled { samples, survived: choice.survived },
        };
        Hint::new(view, Some(choice.step), reason)
    }

    fn new(view: &View, step: Option<Step>, reason: Reason) -> Hint {
        Hint { step, effect: step.and_then(|step| effect(view, step)), reason }
    }

    fn at_the_end(view: &View) -> Option<Hint> {
        match view.status() {
            Status::Won => Some(Hint::new(view, None, Reason::Won)),
            Status::Lost => Some(Hint::new(view, None, Reason::Lost)),
            _ => None,
        }
    }
}

fn effect(view: &View, step: Step) -> Option<Effect> {
    let id = match step {
        Step::Click(id) => id,
        Step::Use(Prop::MoveOut | Prop::Revive) => return Some(Effect::FreesSlots),
        Step::Use(Prop::Shuffle) => return Some(Effect::Shuffles),
        Step::Use(Prop::Undo) => return Some(Effect::TakesBack),
        _ => return None,
    };
    let mut tiles = view.board().iter().chain(view.stacks().into_iter().flatten());
    let kind = tiles.find(|tile| tile.id() == id)?.kind();
    Some(match view.tray().iter().filter(|held| held.kind() == kind).count() + 1 {
        TRIPLE => Effect::Triple,
        _ if view.tray().len() + 1 == Game::TRAY_SIZE => Effect::FillsTray,
        1 if view.under(id).next().is_some() => Effect::Digs,
        1 => Effect::StartsTriple,
        _ => Effect::Pair,
    })
}
