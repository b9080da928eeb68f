//! Limits on a search: time, nodes and cancellation.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

/// A switch that stops a search from another thread or a signal handler. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that has not been thrown.
    pub fn new() -> Cancel {
        Cancel::default()
    }

    /// Stops every search whose budget holds this switch.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Cancel::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How much a search may spend. It stops at the first limit that it meets; the default has none.
///
/// A budget in nodes gives the same result on every run. One in seconds need not.
///
/// ```
/// use std::time::Duration;
///
/// let meter = deck::Budget::new().with_time(Duration::from_secs(60)).with_nodes(100).start();
/// assert!(meter.spend(99));
/// assert!(!meter.spend(1));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Budget {
    time: Option<Duration>,
    nodes: Option<u64>,
    cancel: Option<Cancel>,
}

impl Budget {
    /// A budget with no limit.
    pub fn new() -> Budget {
        Budget::default()
    }

    /// Limits the time, counted from the start of the search.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Budget {
        Budget { time: Some(time), ..self }
    }

    /// Limits the number of nodes. Each search says what it counts as one.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Budget {
        Budget { nodes: Some(nodes), ..self }
    }

    /// Lets `cancel` stop the search.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Budget {
        Budget { cancel: Some(cancel), ..self }
    }

    /// The limit on time, if there is one.
    pub fn time(&self) -> Option<Duration> {
        self.time
    }

    /// The limit on nodes, if there is one.
    pub fn nodes(&self) -> Option<u64> {
        self.nodes
    }

    /// Starts the clock.
    pub fn start(&self) -> Meter {
        Meter { budget: self.clone(), started: Instant::now(), nodes: AtomicU64::new(0) }
    }
}

/// A [`Budget`] being spent. The threads of a search share one by reference.
#[derive(Debug)]
pub struct Meter {
    budget: Budget,
    started: Instant,
    nodes: AtomicU64,
}

impl Meter {
    /// Counts `nodes` more, and says whether the search may go on.
    ///
    /// This reads the clock, so a fast search calls it once for many nodes.
    pub fn spend(&self, nodes: u64) -> bool {
        self.add(nodes);
        !self.is_exhausted()
    }

    /// Counts `nodes` more.
    pub fn add(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Ordering::Relaxed);
    }

    /// Whether a limit has been met or the search was cancelled.
    pub fn is_exhausted(&self) -> bool {
        self.budget.cancel.as_ref().is_some_and(Cancel::is_cancelled)
            || self.budget.nodes.is_some_and(|limit| self.nodes() >= limit)
            || self.budget.time.is_some_and(|limit| self.elapsed() >= limit)
    }

    /// The nodes counted so far.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Ordering::Relaxed)
    }

    /// The time since [`Budget::start`].
    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_limit_stops_a_search() {
        assert!(Budget::new().start().spend(1 << 60));
        assert!(!Budget::new().with_time(Duration::ZERO).start().spend(0));

        let cancel = Cancel::new();
        let meter = Budget::new().with_cancel(cancel.clone()).start();
        assert!(meter.spend(1));
        cancel.cancel();
        assert!(!meter.spend(1));
    }
}
