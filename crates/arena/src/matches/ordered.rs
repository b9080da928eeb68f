//! Running jobs on several threads while taking their results in order.

use std::ops::ControlFlow;

/// Gives `take` the result of `work` on each job, in the jobs' order, until it breaks.
/// `threads` of 0 means one a core.
pub(super) fn for_each<T: Send, R: Send>(
    jobs: impl Iterator<Item = T> + Send,
    threads: usize,
    work: impl Fn(T) -> R + Sync,
    take: impl FnMut(R) -> ControlFlow<()>,
) {
    #[cfg(feature = "threads")]
    if let Some(pool) = parallel::pool(threads) {
        return parallel::for_each(&pool, jobs, work, take);
    }
    #[cfg(not(feature = "threads"))]
    let _ = threads;
    let _ = jobs.map(work).try_for_each(take);
}

#[cfg(feature = "threads")]
mod parallel {
    use std::collections::BTreeMap;
    use std::ops::ControlFlow;
    use std::sync::mpsc;

    use rayon::iter::{ParallelBridge, ParallelIterator};
    use rayon::{ThreadPool, ThreadPoolBuilder};

    /// Workers wait once this many results are untaken, which keeps memory flat.
    const QUEUE: usize = 256;

    /// A pool, unless one thread was asked for or the system gives no more.
    pub(super) fn pool(threads: usize) -> Option<ThreadPool> {
        let builder = ThreadPoolBuilder::new().num_threads(threads);
        (threads != 1).then(|| builder.build().ok()).flatten()
    }

    pub(super) fn for_each<T: Send, R: Send>(
        pool: &ThreadPool,
        jobs: impl Iterator<Item = T> + Send,
        work: impl Fn(T) -> R + Sync,
        mut take: impl FnMut(R) -> ControlFlow<()>,
    ) {
        let (sender, results) = mpsc::sync_channel(QUEUE);
        let work = &work;
        pool.in_place_scope(move |scope| {
            scope.spawn(move |_| {
                // A send fails once `results` is dropped, and that is what stops the workers.
                let send = |(index, job)| sender.send((index, work(job))).ok();
                jobs.enumerate().par_bridge().try_for_each(send);
            });
            let (mut early, mut next) = (BTreeMap::new(), 0);
            for (index, result) in results {
                early.insert(index, result);
                while let Some(result) = early.remove(&next) {
                    next += 1;
                    if take(result).is_break() {
                        return;
                    }
                }
            }
        });
    }
}
