//! Running what takes time on threads of its own, so that no room waits for another's.

use std::num::NonZero;
use std::sync::Arc;
use std::thread;

use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use crate::limits::TOOLS_WAITING;
use crate::refusal::Refusal;

/// Runs a short job, such as a write to disk or a bot that does not search, at once.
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
}

impl Lane {
    /// For the searches of rooms. A seat has at most two waiting, so none need be refused.
    pub(crate) fn for_games() -> Lane {
        Lane::new(thread::available_parallelism().map_or(1, NonZero::get), Semaphore::MAX_PERMITS)
    }

    pub(crate) fn for_tools() -> Lane {
        Lane::new(1, 1 + TOOLS_WAITING)
    }

    fn new(threads: usize, places: usize) -> Lane {
        Lane { threads: Semaphore::new(threads).into(), places: Semaphore::new(places).into() }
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
        let thread = Arc::clone(&self.threads).acquire_owned().await;
        // The job holds the permits, since it runs on if its client goes away.
        brief(move || {
            let _permits = (place, thread);
            job()
        })
        .await
    }
}
