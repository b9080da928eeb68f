//! Searching on several threads.
//!
//! Every thread asks the same question, and the first answer counts. They share the table, and a
//! thread puts off a move that another is searching, so they come to divide the work (as in ABDADA).

use std::sync::OnceLock;
use std::thread;

use base::{Budget, Cancel};
use doudizhu_split::Rules;

use crate::Position;
use crate::search::{Exhausted, Search};

/// A search is done alone for this many nodes, so short ones start no thread and always repeat.
const NODES_ALONE: u64 = 20_000;
/// The nodes of the first round. Each later one is a 128th longer.
const FIRST_ROUND: u64 = 2_000;

pub(crate) struct Team {
    /// The search of the calling thread.
    pub(crate) first: Search,
    pub(crate) threads: usize,
    /// The nodes of the other threads, and of searches that were dropped.
    helpers_nodes: u64,
    /// Whether the budget lets other threads help.
    may_share: bool,
}

impl Team {
    pub(crate) fn new(bytes: usize) -> Team {
        Team { first: Search::new(bytes), threads: 1, helpers_nodes: 0, may_share: false }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.first.nodes() + self.helpers_nodes
    }

    pub(crate) fn clear(&mut self) {
        self.first.clear();
    }

    /// Forgets all but the count of nodes, and takes a new cap on memory.
    pub(crate) fn start_over(&mut self, bytes: usize) {
        self.helpers_nodes += std::mem::replace(&mut self.first, Search::new(bytes)).nodes();
    }

    /// Sets the rules and the budget of the questions that follow.
    pub(crate) fn begin(&mut self, rules: Rules, budget: &Budget) {
        self.first.begin(rules, budget);
        self.may_share = budget.nodes().is_none();
    }

    /// Puts a question about `position` to the search, on as many threads as are of use.
    pub(crate) fn ask<T: Copy + Send + Sync>(
        &mut self,
        position: &Position,
        question: fn(&mut Search, &Position) -> Result<T, Exhausted>,
    ) -> Result<T, Exhausted> {
        let question = |search: &mut Search| question(search, position);
        let helpers = if self.may_share {
            self.first.room_for_helpers().min(self.threads.saturating_sub(1))
        } else {
            0
        };
        if helpers == 0 && position.hands().len() == 2 {
            // Rounds do not help one thread with two hands.
            self.first.pause_after(u64::MAX);
            return question(&mut self.first);
        }
        let start = self.first.nodes();
        let is_alone = |search: &Search| helpers == 0 || search.nodes() - start < NODES_ALONE;
        if let Some(result) = in_rounds(&mut self.first, question, is_alone) {
            return result;
        }

        let (answer, done) = (OnceLock::new(), Cancel::new());
        let work = |search: &mut Search| {
            search.is_shared = true;
            if let Some(Ok(found)) = in_rounds(search, question, |_| answer.get().is_none()) {
                answer.get_or_init(|| found);
            }
            search.is_shared = false;
        };
        let budget = Budget::new().with_cancel(done.clone());
        let mut searches = Vec::from_iter((0..helpers).map(|_| self.first.helper(&budget)));
        thread::scope(|scope| {
            for search in &mut searches {
                // If the system gives no thread, the others do its part.
                let _ = thread::Builder::new().spawn_scoped(scope, || work(search));
            }
            work(&mut self.first);
            done.cancel();
        });
        self.helpers_nodes += searches.iter().map(Search::nodes).sum::<u64>();
        answer.into_inner().ok_or(Exhausted)
    }
}

/// Asks `question` in rounds while `goes_on`, until it is answered or the budget runs out.
///
/// Each round starts from the root again. The table makes that cheap, and the search then leaves
/// what another thread has settled, and orders the upper moves by all that it has learnt. Rounds
/// grow longer, so that the search ends even if the table keeps nothing.
fn in_rounds<T>(
    search: &mut Search,
    question: impl Fn(&mut Search) -> Result<T, Exhausted>,
    goes_on: impl Fn(&Search) -> bool,
) -> Option<Result<T, Exhausted>> {
    let mut nodes = FIRST_ROUND;
    while goes_on(search) {
        search.pause_after(nodes);
        match question(search) {
            Err(Exhausted) if search.is_paused() => nodes += nodes / 128,
            result => return Some(result),
        }
    }
    None
}
