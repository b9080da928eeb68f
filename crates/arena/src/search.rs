//! Choosing an action by trying each in worlds sampled from a view.

use deck::{Budget, Generator, Meter, Seed, below};

/// The spread between two actions is estimated from this many worlds at most, to bound memory.
const REMEMBERED_WORLDS: usize = 4_096;
/// Added to every sum of squares, so that a few equal results do not pass for certainty.
const DOUBT: f64 = 0.5;

/// An action to try.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate<A> {
    /// The action.
    pub action: A,
    /// Wins credited before the first world. With a head start, a heuristic's favourite loses
    /// only to evidence, and not to noise. It never shows in [`Estimate::value`].
    pub head_start: f64,
}

impl<A> Candidate<A> {
    /// `action`, with no head start.
    pub fn new(action: A) -> Candidate<A> {
        Candidate { action, head_start: 0.0 }
    }

    /// Sets [`head_start`](Self::head_start).
    #[must_use]
    pub fn with_head_start(self, head_start: f64) -> Candidate<A> {
        Candidate { head_start, ..self }
    }
}

/// What a search found out about an action.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate<A> {
    /// The action.
    pub action: A,
    /// Its mean value, from 0 to 1.
    pub value: f64,
    /// The standard error of `value`.
    pub error: f64,
    /// The number of worlds that it was tried in.
    pub samples: u64,
}

/// When a search gives up on an action.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SearchOptions {
    /// Every action is tried in this many worlds first, if the budget allows. The default, 6, is
    /// for choosing. Values that will be shown need far more: a race that ends early flatters
    /// its winner.
    pub min_samples: u64,
    /// An action is dropped once, even this many standard errors up, it would not gain
    /// `tolerance` on the leader. The default is 2.
    pub confidence: f64,
    /// A gain too small to search for. The default is 0.01.
    pub tolerance: f64,
}

impl Default for SearchOptions {
    fn default() -> SearchOptions {
        SearchOptions { min_samples: 6, confidence: 2.0, tolerance: 0.01 }
    }
}

impl SearchOptions {
    /// Sets [`min_samples`](Self::min_samples).
    #[must_use]
    pub fn with_min_samples(self, min_samples: u64) -> SearchOptions {
        SearchOptions { min_samples, ..self }
    }

    /// Sets [`confidence`](Self::confidence).
    #[must_use]
    pub fn with_confidence(self, confidence: f64) -> SearchOptions {
        SearchOptions { confidence, ..self }
    }

    /// Sets [`tolerance`](Self::tolerance).
    #[must_use]
    pub fn with_tolerance(self, tolerance: f64) -> SearchOptions {
        SearchOptions { tolerance, ..self }
    }
}

/// Races `candidates` over sampled worlds, and returns the choice and then the rest by value.
///
/// `sample` draws a world, usually with [`Game::sample`](crate::Game::sample). `evaluate` gives an
/// action's value there, from 0 to 1, usually by a rollout. All actions meet the same worlds and
/// the same random numbers, so luck cancels out of their differences. An action is dropped when it
/// is clearly behind, and the field is also thinned steadily as `budget` runs down. The search
/// ends when one action is left or the budget is spent, but tries one world at least. A node of
/// `budget` is one evaluation.
///
/// ```
/// use arena::{Candidate, Game, HighCard, SearchOptions, Uniform, play_out, search};
/// use deck::{Budget, Seed};
///
/// let view = HighCard::start(&(), Seed::new(3), &mut |_| {})?.view(0);
/// let estimates = search(
///     view.hand.iter().copied().map(Candidate::new),
///     |rng| HighCard::sample(&view, rng),
///     |world, card, rng| {
///         let mut world = world.clone();
///         let played = world.play(card, &mut |_| {});
///         played.and_then(|()| play_out(&mut world, &mut Uniform, rng)).map_or(0.0, |end| end.score(0))
///     },
///     &SearchOptions::default(),
///     &Budget::new().with_nodes(1_000),
///     &mut Seed::new(1).generator(),
/// );
/// assert!(view.hand.contains(&estimates[0].action));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn search<World, A>(
    candidates: impl IntoIterator<Item = Candidate<A>>,
    mut sample: impl FnMut(&mut Generator) -> World,
    mut evaluate: impl FnMut(&World, &A, &mut Generator) -> f64,
    options: &SearchOptions,
    budget: &Budget,
    rng: &mut Generator,
) -> Vec<Estimate<A>> {
    let meter = budget.start();
    let mut race = Race::new(candidates);
    let mut values = Vec::new();
    let mut next_review = options.min_samples.max(1);
    while !race.live.is_empty() {
        let world = sample(rng);
        let luck = Seed::new(below(rng, u32::MAX as usize) as u64).generator();
        values.clear();
        for runner in &race.live {
            // A world that only some actions met would bias them, so it is thrown away.
            if race.worlds > 0 && meter.is_exhausted() {
                return race.finish();
            }
            values.push(evaluate(&world, &runner.candidate.action, &mut luck.clone()));
            meter.add(1);
        }
        race.add_world(&values);
        if race.worlds >= next_review {
            race.review(options, spent(budget, &meter));
            next_review = race.worlds + race.worlds.div_ceil(8);
        }
        if meter.is_exhausted() || (race.live.len() == 1 && race.worlds >= options.min_samples) {
            break;
        }
    }
    race.finish()
}

/// The share of the budget that is gone.
fn spent(budget: &Budget, meter: &Meter) -> f64 {
    let time = budget.time().map_or(0.0, |time| meter.elapsed().div_duration_f64(time));
    let nodes = budget.nodes().map_or(0.0, |nodes| meter.nodes() as f64 / nodes as f64);
    time.max(nodes).min(1.0)
}

struct Runner<A> {
    candidate: Candidate<A>,
    total: f64,
    squares: f64,
    worlds: u64,
    first_values: Vec<f32>,
}

impl<A> Runner<A> {
    fn standing(&self) -> f64 {
        self.total + self.candidate.head_start
    }

    fn mean(&self) -> f64 {
        self.total / self.worlds.max(1) as f64
    }

    /// The most that this may plausibly gain a world on `leader`, which met the same worlds.
    fn best_case(&self, leader: &Runner<A>, confidence: f64) -> f64 {
        let gaps = self.first_values.iter().zip(&leader.first_values).map(|(a, b)| a - b);
        let (sum, squares) = gaps
            .map(f64::from)
            .fold((0.0, 0.0), |(sum, squares), gap| (sum + gap, squares + gap * gap));
        let (remembered, worlds) = (self.first_values.len() as f64, self.worlds as f64);
        let variance = (squares - sum * sum / remembered + DOUBT) / remembered;
        (self.standing() - leader.standing()) / worlds + confidence * (variance / worlds).sqrt()
    }

    fn estimate(self, value: f64) -> Estimate<A> {
        let worlds = self.worlds.max(1) as f64;
        let error = (self.squares - self.total * self.mean() + DOUBT).sqrt() / worlds;
        let (action, samples) = (self.candidate.action, self.worlds);
        Estimate { action, value: value.clamp(0.0, 1.0), error: error.min(0.5), samples }
    }
}

struct Race<A> {
    live: Vec<Runner<A>>,
    /// Each dropped runner, with how its mean stood against `par` when it left.
    dropped: Vec<(Runner<A>, f64)>,
    /// A yardstick that does not jump when the field changes: the mean of the live runners' means
    /// is `par + offset`.
    offset: f64,
    entrants: usize,
    worlds: u64,
}

impl<A> Race<A> {
    fn new(candidates: impl IntoIterator<Item = Candidate<A>>) -> Race<A> {
        let enter = |candidate| Runner {
            candidate,
            total: 0.0,
            squares: 0.0,
            worlds: 0,
            first_values: vec![],
        };
        let live: Vec<Runner<A>> = candidates.into_iter().map(enter).collect();
        Race { entrants: live.len(), live, dropped: Vec::new(), offset: 0.0, worlds: 0 }
    }

    fn add_world(&mut self, values: &[f64]) {
        self.worlds += 1;
        for (runner, &value) in self.live.iter_mut().zip(values) {
            runner.worlds += 1;
            runner.total += value;
            runner.squares += value * value;
            if runner.first_values.len() < REMEMBERED_WORLDS {
                runner.first_values.push(value as f32);
            }
        }
    }

    fn par(&self) -> f64 {
        self.live.iter().map(Runner::mean).sum::<f64>() / self.live.len() as f64 - self.offset
    }

    /// The sort is stable, so of equal actions the one that was given first leads.
    fn rank(&mut self) {
        self.live.sort_by(|a, b| b.standing().total_cmp(&a.standing()));
    }

    /// Drops the actions that are beaten, and those that the rest of the budget has no room for.
    fn review(&mut self, options: &SearchOptions, spent: f64) {
        self.rank();
        let room = ((self.entrants as f64).powf(1.0 - spent).ceil() as usize).max(2);
        let par = self.par();
        for place in (1..self.live.len()).rev() {
            let best_case = self.live[place].best_case(&self.live[0], options.confidence);
            if place >= room || best_case < options.tolerance {
                let runner = self.live.remove(place);
                let against_par = runner.mean() - par;
                self.dropped.push((runner, against_par));
            }
        }
        self.offset += self.par() - par;
    }

    /// A dropped action missed the later worlds, which may have been kinder or harsher. So its
    /// value is moved by as much as the survivors' values moved after it left.
    fn finish(mut self) -> Vec<Estimate<A>> {
        self.rank();
        let par = self.par();
        let live = self.live.into_iter().map(|runner| (runner.mean(), runner));
        let dropped = self.dropped.into_iter().map(|(runner, against)| (par + against, runner));
        let mut estimates: Vec<Estimate<A>> =
            live.chain(dropped).map(|(value, runner)| runner.estimate(value)).collect();
        if let Some((_, rest)) = estimates.split_first_mut() {
            rest.sort_by(|a, b| b.value.total_cmp(&a.value));
        }
        estimates
    }
}
