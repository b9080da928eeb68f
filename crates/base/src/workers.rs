//! Running independent jobs on several threads, with the results in the jobs' order.

use std::ops::ControlFlow;

/// A pool of threads, which start when they are first needed. Without the feature `threads`, or if
/// the system gives no thread, the jobs run on the calling one.
#[derive(Debug)]
pub struct Workers {
    threads: usize,
    #[cfg(feature = "threads")]
    pool: std::sync::OnceLock<Option<rayon::ThreadPool>>,
}

impl Workers {
    /// Up to `threads` threads, and no more than there are cores. 0 means one a core.
    pub fn new(threads: usize) -> Workers {
        let cores = || std::thread::available_parallelism().map_or(1, |cores| cores.get());
        Workers {
            threads: match threads {
                _ if threads == 1 || !cfg!(feature = "threads") => 1,
                0 => cores(),
                _ => threads.min(cores()),
            },
            #[cfg(feature = "threads")]
            pool: std::sync::OnceLock::new(),
        }
    }

    /// How many jobs may run at once.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// The results of `work` on all the jobs.
    pub fn map<T: Send, R: Send>(
        &self,
        jobs: impl Iterator<Item = T>,
        work: impl Fn(T) -> R + Sync,
    ) -> Vec<R> {
        #[cfg(feature = "threads")]
        if let Some(pool) = self.pool() {
            use rayon::prelude::*;

            let jobs: Vec<T> = jobs.collect();
            return pool.install(|| jobs.into_par_iter().with_max_len(1).map(&work).collect());
        }
        jobs.map(work).collect()
    }

    /// Gives `take` the result of `work` on each job, on the calling thread, until it breaks.
    /// Memory does not grow with the number of jobs.
    pub fn for_each<T: Send, R: Send>(
        &self,
        jobs: impl Iterator<Item = T> + Send,
        work: impl Fn(T) -> R + Sync,
        take: impl FnMut(R) -> ControlFlow<()>,
    ) {
        #[cfg(feature = "threads")]
        if let Some(pool) = self.pool() {
            return stream_in_order(pool, jobs, work, take);
        }
        let _ = jobs.map(work).try_for_each(take);
    }

    #[cfg(feature = "threads")]
    fn pool(&self) -> Option<&rayon::ThreadPool> {
        let start = || rayon::ThreadPoolBuilder::new().num_threads(self.threads).build().ok();
        (self.threads > 1).then(|| self.pool.get_or_init(start).as_ref())?
    }
}

#[cfg(feature = "threads")]
fn stream_in_order<T: Send, R: Send>(
    pool: &rayon::ThreadPool,
    jobs: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> R + Sync,
    mut take: impl FnMut(R) -> ControlFlow<()>,
) {
    use rayon::iter::{ParallelBridge, ParallelIterator};

    /// Workers wait once this many results are untaken.
    const QUEUE: usize = 256;

    let (sender, results) = std::sync::mpsc::sync_channel(QUEUE);
    let work = &work;
    pool.in_place_scope(move |scope| {
        scope.spawn(move |_| {
            // A send fails once `results` is dropped, and that is what stops the workers.
            let send = |(index, job)| sender.send((index, work(job))).ok();
            jobs.enumerate().par_bridge().try_for_each(send);
        });
        let (mut early, mut next) = (std::collections::BTreeMap::new(), 0);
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
