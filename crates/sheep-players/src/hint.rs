//! Advice on the next step, with every tile known or from a view.

use deck::{Budget, Seed};
use sheep::internal::TRIPLE;
use sheep::{Game, Kind, Prop, Status, Step, TileId, View};
use sheep_search::{SolveError, SolveOptions, Verdict, solve_game};

use crate::reason::{Effect, Reason};
use crate::sampling::{self, Choice, Effort, Pile};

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
    /// A number of samples for [`Hint::from_view`] that takes about a hundredth of a second.
    pub const SAMPLES: usize = 30;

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
        let effort = Effort::Sample { samples: samples.max(1), meter: &budget.start() };
        Hint::with_effort(view, effort, seed)
    }

    /// The step of a player who samples nothing, and misjudges each move's log odds of winning by
    /// up to `error`.
    #[doc(hidden)]
    pub fn at_a_glance(view: &View, error: f32, seed: Seed) -> Hint {
        Hint::with_effort(view, Effort::Glance { error }, seed)
    }

    fn with_effort(view: &View, effort: Effort, seed: Seed) -> Hint {
        let Some(choice) = sampling::choose(&Pile::of(view), view, effort, &mut seed.generator())
        else {
            return Hint::at_the_end(view).unwrap_or(Hint::new(view, None, Reason::Lost));
        };
        let Choice { steps, is_forced, samples, survived } = choice;
        if effect(view, steps[0]) == Some(Effect::FillsTray)
            && view.props().count(Prop::Revive) == 0
        {
            return Hint::new(view, None, Reason::Cornered);
        }
        let (triple, clicks) = next_triple(view, &steps).unzip();
        let (frees, clicks) = (frees(view, steps[0]), clicks.unwrap_or(0));
        let reason = Reason::Sampled { samples, survived, frees, triple, clicks };
        Hint::new(view, Some(steps[0]), if is_forced { Reason::Forced } else { reason })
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
    let kind = Some(kind(view, id)?);
    Some(match view.tray().iter().filter(|held| held.kind() == kind).count() + 1 {
        TRIPLE => Effect::Triple,
        _ if view.tray().len() + 1 == Game::TRAY_SIZE => Effect::FillsTray,
        1 if view.under(id).next().is_some() => Effect::Digs,
        1 => Effect::StartsTriple,
        _ => Effect::Pair,
    })
}

fn kind(view: &View, id: TileId) -> Option<Kind> {
    let mut tiles = view.board().iter().chain(view.stacks().into_iter().flatten());
    tiles.find(|tile| tile.id() == id)?.kind()
}

/// The first triple that these steps make, and how many clicks it takes.
fn next_triple(view: &View, steps: &[Step]) -> Option<(Kind, usize)> {
    let mut held = Vec::from_iter(view.tray().iter().filter_map(|tile| tile.kind()));
    steps.iter().zip(1..).find_map(|(&step, clicks)| {
        let Step::Click(id) = step else { return None };
        let kind = kind(view, id)?;
        held.push(kind);
        (held.iter().filter(|&&other| other == kind).count() == TRIPLE).then_some((kind, clicks))
    })
}

/// How many tiles `step` leaves with nothing on them.
fn frees(view: &View, step: Step) -> usize {
    let Step::Click(id) = step else { return 0 };
    let (board, mut under) = (view.board(), view.under(id));
    if !view.is_uncovered(id) {
        return usize::from(under.next().is_some());
    }
    let others = || board.iter().filter(|upper| upper.id() != id);
    under.filter(|lower| !others().any(|upper| upper.place().covers(lower.place()))).count()
}
