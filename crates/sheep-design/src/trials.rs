//! Running many independent trials on all cores, in memory that does not grow with their number.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use base::Workers;
use deck::{Meter, Seed};
use sheep::Game;
use sheep_players::{Player, Playout};

/// How long a game may go on after the run is stopped. Won games last longer than lost ones, so
/// dropping every game in progress would bias the rates.
const GRACE: Duration = Duration::from_secs(1);

/// Each player's game, or `None` if one was still going [`GRACE`] after `meter` ran out.
pub(crate) fn play_unless_stopped(
    game: &Game,
    players: &[Player],
    seed: Seed,
    meter: &Meter,
) -> Option<Vec<Playout>> {
    let (mut stopped_at, mut is_dropped) = (None, false);
    let mut may_go_on = || {
        is_dropped = meter.is_exhausted() && {
            let now = meter.elapsed();
            now - *stopped_at.get_or_insert(now) > GRACE
        };
        !is_dropped
    };
    let play = |player: &Player| player.play_while(game, seed, &mut may_go_on);
    let playouts = players.iter().map(play).collect();
    (!is_dropped).then_some(playouts)
}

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
    let tallies = workers.map(0..workers.threads(), |_| {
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
