//! Running what takes time on threads of its own, so that no room waits for another's.

use std::num::NonZero;
use std::sync::Arc;
use std::thread;

use tokio::sync::{Mutex, Semaphore};
use tokio::task::spawn_blocking;

use crate::limits::{QUICK_BOTS, TOOLS_WAITING};
use crate::refusal::Refusal;

/// Runs a short job, such as a write to disk, at once.
pub(crate) async fn brief<T: Send + 'static>(
    job: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Refusal> {
    spawn_blocking(job).await.map_err(|_| Refusal::internal())
}

/// Jobs that take turns at a few threads.
#[derive(Clone, Debug)]
pub(crate) struct Lane {
    threads: Arc<Semaphore>,
    places: Arc<Semaphore>,
    /// What a job must hold before it may queue, if this is a [share](Lane::share).
    baton: Option<Arc<Mutex<()>>>,
}

impl Lane {
    /// For the searches of rooms. A seat has at most two waiting, so none need be refused.
    pub(crate) fn for_searches() -> Lane {
        Lane::new(thread::available_parallelism().map_or(1, NonZero::get), Semaphore::MAX_PERMITS)
    }

    pub(crate) fn for_quick_bots() -> Lane {
        Lane::new(QUICK_BOTS, Semaphore::MAX_PERMITS)
    }

    pub(crate) fn for_tools() -> Lane {
        Lane::new(1, 1 + TOOLS_WAITING)
    }

    fn new(threads: usize, places: usize) -> Lane {
        let [threads, places] = [threads, places].map(|count| Semaphore::new(count).into());
        Lane { threads, places, baton: None }
    }

    /// A way into this lane for one job at a time, so that many jobs of one room crowd out nobody.
    pub(crate) fn share(&self) -> Lane {
        Lane { baton: Some(Arc::default()), ..self.clone() }
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let place = Arc::clone(&self.places).try_acquire_owned().map_err(|_| {
            refusal!(
                Busy,
                "the solver has {TOOLS_WAITING} requests waiting; try again in a few seconds",
                "求解器已有 {TOOLS_WAITING} 个请求在排队，请几秒后再试",
            )
        })?;
        let baton = match &self.baton {
            Some(baton) => Some(Arc::clone(baton).lock_owned().await),
            None => None,
        };
        let thread = Arc::clone(&self.threads).acquire_owned().await;
        // The job holds the permits, since it runs on if its client goes away.
        brief(move || {
            let _permits = (place, baton, thread);
            job()
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use tokio::task::{JoinSet, yield_now};

    use super::*;

    #[tokio::test]
    async fn a_share_waits_for_one_job_of_another_and_not_for_all() {
        let lane = Lane::new(1, 100);
        let (crowded, quiet) = (lane.share(), lane.share());
        let busy = lane.threads.acquire().await;
        let ((done, order), mut jobs) = (mpsc::channel(), JoinSet::new());
        for (name, share) in [('a', &crowded), ('b', &crowded), ('c', &crowded), ('Q', &quiet)] {
            let (share, done) = (share.clone(), done.clone());
            jobs.spawn(async move { share.run(move || done.send(name)).await });
            yield_now().await;
        }
        drop(busy);
        jobs.join_all().await;
        assert_eq!(String::from_iter(order.try_iter()), "aQbc");
    }
}
