//! Advice on the next step, with every tile known or from a view.

use deck::Seed;

use super::reason::{Effect, Reason};
use super::sampling;
use super::view::View;
use crate::game::{Game, Status};
use crate::kind::TRIPLE;
use crate::prop::Prop;
use crate::solve::{SolveError, SolveOptions, Verdict, solve_game};
use crate::step::{Step, StepError};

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
        // A shuffle that is left to chance would keep the solver from ever saying "unsolvable".
        let mut sure = game.props();
        if waits_on_luck(game) {
            sure = sure.with(Prop::Shuffle, 0);
        }
        let answer = solve_game(&game.clone().with_props(sure), options)?;
        let (first, steps) = (answer.steps.first().copied(), answer.steps.len());
        let props = answer.steps.iter().filter_map(|step| step.prop()).count();
        let (step, reason) = match answer.verdict {
            Verdict::Solved => (first, Reason::Solves { steps, props }),
            Verdict::Unknown => (first, Reason::Undecided { steps }),
            Verdict::Unsolvable => last_resort(game, options)?,
        };
        Ok(Hint::new(&view, step, reason))
    }

    /// Asks the [sampling player](crate::Player::Sampling), which deals the unseen kinds `samples`
    /// times, or once if that is 0. The same view, samples and seed give the same hint.
    ///
    /// ```
    /// use sheep_solver::{Game, GenerateOptions, Hint, View, generate};
    ///
    /// let mut game = Game::new(&generate(&GenerateOptions::default(), 1.into())?);
    /// let hint = Hint::from_view(&View::new(&game, &[]), Hint::SAMPLES, 7.into());
    /// game.play(hint.step.unwrap())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_view(view: &View, samples: usize, seed: Seed) -> Hint {
        let Some(choice) = sampling::choose(view, samples, seed) else {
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
            Status::Playing | Status::Full => None,
        }
    }
}

/// What may still help when no plan goes on from here: taking clicks back, or a shuffle's luck.
fn last_resort(game: &Game, options: &SolveOptions) -> Result<(Option<Step>, Reason), SolveError> {
    let [undo, revive, shuffle] = [Prop::Undo, Prop::Revive, Prop::Shuffle].map(Step::Use);
    let mut undone = game.clone();
    if undone.play(undo).is_ok() {
        match Hint::from_solver(&undone, options)?.reason {
            Reason::Solves { steps, props } => {
                return Ok((Some(undo), Reason::Solves { steps: steps + 1, props: props + 1 }));
            }
            Reason::Undecided { steps } => {
                return Ok((Some(undo), Reason::Undecided { steps: steps + 1 }));
            }
            _ => {}
        }
    }
    Ok(match game.status() {
        _ if !waits_on_luck(game) => (None, Reason::Unsolvable),
        Status::Full => (Some(revive), Reason::NeedsLuck),
        _ => (Some(shuffle), Reason::NeedsLuck),
    })
}

/// Whether a shuffle is left whose result is not known.
fn waits_on_luck(game: &Game) -> bool {
    // A full tray allows a shuffle only after the revive.
    let mut game = game.clone();
    let _ = game.play(Step::Use(Prop::Revive));
    game.check(Step::Use(Prop::Shuffle)) == Err(StepError::ShuffleUnknown)
}

fn effect(view: &View, step: Step) -> Option<Effect> {
    let id = match step {
        Step::Click(id) => id,
        Step::Use(Prop::MoveOut | Prop::Revive) => return Some(Effect::FreesSlots),
        Step::Use(Prop::Shuffle) => return Some(Effect::Shuffles),
        Step::Use(Prop::Undo) => return Some(Effect::TakesBack),
        Step::Use(Prop::Hint) => return None,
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
