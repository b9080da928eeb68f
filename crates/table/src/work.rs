//! Queues for slow work, which runs on its own threads so that no room waits for another.

use std::num::NonZero;
use std::sync::Arc;
use std::thread;

use base::Cancel;
use rooms::refusal;
use rooms::refusal::Refusal;
use tokio::sync::{Mutex, Semaphore};
use tokio::task::spawn_blocking;

use crate::limits::TOOLS_WAITING;

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// Jobs that take turns at a few threads.
#[derive(Clone, Debug)]
pub(crate) struct Lane {
    threads: Arc<Semaphore>,
    places: Arc<Semaphore>,
    /// In a [share](Lane::share), only the job that holds this may queue.
    baton: Option<Arc<Mutex<()>>>,
}

impl Lane {
    /// For the searches of rooms. A seat has at most two waiting, so none need be refused.
    pub(crate) fn for_searches() -> Lane {
        Lane::of(thread::available_parallelism().map_or(1, NonZero::get))
    }

    /// A lane of this many threads, whose queue has no limit.
    pub(crate) fn of(threads: usize) -> Lane {
        Lane::new(threads, Semaphore::MAX_PERMITS)
    }

    pub(crate) fn for_tools() -> Lane {
        Lane::new(1, 1 + TOOLS_WAITING)
    }

    fn new(threads: usize, places: usize) -> Lane {
        let [threads, places] = [threads, places].map(|count| Semaphore::new(count).into());
        Lane { threads, places, baton: None }
    }

    /// The same lane, but with one job queued at a time, so that a busy room cannot fill the queue.
    pub(crate) fn share(&self) -> Lane {
        Lane { baton: Some(Arc::default()), ..self.clone() }
    }

    /// Runs `job` in its turn. Dropping the future takes the job out of the queue, or cancels it.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(Cancel) -> T + Send + 'static,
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
        let cancel = Cancel::new();
        let _guard = CancelOnDrop(cancel.clone());
        let running = spawn_blocking(move || {
            // A cancelled job keeps its thread until it has really stopped.
            let _permits = (place, baton, thread);
            job(cancel)
        });
        running.await.map_err(|_| Refusal::internal())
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
            jobs.spawn(async move { share.run(move |_| done.send(name)).await });
            yield_now().await;
        }
        drop(busy);
        jobs.join_all().await;
        assert_eq!(String::from_iter(order.try_iter()), "aQbc");
    }
}
