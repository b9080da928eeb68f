//! All that a call gets from outside, besides its request.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use base::{Budget, Cancel, Lang, Localize, Text, tr};
use deck::Seed;

use crate::{Code, OutsideBot, Result};

/// The program that makes a call, as far as the call speaks to it. Any thread may do so.
pub trait Host: Send + Sync {
    /// Hears how far the work has got.
    fn progress(&self, _progress: &Progress) {}

    /// Hears a remark that is no part of the answer, such as that a seed was not needed.
    fn note(&self, _text: &Text) {}

    /// Whether the host takes `stream` through [`write`](Self::write). If not, a
    /// [call by name](crate::call) collects it into the reply.
    fn takes(&self, _stream: &str) -> bool {
        false
    }

    /// Takes the next piece of a stream: the [rows](crate::ROWS) of a listing, or a file that the
    /// call makes, such as `"csv"`. A stream such as `"records/000001-0.jsonl"` is a file in a
    /// folder, and comes whole. An error stops the call.
    ///
    /// # Errors
    /// If the host wants no more.
    fn write(&self, _stream: &str, _text: &str) -> Result<()> {
        Ok(())
    }

    /// Whether the rows of a listing are for people, and not JSON Lines.
    #[doc(hidden)]
    fn wants_text(&self) -> bool {
        false
    }

    /// The bot that a match calls by a name with a colon, such as `exec:COMMAND`, if the host has one.
    fn outside_bot(&self, _name: &str) -> Option<Arc<dyn OutsideBot>> {
        None
    }

    /// What the user calls a field, such as `--map-seed` for `map_seed`.
    #[doc(hidden)]
    fn name_of(&self, field: &str) -> Text {
        tr!("`{field}`", "`{field}`")
    }

    /// Where the content of a field such as `level` or `records[1]` came from: a file's name.
    #[doc(hidden)]
    fn source_of(&self, field: &str) -> Text {
        self.name_of(field)
    }

    /// The path of the file that a field was read from or is written to, if there is one.
    #[doc(hidden)]
    fn path_of(&self, _field: &str) -> Option<String> {
        None
    }
}

struct Nobody;

impl Host for Nobody {}

/// How far a call has got.
#[derive(Clone, Copy, Debug, serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Progress {
    /// The games, nodes or other steps so far.
    pub done: u64,
    /// The steps in all, if that is known.
    pub total: Option<u64>,
}

/// A call's seed, limits and [`Host`].
#[derive(Clone)]
pub struct Context {
    seed: Seed,
    is_seed_given: bool,
    lang: Lang,
    threads: usize,
    time: Option<Duration>,
    cancel: Cancel,
    most_threads: usize,
    most_memory: usize,
    pub(super) most_collected: usize,
    pub(super) host: Arc<dyn Host>,
}

impl Context {
    /// A context with no limit on time. Pass a random seed: it serves a call that needs one and is
    /// given none, and the answer reports it.
    pub fn new(fresh_seed: Seed) -> Context {
        Context {
            seed: fresh_seed,
            is_seed_given: false,
            lang: Lang::En,
            threads: 0,
            time: None,
            cancel: Cancel::new(),
            most_threads: usize::MAX,
            most_memory: usize::MAX,
            most_collected: 256 << 20,
            host: Arc::new(Nobody),
        }
    }

    /// Sets the seed, as `--seed` does.
    #[must_use]
    pub fn with_seed(self, seed: Seed) -> Context {
        Context { seed, is_seed_given: true, ..self }
    }

    /// Sets the language of the pages and rows that a call writes, as `--lang` does.
    #[must_use]
    pub fn with_lang(self, lang: Lang) -> Context {
        Context { lang, ..self }
    }

    /// Sets the number of threads, as `--threads` does. The default, 0, means one a core.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Context {
        Context { threads, ..self }
    }

    /// Sets the time of a search, as `--time` does.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Context {
        Context { time: Some(time), ..self }
    }

    /// Lets `cancel` stop the call, which then answers with what it has.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Context {
        Context { cancel, ..self }
    }

    /// Sends progress, notes and streams to `host`.
    #[must_use]
    pub fn with_host(self, host: Arc<dyn Host>) -> Context {
        Context { host, ..self }
    }

    /// Cancels the call this long from now, whatever its request says. Set it after the switch of
    /// [`with_cancel`](Self::with_cancel).
    #[must_use]
    pub fn with_time_limit(self, limit: Duration) -> Context {
        let whole = Budget::new().with_time(limit).with_cancel(self.cancel.clone()).start();
        self.with_cancel(Cancel::when(move || whole.is_exhausted()))
    }

    /// Limits the threads, whatever the request says.
    #[must_use]
    pub fn with_thread_limit(self, threads: usize) -> Context {
        Context { most_threads: threads.max(1), ..self }
    }

    /// Limits the bytes that a solver takes, whatever the request says.
    #[must_use]
    pub fn with_memory_limit(self, bytes: usize) -> Context {
        Context { most_memory: bytes, ..self }
    }

    /// Limits the bytes of rows and files that a reply collects. The default is 256 MiB.
    #[must_use]
    #[doc(hidden)]
    pub fn with_reply_limit(self, bytes: usize) -> Context {
        Context { most_collected: bytes, ..self }
    }
}

/// What calls and the terminal's games read of a context.
#[doc(hidden)]
impl Context {
    /// The seed that was given, or else the fresh one. The answer reports it.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn given_seed(&self) -> Option<Seed> {
        self.is_seed_given.then_some(self.seed)
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    pub fn threads(&self) -> usize {
        base::Workers::new(self.threads).threads().min(self.most_threads)
    }

    /// The bytes that a solver may take, if the request asks for `mib` MiB.
    pub fn memory(&self, mib: usize) -> usize {
        mib.saturating_mul(1 << 20).min(self.most_memory)
    }

    /// A budget that ends with the given time, or else `default_time`, or when cancelled.
    pub fn budget(&self, default_time: Option<Duration>) -> Budget {
        let budget = Budget::new().with_cancel(self.cancel.clone());
        self.time.or(default_time).into_iter().fold(budget, Budget::with_time)
    }

    /// A solver's budget. A limit on nodes lifts the default time, so that the result repeats.
    pub(crate) fn search_budget(&self, nodes: Option<u64>, default_time: Duration) -> Budget {
        match nodes {
            Some(nodes) => self.budget(None).with_nodes(nodes),
            None => self.budget(Some(default_time)),
        }
    }

    pub fn progress(&self, done: u64, total: Option<u64>) {
        self.host.progress(&Progress { done, total });
    }

    pub fn note(&self, text: Text) {
        self.host.note(&text);
    }

    /// What to call `field` in a message.
    pub fn name_of(&self, field: &str, lang: Lang) -> String {
        self.host.name_of(field).localized(lang)
    }

    /// What to call the file that `field` holds.
    pub fn source_of(&self, field: &str, lang: Lang) -> String {
        self.host.source_of(field).localized(lang)
    }

    pub fn path_of(&self, field: &str) -> Option<String> {
        self.host.path_of(field)
    }

    pub(crate) fn outside_bot(&self, name: &str) -> Option<Arc<dyn OutsideBot>> {
        self.host.outside_bot(name)
    }

    /// Adds `text` to a file that the call makes.
    pub fn write(&self, stream: &str, text: &str) -> Result<()> {
        match self.host.takes(stream) {
            true => self.host.write(stream, text),
            false => Err(Code::BadRequest.because(tr!(
                "the call writes `{stream}`, which needs a host that takes it, or a call by name",
                "此调用会写出 `{stream}`，需要能接收它的 host，或按名称调用",
            ))),
        }
    }
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").field("seed", &self.seed).finish_non_exhaustive()
    }
}
