//! What a command has to work with: the common options, resolved, and standard output.

use std::io::{self, BufWriter, Stdout, Write};
use std::num::NonZero;
use std::time::Duration;

use anstream::AutoStream;
use anyhow::{Context, Result};
use deck::{Budget, Lang, Localize, Seed};
use rand::TryRng;
use rand::rngs::SysRng;
use serde::Serialize;

use crate::exit::Exit;
use crate::language;
use crate::options::Options;
use crate::terminal::interrupt;

/// One run of the program.
pub(crate) struct Run {
    pub(crate) json: bool,
    pub(crate) lang: Lang,
    /// Standard output. It drops colour unless that is wanted.
    pub(crate) out: BufWriter<AutoStream<Stdout>>,
    seed: Option<Seed>,
    threads: Option<usize>,
    time: Option<Duration>,
}

impl Run {
    pub(crate) fn new(options: Options) -> Run {
        let stdout =
            if options.json { AutoStream::always(io::stdout()) } else { anstream::stdout() };
        Run {
            json: options.json,
            lang: language::choose(options.lang),
            out: BufWriter::with_capacity(1 << 16, stdout),
            seed: options.seed.map(Seed::new),
            threads: options.threads,
            time: options.time,
        }
    }

    /// The seed from `--seed`, if there was one.
    pub(crate) fn given_seed(&self) -> Option<Seed> {
        self.seed
    }

    /// The seed from `--seed`, or a fresh one. The caller reports it.
    pub(crate) fn seed(&self) -> Result<Seed> {
        match self.seed {
            Some(seed) => Ok(seed),
            None => SysRng
                .try_next_u64()
                .map(Seed::from_entropy)
                .map_err(anyhow::Error::msg)
                .context("the system gave no random seed; pass --seed"),
        }
    }

    /// The number from `--threads`, or of cores.
    pub(crate) fn threads(&self) -> usize {
        self.threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get))
    }

    /// A budget that ends with `--time`, or else `default_time`, or on Ctrl-C.
    pub(crate) fn budget(&self, default_time: Option<Duration>) -> Budget {
        let budget = Budget::new().with_cancel(interrupt::on_ctrl_c());
        match self.time.or(default_time) {
            Some(time) => budget.with_time(time),
            None => budget,
        }
    }

    /// Turns a library's complaint about the input into an error in the user's language.
    pub(crate) fn refuse(&self, error: impl Localize) -> anyhow::Error {
        Exit::BadInput.because(error.localized(self.lang))
    }

    /// Prints a line of text.
    pub(crate) fn say(&mut self, line: impl AsRef<str>) -> io::Result<()> {
        writeln!(self.out, "{}", line.as_ref())
    }

    /// Prints a line of an interactive game. With `--json`, stdout is kept for the result.
    pub(crate) fn show(&mut self, line: impl AsRef<str>) -> io::Result<()> {
        if self.json { self.note(line) } else { self.say(line) }
    }

    /// Prints a line of JSON.
    pub(crate) fn say_json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, value)?;
        writeln!(self.out)
    }

    /// Prints a remark on stderr, where it does not mix with the result.
    pub(crate) fn note(&mut self, line: impl AsRef<str>) -> io::Result<()> {
        self.out.flush()?;
        // A remark that cannot be shown is no reason to fail.
        let _ = writeln!(anstream::stderr(), "{}", line.as_ref());
        Ok(())
    }
}
