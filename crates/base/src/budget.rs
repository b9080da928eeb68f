//! Limits on a search: time, nodes and cancellation.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use web_time::Instant;

/// A switch that stops a search from another thread or a signal handler. Clones share it.
#[derive(Clone, Default)]
pub struct Cancel(Arc<Switch>);

#[derive(Default)]
struct Switch {
    is_thrown: AtomicBool,
    // The wrapper keeps `Cancel` usable across `catch_unwind`.
    should_stop: Option<AssertUnwindSafe<Box<dyn Fn() -> bool + Send + Sync>>>,
}

impl fmt::Debug for Cancel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Cancel").field(&self.0.is_thrown).finish()
    }
}

impl Cancel {
    /// A switch that has not been thrown.
    pub fn new() -> Cancel {
        Cancel::default()
    }

    /// A switch that also throws itself once `should_stop` says so. A search asks each time that
    /// it checks its budget, so this works where no other thread can run, as in a browser.
    pub fn when(should_stop: impl Fn() -> bool + Send + Sync + 'static) -> Cancel {
        let should_stop = Some(AssertUnwindSafe(Box::new(should_stop) as _));
        Cancel(Arc::new(Switch { is_thrown: AtomicBool::new(false), should_stop }))
    }

    /// Stops every search whose budget holds this switch.
    pub fn cancel(&self) {
        self.0.is_thrown.store(true, Ordering::Relaxed);
    }

    /// Whether the switch has been thrown.
    pub fn is_cancelled(&self) -> bool {
        let is_thrown = || self.0.is_thrown.load(Ordering::Relaxed);
        if !is_thrown() && self.0.should_stop.as_ref().is_some_and(|should_stop| should_stop.0()) {
            self.cancel();
        }
        is_thrown()
    }
}

/// How much a search may spend. It stops at the first limit that it meets; the default has none.
///
/// A budget in nodes gives the same result on every run. One in seconds need not.
///
/// ```
/// use std::time::Duration;
///
/// let meter = base::Budget::new().with_time(Duration::from_secs(60)).with_nodes(100).start();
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

    /// Limits it to `nodes`, if it has no limit of time or nodes yet.
    #[must_use]
    pub fn or_nodes(&self, nodes: u64) -> Budget {
        Budget { nodes: self.nodes.or(self.time.is_none().then_some(nodes)), ..self.clone() }
    }

    /// Lets `cancel` stop the search.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Budget {
        Budget { cancel: Some(cancel), ..self }
    }

    /// Makes this budget end with the time of `whole`, or when that is cancelled. So the search for
    /// one move stops with the match that it is part of. The nodes of `whole` do not count.
    #[must_use]
    pub fn within(self, whole: &Meter) -> Budget {
        let budget = Budget { nodes: None, ..whole.budget.clone() };
        let whole = Meter { budget, started: whole.started, nodes: AtomicU64::new(0) };
        let own = self.cancel.clone().unwrap_or_default();
        self.with_cancel(Cancel::when(move || own.is_cancelled() || whole.is_exhausted()))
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

    #[test]
    fn default_nodes_apply_only_without_a_limit() {
        assert_eq!(Budget::new().or_nodes(5).nodes(), Some(5));
        assert_eq!(Budget::new().with_nodes(9).or_nodes(5).nodes(), Some(9));
        assert_eq!(Budget::new().with_time(Duration::ZERO).or_nodes(5).nodes(), None);
    }

    #[test]
    fn a_part_ends_with_the_time_or_the_switch_of_the_whole_but_not_its_nodes() {
        let goes_on = |whole: Budget| Budget::new().within(&whole.start()).start().spend(9);
        assert!(goes_on(Budget::new().with_nodes(0)));
        assert!(!goes_on(Budget::new().with_time(Duration::ZERO)));
        assert!(!goes_on(Budget::new().with_cancel(Cancel::when(|| true))));
    }
}
