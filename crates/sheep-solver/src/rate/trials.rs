//! Running many independent trials on all cores, in memory that does not grow with their number.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use deck::Meter;

use base::Workers;

/// Runs `trial` for each number below `count`, until `meter` is exhausted. Gives one tally for
/// each thread, to be summed.
///
/// Trials start in order and a trial that starts is finished, so a run that is cut short holds
/// exactly the first so many, and does not favour the quick ones.
pub(crate) fn run<T: Default + Send>(
    count: u64,
    (workers, meter): (&Workers, &Meter),
    trial: impl Fn(u64, &mut T) + Sync,
    on_done: impl FnMut(u64) + Send,
) -> Vec<T> {
    let (next, done, on_done) = (AtomicU64::new(0), AtomicU64::new(0), Mutex::new(on_done));
    let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get());
    let tallies = workers.map(0..cores, |_| {
        let mut tally = T::default();
        while !meter.is_exhausted() {
            let number = next.fetch_add(1, Ordering::Relaxed);
            if number >= count {
                break;
            }
            trial(number, &mut tally);
            done.fetch_add(1, Ordering::Relaxed);
            // No thread waits for a slow callback.
            if let Ok(mut on_done) = on_done.try_lock() {
                on_done(done.load(Ordering::Relaxed));
            }
        }
        tally
    });
    if let Ok(mut on_done) = on_done.into_inner() {
        on_done(done.into_inner());
    }
    tallies
}
