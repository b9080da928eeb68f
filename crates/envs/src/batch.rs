//! Many games, stepped at once.

use std::fmt;

use base::{Cancel, Text, Workers, tr};
use deck::Seed;
use paiju::{Code, Result};

use crate::episode::{Episode, Scores};
use crate::examples::Decisions;
use crate::layout::Writer;
use crate::spec::Spec;

/// A thread gets at least this many games at a time. Fewer are not worth handing over.
const SMALLEST_JOB: usize = 64;
/// Each thread gets about this many jobs, so that all end together.
const JOBS_A_THREAD: usize = 4;

/// Games that are stepped together. One that ends is dealt again at once, so that each always
/// waits for a decision. The results do not depend on the number of threads.
pub struct Batch {
    spec: Spec,
    slots: Vec<Slot>,
    searches: bool,
    cancel: Cancel,
}

struct Slot {
    episode: Box<dyn Episode>,
    seed: Seed,
    deals: u64,
    /// Where the action that is about to be taken is among the legal ones.
    chosen: Option<usize>,
}

/// How the games of a [`Batch`] stand after a step.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The next decision of each game. After a game that ended, it is of the new deal.
    pub decisions: Decisions,
    /// For each game, what every seat got from this step.
    pub scores: Scores,
    /// Whether each game ended in this step.
    pub dones: Vec<bool>,
}

impl Batch {
    /// The most games in a batch.
    pub const MAX_GAMES: usize = 100_000;

    /// Deals `games` games, with each of `bots` in its seat. Call [`begin`](Self::begin) next.
    /// Once `cancel` is thrown the bots stop searching, and every step fails.
    ///
    /// # Errors
    /// If there are too many games or none, a bot is unknown, or bots hold every seat.
    pub fn new(
        spec: &Spec,
        games: usize,
        bots: &[(usize, String)],
        seed: Seed,
        cancel: &Cancel,
    ) -> Result<Batch> {
        let most = Batch::MAX_GAMES;
        if !(1..=most).contains(&games) {
            let text = tr!("a batch has 1 to {most} games", "一批应有 1 至 {most} 局");
            return Err(Code::BadRequest.because(text).at("n"));
        }
        for &(seat, _) in bots {
            paiju::check_seat(seat, spec.seats()).map_err(|error| error.at("bots"))?;
        }
        if (0..spec.seats()).all(|seat| bots.iter().any(|&(taken, _)| taken == seat)) {
            let text = tr!("leave at least one seat without a bot", "至少要留一个座位不用机器人");
            return Err(Code::BadRequest.because(text).at("bots"));
        }
        let slot = |number| {
            let seed = seed.derive(number);
            let episode = spec.dealer.deal(seed.derive(0), bots, cancel)?;
            check_goes_on(cancel).map(|()| Slot { episode, seed, deals: 0, chosen: None })
        };
        let slots: Vec<Slot> = (0..games as u64).map(slot).collect::<Result<_>>()?;
        let searches = slots[0].episode.searches();
        Ok(Batch { spec: spec.clone(), slots, searches, cancel: cancel.clone() })
    }

    /// Whether a bot searches, so that a step may take long.
    pub fn searches(&self) -> bool {
        self.searches
    }

    /// Lets the bots move up to the caller's first decision in each game.
    ///
    /// # Errors
    /// If the games keep ending before that.
    pub fn begin(&mut self, workers: &Workers) -> Result<Step> {
        self.advance(workers)
    }

    /// Takes one action in each game, and lets the bots answer.
    ///
    /// # Errors
    /// If an action is not legal. Then no game has changed.
    pub fn step(&mut self, actions: &[i64], workers: &Workers) -> Result<Step> {
        let (given, games) = (actions.len(), self.slots.len());
        if given != games {
            let text =
                tr!("there are {given} for {games} games", "共 {games} 局，却给了 {given} 个");
            return Err(Code::BadRequest.because(text).at("actions"));
        }
        for (number, (slot, &action)) in self.slots.iter_mut().zip(actions).enumerate() {
            let at = |error: paiju::Error| error.at(&format!("actions[{number}]"));
            slot.chosen = Some(slot.episode.position(action).map_err(at)?);
        }
        self.advance(workers)
    }

    /// For each game, what the seat to decide sees, followed by every secret.
    pub fn full_states(&self, workers: &Workers) -> Vec<i8> {
        let (size, job) = (self.spec.state_size(), self.job_size(workers));
        let mut states = vec![0; self.slots.len() * size];
        workers.map(self.slots.chunks(job).zip(states.chunks_mut(job * size)), |(slots, zeros)| {
            for (Slot { episode, .. }, zeros) in slots.iter().zip(zeros.chunks_mut(size)) {
                let (seat, out) = (episode.turn().unwrap_or_default(), &mut Writer::new(zeros));
                episode.observe(seat, out);
                episode.expose(seat, out);
            }
        });
        states
    }

    fn job_size(&self, workers: &Workers) -> usize {
        let even = self.slots.len().div_ceil(JOBS_A_THREAD * workers.threads());
        if self.searches { 1 } else { even.max(SMALLEST_JOB) }
    }

    fn advance(&mut self, workers: &Workers) -> Result<Step> {
        let (size, job) = (self.spec.observation_size(), self.job_size(workers));
        let mut observations = vec![0; self.slots.len() * size];
        let jobs = self.slots.chunks_mut(job).zip(observations.chunks_mut(job * size));
        let work = |(slots, zeros): (&mut [Slot], &mut [i8])| {
            let mut step = Step::default();
            for (slot, zeros) in slots.iter_mut().zip(zeros.chunks_mut(size)) {
                check_goes_on(&self.cancel)?;
                slot.advance(&mut step)?;
                step.decisions.push(slot.episode.as_ref(), zeros);
            }
            Ok(step)
        };
        let steps: Vec<Result<Step>> =
            if jobs.len() == 1 { jobs.map(work).collect() } else { workers.map(jobs, work) };
        check_goes_on(&self.cancel)?;

        let mut whole = Step::default();
        whole.decisions.observations = observations;
        for step in steps {
            let mut step = step?;
            whole.decisions.append(&mut step.decisions);
            whole.scores.append(&mut step.scores);
            whole.dones.append(&mut step.dones);
        }
        Ok(whole)
    }
}

impl Slot {
    /// Goes on to the caller's next decision, and adds to `step` what came of it.
    fn advance(&mut self, step: &mut Step) -> Result<()> {
        let mut outcome = None;
        if let Some(position) = self.chosen.take() {
            self.episode.play(position)?;
            self.episode.run_bots()?;
            outcome = self.episode.outcome();
        }
        (0..self.episode.seats()).for_each(|seat| step.scores.push(outcome.as_ref(), seat));
        step.dones.push(outcome.is_some());
        if outcome.is_some() {
            self.deals += 1;
            self.episode.redeal(self.seed.derive(self.deals))?;
        }
        self.episode.open(self.seed.derive(self.deals))
    }
}

fn check_goes_on(cancel: &Cancel) -> Result<()> {
    let text = || -> Text {
        tr!("a step was interrupted; call reset()", "有一步被中断了；请调用 reset()")
    };
    if cancel.is_cancelled() { Err(Code::OutOfBudget.because(text())) } else { Ok(()) }
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch").field("spec", &self.spec).finish_non_exhaustive()
    }
}
