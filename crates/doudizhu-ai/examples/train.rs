//! Trains the expert's weights. Run it again to go on from where it stopped.
//!
//! ```text
//! cargo run --release -p doudizhu-ai --features tuner --example train -- \
//!     FOLDER GAMES THREADS [SECONDS]
//! ```
//!
//! It saves `checkpoint` and `expert.bin` in the folder every few minutes, and when it has played
//! that many games in all or has run for that long.
#![expect(clippy::print_stdout, reason = "it reports its progress")]

use std::error::Error;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, Instant};

use doudizhu_ai::tuner::Trainer;

const SAVE_EVERY: Duration = Duration::from_secs(240);
const TRIAL_DEALS: u32 = 20_000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (folder, games, threads, limit) = match arguments.as_slice() {
        [folder, games, threads] => (folder, games, threads, Duration::MAX),
        [folder, games, threads, seconds] => {
            (folder, games, threads, Duration::from_secs(seconds.parse()?))
        }
        _ => return Err("give a folder, the games, the threads, and the seconds if any".into()),
    };
    let (folder, games, threads) = (Path::new(folder), games.parse()?, threads.parse()?);
    std::fs::create_dir_all(folder)?;
    let mut trainer = match std::fs::read(folder.join("checkpoint")) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Trainer::after_built_in().unwrap_or_default()
        }
        bytes => {
            Trainer::resume(&bytes?).ok_or("the checkpoint is damaged, or for other inputs")?
        }
    };

    if trainer.games() >= games {
        return Err(format!("the count already stands at {} games", trainer.games()).into());
    }

    let start = Instant::now();
    while trainer.games() < games && start.elapsed() < limit {
        let until = limit.min(start.elapsed() + SAVE_EVERY);
        trainer.train(games, threads, || start.elapsed() < until);
        replace(&folder.join("checkpoint"), &trainer.checkpoint())?;
        replace(&folder.join("expert.bin"), &trainer.weights())?;
        let [win, points] = trainer.standings(TRIAL_DEALS);
        println!(
            "{:>9} games: against the heuristic it wins {:.2}% (ADP {:+.2}); for points, {:.2}% (ADP {:+.2})",
            trainer.games(),
            100.0 * win.win_rate,
            win.points,
            100.0 * points.win_rate,
            points.points,
        );
    }
    Ok(())
}

/// Writes a file so that being stopped leaves the old one whole.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_extension("draft");
    std::fs::write(&draft, bytes)?;
    std::fs::rename(draft, path)
}
