//! Running independent jobs on several threads, with the results in the jobs' order.

/// Up to a number of threads, which start when they are first needed.
#[derive(Debug)]
pub(crate) struct Workers {
    #[cfg(feature = "threads")]
    threads: usize,
    #[cfg(feature = "threads")]
    pool: std::sync::OnceLock<Option<rayon::ThreadPool>>,
}

#[cfg(feature = "threads")]
impl Workers {
    /// 0 means as many threads as there are cores.
    pub(crate) fn new(threads: usize) -> Workers {
        Workers { threads, pool: std::sync::OnceLock::new() }
    }

    pub(crate) fn map<T: Send, R: Send>(
        &self,
        jobs: impl Iterator<Item = T>,
        work: impl Fn(T) -> R + Sync,
    ) -> Vec<R> {
        use rayon::prelude::*;

        let Some(pool) = self.pool() else { return jobs.map(work).collect() };
        let jobs: Vec<T> = jobs.collect();
        pool.install(|| jobs.into_par_iter().with_max_len(1).map(&work).collect())
    }

    /// The pool, unless one thread was asked for or the system gives no more.
    fn pool(&self) -> Option<&rayon::ThreadPool> {
        let start = || {
            let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get());
            // More threads than cores would only wait for each other.
            let threads = if self.threads == 0 { cores } else { self.threads.min(cores) };
            (threads > 1)
                .then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok())?
        };
        (self.threads != 1).then(|| self.pool.get_or_init(start).as_ref())?
    }
}

#[cfg(not(feature = "threads"))]
impl Workers {
    pub(crate) fn new(_threads: usize) -> Workers {
        Workers {}
    }

    pub(crate) fn map<T: Send, R: Send>(
        &self,
        jobs: impl Iterator<Item = T>,
        work: impl Fn(T) -> R + Sync,
    ) -> Vec<R> {
        jobs.map(work).collect()
    }
}
