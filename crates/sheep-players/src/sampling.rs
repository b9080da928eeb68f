//! The sampling player. It is given a view and nothing else.
//!
//! It deals the unseen kinds at random, tries each step in each deal, and plays on from there by
//! a cheap policy. After each round of deals it drops the worse half of the steps.

use deck::{Generator, Meter, Seed};
use sheep::{Prop, Status, Step, View};

use crate::rollout::Rollout;
use crate::window::Window;

/// The rounds among which the samples are shared.
const ROUNDS: usize = 4;
/// What spending a prop costs, where a rollout that lasts is worth 1.
const PROP_PRICE: f32 = 0.3;
const UNDO_PRICE: f32 = 0.1;

/// The step that did best, and how it did.
pub(crate) struct Choice {
    pub(crate) step: Step,
    /// The samples in which it was tried, which are none if there was no other step.
    pub(crate) samples: usize,
    pub(crate) survived: usize,
}

struct Candidate {
    choice: Choice,
    /// The position that its rollouts start from, and the click that they begin with.
    window: usize,
    first: Option<usize>,
    price: f32,
    total: f32,
}

impl Candidate {
    fn new(step: Step, window: usize, first: Option<usize>, price: f32) -> Candidate {
        Candidate {
            choice: Choice { step, samples: 0, survived: 0 },
            window,
            first,
            price,
            total: 0.0,
        }
    }
}

/// The best step by `samples` deals, unless the game is over.
pub(crate) fn choose(view: &View, samples: usize, meter: &Meter, seed: Seed) -> Option<Choice> {
    match view.status() {
        Status::Playing => {}
        Status::Full => {
            return Some(Choice { step: Step::Use(Prop::Revive), samples: 0, survived: 0 });
        }
        _ => return None,
    }
    let (samples, mut rng) = (samples.max(1), seed.generator());
    let mut windows = vec![Window::of(view)];
    let mut candidates = candidates(view, &mut windows, &mut rng);
    if candidates.len() > 1 {
        for round in 0..ROUNDS {
            for _ in 0..samples / ROUNDS + usize::from(round < samples % ROUNDS) {
                try_in_one_sample(&mut candidates, &mut windows, &mut rng);
                if !meter.spend(1) {
                    break;
                }
            }
            candidates.sort_by(|a, b| b.total.total_cmp(&a.total));
            candidates.truncate(candidates.len().div_ceil(2).max(2));
            if meter.is_exhausted() {
                break;
            }
        }
    }
    candidates.into_iter().next().map(|best| best.choice)
}

/// The clicks that do not lose at once, if there are any, and the props that are worth a thought.
fn candidates(view: &View, windows: &mut Vec<Window>, rng: &mut Generator) -> Vec<Candidate> {
    // Any deal gives the clickable tiles their true kinds.
    let kinds = windows[0].deal(rng);
    let (now, tray) = (&windows[0], windows[0].tray);
    let mut tiles: Vec<usize> = now.clickable().collect();
    // Ties go to the first, so let that be the one that is nearest to a triple.
    tiles.sort_by_key(|&tile| std::cmp::Reverse(tray.count(kinds[tile])));
    let click = |&tile: &usize| Candidate::new(Step::Click(now.nodes[tile].id), 0, Some(tile), 0.0);
    let is_safe = |&&tile: &&usize| !tray.with(kinds[tile]).is_full();
    let mut candidates: Vec<Candidate> = tiles.iter().filter(is_safe).map(click).collect();
    let all_clicks: Vec<Candidate> = tiles.iter().map(click).collect();

    let has = |prop| view.props().count(prop) > 0;
    let is_cornered = candidates.is_empty();
    let mut with_props = Vec::new();
    if is_cornered && has(Prop::Revive) {
        with_props.extend(all_clicks.iter().map(|click| (click.choice.step, PROP_PRICE)));
    }
    for (prop, is_due, price) in [
        (Prop::MoveOut, is_cornered, PROP_PRICE),
        (Prop::Shuffle, tray.room() <= 3, PROP_PRICE),
        (Prop::Undo, tray.room() <= 2, UNDO_PRICE),
    ] {
        if is_due && has(prop) {
            with_props.push((Step::Use(prop), price));
        }
    }
    for (step, price) in with_props {
        if let Some(after) = view.foresee(step) {
            candidates.push(Candidate::new(step, windows.len(), None, price));
            windows.push(Window::of(&after));
        }
    }
    if candidates.is_empty() { all_clicks } else { candidates }
}

/// All clicks meet the same deal, so that luck does not decide between them.
fn try_in_one_sample(candidates: &mut [Candidate], windows: &mut [Window], rng: &mut Generator) {
    let shared = windows[0].deal(rng);
    for candidate in candidates {
        let window = &mut windows[candidate.window];
        let deal = if candidate.window == 0 { shared } else { window.deal(rng) };
        let ending = Rollout::run(window, &deal, candidate.first);
        candidate.total += ending.value - candidate.price;
        candidate.choice.samples += 1;
        candidate.choice.survived += usize::from(ending.survived);
    }
}
