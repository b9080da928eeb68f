//! Long work that leaves the GIL free and obeys Ctrl-C.
//!
//! Python hears a signal only on its main thread, and only when asked. So the work gets a thread
//! of its own, and the calling thread keeps asking. It also runs any Python code that the work needs.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use base::{Cancel, tr};
use paiju::Code;
use pyo3::prelude::*;

use crate::convert::{OrRaise, raised};

const SIGNAL_INTERVAL: Duration = Duration::from_millis(20);
/// That of a main thread, on which the command line runs the same work.
const STACK_BYTES: usize = 8 << 20;

enum Message {
    Run(Box<dyn FnOnce(Python) -> PyResult<()> + Send>),
    Done,
}

/// The thread that waits for the work.
#[derive(Clone)]
pub(crate) struct Caller(Sender<Message>);

impl Caller {
    /// Runs `errand` on that thread. If it raises, the work is cancelled, and this gives `None`.
    pub(crate) fn run<T: Send + 'static>(
        &self,
        errand: impl FnOnce(Python) -> PyResult<T> + Send + 'static,
    ) -> Option<T> {
        let (sender, result) = mpsc::channel();
        let errand = move |py: Python| errand(py).map(|value| drop(sender.send(value)));
        self.0.send(Message::Run(Box::new(errand))).ok()?;
        result.recv().ok()
    }
}

/// Waits for `work`, which must end soon after `cancel` is thrown.
pub(crate) fn wait<T: Send>(
    py: Python,
    cancel: &Cancel,
    work: impl FnOnce(Caller) -> paiju::Result<T> + Send,
) -> PyResult<T> {
    let failed =
        |cause: &str| raised(Code::Failed.because(tr!("it failed: {cause}", "执行失败：{cause}")));
    py.detach(|| {
        thread::scope(|scope| {
            let (sender, messages) = mpsc::channel();
            let worker =
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                    let result = catch_unwind(AssertUnwindSafe(|| work(Caller(sender.clone()))));
                    let _ = sender.send(Message::Done);
                    result
                });
            let worker = worker.map_err(|error| failed(&error.to_string()))?;
            let mut interruption = None;
            loop {
                let errand = match messages.recv_timeout(SIGNAL_INTERVAL) {
                    Ok(Message::Done) => break,
                    _ if interruption.is_some() => continue,
                    Ok(Message::Run(errand)) => Some(errand),
                    Err(_) => None,
                };
                let attend = |py: Python| {
                    errand.map_or(Ok(()), |errand| errand(py)).and_then(|()| py.check_signals())
                };
                if let Some(Err(error)) = Python::try_attach(attend) {
                    interruption = Some(error);
                    cancel.cancel();
                }
            }
            match (interruption, worker.join().flatten()) {
                (Some(error), _) => Err(error),
                (None, Ok(result)) => result.or_raise(),
                (None, Err(_)) => Err(failed("panic")),
            }
        })
    })
}
